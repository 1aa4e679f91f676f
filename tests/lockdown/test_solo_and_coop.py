import pytest
from support.scene import corridors, rooms
from support.stage import (
    CREW,
    calm_round,
    contingency,
    die,
    drive,
    end_game,
    faces_known,
    in_room,
    kill,
    offered,
    outcome,
    save,
)

from nemesis_env.core.bits import count
from nemesis_env.lockdown.rules.noise import NoiseRoll


def meet_an_adult(s):
    s.g.noise = corridors((4, 6))
    s.bag("adult 1/3")
    s.script(noise="1", bag="adult")
    s.run(NoiseRoll(0))


def explore(s, token):
    s.room(1, "guard_room", explored=False, token=token)
    s.script(noise="1")
    s.play("do:move", "exit:2")
    return s.at(1).item_counter


@pytest.mark.covers("L-SOLO-1")
@pytest.mark.parametrize("mode", ["competitive", "coop"])
def test_a_solo_player_holds_two_tokens_and_keeps_one_of_two_solo_objectives(scene, mode):
    s = scene("sentry", mode=mode)
    assert (count(s["sentry"].tokens), count(s.g.pool)) == (2, 4)
    meet_an_adult(s)
    kept, _ = offered(s, "objective:solo_")
    s.play(f"objective:solo_{kept}")
    assert s.sheet("sentry").objectives == (f"solo_{kept}",)


@pytest.mark.covers("L-SOLO-2")
@pytest.mark.parametrize(("printed", "counter"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_solo_item_counters_are_halved_rounding_up(scene, printed, counter):
    assert explore(scene("sentry"), f"malfunction {printed}") == counter


@pytest.mark.covers("L-SOLO-3")
@pytest.mark.parametrize(
    ("knowledge", "active", "result"),
    [(8, "save_all", "won"), (7, "save_all", "objective_failed"), (8, "signal", "died")],
)
def test_a_solo_player_must_survive_the_check_and_meet_the_objective(
    scene, knowledge, active, result
):
    s = scene("sentry", objectives=["solo_expert"])
    s["sentry"].knowledge = knowledge
    contingency(s, active)
    drive(s)
    assert s.fate("sentry").result == result


@pytest.mark.covers("L-SOLO-3", "L-COOP-5")
@pytest.mark.parametrize("players", [1, 2])
def test_there_is_no_revival_once_nobody_is_active(scene, players):
    s = in_room(scene, "emergency_room", *CREW[:players], mode="coop")
    kill(s, *s.roles[1:])
    s.g.fire = rooms(8)
    die(s)
    assert (s.game.is_over, outcome(s)) == (True, ([], []))


@pytest.mark.covers("L-COOP-1")
def test_each_coop_player_has_one_face_up_objective_and_none_is_given_up(scene):
    s = scene(*CREW, mode="coop")
    meet_an_adult(s)
    assert s.decision == "act"
    dealt = [c.objectives for c in s.view("survivor").characters]
    assert len({objective for (objective,) in dealt if objective.startswith("solo_")}) == 5


@pytest.mark.covers("L-COOP-2")
@pytest.mark.parametrize("players", [2, 5])
def test_coop_deals_no_tokens_and_reveals_one_to_all(scene, players):
    s = scene(*CREW[:players], mode="coop")
    assert ([c.tokens for c in s.g.crew], count(s.g.pool)) == ([0] * players, 5)
    assert [list(faces_known(s, role)) for role in s.roles] == [[1]] * players


@pytest.mark.covers("L-COOP-2")
@pytest.mark.parametrize(
    ("number", "tile", "action"), [(8, "archive", "use_archive"), (13, None, "take_contingency")]
)
def test_a_token_seen_in_coop_is_shown_to_all_and_belongs_to_nobody(scene, number, tile, action):
    s = scene("sentry", "hacker", mode="coop")
    s.put("sentry", number, tile)
    contingency(s, "pods", 4)
    s.play(f"do:{action}", "contingency:4")
    assert s.view("hacker").contingency_tokens[4] == (None, False, "pods")


def team(scene, *objectives):
    return scene(*CREW[: len(objectives)], mode="coop", objectives=objectives)


@pytest.mark.covers("L-COOP-3")
def test_one_survivor_who_meets_every_objective_wins_for_the_dead_too(scene):
    s = team(scene, "solo_expert", "solo_specimen")
    s["hacker"].knowledge = 8
    s.give("hacker", "egg")
    save(s, "hacker")
    end_game(s)
    assert outcome(s) == (["sentry", "hacker"], ["hacker"])


@pytest.mark.covers("L-COOP-3")
@pytest.mark.parametrize(("active", "winners"), [("save_all", 2), ("pods", 0)])
def test_an_objective_about_a_character_needs_one_who_outlives_the_check(scene, active, winners):
    s = team(scene, "solo_expert", "solo_specimen")
    s["hacker"].knowledge = 8
    s.give("sentry", "egg")
    save(s, "hacker", way="pod")
    save(s, "sentry")
    end_game(s, active)
    assert len(s.game.winners) == winners


@pytest.mark.covers("L-COOP-3")
def test_the_team_loses_with_every_objective_met_but_no_survivor(scene):
    s = team(scene, "solo_queen", "solo_nest")
    s["sentry"].signal = s["hacker"].signal = True
    s.g.autodestruction = 0
    end_game(s)
    assert outcome(s) == ([], [])


@pytest.mark.covers("L-COOP-3")
@pytest.mark.parametrize(
    ("senders", "winners"), [(["sentry"], 0), (["sentry", "hacker"], 3), (["hacker", "janitor"], 3)]
)
def test_each_signal_objective_needs_its_own_sender_dead_or_alive(scene, senders, winners):
    s = team(scene, "solo_queen", "solo_nest", "solo_expert")
    for role in senders:
        s[role].signal = True
    s["sentry"].knowledge = 8
    save(s, "sentry")
    s.g.autodestruction = 0
    end_game(s)
    assert len(s.game.winners) == winners


@pytest.mark.covers("L-COOP-3")
def test_one_cards_personal_conditions_cannot_be_split_between_characters(scene):
    s = team(scene, "solo_courier", "solo_expert")
    s["hacker"].knowledge = 8
    save(s, "hacker", way="pod")
    save(s, "sentry")
    end_game(s)
    assert outcome(s) == ([], ["sentry", "hacker"])


def ward(scene, mode="coop"):
    """Both stand in the Emergency Room, 008, on the Hacker's turn."""
    s = in_room(scene, "emergency_room", "hacker", "sentry", mode=mode)
    s.put("sentry", 8)
    return s


@pytest.mark.covers("L-COOP-4", "L-COOP-5")
def test_the_dead_come_back_dressed_with_all_but_their_larva_and_objects(scene):
    s = ward(scene)
    c = s["sentry"]
    c.light_wounds, c.knowledge = 2, 6
    c.signal = c.slime = c.larva = True
    s.wound("sentry", "body", "arm", "leg")
    s.discards("sentry", "infected", "search")
    s.give("sentry", "medkit")
    s.give("sentry", "egg")
    kill(s, "sentry")
    calm_round(s)
    me = s.sheet("sentry")
    assert (me.status, me.room, me.light_wounds, me.serious_wounds) == ("active", 8, 0, ())
    assert me.dressed_wounds == ("body", "leg", "arm")
    assert (me.knowledge, me.signal, me.slime, me.larva) == (6, True, True, False)
    assert (me.hand_size, me.deck_size, me.discards, me.contamination) == (5, 6, (), 1)
    assert (s.items_of("sentry"), s.at(8).objects) == (["medkit", "smg"], ("egg",))
    assert (s.fate("sentry"), s.decider) == (("active", "", "", ""), "sentry")


@pytest.mark.covers("L-COOP-4")
@pytest.mark.parametrize(
    "spoil",
    [
        lambda s: setattr(s.g, "malfunction", rooms(8)),
        lambda s: s.intruder("adult", 8),
        lambda s: s.room(8, "decon_room"),
    ],
    ids=["malfunction", "intruder", "another room"],
)
def test_revival_needs_a_working_emergency_room_with_no_intruder(scene, spoil):
    s = ward(scene)
    s.put("hacker", 4)
    kill(s, "sentry")
    spoil(s)
    calm_round(s)
    assert s.fate("sentry").status == "dead"


@pytest.mark.covers("L-COOP-4")
def test_there_is_no_revival_in_a_competitive_game(scene):
    s = ward(scene, mode="competitive")
    kill(s, "sentry")
    calm_round(s)
    assert s.fate("sentry").status == "dead"


@pytest.mark.covers("L-COOP-5")
def test_a_carried_corpse_revives_its_owner_and_nobody_else(scene):
    s = in_room(scene, "emergency_room", "hacker", "sentry", "janitor", mode="coop")
    s.put("hacker", 7)
    s.put("sentry", 7)
    kill(s, "sentry", "janitor")
    s.script(noise="silence")
    s.play("do:pick_up", "do:move", "exit:3")
    s.play("done")
    calm_round(s)
    assert [s.fate(role).status for role in s.roles] == ["active", "active", "dead"]
    assert (s.sheet("sentry").room, s.items_of("hacker"), s.at(8).objects) == (8, ["smart_gun"], ())


@pytest.mark.covers("L-COOP-5")
def test_an_analysed_corpse_is_gone_for_good(scene):
    s = ward(scene)
    kill(s, "sentry")
    s.room(8, "laboratory")
    s.play("do:analyse_from_floor")
    s.room(8, "emergency_room")
    calm_round(s)
    assert s.fate("sentry").status == "dead"


@pytest.mark.covers("L-COOP-6")
def test_coop_keeps_inventories_and_hands_private_and_item_counters_whole(scene):
    s = scene("sentry", "hacker", mode="coop")
    s.give("sentry", "medkit")
    other = s.view("hacker").characters[0]
    assert (other.unknown_items, other.known_in_hand) == (("green",), ())
    assert explore(s, "malfunction 4") == 4
