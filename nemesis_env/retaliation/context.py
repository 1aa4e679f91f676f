"""What the open decision is about, read from its step: for the observation and the view."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import LOW_BYTE, NONE, bit
from nemesis_env.retaliation.actions import BURST, ITEM, MOVE, SHOOT
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.items import KIND_OF, KINDS
from nemesis_env.retaliation.decisions import (
    A_CORRIDOR,
    A_FIGURE,
    A_SEAT,
    A_SPACE,
    A_TOKEN,
    A_WEAPON,
    AN_ACTOR,
    AN_AMOUNT,
    AN_EFFECT,
    DECISION_OF,
    NOTHING,
)
from nemesis_env.retaliation.effects.finding import KeepItem, looked_at
from nemesis_env.retaliation.effects.language import Ask, aimed_verb
from nemesis_env.retaliation.passing import DiscardOnPassing
from nemesis_env.retaliation.rules.aiming import Obey
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.turn import ChooseOption, Pay, played_card


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Context:
    """A part that does not apply is NONE, or empty."""

    def __init__(self, g: State) -> None:
        step = g.agenda.top()
        c = g.crew[step.seat]
        self.decision = DECISION_OF[type(step)]
        self.room = c.room  # Where `exit:` actions count from.
        self.corridor = g.move.corridor
        self.targets = c.room  # The space whose Intruders the `intruder:` actions name.
        self.effect: i64 = NONE
        self.figure: i64 = NONE
        self.other: i64 = NONE
        self.amount: i64 = 0
        self.cards: i64 = 0  # Played or picked so far. Contamination is counted in `amount`.
        self.kinds: i64 = 0  # The weapon or Item being used, or the Items to pick from.
        self.token: i64 = NONE
        self.order: i64 = NONE
        self._read(g, self.decision.subject, step.subject & LOW_BYTE)
        self._read(g, self.decision.detail, step.detail & LOW_BYTE)
        self._read_packed(g, step)

    def _read(self, g: State, meaning: i64, value: i64) -> None:
        if meaning == NOTHING:
            return
        if meaning == AN_EFFECT:
            self.effect = value
        elif meaning == AN_AMOUNT:
            self.amount = value
        elif meaning == A_FIGURE:
            self.figure = value
        elif meaning == A_CORRIDOR:
            self._locate(ROOMS + value)
        elif meaning == A_SPACE:
            self._locate(value)
        elif meaning in (AN_ACTOR, A_SEAT):
            self.other = value
            if meaning == AN_ACTOR:
                self._locate(g.crew[value].room)
        elif meaning == A_WEAPON:
            self.kinds = bit(value) if value < KINDS else 0
        else:
            self.token = value if meaning == A_TOKEN else g.gear.token_in(value)

    def _locate(self, space: i64) -> None:
        self.targets = space
        if space < ROOMS:
            self.room = space
        else:
            self.corridor = space - ROOMS

    def _read_packed(self, g: State, step: Step) -> None:
        if isinstance(step, Pay):
            self._name(step.action)
            self.cards |= step.detail
            self.amount = step.owed
        elif isinstance(step, Ask):
            self._locate(aimed_verb(step.subject, step.detail).room(g, g.crew[step.seat]))
        elif isinstance(step, DiscardOnPassing):
            self.cards = step.detail
            self.amount = step.subject
        elif isinstance(step, ChooseOption):
            self._name(step.subject)
        elif isinstance(step, KeepItem):
            for piece in looked_at(g, step.detail):
                self.kinds |= bit(KIND_OF[piece])
        elif isinstance(step, Obey):
            self.order = step.detail
            if MOVE <= step.detail <= BURST:  # The ordered step waits beneath, with its aim.
                aim = g.agenda.top(1).subject
                self._read(g, A_FIGURE if step.detail == SHOOT else A_CORRIDOR, aim)

    def _name(self, action: i64) -> None:
        self.cards = played_card(action)
        if ITEM <= action < ITEM + KINDS:
            self.kinds = bit(action - ITEM)
