"""Objectives and tasks in plain words."""

from collections.abc import Collection

from nemesis_env.core.bits import members
from nemesis_env.replay.guide import goal_text
from nemesis_env.retaliation.content import objectives

_WORDS = {
    id_: text if text.startswith(("Life", "Section", "Reinforced")) else text[0].lower() + text[1:]
    for id_, text in objectives.CONDITIONS.items()
}


def needs(goals: list[objectives.Goal], id_: str, met: Collection[str] = ()) -> str:
    goal = next(goal for goal in goals if goal.id == id_)
    ways = dict.fromkeys([goal.needs, goal.or_else])
    return goal_text([[objectives.CONDITION_IDS[c] for c in members(w)] for w in ways], _WORDS, met)
