"""Retaliation as the rest of the package sees it."""

from collections.abc import Mapping
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, count, has, lowest
from nemesis_env.core.definition import Dealer, Definition, Fate, Role
from nemesis_env.core.options import parse_options
from nemesis_env.retaliation import encode, encode_decision, encode_secrets, layout
from nemesis_env.retaliation.actions import ACTIONS
from nemesis_env.retaliation.content.characters import ROLE_IDS
from nemesis_env.retaliation.content.fates import CAUSES, STATUSES, WAYS_OUT
from nemesis_env.retaliation.dealing import VARIANTS, RetaliationDealer
from nemesis_env.retaliation.decisions import DECISION_OF
from nemesis_env.retaliation.names import objective_name
from nemesis_env.retaliation.progress import progress
from nemesis_env.retaliation.redraw import redraw
from nemesis_env.retaliation.state import State
from nemesis_env.retaliation.view import RetaliationView


@final
class Retaliation(Definition[State]):
    def __init__(self) -> None:
        names = tuple(ACTIONS.names)
        super().__init__("retaliation", 1, 1, names, layout.OBSERVATION, layout.STATE)

    def dealer(self, options: Mapping[str, Any]) -> Dealer:
        return RetaliationDealer(parse_options(self.name, VARIANTS, options))

    def view(self, sample: Any, seat: int) -> Any:
        return RetaliationView(sample, seat)

    def decision(self, g: State) -> str:
        return DECISION_OF[type(g.agenda.top())].name

    def fate(self, g: State, seat: i64) -> Fate:
        c = g.crew[seat]
        result = ""
        if g.over:
            result = "won" if has(g.winners, seat) else "objective_failed" if c.alive else "died"
        return Fate(
            STATUSES[c.status],
            "" if c.way_out == NONE else WAYS_OUT[c.way_out],
            "" if c.cause_of_death == NONE else CAUSES[c.cause_of_death],
            result,
        )

    def role(self, g: State, seat: i64) -> Role:
        c = g.crew[seat]
        objective = objective_name(lowest(c.objectives)) if count(c.objectives) == 1 else ""
        return Role("" if c.role == NONE else ROLE_IDS[c.role], objective)

    def progress(self, g: State, seat: i64) -> float:
        return progress(g, g.crew[seat])

    def write_position(self, g: State, seat: i64, out: vec[u8], start: i64) -> None:
        encode.write_position(g, seat, out, start)

    def write_decision(self, g: State, out: vec[u8], start: i64) -> None:
        encode_decision.write_decision(g, out, start)

    def write_secrets(self, g: State, seat: i64, out: vec[u8], start: i64) -> None:
        encode_secrets.write_secrets(g, seat, out, start)

    def copy(self, g: State) -> State:
        return g.copy()

    def redraw(self, g: State, seat: i64) -> None:
        redraw(g, seat)
