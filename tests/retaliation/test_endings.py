"""The Lander, the ways out, the end of the game, and co-op."""

import pytest

covers = pytest.mark.covers
ME, MEDIC = "recon", "medical_support"


@covers("R-LAND-3", "R-ROUND-7")
@pytest.mark.parametrize(("active", "state"), [(True, "shot_down"), (False, "landed")])
def test_the_lander_arrives_in_round_ten(s, active, state):
    s.g.round, s.g.anti_aircraft = 9, active
    assert "do:board_lander" not in s.legal
    s.cleanup()
    assert (s.facility.lander, "do:board_lander" in s.legal) == (state, not active)


@covers("R-LAND-4", "R-LAND-5", "R-LAND-7", "R-OOT-12", "R-END-1")
def test_those_aboard_are_safe_and_one_vote_launches(s):
    s.land()
    s.life_support("")
    s.wound(ME, "bleeding")
    s.act("do:board_lander", noise="4")
    s.act("do:board_lander", noise="4")
    assert (s.decider, s.decision) == (ME, "launch_lander")
    s.act("no", "no", event="damage", bag="blank")
    assert (s.facility.round, s[ME].hand_size, s[ME].oxygen, s[ME].damage) == (2, 5, 7, 3)
    s.play("no", "yes")
    assert (s.game.survivors, s.fate(MEDIC).way_out) == ((0, 1), "lander")


@covers("R-LAND-6", "R-EXIT-1")
def test_an_intruder_empties_the_lander_and_foils_a_boarding(s):
    s.land()
    s.room("a4", secure=1)
    s.act("do:board_lander", noise="4")
    s.next_tokens("adult")
    s.act("do:board_lander", noise="hazard")
    assert [s.fate(role).status for role in s.roles] == ["active", "active"]
    s.pass_turn()
    assert (s.decider, s.facility.lander, s[ME].damage) == (ME, "landed", 0)


@covers("R-LAND-5", "R-LAND-6")
def test_those_aboard_have_passed_once_the_last_who_had_not_dies(s):
    s.land()
    s.act("do:board_lander", noise="4")
    s.damage(MEDIC, 8)
    s.next_tokens("adult")
    # The entry attack kills, so the second attack is that of the Intruder Phase.
    s.script(attack=["a11", "a9"], event="the_queen_awakens", bag="blank")
    s.act("do:board_lander", noise="hazard")
    assert (s.facility.round, s.decider, s[ME].contamination) == (2, ME, 1)


@covers("room:hibernatorium", "R-ROOM-19", "R-EXIT-1", "R-EXIT-2", "R-GEN-11")
def test_any_number_hibernate_once_it_is_active(s):
    s.path("a4", "a5", "b2")
    for role in s.roles:
        s.put(role, "b1")
    assert "do:hibernate" not in s.legal
    s.g.hibernatorium_active = True
    s.act("do:hibernate", "do:hibernate", noise=["1", "2"])
    assert ([s.fate(role).status for role in s.roles], s.game.survivors) == (
        ["hibernating"] * 2,
        (0, 1),
    )


@covers("room:escape_shuttle", "R-ROOM-25")
def test_the_shuttle_goes_once(s):
    s.g.anti_aircraft = True
    for role in s.roles:
        s.put(role, "a5", "escape_shuttle")
    s.act("do:take_shuttle", noise="4")
    assert (s.fate(ME)[:2], "do:take_shuttle" in s.legal) == (("escaped", "shuttle"), False)


@covers("R-AUTO-2", "R-AUTO-3", "R-EXIT-2", "R-END-2")
@pytest.mark.parametrize("last_round", [True, False])
def test_autodestruction_spares_only_those_who_escaped(scene, last_round):
    s = scene(ME, MEDIC, "officer")
    s.leave(MEDIC, "hibernation")
    s.leave("officer", "shuttle")
    s.g.round, s.g.autodestruction = (14, 17) if last_round else (9, 10)
    s.cleanup()
    assert (s.fate(MEDIC).cause_of_death, s.winners) == ("facility_destroyed", ["officer"])
    assert s.fate(ME).cause_of_death == ("time_ran_out" if last_round else "facility_destroyed")


@covers("R-END-1", "R-GEN-15")
def test_the_last_death_ends_the_game_mid_effect(s):
    s.leave(MEDIC, "hibernation")
    s.damage(ME, 8)
    s.intruder("adult", "a4", number=2)
    s.intruder_phase(attack="a10")
    assert (s.game.survivors, len(s.attacks()), s.winners) == ((1,), 1, [])


@covers("R-END-2", "R-END-3", "R-CONT-4")
@pytest.mark.parametrize(
    ("card", "larva", "drawn", "lives"),
    [
        ("clean", False, None, True),
        ("infected", False, "infected", False),
        ("infected", False, "secure", True),
        ("clean", True, "clean", False),
    ],
)
def test_the_final_infection_and_eclosion(s, card, larva, drawn, lives):
    s.leave(ME, "lander")
    s.give(ME, "biohazard_armor")
    s.discards(ME, card)
    s[ME].larva = larva
    s.script_draws(ME, *["search", "rest", "sprint", drawn] * bool(drawn))
    s.finish()
    assert (s.game.survivors, s[ME].contamination) == ((0,) * lives, 1 + bool(drawn))
    assert s.fate(ME).way_out == "lander"


@covers("R-END-2", "R-OOT-14", "R-OBJ-2")
def test_survivors_choose_before_any_objective_is_shown(scene):
    s = scene(ME, MEDIC, "officer", objectives=None)
    s.leave(ME, "lander")
    s.leave(MEDIC, "lander")
    s.finish()
    kept = s.offered("objective:")[0]
    s.play(f"objective:{kept}")
    assert (s.decider, s.view(MEDIC).characters[0].objectives) == (MEDIC, ())
    s.play(s.legal[0])
    assert [c.objectives for c in s.view(MEDIC).characters[::2]] == [(kept,), ()]


def arrange(s, facts):
    """The first Character hibernates, and the facts are made true. A digit is a seat."""
    g = s.g
    s.leave(s.roles[0], "hibernation")
    for fact in facts.split():
        word, seat = fact.rstrip("01234"), s.roles[int(fact[-1])] if fact[-1].isdigit() else None
        if word in ("lander", "shuttle", "hibernation"):
            s.leave(seat, word)
        elif word == "data":
            s[seat].data = True
        elif word == "egg":
            s.give(seat, "egg")
        elif word == "card":
            s.deck(seat, "clean")
        elif word == "doomed":
            s[seat].larva = True
            s.script(contamination="clean")
            s.script_draws(seat, "clean")
        elif word in "abc":
            s.exhaust_stack(word)
        else:
            _SYSTEMS[word](s, g)
    s.finish()


def _route(s, g, reinforced):
    s.room("a5")
    s.corridor("a4-a5", reinforced=True)
    s.corridor("a5-b4", reinforced=reinforced)
    s.room("b4", "life_support_control_c")
    s.door("a4-a5")


_SYSTEMS = {
    "queen": lambda s, g: setattr(g, "queen_cards", 0),
    "nest": lambda s, g: setattr(g, "eggs", 0),
    "awake": lambda s, g: setattr(g, "hibernatorium_active", True),
    "off": lambda s, g: setattr(g, "shut_down", True),
    "boom": lambda s, g: setattr(g, "autodestruction", 15),
    "visited": lambda s, g: setattr(g, "robot_was_in_reactor", True),
    "parked": lambda s, g: (s.room("a5", "reactor"), s.robot("medical", "a5")),
    "airless": lambda s, g: s.life_support(""),
    "thin": lambda s, g: s.life_support("ab"),
    "found": lambda s, g: s.path("a4", "a5", "b2"),
    "walled": lambda s, g: [s.room(room) for room in ("a3", "a5", "a6")],
    "border": lambda s, g: s.corridor("a5-b4"),
    "route": lambda s, g: _route(s, g, True),
    "gap": lambda s, g: _route(s, g, False),
}
CREW = (ME, MEDIC, "officer", "contractor", "combat_engineer")


@covers("R-OBJ-4", "R-OBJ-6", "R-END-2", "R-GEN-1")
@covers("objective:official_order", "objective:ulterior_motive", "objective:self_serving")
@covers(
    "objective:the_right_moment_to_strike", "objective:greener_pastures", "objective:an_old_feud"
)
@covers("objective:hostile_takeover", "objective:corporate_contract", "objective:crews_favorite")
@covers("objective:weve_got_history", "objective:insider_information", "objective:states_evidence")
@covers("objective:luxurious_offer", "objective:quarantine", "objective:shutdown")
@covers("objective:experimental_subjects", "objective:the_great_hunt", "objective:veni_vidi_vici")
@pytest.mark.parametrize(
    ("objective", "winning", "losing"),
    [
        ("official_order", "queen", ""),
        ("ulterior_motive", "", "queen"),
        ("self_serving", "lander1 doomed1", "lander1"),
        ("the_right_moment_to_strike", "", "lander1"),
        ("greener_pastures", "lander2", "lander1"),
        ("an_old_feud", "lander1", "lander2"),
        ("hostile_takeover", "lander1", "lander3"),
        ("corporate_contract", "lander1", "lander4"),
        ("crews_favorite", "lander2 lander3", "lander2"),
        ("weve_got_history", "lander1", "lander2 lander1"),
        ("insider_information", "data0 data1 lander2", "data0 data1 lander1"),
        ("states_evidence", "data0", ""),
        ("luxurious_offer", "egg0", "egg1 lander1"),
        ("quarantine", "shuttle1", "lander1 doomed1"),
        ("shutdown", "airless data0", "thin data0"),
        (
            "experimental_subjects",
            "lander1 card1 doomed1 shuttle2 card2",
            "card0 lander1 card1 card1",
        ),
        ("the_great_hunt", "shuttle0 boom", "nest"),
        ("veni_vidi_vici", "nest", "queen"),
    ],
)
def test_each_objective(scene, objective, winning, losing):
    for facts, result in ((winning, "won"), (losing, "objective_failed")):
        s = scene(*CREW, objectives=[objective] * 5, mission="eradication")
        arrange(s, facts)
        assert s.fate(ME).result == result


@covers("objective:crews_favorite")
def test_the_lowest_rank_cannot_be_their_own_favourite(scene):
    s = scene(MEDIC, ME, objectives=["crews_favorite"] * 2)
    arrange(s, "lander1")
    assert s.winners == [ME]


@covers("R-OBJ-3", "R-OBJ-5", "R-OBJ-6")
@covers("mission:escort_mission", "mission:essential_data", "mission:facility_restart")
@covers("mission:perimeter_clearing", "mission:primary_samples", "mission:eradication")
@covers("mission:reconnaissance", "mission:the_supply_route")
@pytest.mark.parametrize(
    ("mission", "winning", "losing"),
    [
        ("escort_mission", "visited data1 shuttle1 doomed1", ["visited data0", "data1 shuttle1"]),
        (
            "essential_data",
            "walled data1 lander1",
            ["walled data1 shuttle1", "walled border data1 lander1"],
        ),
        ("facility_restart", "awake off", ["awake", "off"]),
        ("perimeter_clearing", "off a", ["off b", "a"]),
        ("primary_samples", "egg1 egg1 lander1 doomed1", ["egg0 egg1 lander1"]),
        ("eradication", "queen", ["shuttle0 queen boom"]),
        ("reconnaissance", "a b c found", ["a b c", "a b found"]),
        ("the_supply_route", "route", ["gap", "route shuttle0 boom"]),
    ],
)
def test_each_mission_task(scene, mission, winning, losing):
    for facts in (winning, *losing):
        s = scene(*CREW[:3], objectives=["official_order"] * 3, mission=mission)
        arrange(s, facts)
        assert s.fate(ME).result == ("won" if facts == winning else "objective_failed")


@covers("R-COOP-2", "task:clean_up", "task:closedown", "task:crucial_intelligence")
@covers("task:culinary_sample", "task:scientific_sample", "task:entrance_inspection")
@covers("task:no_corner_uncovered", "task:deep_search", "task:faceoff", "task:safety_procedure")
@covers("task:shutdown", "task:systems_backup")
@pytest.mark.parametrize(
    ("tasks", "winning", "losing"),
    [
        ("clean_up", "nest", "nest doomed0"),
        ("closedown", "", "thin"),
        ("crucial_intelligence", "data1 lander1", "data1 shuttle1"),
        ("culinary_sample", "egg1 shuttle1 doomed1", "egg0"),
        ("scientific_sample culinary_sample", "egg1 lander1 egg2 lander2", "egg1 egg1 lander1"),
        (
            "scientific_sample culinary_sample",
            "egg0 lander0 egg2 lander2",
            "egg1 lander1 egg2 lander2 doomed2",
        ),
        ("entrance_inspection", "a", "b c"),
        ("no_corner_uncovered", "b found", "b"),
        ("deep_search", "c", "a"),
        ("faceoff safety_procedure", "queen awake", "queen"),
        ("shutdown", "off", "airless"),
        ("systems_backup", "parked", "visited"),
    ],
)
def test_each_coop_task(scene, tasks, winning, losing):
    tasks = tasks.split()
    for facts, winners in ((winning, (0, 1, 2)), (losing, ())):
        s = scene(*CREW[:3], mode="coop", tasks=len(tasks), objectives=dict(enumerate(tasks)))
        arrange(s, facts)
        assert s.game.winners == winners


@covers("R-COOP-3", "R-COOP-4", "R-EXE-36")
@pytest.mark.parametrize("broken", [False, True])
def test_a_body_brought_to_the_surgery_revives(scene, broken):
    s = scene(ME, MEDIC, mode="coop")
    s.room("a5", "surgery_room", malfunction=broken)
    s.tokens(MEDIC, "grenade")
    s.wound(MEDIC, "leg")
    s.hand(MEDIC, "rest")
    s[MEDIC].oxygen, s[MEDIC].larva = 2, True
    s.attack("queen", MEDIC, "a14")
    s.g.figures = s.g.intruder_rooms = 0
    s.act("do:move", "exit:e", "seat:+1", "card:rest", noise="4")
    assert (s.where(MEDIC), s.fate(MEDIC).status, s[ME].hand_size) == ("a5", "dead", 3)
    s.calm_round()
    sheet = s.sheet(MEDIC)
    assert sheet.status == ("dead" if broken else "active")
    if not broken:
        assert (sheet.damage, sheet.serious_wounds, sheet.hand_size, sheet.items) == (3, (), 5, ())
        assert (sheet.belt, sheet.oxygen, sheet.larva, sheet.exertion_marker) == (
            ("grenade",),
            2,
            True,
            True,
        )


@covers("R-OBJ-6")
@pytest.mark.parametrize("objective", ["the_right_moment_to_strike", "crews_favorite"])
def test_your_own_death_does_not_meet_your_objective(scene, objective):
    s = scene("officer", ME, MEDIC, objectives=[objective, "the_great_hunt", "the_great_hunt"])
    for role in (MEDIC, "officer"):
        s.damage(role, 6)
        s.attack("adult", role, "a1")
    deaths = {"player_1_dies", "highest_rank_dies"}
    assert deaths <= set(s.view(ME).conditions_met)
    assert not deaths & set(s.view("officer").conditions_met)
