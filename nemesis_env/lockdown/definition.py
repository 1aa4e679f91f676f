"""Lockdown as the rest of the package sees it."""

from collections.abc import Mapping
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, count, has, lowest
from nemesis_env.core.definition import Dealer, Definition, Fate, Role
from nemesis_env.core.options import parse_options
from nemesis_env.lockdown import encode, encode_decision, encode_secrets, layout
from nemesis_env.lockdown.actions import ACTIONS
from nemesis_env.lockdown.content.characters import ROLE_IDS
from nemesis_env.lockdown.content.fates import CAUSES, STATUSES, WAYS_OUT
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.content.rule_sets import RULE_SETS
from nemesis_env.lockdown.dealing import LockdownDealer
from nemesis_env.lockdown.decisions import DECISION_INDEX, DECISIONS
from nemesis_env.lockdown.progress import progress
from nemesis_env.lockdown.redraw import redraw
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.view import LockdownView


@final
class Lockdown(Definition[State]):
    def __init__(self) -> None:
        super().__init__("lockdown", 1, 1, tuple(ACTIONS.names), layout.OBSERVATION, layout.STATE)

    def dealer(self, options: Mapping[str, Any]) -> Dealer:
        return LockdownDealer(parse_options(self.name, {"rules": list(RULE_SETS)}, options))

    def copy(self, g: State) -> State:
        return g.copy()

    def redraw(self, g: State, seat: i64) -> None:
        redraw(g, seat)

    def write_position(self, g: State, seat: i64, out: vec[u8], start: i64) -> None:
        encode.write_position(g, seat, out, start)

    def write_decision(self, g: State, out: vec[u8], start: i64) -> None:
        encode_decision.write_decision(g, out, start)

    def write_secrets(self, g: State, seat: i64, out: vec[u8], start: i64) -> None:
        encode_secrets.write_secrets(g, seat, out, start)

    def progress(self, g: State, seat: i64) -> float:
        return progress(g, g.crew[seat])

    def fate(self, g: State, seat: i64) -> Fate:
        c = g.crew[seat]
        cause = "" if c.cause_of_death == NONE else CAUSES[c.cause_of_death]
        result = ""
        if has(g.winners, seat):
            result = "won"
        elif g.over and not c.alive:
            result = "died"
        elif g.over:
            outrun = c.qualified and g.winners != 0
            result = "beaten_to_safety" if outrun else "objective_failed"
        return Fate(STATUSES[c.status], WAYS_OUT.get(c.way_out, ""), cause, result)

    def role(self, g: State, seat: i64) -> Role:
        c = g.crew[seat]
        return Role(
            "" if c.role == NONE else ROLE_IDS[c.role],
            OBJECTIVE_IDS[lowest(c.objectives)] if count(c.objectives) == 1 else "",
        )

    def decision(self, g: State) -> str:
        return DECISIONS[DECISION_INDEX[type(g.agenda.top())]][1]

    def view(self, sample: Any, seat: int) -> Any:
        return LockdownView(sample, seat)
