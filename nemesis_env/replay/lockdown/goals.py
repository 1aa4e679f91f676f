"""Objectives in plain words."""

from collections.abc import Collection

from nemesis_env.lockdown.content.objectives import OBJECTIVES
from nemesis_env.lockdown.text import ways
from nemesis_env.replay.guide import goal_text

CARDS = {card.id: card for card in OBJECTIVES}
WORDS = {
    "signal": "send the Signal",
    "token_active": "have your Knowledge token active",
    "knowledge_5": "reach Knowledge 5",
    "knowledge_8": "reach Knowledge 8",
    "carrying_egg": "carry an Egg",
    "items_7": "hold 7 Items",
    "exit_pod_or_bunker": "leave by Pod or to the Bunker",
    "exit_bunker": "leave to the Bunker",
    "researched_1": "an Object is researched",
    "researched_2": "two Objects are researched",
    "nest_destroyed": "the Nest is destroyed",
    "queen_dead": "the Queen is dead",
    "explored_upper": "Sections 1 and 2 are explored",
    "explored_lower": "Sections 2 and 3 are explored",
    "backup_restored": "backup power was restored",
    "destroyed": "the Facility is destroyed",
    "not_destroyed": "the Facility stands",
    "sole_survivor": "nobody else survives",
    "other_survivor": "someone else survives",
    "no_nemesis_survivor": "neither the survivor nor the lab rat lives",
    **{f"dead_{seat + 1}": f"seat {seat} dies" for seat in range(5)},
}


def needs(objective: str, met: Collection[str] = ()) -> str:
    return goal_text(ways(objective), WORDS, met)
