import pytest
from support.scene import corridors
from support.stage import (
    CREW,
    contingency,
    faces_known,
    in_room,
    kill,
    near_death,
    offered,
    save,
)

from nemesis_env.core.bits import count
from nemesis_env.lockdown.content.characters import CLEAN, INFECTED
from nemesis_env.lockdown.rules.facility import break_room


@pytest.mark.covers("L-ROOM-ARCHIVE", "room:archive")
@pytest.mark.parametrize("position", [2, 3, 6], ids=["a player's", "an escapee's", "the Pool's"])
def test_the_archive_shows_one_token_and_leaves_it_where_it_is(scene, position):
    s = in_room(scene, "archive", *CREW[:4])
    save(s, "janitor")
    contingency(s, "pods", position)
    before = s.g.pool, [c.tokens for c in s.g.crew], faces_known(s, "sentry")
    s.play("do:use_archive")
    assert offered(s, "contingency:") == ["2", "3", "4", "5", "6"]
    s.play(f"contingency:{position}")
    assert faces_known(s, "sentry") == before[2] | {position: "pods"}
    assert set(faces_known(s, "xenobiologist")) == {4}
    assert (s.g.pool, [c.tokens for c in s.g.crew]) == before[:2]
    assert (s["sentry"].knowledge, s["sentry"].token_active) == (3, True)
    assert "do:use_archive" not in s.legal


@pytest.mark.covers("L-ROOM-ARCHIVE")
def test_the_archive_still_gives_knowledge_with_no_token_to_see(scene):
    s = in_room(scene, "archive", mode="coop")
    s.g.pool = 0
    s.play("do:use_archive")
    assert (s["sentry"].knowledge, s.decision) == (3, "act")


def cave(scene):
    """In 008, which has no entrance of its own. Staircases 006 and 016 have one."""
    s = in_room(scene, "cave_entrance")
    s.room(3)
    s.room(10)
    return s


@pytest.mark.covers("L-ROOM-CAVE", "room:cave_entrance")
def test_the_cave_leads_to_explored_entrances_with_an_attack_in_darkness_then_noise(scene):
    s = cave(scene)
    s.play("do:crawl")
    assert s.legal == ["room:003", "room:006", "room:016"]
    s.script(attack="cut", noise="2")
    s.play("room:003")
    assert s.sheet("sentry").room == 3
    assert (s["sentry"].light_wounds, s.sheet("sentry").contamination) == (2, 1)
    assert s.g.noise == corridors((2, 3))
    assert s.g.figures == 0


@pytest.mark.covers("L-ROOM-CAVE")
def test_the_cave_does_not_lead_to_itself(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 14, "cave_entrance")
    s.play("do:crawl")
    assert s.legal == ["room:006", "room:016"]


@pytest.mark.covers("L-ROOM-CAVE")
def test_the_caves_attacker_is_an_adult_and_company_spares_the_noise_roll(scene):
    s = cave(scene)
    s.put("hacker", 3)
    s.script(attack="piercing_the_heart")
    s.play("do:crawl", "room:003")
    assert (s["sentry"].wounds, s["hacker"].wounds, s.g.noise) == (0, 0, 0)


@pytest.mark.covers("L-ROOM-CAVE")
def test_one_who_dies_in_the_cave_lies_at_the_far_end_and_makes_no_noise(scene):
    s = cave(scene)
    near_death(s, "sentry")
    s.script(attack="cut")
    s.play("do:crawl", "room:003")
    assert (s.at(3).objects, s.g.noise) == (("corpse",), 0)


@pytest.mark.covers("L-ROOM-CAVE")
def test_a_glowstick_answers_the_caves_darkness(scene):
    s = cave(scene)
    s.give("sentry", "glowstick")
    s.script(attack="cut", noise="silence")
    s.play("do:crawl", "room:003", "item:glowstick")
    assert s["sentry"].light_wounds == 1


@pytest.mark.covers("L-ROOM-CAVE")
@pytest.mark.parametrize(("knowledge", "status"), [(2, "dead"), (3, "active")])
def test_a_weakness_works_against_the_caves_attacker(scene, knowledge, status):
    s = cave(scene)
    s.put("hacker", 3)
    s.weaknesses("wary_of_shadows")
    s["sentry"].knowledge = knowledge
    s.wound("sentry", "leg", "knee", dressed=True)
    s.script(attack="perched_in_the_dark", wound="body")
    s.play("do:crawl", "room:003")
    assert s.fate("sentry").status == status


@pytest.mark.covers("L-ROOM-COOLING", "room:cooling_system", "L-AUTO-1")
def test_the_cooling_system_starts_autodestruction_once(scene):
    s = in_room(scene, "cooling_system", *CREW[:3])
    save(s, "janitor", way="isolation")
    s.g.time = 12
    s.play("do:start_autodestruction")
    assert (s.g.autodestruction, s.g.autodestruction_red) == (9, False)
    assert "do:start_autodestruction" not in s.legal


@pytest.mark.covers("L-ROOM-DECON", "room:decon_room")
def test_decon_removes_the_hands_infected_cards_the_larva_and_slime(scene):
    s = in_room(scene, "decon_room")
    c = s["sentry"]
    s.hand("sentry", "search", "rest", "infected", "infected", "clean")
    s.discards("sentry", "infected")
    s.deck("sentry", "infected")
    c.larva = c.slime = True
    s.play("do:decontaminate")
    assert (count(c.hand), count(c.hand & CLEAN)) == (1, 1)
    assert (count(c.discards & INFECTED), count(c.deck & INFECTED)) == (1, 1)
    assert (c.larva, c.slime, c.active) == (False, False, True)


@pytest.mark.covers("L-ROOM-DECON")
@pytest.mark.parametrize(
    "soil",
    [
        lambda s: s.hand("sentry", "search", "rest", "clean"),
        lambda s: setattr(s["sentry"], "larva", True),
        lambda s: setattr(s["sentry"], "slime", True),
    ],
    ids=["card", "larva", "slime"],
)
def test_decon_needs_a_contamination_card_in_hand_a_larva_or_slime(scene, soil):
    s = in_room(scene, "decon_room")
    s.discards("sentry", "infected")
    assert "do:decontaminate" not in s.legal
    soil(s)
    assert "do:decontaminate" in s.legal


@pytest.mark.covers("L-ROOM-EMERGENCY", "room:emergency_room")
@pytest.mark.parametrize(
    ("treatment", "light", "undressed", "dressed"),
    [
        ("dress_all", 2, (), ("body", "leg", "knee")),
        ("heal_serious", 2, ("body", "leg"), ()),
        ("heal_light", 0, ("body", "leg"), ("knee",)),
    ],
)
def test_the_emergency_room_gives_one_treatment(scene, treatment, light, undressed, dressed):
    s = in_room(scene, "emergency_room")
    s["sentry"].light_wounds = 2
    s.wound("sentry", "body", "leg")
    s.wound("sentry", "knee", dressed=True)
    s.play(f"do:{treatment}")
    me = s.sheet("sentry")
    assert (me.light_wounds, me.serious_wounds, me.dressed_wounds) == (light, undressed, dressed)


@pytest.mark.covers("L-ROOM-EMERGENCY")
def test_the_emergency_room_heals_one_chosen_wound_and_only_ones_own(scene):
    s = in_room(scene, "emergency_room")
    s.put("hacker", 8)
    s["hacker"].light_wounds = 1
    s.wound("hacker", "body")
    treatments = {"dress_all", "heal_serious", "heal_light"}
    assert not treatments & set(offered(s, "do:"))
    s.wound("sentry", "leg", "knee", dressed=True)
    assert treatments & set(offered(s, "do:")) == {"heal_serious"}
    s.play("do:heal_serious", "wound:knee")
    assert s.sheet("sentry").dressed_wounds == ("leg",)


@pytest.mark.covers("L-ROOM-LAB", "room:laboratory")
@pytest.mark.parametrize(
    ("action", "held", "floor"),
    [("do:analyse", ["smg"], ("carcass",)), ("do:analyse_from_floor", ["smg", "egg"], ())],
)
def test_the_laboratory_analyses_one_object_in_hand_or_on_the_floor(scene, action, held, floor):
    s = in_room(scene, "laboratory")
    s.give("sentry", "egg")
    s.lay(8, "carcass")
    s.play(action)
    assert (s.items_of("sentry"), s.at(8).objects) == (held, floor)
    assert s["sentry"].knowledge == 4


@pytest.mark.covers("L-ROOM-LAB")
def test_the_laboratory_cannot_use_anothers_object_or_one_elsewhere(scene):
    s = in_room(scene, "laboratory")
    s.put("hacker", 8)
    s.give("hacker", "egg")
    s.lay(7, "carcass")
    assert not offered(s, "do:analyse")


@pytest.mark.covers("L-ROOM-NEST", "room:nest")
def test_the_nest_gives_an_egg_then_a_noise_roll_even_in_company(scene):
    s = in_room(scene, "nest")
    s.put("hacker", 8)
    s.hand("hacker")
    s.script(noise="3")
    s.play("do:take_egg")
    assert (s.items_of("sentry"), count(s.g.nest_eggs)) == (["smg", "egg"], 4)
    assert s.g.noise == corridors((7, 8))


@pytest.mark.covers("L-ROOM-NEST")
def test_an_egg_from_the_nest_needs_a_hand_slot(scene):
    s = in_room(scene, "nest")
    s.give("sentry", "carcass")
    s.play("do:take_egg")
    assert s.decision == "free_hand"
    s.script(noise="silence")
    s.play("item:carcass")
    assert (s.items_of("sentry"), s.at(8).objects) == (["smg", "egg"], ("carcass",))


@pytest.mark.covers("L-ROOM-NEST")
def test_an_empty_nest_gives_nothing_and_no_nest_takes_a_malfunction(scene):
    s = in_room(scene, "nest")
    s.g.nest_eggs = 0
    s.lay(8, "egg")
    assert "do:take_egg" not in s.legal
    break_room(s.g, 8 - 1)
    assert not s.at(8).malfunction


@pytest.mark.covers("L-ROOM-GENERATOR", "room:power_generator", "L-AUTO-2")
def test_the_generator_stops_only_a_yellow_autodestruction(scene):
    s = in_room(scene, "power_generator")
    assert "do:stop_autodestruction" not in s.legal
    s.g.autodestruction, s.g.autodestruction_red = 12, True
    assert "do:stop_autodestruction" not in s.legal
    s.g.autodestruction_red = False
    s.play("do:stop_autodestruction")
    assert s.view("sentry").facility.autodestruction is None
    assert not s.at(8).dark


@pytest.mark.covers("L-ROOM-GENERATOR")
@pytest.mark.parametrize("backup_power", [False, True])
def test_the_generator_flips_its_own_sections_token_either_way(scene, backup_power):
    s = in_room(scene, "power_generator")
    s.g.backup_power = backup_power
    s.power("S-01", "S-02")
    s.play("do:flip_power")
    assert s.view("sentry").facility.powered == ("S-01",)
    s.play("do:flip_power")
    assert s.view("sentry").facility.powered == ("S-01", "S-02")


@pytest.mark.covers("L-ROOM-TRANSMITTER", "room:transmitter_control_room")
def test_the_signal_marks_its_sender_and_is_sent_once(scene):
    s = in_room(scene, "transmitter_control_room")
    s.play("do:send_signal")
    assert (s["sentry"].signal, s["hacker"].signal) == (True, False)
    assert not {"do:send_signal", "do:read_objectives"} & set(s.legal)


@pytest.mark.covers("L-ROOM-TRANSMITTER")
def test_the_transmitter_shows_every_objective_of_a_living_sender_in_private(scene):
    s = in_room(scene, "transmitter_control_room", *CREW)
    for role in ("hacker", "janitor", "survivor"):
        s[role].signal = True
    kill(s, "janitor")
    save(s, "survivor")
    s.play("do:read_objectives")
    assert s.legal == ["seat:+1", "seat:+4"]
    s.play("seat:+4")
    assert len(s.sheet("survivor").objectives) == 2
    assert s.view("sentry").characters[4].objectives == s.sheet("survivor").objectives
    assert s.view("sentry").characters[1].objectives == ()
    assert s.view("hacker").characters[4].objectives == ()
