"""Objectives, Mission Tasks and Solo/Co-op tasks, as conditions that rules/objectives.py tests."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset
from nemesis_env.core.copies import cards_by_design, designs

# While the game runs, whoever is alive counts as a Survivor.
CONDITIONS: Final = {
    "a_rooms": "Every A Room is Discovered",
    "b_rooms": "Every B Room is Discovered, and so is the Hibernatorium",
    "c_rooms": "Every C Room is Discovered",
    "section_a_explored": "Section A has no Unexplored Corridor, its border with B included",
    "supply_route": "Reinforced Corridors join the Landing Zone to Life Support Control C",
    "hibernatorium_active": "The Hibernatorium is active",
    "reactor_shut_down": "The Reactor was shut down",
    "all_life_support": "Life Support is active in all three Sections",
    "no_life_support": "Life Support is active in no Section",
    "facility_stands": "The Facility is not destroyed, and no Autodestruction is running",
    "queen_dead": "The Queen is dead",
    "nest_destroyed": "The Nest is destroyed",
    "robot_was_in_reactor": "The Robot has been in the Reactor",
    "robot_in_reactor": "The Robot is in the Reactor",
    "data_escaped": "Someone escaped with a Data token",
    "data_by_lander": "Someone escaped by Lander with a Data token",
    "egg_escaped": "Someone escaped with an Egg",
    "two_eggs_escaped": "Those who escaped hold 2 Eggs between them",
    "two_samples": "Two Survivors escaped with an Egg each (one, in a solo game)",
    "contamination_escaped": "Those who escaped own 3 Contamination cards between them",
    "no_lander_escape": "Nobody escaped by Lander",
    "task_met": "The Mission Task is met",
    "task_failed": "The Mission Task is not met",
    "holds_data": "You hold a Data token",
    "no_other_data": "No other Survivor holds a Data token",
    "holds_egg": "You hold an Egg",
    "sole_survivor": "Nobody else survives",
    "lowest_rank_survives": "The Character of lowest rank survives, and is not you",
    "highest_rank_dies": "The Character of highest rank does not survive",
    "player_1_dies": "Player 1 does not survive",
    "player_2_dies": "Player 2 does not survive",
    "player_3_dies": "Player 3 does not survive",
    "player_4_dies": "Player 4 does not survive",
    "player_5_dies": "Player 5 does not survive",
}
CONDITION_IDS: Final = list(CONDITIONS)
PLAYER_CONDITIONS: Final[i64] = CONDITION_IDS.index("player_1_dies")  # Where they start.


def conditions(ids: str) -> i64:
    return bitset([CONDITION_IDS.index(id_) for id_ in ids.split()])


@final
class Goal:
    """Met when all of `needs` hold, or all of `or_else`."""

    def __init__(
        self, id_: str, needs: str, minimum: i64 = 2, or_else: str = "", copies: i64 = 1
    ) -> None:
        self.id = id_
        self.needs = conditions(needs)
        self.or_else = conditions(or_else or needs)
        self.minimum = minimum  # Of Characters.
        self.copies = copies

    def met_by(self, met: i64) -> bool:
        return not self.needs & ~met or not self.or_else & ~met


OBJECTIVES: Final = [
    Goal("official_order", "task_met", copies=5),
    Goal("ulterior_motive", "task_failed"),
    Goal("self_serving", "sole_survivor"),
    # The Private Objectives. D: the minimums of An Old Feud, Hostile Takeover, Crew's Favorite.
    Goal("the_right_moment_to_strike", "player_1_dies", 2, "sole_survivor"),
    Goal("greener_pastures", "player_2_dies", 2, "sole_survivor"),
    Goal("an_old_feud", "player_3_dies", 3, "sole_survivor"),
    Goal("hostile_takeover", "player_4_dies", 4, "sole_survivor"),
    Goal("corporate_contract", "player_5_dies", 5, "sole_survivor"),
    Goal("crews_favorite", "lowest_rank_survives", 2, "highest_rank_dies"),
    Goal("weve_got_history", "lowest_rank_survives", 4, "highest_rank_dies"),
    Goal("insider_information", "holds_data no_other_data", 3),
    Goal("states_evidence", "holds_data no_other_data", 3),
    Goal("luxurious_offer", "holds_egg"),
    Goal("quarantine", "no_lander_escape", 3),
    Goal("shutdown", "no_life_support holds_data"),
    Goal("experimental_subjects", "contamination_escaped", 3),
    Goal("the_great_hunt", "queen_dead"),
    Goal("veni_vidi_vici", "nest_destroyed"),
]
OBJECTIVE_IDS: Final = [goal.id for goal in OBJECTIVES]
OBJECTIVE_DESIGN: Final = designs([goal.copies for goal in OBJECTIVES])
OBJECTIVE_COPIES: Final = cards_by_design(OBJECTIVE_DESIGN)
MISSION_OBJECTIVES: Final = 0b1111111  # The first seven cards.

MISSION_TASKS: Final = [
    Goal("escort_mission", "robot_was_in_reactor data_escaped"),
    Goal("essential_data", "data_by_lander section_a_explored"),
    Goal("facility_restart", "hibernatorium_active reactor_shut_down"),
    Goal("perimeter_clearing", "reactor_shut_down a_rooms"),
    Goal("primary_samples", "two_eggs_escaped"),
    Goal("eradication", "queen_dead facility_stands", 3),
    Goal("reconnaissance", "a_rooms b_rooms c_rooms", 3),
    Goal("the_supply_route", "supply_route facility_stands", 3),
]
MISSION_TASK_IDS: Final = [goal.id for goal in MISSION_TASKS]

COOP_TASKS: Final = [
    Goal("clean_up", "nest_destroyed", 1),
    Goal("closedown", "all_life_support", 1),
    Goal("crucial_intelligence", "data_by_lander", 1),
    Goal("culinary_sample", "egg_escaped", 1),
    Goal("scientific_sample", "egg_escaped", 1),
    Goal("entrance_inspection", "a_rooms", 1),
    Goal("no_corner_uncovered", "b_rooms", 1),
    Goal("deep_search", "c_rooms", 1),
    Goal("faceoff", "queen_dead", 1),
    Goal("safety_procedure", "hibernatorium_active", 1),
    Goal("shutdown", "reactor_shut_down", 1),
    Goal("systems_backup", "robot_in_reactor", 1),
]
COOP_TASK_IDS: Final = [goal.id for goal in COOP_TASKS]


def _coop_tasks(ids: str) -> i64:
    return bitset([COOP_TASK_IDS.index(id_) for id_ in ids.split()])


EXCLUSIVE_TASKS: Final[i64] = _coop_tasks("closedown shutdown")
SAMPLE_TASKS: Final[i64] = _coop_tasks("culinary_sample scientific_sample")


def _in_play(goals: list[Goal]) -> vec[i64]:
    """By number of Characters, the positions of the goals that are used."""
    return vec[i64](
        [bitset([n for n, goal in enumerate(goals) if goal.minimum <= size]) for size in range(6)]
    )


OBJECTIVES_IN_PLAY: Final = _in_play(OBJECTIVES)
OBJECTIVE_CARDS_IN_PLAY: Final = _in_play([OBJECTIVES[design] for design in OBJECTIVE_DESIGN])
MISSION_TASKS_IN_PLAY: Final = _in_play(MISSION_TASKS)
