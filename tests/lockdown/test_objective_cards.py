"""Each Objective, met by each of its branches and failed by the lack of each part."""

import pytest
from support.scene import rooms
from support.stage import end_game, kill, save

from nemesis_env.lockdown.content.objectives import OBJECTIVES
from nemesis_env.lockdown.rules import intruders, knowledge

CREW = ("sentry", "hacker", "janitor", "lab_rat", "survivor")
SECTIONS = {1: [1, 3], 2: [8, 9, 10, 11, 12, 14, 15], 3: [20, 21, 23, 24, 25, 26, 27]}


def research(s, *things):
    """By the last player, since it does not matter who does it."""
    s.g.weaknesses_revealed = 1
    for thing in things:
        piece = s.give(s.roles[-1], thing)
        s.disarm(s.roles[-1])
        knowledge.analyse(s.g, s.g.crew[-1], piece)


def establish(s, fact):
    """Make one fact true, of the Sentry unless it says otherwise."""
    g, c = s.g, s["sentry"]
    match fact.split(":"):
        case ["signal"]:
            c.signal = True
        case ["archive"]:
            c.token_active = True
        case ["others_did_it"]:
            s["hacker"].signal = s["hacker"].token_active = True
            s["hacker"].knowledge = 8
            s.give("hacker", "egg")
        case ["knowledge", level]:
            c.knowledge = int(level)
        case ["holds", thing]:
            s.give("sentry", thing)
        case ["items", number]:
            for _ in range(int(number) - 1):  # Beside the SMG.
                s.give("sentry", "weapon_battery")
        case ["researched", *things]:
            research(s, *things)
        case ["explored", section]:
            g.explored |= rooms(*SECTIONS[int(section)])
        case ["unexplored", number]:
            g.explored &= ~rooms(int(number))
        case ["killed", species]:
            intruders.kill(g, s.intruder(species, 27))
        case ["eggs", number]:
            g.nest_eggs = (1 << int(number)) - 1
        case ["backup"]:
            g.backup_restored = True
        case ["explosion"]:
            g.autodestruction = 0
        case ["dead", *players]:
            kill(s, *[s.roles[int(player) - 1] for player in players])
        case _:
            raise ValueError(fact)


def wins(scene, objective, facts, way="bunker", crew=CREW):
    """Does the Sentry win, once all who are not dead have left?"""
    crew = ("sentry",) if objective.startswith("solo") and crew is CREW else crew
    fixed = [objective if role == "sentry" else None for role in crew]
    s = scene(*crew, objectives=fixed)
    for fact in facts.split():
        establish(s, fact)
    save(s, "sentry", way=way)
    save(s, *[role for role in crew if s[role].active])
    end_game(s)
    assert s.fate("sentry").status != "dead"
    return s.fate("sentry").result == "won"


ALONE = "dead:2:3:4:5"
QUEEN = ["signal killed:queen", "signal explosion"], ["signal killed:breeder", "killed:queen"]
NEST = ["signal eggs:0", "signal explosion"], ["signal eggs:1", "eggs:0"]
EXPERT = ["knowledge:8"], ["knowledge:7"]
STUDY = ["researched:egg:corpse"], ["researched:egg", "researched:egg:egg"]
COVER_UP = ["archive explosion"], ["archive", "explosion"]
UPPER = (
    ["signal explored:1 explored:2"],
    [
        "explored:1 explored:2",
        "signal explored:2 explored:3",
        "signal explored:1 explored:2 unexplored:15",
    ],
)
LOWER = (
    ["archive explored:2 explored:3"],
    [
        "explored:2 explored:3",
        "archive explored:1 explored:2",
        "archive explored:2 explored:3 unexplored:8",
    ],
)


@pytest.mark.parametrize(
    ("objective", "met", "failed"),
    [
        pytest.param("corp_target_1", [ALONE], ["dead:2:3:4"],
                     marks=pytest.mark.covers("objective:corp_target_1")),
        pytest.param("corp_target_2", ["dead:2", ALONE], ["", "dead:3:4:5"],
                     marks=pytest.mark.covers("objective:corp_target_2")),
        pytest.param("corp_target_3", ["dead:3", ALONE], ["", "dead:2:4:5"],
                     marks=pytest.mark.covers("objective:corp_target_3")),
        pytest.param("corp_target_4", ["dead:4", ALONE], ["", "dead:2:3:5"],
                     marks=pytest.mark.covers("objective:corp_target_4")),
        pytest.param("corp_target_5", ["dead:5", ALONE], ["", "dead:2:3:4"],
                     marks=pytest.mark.covers("objective:corp_target_5")),
        pytest.param("corp_specimen", ["signal holds:egg"],
                     ["signal holds:carcass", "holds:egg others_did_it", "signal others_did_it"],
                     marks=pytest.mark.covers("objective:corp_specimen")),
        pytest.param("corp_research", *STUDY, marks=pytest.mark.covers("objective:corp_research")),
        pytest.param("corp_cover_up", COVER_UP[0], [*COVER_UP[1], "explosion others_did_it"],
                     marks=pytest.mark.covers("objective:corp_cover_up")),
        pytest.param("corp_witnesses", ["signal dead:4:5", ALONE],
                     ["dead:4:5", "signal dead:4", "signal dead:5"],
                     marks=pytest.mark.covers("objective:corp_witnesses")),
        pytest.param("pers_upper_survey", *UPPER,
                     marks=pytest.mark.covers("objective:pers_upper_survey")),
        pytest.param("pers_lower_survey", *LOWER,
                     marks=pytest.mark.covers("objective:pers_lower_survey")),
        pytest.param("pers_expert", EXPERT[0], [*EXPERT[1], "others_did_it"],
                     marks=pytest.mark.covers("objective:pers_expert")),
        pytest.param("pers_queen", *QUEEN, marks=pytest.mark.covers("objective:pers_queen")),
        pytest.param("pers_salvage", ["items:7", "items:8 holds:egg", "items:6 holds:battle_suit"],
                     ["items:6", "items:6 holds:egg"],
                     marks=pytest.mark.covers("objective:pers_salvage")),
        pytest.param("pers_clean_house", ["eggs:0"], ["eggs:1", "eggs:0 explosion", "explosion"],
                     marks=pytest.mark.covers("objective:pers_clean_house")),
        pytest.param("pers_caretaker", ["backup researched:egg", ALONE, f"{ALONE} explosion"],
                     ["backup", "researched:egg", "backup researched:egg explosion"],
                     marks=pytest.mark.covers("objective:pers_caretaker")),
        pytest.param("pers_together", ["", "dead:2:3:4"], [ALONE],
                     marks=pytest.mark.covers("objective:pers_together")),
        pytest.param("pers_nest", *NEST, marks=pytest.mark.covers("objective:pers_nest")),
        pytest.param("solo_expert", *EXPERT, marks=pytest.mark.covers("objective:solo_expert")),
        pytest.param("solo_queen", *QUEEN, marks=pytest.mark.covers("objective:solo_queen")),
        pytest.param("solo_nest", *NEST, marks=pytest.mark.covers("objective:solo_nest")),
        pytest.param("solo_specimen", ["holds:egg"], ["", "holds:corpse"],
                     marks=pytest.mark.covers("objective:solo_specimen")),
        pytest.param("solo_research", *STUDY, marks=pytest.mark.covers("objective:solo_research")),
        pytest.param("solo_upper_survey", *UPPER,
                     marks=pytest.mark.covers("objective:solo_upper_survey")),
        pytest.param("solo_lower_survey", *LOWER,
                     marks=pytest.mark.covers("objective:solo_lower_survey")),
        pytest.param("solo_cover_up", *COVER_UP,
                     marks=pytest.mark.covers("objective:solo_cover_up")),
        pytest.param("solo_caretaker", ["backup researched:egg", "backup researched:egg explosion"],
                     ["backup", "researched:egg"],
                     marks=pytest.mark.covers("objective:solo_caretaker")),
        pytest.param("solo_courier", ["knowledge:5", "knowledge:8"], ["knowledge:4"],
                     marks=pytest.mark.covers("objective:solo_courier")),
    ],
)  # fmt: skip
def test_an_objective_is_met_by_each_branch_and_by_nothing_less(scene, objective, met, failed):
    assert [facts for facts in met + failed if wins(scene, objective, facts)] == met


@pytest.mark.parametrize(
    ("objective", "facts", "ways"),
    [
        ("pers_salvage", "items:7", ["pod", "bunker"]),
        ("solo_courier", "knowledge:5", ["bunker"]),
        ("solo_specimen", "holds:egg", ["pod", "bunker", "isolation"]),
    ],
)
def test_some_objectives_name_the_way_out(scene, objective, facts, ways):
    assert [w for w in ("pod", "bunker", "isolation") if wins(scene, objective, facts, w)] == ways


@pytest.mark.parametrize("player", range(1, 6))
def test_one_who_draws_their_own_number_must_be_the_sole_survivor(scene, player):
    crew = (*CREW[1:player], "sentry", *CREW[player:])
    others = [str(number) for number in range(1, 6) if number != player]
    assert wins(scene, f"corp_target_{player}", ":".join(["dead", *others]), crew=crew)
    assert not wins(scene, f"corp_target_{player}", ":".join(["dead", *others[1:]]), crew=crew)


@pytest.mark.covers("objective:corp_target_1")
def test_another_player_can_remove_player_one(scene):
    assert wins(scene, "corp_target_1", "dead:1", crew=("hacker", "sentry", "janitor"))


@pytest.mark.covers("objective:corp_witnesses")
def test_a_nemesis_survivor_who_is_not_in_the_game_counts_as_not_alive(scene):
    assert wins(scene, "corp_witnesses", "signal", crew=CREW[:3])


def test_only_the_cards_that_say_so_are_won_by_the_sole_survivor(scene):
    ids = [card.id for card in OBJECTIVES if not card.id.startswith("solo")]
    targets = [f"corp_target_{player}" for player in range(1, 6)]
    won = [id_ for id_ in ids if wins(scene, id_, ALONE)]
    assert won == [*targets, "corp_witnesses", "pers_caretaker"]


@pytest.mark.covers("objective:pers_salvage")
def test_a_weapon_and_its_magazine_count_as_one_item(scene):
    s = scene("sentry", "hacker")
    establish(s, "items:6")
    s.give("sentry", "extended_magazine")
    assert "items_7" in s.view("sentry").conditions_met
    s.play("item:extended_magazine")
    assert "items_7" not in s.view("sentry").conditions_met


def test_the_minimum_player_counts():
    above_two = {card.id: card.min_players for card in OBJECTIVES if card.min_players > 2}
    assert above_two == {
        "corp_target_3": 3,
        "corp_target_4": 4,
        "corp_target_5": 5,
        "corp_witnesses": 3,
        "pers_caretaker": 3,
        "pers_together": 4,
        "pers_nest": 5,
    }
