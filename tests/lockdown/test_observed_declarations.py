import nemesis_env
from nemesis_env.lockdown.content.items import ITEM_IDS

SLICES = nemesis_env.observation_slices()


def field(game, seat, name):
    return game.observe(seat)[SLICES[name]].tolist()


def kinds(game, seat, name):
    return [id_ for id_, number in zip(ITEM_IDS, field(game, seat, name), strict=True) if number]


def test_an_interrupter_observes_what_the_action_is_aimed_at(scene):
    s = scene("sentry", "hacker")
    s.intruder("creeper", 4)
    s.hand("sentry", "stun")
    s.hand("hacker", "interruption")
    s.play("card:stun", "do:push_intruder", "exit:2")
    assert s.decision == "interrupt"
    assert field(s.game, 1, "aimed_room") == [1]
    assert field(s.game, 1, "aimed_exit") == [0, 1, 0, 0]
    assert field(s.game, 1, "aimed_species") == [0, 0, 0, 1, 0, 0]
    assert kinds(s.game, 1, "giving") == ["smg"]


def test_the_named_character_is_counted_from_the_observer(scene):
    s = scene("sentry", "hacker", "janitor")
    s.hand("sentry", "facility_tour")
    s.hand("hacker", "interruption")
    s.play("card:facility_tour", "exit:1", "seat:+2")
    assert field(s.game, 1, "aimed_seat") == [0, 1, 0, 0, 0]


def test_a_proposer_observes_both_sides_of_the_trade_to_confirm(scene):
    s = scene("sentry", "hacker")
    s.play("do:trade")
    s.play("seat:+1", "item:smg", "item:smart_gun")
    assert s.decision == "confirm_trade"
    assert (kinds(s.game, 0, "giving"), kinds(s.game, 0, "getting")) == (["smg"], ["smart_gun"])


def test_an_undrafted_character_is_nowhere():
    game = nemesis_env.new_game(players=2, characters=["sentry", None])
    characters_beyond = [field(game, 0, f"exit_{number}.beyond")[2] for number in range(4)]
    assert characters_beyond == [0, 0, 0, 0]
