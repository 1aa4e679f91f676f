"""Choosing which Objective to keep (R-OBJ-1)."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import bit, highest, lowest
from nemesis_env.retaliation.actions import OBJECTIVE
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.objectives import OBJECTIVE_DESIGN
from nemesis_env.retaliation.state import State


def offer_objectives(g: State, c: Character) -> None:
    if not c.chose_objective:
        g.offer(OBJECTIVE + OBJECTIVE_DESIGN[lowest(c.objectives)])
        g.offer(OBJECTIVE + OBJECTIVE_DESIGN[highest(c.objectives)])


def keep_objective(g: State, c: Character, action: i64) -> None:
    first = lowest(c.objectives)
    c.objectives &= bit(first) if OBJECTIVE + OBJECTIVE_DESIGN[first] == action else ~bit(first)
    c.chose_objective = True
    g.tell("choose_objective", "{seat} chooses an Objective", c.seat)
    g.whisper(bit(c.seat), "objectives", "{seat} keeps {objectives}", c.seat, c.objectives)


class KeepObjective(Choice):
    """R-END-2.4."""

    def offer(self, g: State) -> None:
        offer_objectives(g, g.crew[self.seat])

    def choose(self, g: State, action: i64) -> None:
        keep_objective(g, g.crew[self.seat], action)
