"""How much time a Character has, and so what a card is worth."""

from typing import final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import racing
from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, count, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ISOLATION_OPENS, ISOLATION_ROOM, distance
from nemesis_env.lockdown.content.fates import IN_POD
from nemesis_env.lockdown.state import State


def last_round(g: State) -> i64:
    """The Time at which the game will end, as things stand."""
    last = max(g.alert, 1)
    if g.autodestruction != NONE:
        last = max(last, g.autodestruction if g.autodestruction_red else g.autodestruction - 3)
    return last


@final
class Clock:
    def __init__(self, g: State, c: Character, w: Weights, encounter: float, unmet: i64) -> None:
        race = racing(g)
        self.rounds_left = g.time - last_round(g) + 1
        self.until_open: i64 = 0 if g.isolation_open else g.time - ISOLATION_OPENS
        self.moves_left = (float(self.rounds_left) - w.margin) * w.pace
        self.reach = (float(self.rounds_left) - w.reserve[race]) * w.reach[race]
        walk = float(distance(c.room, ISOLATION_ROOM))
        self.late = self.moves_left < walk
        # How much of a stay is still to come: 1 on the far side of an open Isolation Room.
        self.remaining = min((float(self.until_open) + 1.0 + walk / w.stay_pace) / w.horizon, 1.5)
        if self.late:
            self.card = w.hurried
        elif float(self.until_open) * w.pace > walk + w.errand_moves:
            self.card = w.idle[race]
        else:
            self.card = w.busy[race]
        self.card += w.frailty * encounter
        while unmet and not self.late:
            self.card += w.haste[lowest(unmet)]
            self.reach += w.overtime[lowest(unmet)]
            unmet &= unmet - 1
        self.reach = min(self.reach, self.moves_left)
        if race:
            inside = count(g.active_seats() | g.seats_with_status(IN_POD))
            if inside < g.players:
                self.card *= w.two_left if inside == 2 else w.three_left
