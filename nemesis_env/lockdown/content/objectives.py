"""Objective cards. Their titles and most of their conditions are our own."""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.bits import bitset

CONDITIONS: Final = [
    "signal",
    "token_active",
    "knowledge_5",
    "knowledge_8",
    "carrying_egg",
    "items_7",
    "exit_pod_or_bunker",
    "exit_bunker",
    "researched_1",
    "researched_2",
    "nest_destroyed",
    "queen_dead",
    "explored_upper",
    "explored_lower",
    "backup_restored",
    "destroyed",
    "not_destroyed",
    "sole_survivor",
    "other_survivor",
    "no_nemesis_survivor",
    *[f"dead_{player}" for player in range(1, 6)],
]


def conditions(names: str) -> i64:
    return bitset([CONDITIONS.index(name) for name in names.split()])


class Objective(NamedTuple):
    id: str
    title: str
    min_players: int
    needs: int
    source: str
    or_sole_survivor: bool = False


OBJECTIVES: Final = [
    Objective("corp_target_1", "Remove Player 1", 2, conditions("dead_1"), "N", True),
    Objective("corp_target_2", "Remove Player 2", 2, conditions("dead_2"), "N", True),
    Objective("corp_target_3", "Remove Player 3", 3, conditions("dead_3"), "N", True),
    Objective("corp_target_4", "Remove Player 4", 4, conditions("dead_4"), "N", True),
    Objective("corp_target_5", "Remove Player 5", 5, conditions("dead_5"), "N", True),
    Objective("corp_specimen", "Live Specimen", 2, conditions("signal carrying_egg"), "N"),
    Objective("corp_research", "Complete Study", 2, conditions("researched_2"), "N"),
    Objective("corp_cover_up", "Cover-Up", 2, conditions("token_active destroyed"), "D"),
    Objective("corp_witnesses", "No Witnesses", 3,
              conditions("signal no_nemesis_survivor"), "D", True),
    Objective("pers_upper_survey", "Upper Survey", 2, conditions("signal explored_upper"), "D"),
    Objective("pers_lower_survey", "Lower Survey", 2,
              conditions("token_active explored_lower"), "D"),
    Objective("pers_expert", "Expert", 2, conditions("knowledge_8"), "D"),
    Objective("pers_queen", "Queen Hunt", 2, conditions("signal queen_dead"), "N"),
    Objective("pers_salvage", "Salvage", 2, conditions("items_7 exit_pod_or_bunker"), "N"),
    Objective("pers_clean_house", "Clean House", 2,
              conditions("nest_destroyed not_destroyed"), "D"),
    Objective("pers_caretaker", "Caretaker", 3,
              conditions("backup_restored researched_1 not_destroyed"), "D", True),
    Objective("pers_together", "Not Alone", 4, conditions("other_survivor"), "N"),
    Objective("pers_nest", "Burn the Nest", 5, conditions("signal nest_destroyed"), "N"),
    Objective("solo_expert", "Expert", 1, conditions("knowledge_8"), "L"),
    Objective("solo_queen", "Queen Hunt", 1, conditions("signal queen_dead"), "N"),
    Objective("solo_nest", "Burn the Nest", 1, conditions("signal nest_destroyed"), "N"),
    Objective("solo_specimen", "Live Specimen", 1, conditions("carrying_egg"), "N"),
    Objective("solo_research", "Complete Study", 1, conditions("researched_2"), "N"),
    Objective("solo_upper_survey", "Upper Survey", 1, conditions("signal explored_upper"), "D"),
    Objective("solo_lower_survey", "Lower Survey", 1,
              conditions("token_active explored_lower"), "D"),
    Objective("solo_cover_up", "Cover-Up", 1, conditions("token_active destroyed"), "D"),
    Objective("solo_caretaker", "Caretaker", 1, conditions("backup_restored researched_1"), "D"),
    Objective("solo_courier", "Courier", 1, conditions("knowledge_5 exit_bunker"), "D"),
]  # fmt: skip
OBJECTIVE_IDS: Final = [objective.id for objective in OBJECTIVES]


def _deck(prefix: str, players: int) -> i64:
    return bitset(
        [
            i
            for i, o in enumerate(OBJECTIVES)
            if o.id.startswith(prefix) and o.min_players <= players
        ]
    )


# The first two by player count (L-SETUP-13).
CORPORATE: Final = vec[i64]([_deck("corp", players) for players in range(6)])
PERSONAL: Final = vec[i64]([_deck("pers", players) for players in range(6)])
SOLO_COOP: Final[i64] = _deck("solo", 1)
NEEDS: Final = vec[i64]([objective.needs for objective in OBJECTIVES])
