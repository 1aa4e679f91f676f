"""All that one decision is judged by. The route is worked out only if it is asked for."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.dangers import Dangers
from nemesis_env.bots.retaliation.heuristic.errands import Errands
from nemesis_env.bots.retaliation.heuristic.route import Route
from nemesis_env.bots.retaliation.heuristic.weights import Weights
from nemesis_env.core.bits import count
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ROOMS, across
from nemesis_env.retaliation.content.characters import ACTION_CARDS
from nemesis_env.retaliation.state import State

NEVER: Final = -9.0


@final
class Plan:
    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.c = c
        self.w = w
        self.dangers = Dangers(g, c, w)
        self.funds = count(c.hand & ACTION_CARDS)  # Once the Action being weighed is paid for.
        self._route: Route | None = None

    @property
    def route(self) -> Route:
        route = self._route
        if route is None:
            route = self._route = Route(self.dangers)
        return route

    @property
    def errands(self) -> Errands:
        return self.route.errands

    @property
    def tempo(self) -> float:
        """The worth of a step towards the goal, beyond what the step itself costs."""
        return self.w.hurry if self.route.late else self.w.tempo

    @property
    def staying(self) -> bool:
        """Will the Round end in this Room?"""
        return self.funds <= 1 or self.route.goal == self.c.room

    def on_the_way(self, corridor: i64) -> bool:
        route, here = self.route, self.c.room
        there = across(corridor, here)
        step = self.w.step + self.w.explore + route.toll[ROOMS + corridor] + route.toll[there]
        cost = route.onward.cost
        return cost[there] < cost[here] and cost[there] + step <= cost[here] + self.w.explore + 1e-9
