import pytest
from support.declaring import item_discards, options, with_card
from support.scene import corridors


@pytest.mark.covers("card:desperate_attack")
def test_desperate_attack_deals_two_and_the_intruder_strikes_back(scene):
    s = with_card(scene, "survivor", "desperate_attack")
    s.intruder("adult", 22)
    s.intruder("creeper", 22)
    s.script(attack=["cut [3]", "blood_chase"])
    s.play("card:desperate_attack", "intruder:adult")
    assert s.intruders_in(22) == [("adult", 2), ("creeper", 0)]
    assert (s.sheet("survivor").contamination, s["survivor"].light_wounds) == (1, 1)


@pytest.mark.covers("card:desperate_attack")
@pytest.mark.parametrize(
    "draws", [{"attack": "cut [2]"}, {"attack": "cut [retreat]", "event": "nest"}]
)
def test_desperate_attack_is_not_answered_by_one_that_died_or_left(scene, draws):
    s = with_card(scene, "survivor", "desperate_attack")
    s.intruder("adult", 22)
    s.script(**draws)
    s.play("card:desperate_attack")
    assert s.intruders_in(22) == []
    assert (s.sheet("survivor").contamination, s["survivor"].light_wounds) == (1, 0)


@pytest.mark.covers("card:desperate_attack")
def test_desperate_attack_is_answered_by_one_whose_retreat_a_door_stopped(scene):
    s = with_card(scene, "survivor", "desperate_attack")
    s.intruder("adult", 22)
    s.g.closed_doors = corridors((22, 26))
    s.script(attack=["cut [retreat]", "blood_chase"], event="nest")
    s.play("card:desperate_attack")
    assert s["survivor"].light_wounds == 1


@pytest.mark.covers("card:desperate_attack")
def test_desperate_attack_cannot_target_eggs(scene):
    s = with_card(scene, "survivor", "desperate_attack")
    s.lay(22, "egg")
    s.intruder("adult", 22)
    s.intruder("larva", 22)
    s.play("card:desperate_attack")
    assert s.legal == ["intruder:adult", "intruder:larva"]


@pytest.mark.covers("card:obstinate")
def test_obstinate_draws_a_card_for_each_serious_wound_dressed_or_not(scene):
    s = with_card(scene, "survivor", "obstinate")
    assert "card:obstinate" not in s.legal
    s.wound("survivor", "leg")
    s.wound("survivor", "body", dressed=True)
    s.play("card:obstinate")
    assert s["survivor"].hand_size == 2 + 2


@pytest.mark.covers("card:obstinate")
def test_obstinate_dresses_a_wound_for_an_item_but_not_for_an_object(scene):
    s = with_card(scene, "survivor", "obstinate")
    s.wound("survivor", "leg", "body")
    s.give("survivor", "egg")
    assert options(s, "card:obstinate") == ["draw_for_wounds"]
    s.give("survivor", "decoy")
    s.play("card:obstinate", "do:dress", "wound:leg")
    assert (s.sheet("survivor").dressed_wounds, s.items_of("survivor")) == (("leg",), ["egg"])
    assert item_discards(s) == ["decoy"]


@pytest.mark.covers("card:vents")
def test_vents_lead_from_an_entrance_to_the_other_explored_ones(scene):
    s = with_card(scene, "survivor", "vents")
    assert "card:vents" not in s.legal
    s.put("survivor", 6)
    s.room(9, "surgery")
    s.room(10, "archive")
    s.play("card:vents")
    assert s.legal == ["room:009", "room:016"]


@pytest.mark.covers("card:vents")
def test_vents_end_in_an_attack_in_darkness_and_then_a_noise_roll(scene):
    s = with_card(scene, "survivor", "vents")
    s.put("survivor", 6)
    s.room(9, "surgery")
    s.script(attack="cut", noise="1")
    s.play("card:vents", "room:009")
    assert (s.sheet("survivor").room, s["survivor"].light_wounds) == (9, 2)
    assert s.intruders_in(9) == []
    assert s.g.noise == corridors((9, 10))
    kinds = [event.kind for event in s.game.history(None)]
    assert kinds.index("attack") < kinds.index("noise_roll")


@pytest.mark.covers("card:vents")
def test_vents_into_company_roll_no_noise_and_the_attack_can_miss(scene):
    s = with_card(scene, "survivor", "vents")
    s.put("survivor", 6)
    s.put("sentry", 16)
    s.script(attack="blood_rage")
    s.play("card:vents")
    assert (s.sheet("survivor").room, s["survivor"].wounds) == (16, 0)


def cornered(scene):
    s = with_card(scene, "survivor", "distraction", "lab_rat")
    s.intruder("adult", 22)
    s.room(21, "surgery")
    s.give("survivor", "decoy")
    return s


@pytest.mark.covers("card:distraction")
def test_distraction_needs_an_item_and_an_open_way(scene):
    s = with_card(scene, "survivor", "distraction")
    s.intruder("adult", 22)
    s.give("survivor", "egg")
    assert "card:distraction" not in s.legal
    s.give("survivor", "decoy")
    s.g.closed_doors = corridors((22, 26))
    s.play("card:distraction")
    assert s.legal == ["exit:2", "exit:3", "exit:4"]


@pytest.mark.covers("card:distraction", "L-OOT-8")
@pytest.mark.parametrize(
    ("declared", "answer", "ends", "roller"),
    [
        (["no"], None, (21, 22), "survivor"),
        (["seat:+1", "yes"], "yes", (21, 21), "survivor"),
        (["seat:+1", "yes"], "no", (21, 22), "survivor"),
        (["seat:+1", "no"], "yes", (22, 21), "lab_rat"),
        (["seat:+1", "no"], "no", (22, 22), None),
    ],
)
def test_distraction_moves_the_willing_with_no_attack(scene, declared, answer, ends, roller):
    s = cornered(scene)
    s.script(noise=["silence"] if roller else [])
    s.play("card:distraction", "exit:3", *declared)
    if answer:
        assert (s.decision, s.decider) == ("join_distraction", "lab_rat")
        s.play(answer)
    assert (s.sheet("survivor").room, s.sheet("lab_rat").room) == ends
    assert [line.split()[0] for line in s.log if "rolls for Noise" in line] == [roller] * bool(
        roller
    )
    assert item_discards(s) == ["decoy"]


@pytest.mark.covers("card:distraction")
def test_one_sent_off_alone_by_a_distraction_is_the_explorer(scene):
    s = cornered(scene)
    s.room(21, explored=False, token="slime 3")
    s.script(noise="1")
    s.play("card:distraction", "exit:3", "seat:+1", "no", "yes")
    assert (s["survivor"].slime, s["lab_rat"].slime, s.at(21).item_counter) == (False, True, 3)


@pytest.mark.covers("card:weird_metabolism")
def test_weird_metabolism_loses_slime(scene):
    s = with_card(scene, "lab_rat", "weird_metabolism")
    assert "card:weird_metabolism" not in s.legal
    s["lab_rat"].slime = True
    s.play("card:weird_metabolism")
    assert (s["lab_rat"].slime, s["lab_rat"].hand_size) == (False, 2)


@pytest.mark.covers("card:weird_metabolism")
def test_weird_metabolism_discards_one_contamination_unscanned_and_draws_two(scene):
    s = scene("lab_rat", "sentry")
    s.hand("lab_rat", "weird_metabolism", "infected", "infected")
    s.script_draws("lab_rat", "search", "rest")
    s.play("card:weird_metabolism")
    assert s.hand_of("lab_rat") == ["search", "rest", "contamination"]
    assert s.sheet("lab_rat").discards == ("weird_metabolism", "contamination")
    assert (s["lab_rat"].larva, s["lab_rat"].known_infected) == (False, 0)


@pytest.mark.covers("card:sensitive_hearing")
@pytest.mark.parametrize(
    ("option", "exits", "noise"),
    [
        ("do:remove_noise", ["exit:1", "exit:2"], [(21, 25), (1, 2)]),
        ("do:add_noise", ["exit:3", "exit:4"], [(21, 25), "T", (1, 2), (20, 21)]),
    ],
)
def test_sensitive_hearing_changes_one_adjacent_corridor(scene, option, exits, noise):
    s = with_card(scene, "lab_rat", "sensitive_hearing")
    s.put("lab_rat", 21)
    s.g.noise = corridors((21, 25), "T", (1, 2))
    s.g.closed_doors = corridors((20, 21))
    s.play("card:sensitive_hearing", option)
    assert s.legal == exits
    s.play(exits[1])
    assert s.g.noise == corridors(*noise)


@pytest.mark.covers("card:sensitive_hearing")
def test_sensitive_hearing_reaches_the_technical_corridors_only_from_an_entrance(scene):
    s = with_card(scene, "lab_rat", "sensitive_hearing")
    s.g.noise = corridors("T")
    assert options(s, "card:sensitive_hearing") == ["add_noise"]
