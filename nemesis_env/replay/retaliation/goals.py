"""Objectives and tasks in plain words."""

from collections.abc import Collection

from nemesis_env.replay.guide import goal_text
from nemesis_env.retaliation.content import objectives
from nemesis_env.retaliation.text import ways

_WORDS = {
    id_: text if text.startswith(("Life", "Section", "Reinforced")) else text[0].lower() + text[1:]
    for id_, text in objectives.CONDITIONS.items()
}


def needs(goals: list[objectives.Goal], id_: str, met: Collection[str] = ()) -> str:
    return goal_text(ways(goals, id_), _WORDS, met)
