import pytest
from support.flow import facility, told
from support.scene import corridors
from support.stage import calm_round

from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.rules.event_phase import AdvanceTime, IntrudersAttack

PLACES = ("S-01", "S-02", "S-03", "elevator")


def lay_power_tokens(s, *numbers, on):
    """Put the numbered tokens on S-01, S-02, S-03 and the Elevator."""
    s.g.power_tokens = bytes(number - 1 for number in numbers)
    s.power(*[place for place, number in zip(PLACES, numbers, strict=True) if number in on])


def lit_rooms(s):
    return [room.number for room in s.game.view(0).rooms if not room.dark]


@pytest.mark.covers("L-POWER-1", "L-DARK-1")
@pytest.mark.parametrize(
    ("place", "lit"),
    [("S-01", range(1, 5)), ("S-02", range(7, 16)), ("S-03", range(18, 28)), ("elevator", [])],
)
def test_a_token_lights_its_own_section_with_its_elevator_room(scene, place, lit):
    s = scene("sentry", "hacker")
    s.power(place)
    assert lit_rooms(s) == list(lit)


@pytest.mark.covers("L-POWER-2")
@pytest.mark.parametrize(
    ("room", "power", "die"), [(4, ["S-01"], "advantage"), (4, [], "combat"), (6, PLACES, "combat")]
)
def test_power_decides_the_die_for_a_shot(scene, room, power, die):
    s = scene("janitor", "hacker")
    s.put("janitor", room)
    s.power(*power)
    s.intruder("larva", room)
    s.script(**{die: "hit1"})
    s.play("do:shoot")
    assert s.intruders_in(room) == []


@pytest.mark.covers("L-POWER-2")
def test_a_computer_needs_the_power_of_its_section(scene):
    s = scene("sentry", "hacker")
    s.put("sentry", 10, "archive")
    assert "do:computer" in s.legal
    s.power("S-01", "S-03", "elevator")
    assert "do:computer" not in s.legal


@pytest.mark.covers("L-POWER-2", "L-DARK-1")
def test_darkness_text_applies_in_unpowered_sections_and_on_staircases(scene):
    s = scene("sentry", "hacker", "survivor")
    s.put("hacker", 6)
    s.power("S-01", "S-02")
    s.event("egg_protection")
    assert told(s, "contamination", "seat") == ["hacker", "survivor"]


@pytest.mark.covers("L-POWER-3", "L-TIME-1")
@pytest.mark.parametrize(
    ("active", "firing"), [(False, [15, 14, 12, 10, 8, 6, 5, 4]), (True, [12, 6, 4])]
)
def test_blue_thresholds_always_fire_and_red_ones_only_while_inactive(scene, active, firing):
    s = scene("sentry", "hacker")
    s.g.backup_power = active
    fired = []
    for time in range(15, 1, -1):
        s.power("S-01")
        s.run(AdvanceTime())
        if not facility(s).powered:
            fired.append(time)
    assert (fired, facility(s).backup_power) == (firing, active)


@pytest.mark.covers("L-POWER-4", "L-POWER-1")
def test_a_threshold_turns_off_the_highest_token_that_is_on(scene):
    s = scene("sentry", "hacker")
    lay_power_tokens(s, 1, 4, 2, 3, on=(1, 2, 3))
    s.g.backup_power = True
    left_on = []
    for _ in range(4):
        s.g.time = 12
        s.run(AdvanceTime())
        left_on.append(facility(s).powered)
    assert left_on == [("S-01", "S-03"), ("S-01",), (), ()]
    assert facility(s).backup_power


@pytest.mark.covers("L-POWER-5")
def test_left_alone_the_blackout_arrives_in_round_2(scene):
    s = scene("sentry")
    lay_power_tokens(s, 2, 3, 4, 1, on=(1, 2))
    s.put("sentry", 2)
    calm_round(s)
    assert "do:ride_elevator" in s.legal
    calm_round(s)
    assert (facility(s).powered, lit_rooms(s), s.decision) == ((), [], "act")
    assert "do:ride_elevator" not in s.legal


@pytest.mark.covers("L-POWER-6", "L-POWER-1", "L-DARK-1")
def test_swapped_tokens_keep_number_and_side_and_the_change_is_immediate(scene):
    s = scene("sentry", "hacker")
    lay_power_tokens(s, 2, 1, 3, 4, on=(1, 2))
    s.put("sentry", 10, "archive")
    s.g.computer = COMPUTER_IDS.index("b")
    s.g.computer_deck.pile = 1 << COMPUTER_IDS.index("a")
    s.play("do:computer", "do:swap_power", "power:S-02", "power:elevator")
    assert (facility(s).power_tokens, facility(s).powered) == ((2, 4, 3, 1), ("S-01", "elevator"))
    assert s.at(10).dark
    assert "do:computer" not in s.legal


@pytest.mark.covers("L-POWER-6")
def test_an_event_can_make_the_time_token_inactive_again(scene):
    s = scene("sentry", "hacker")
    s.g.backup_power = True
    s.event("power_surge")
    s.run(AdvanceTime())
    assert len(facility(s).powered) == 3


@pytest.mark.covers("L-DARK-1")
def test_attacks_meet_the_darkness_that_has_just_fallen(scene):
    s = scene("sentry")
    s.power("S-01")
    s.intruder("adult", 4)
    s.script(attack="cut")
    calm_round(s)
    assert s["sentry"].light_wounds == 2


def with_glowstick(scene, *others):
    s = scene("sentry", *others)
    s.power()
    s.give("sentry", "glowstick")
    return s


@pytest.mark.covers("L-DARK-2")
@pytest.mark.parametrize(("answer", "light_wounds"), [("item:glowstick", 1), ("no", 2)])
def test_a_glowstick_spares_the_darkness_text_of_an_attack(scene, answer, light_wounds):
    s = with_glowstick(scene)
    s.intruder("adult", 4)
    s.script(attack="cut")
    s.run(IntrudersAttack())
    s.play(answer)
    assert s["sentry"].light_wounds == light_wounds


@pytest.mark.covers("L-DARK-2")
@pytest.mark.parametrize(("others", "broken"), [([], False), (["hacker"], True)])
def test_a_room_is_spared_only_if_nobody_else_there_is_in_darkness(scene, others, broken):
    s = with_glowstick(scene, *others)
    s.event("damage")
    s.play("item:glowstick")
    assert s.at(4).malfunction == broken


@pytest.mark.covers("L-DARK-2")
def test_an_attack_ordered_by_darkness_picks_among_the_others(scene):
    s = with_glowstick(scene, "hacker")
    s.hand("sentry")
    s.intruder("larva", 4)
    s.event("lurking")
    s.play("item:glowstick")
    assert told(s, "attack", "seat") == ["hacker"]


@pytest.mark.covers("L-DARK-2")
def test_a_light_supplies_no_power(scene):
    s = with_glowstick(scene, "hacker")
    s.give("sentry", "flashlight")
    s.put("sentry", 10, "archive")
    assert "do:computer" not in s.legal
    s.intruder("larva", 10)
    s.script(combat="hit1")
    s.play("do:shoot", "no")
    s.g.noise = corridors((8, 9))
    s.run(AdvanceTime())
    assert (s.intruders_in(10), s.g.noise) == ([], corridors((8, 9)))
