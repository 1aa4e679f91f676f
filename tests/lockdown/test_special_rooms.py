import pytest
from support.scene import corridors, rooms
from support.stage import CREW, calm_round, contingency, faces_known, offered

from nemesis_env.core.bits import bit


def standing_in(scene, number, *roles):
    s = scene(*(roles or CREW[:2]))
    s.put(s.roles[0], number)
    return s


@pytest.mark.covers("L-ROOM-ALERT", "room:alert_room", "L-CTG-3")
def test_the_alert_room_hands_over_a_chosen_pool_token(scene):
    s = standing_in(scene, 13)
    contingency(s, "isolation", 6)
    s.play("do:take_contingency")
    assert offered(s, "contingency:") == ["5", "6"]
    s.play("contingency:6")
    assert faces_known(s, "sentry")[6] == "isolation"
    assert s.view("hacker").contingency_tokens[6] == (0, False, None)
    assert (s.g.pool, s.view("sentry").facility.alert) == (bit(5), None)


@pytest.mark.covers("L-ROOM-ALERT")
def test_an_empty_pool_leaves_only_the_alert(scene):
    s = standing_in(scene, 13)
    s.g.pool = 0
    assert "do:take_contingency" not in s.legal
    s.play("do:start_alert")
    assert s.g.alert == 7


def backup_supply(scene, *powered):
    """Tokens 3, 1, 4 and 2 lie on S-01, S-02, S-03 and the Elevator."""
    s = standing_in(scene, 19)
    s.g.power_tokens = bytes([2, 0, 3, 1])
    s.power(*powered)
    return s


@pytest.mark.covers("L-ROOM-BACKUP", "room:backup_power_supply")
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], ("S-01", "S-03")),
        (["S-01"], ("S-01", "S-03")),
        (["S-01", "S-03"], ("S-01", "S-03")),  # Tokens 3 and 4 go off.
        (["S-01", "S-02", "S-03"], ("S-02", "S-03", "elevator")),  # Token 2 stays off.
        (["S-01", "S-02", "S-03", "elevator"], ("S-01", "S-02", "S-03", "elevator")),
    ],
)
def test_backup_power_resets_two_or_fewer_tokens_then_reassigns_all_four(scene, before, after):
    s = backup_supply(scene, *before)
    s.play("do:restore_power", "power_token:2")
    assert offered(s, "power_token:") == ["1", "3", "4"]
    s.play("power_token:4", "power_token:1")
    facility = s.view("sentry").facility
    assert (facility.power_tokens, facility.powered) == ((2, 4, 1, 3), after)
    assert facility.backup_power


@pytest.mark.covers("L-ROOM-BACKUP")
def test_backup_power_can_be_used_again_and_the_time_token_stays_active(scene):
    s = backup_supply(scene)
    for _ in range(2):
        s.play("do:restore_power", "power_token:1", "power_token:2", "power_token:3")
        assert s.g.backup_power
        assert "backup_restored" in s.view("hacker").conditions_met


@pytest.mark.covers("L-ROOM-ELEV", "room:elevator_room")
def test_the_elevator_is_called_then_ridden_for_one_card_each_and_no_noise(scene):
    s = standing_in(scene, 7)
    s.power("elevator")
    assert "do:ride_elevator" not in s.legal
    s.play("do:call_elevator")
    assert s.view("sentry").facility.elevator == 7
    assert "do:call_elevator" not in s.legal
    s.play("do:ride_elevator")
    assert s.legal == ["room:002", "room:018"]
    s.play("room:018")
    assert (s.sheet("sentry").room, s.view("sentry").facility.elevator) == (18, 18)
    assert (s["sentry"].hand_size, s.g.noise) == (3, 0)


@pytest.mark.covers("L-ROOM-ELEV")
@pytest.mark.parametrize("number", [2, 7], ids=["ride", "call"])
def test_the_elevator_needs_its_own_power_token(scene, number):
    s = standing_in(scene, number)
    s.power("S-01", "S-02", "S-03")
    assert not {"do:call_elevator", "do:ride_elevator"} & set(s.legal)


@pytest.mark.covers("L-ROOM-ELEV", "L-OOT-5")
def test_only_those_who_are_invited_and_agree_ride_along_for_free(scene):
    s = scene(*CREW)
    for role in CREW[:4]:
        s.put(role, 2)
        s.hand(role, "search", "search")
    s["hacker"].passed = True
    s.play("do:ride_elevator", "room:007")
    asked = []
    for answer in ["yes", "yes", "yes", "no", "no"]:
        asked.append((s.decider, s.decision))
        s.play(answer)
    invite = ("sentry", "invite")
    assert asked == [invite, ("hacker", "join_ride"), invite, ("janitor", "join_ride"), invite]
    assert [s.sheet(role).room for role in CREW] == [7, 7, 2, 2, 22]
    assert s["hacker"].hand_size == 2


@pytest.mark.covers("L-ROOM-ELEV")
def test_doors_a_malfunction_and_an_intruder_at_the_far_end_do_not_stop_a_ride(scene):
    s = standing_in(scene, 2)
    s.g.closed_doors = corridors((2, 5), (5, 7))
    s.g.malfunction = rooms(7)
    s.intruder("adult", 7)
    s.play("do:ride_elevator", "room:007")
    assert (s.sheet("sentry").room, s["sentry"].light_wounds) == (7, 0)


@pytest.mark.covers("L-ROOM-ISOLATION", "room:isolation_room")
@pytest.mark.parametrize(("broken", "cards"), [(0, 6), (rooms(22), 5)])
def test_a_working_isolation_room_gives_a_sixth_card(scene, broken, cards):
    s = standing_in(scene, 22)
    s.g.malfunction = broken
    calm_round(s)
    assert (s["sentry"].hand_size, s["hacker"].hand_size) == (cards, 5)


@pytest.mark.covers("L-ROOM-REPOSITORY", "room:repository")
def test_the_repository_crafts_one_item_from_either_of_its_symbols(scene):
    s = scene("sentry")
    for item in ("toolbelt", "weapon_battery", "grenade"):
        s.give("sentry", item)
    s.play("do:use_repository")
    assert offered(s, "item:") == ["taser", "flamethrower", "enviro_suit", "pistol"]
    s.play("item:taser")
    assert s.legal == ["item:weapon_battery", "item:toolbelt"]
    s.play("item:toolbelt")
    assert s.items_of("sentry") == ["weapon_battery", "grenade", "taser", "smg"]
    assert (s.decision, s["sentry"].hand_size) == ("act", 3)


@pytest.mark.covers("L-ROOM-REPOSITORY", "L-OOT-6")
def test_everyone_in_the_repository_may_craft_the_actor_first_then_in_turn_order(scene):
    s = scene(*CREW)
    for role in CREW:
        s.give(role, "medkit")
        s.hand(role, "search", "search")
    s.pass_turn()
    s.pass_turn()
    s.play("do:use_repository")
    asked = []
    for answer in ["item:neutralizer", "item:neutralizer", "no", "item:neutralizer"]:
        asked.append(s.decider)
        s.play(answer)
    assert asked == ["janitor", "sentry", "hacker", "xenobiologist"]
    assert ["neutralizer" in s.items_of(role) for role in CREW] == [True, False, True, True, False]
    assert "medkit" in s.items_of("hacker")
    assert (s.decider, s.decision, s["sentry"].hand_size) == ("janitor", "act", 2)


@pytest.mark.covers("L-ROOM-REPOSITORY")
def test_the_repository_is_always_legal_but_does_not_cheapen_the_craft_action(scene):
    s = scene("sentry")
    assert "do:use_repository" in s.legal
    s.give("sentry", "toolbelt")
    assert "do:craft" not in s.legal
