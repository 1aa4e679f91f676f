def test_a_cancelled_action_still_tells_its_targets(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "facility_tour")
    s.hand("hacker", "interruption")
    s.play("card:facility_tour", "exit:1", "seat:+1", "card:interruption")
    assert s.log[-5:] == [
        "sentry declares facility_tour, paying nothing",
        "sentry names Room 006",
        "sentry names hacker",
        "hacker plays interruption",
        "The Action of sentry is cancelled",
    ]


def test_the_intruder_aimed_at_is_told_even_on_a_miss(scene):
    s = scene("sentry", "hacker")
    s.intruder("adult", 4)
    s.intruder("creeper", 4)
    s.script(advantage="blank")
    s.play("do:shoot", "intruder:creeper", "no")
    assert "sentry names the creeper" in s.log


def test_an_option_is_told_only_where_there_were_several(scene):
    s = scene("sentry", "hacker")
    s.hand("sentry", "demolition", "repairs", "search")
    s.play("card:demolition", "card:repairs")
    options = [event.text for event in s.game.history(1) if event.kind == "option"]
    assert options == ["sentry takes the option sabotage"]


def test_an_accepted_offer_is_told_even_if_nothing_changes_hands(scene):
    s = scene("sentry", "hacker")
    s.play("do:trade")
    s.play("seat:+1", "done", "done")
    assert s.log[-1] == "sentry and hacker agree"
