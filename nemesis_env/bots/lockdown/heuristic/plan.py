"""The Actions that a Character could take now, each with its targets and a score."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.lockdown.heuristic.goals import Goals
from nemesis_env.bots.lockdown.heuristic.prizes import as_it_stands, errand
from nemesis_env.bots.lockdown.heuristic.route import Route
from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, count, has, members
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import neighbours
from nemesis_env.lockdown.content.characters import ACTION_CARDS
from nemesis_env.lockdown.rules.attacks import weakest
from nemesis_env.lockdown.state import State


@final
@mypyc_attr(serializable=True)
class Intent:
    """One Action with the answers to the decisions within it. NONE leaves an answer open."""

    def __init__(self, action: i64 = NONE, option: i64 = NONE, lent: i64 = NONE) -> None:
        self.action = action
        self.option = option
        self.lent = lent
        self.first: i64 = NONE  # Its targets, as actions.
        self.second: i64 = NONE
        self.third: i64 = NONE
        self.payment: i64 = 0  # The cards to pay with, or to discard on passing.
        self.contamination: i64 = 0  # How many such cards to discard on passing.
        self.gain = 0.0
        self.cards: i64 = 0  # How many it takes from the hand.
        self.room: i64 = NONE  # Where it leads, if it is a move.
        self.noise = 0.0  # The odds of an Encounter that it adds there.
        self.clears = 0.0  # The odds that it ends the Combat.
        self.passes = False
        self.leaves = False
        self.score = 0.0


@final
class Plan:
    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.c = c
        self.w = w
        self.goals = Goals(g, c, w)
        self.hazards = self.goals.hazards
        self.route = Route(self.goals)
        self.hand = c.hand_size
        self.funds = count(c.hand & ACTION_CARDS)
        self.errand = 0.0 if self.goals.clock.late else errand(self.goals, c.room)
        # What is lost by walking on before the errand here is done.
        self.unfinished = w.wait_here * as_it_stands(self.goals, c.room, self.errand)
        self.threat = self.hazards.intruders(bit(c.room))
        self.retreat = self._retreat() if self.threat else 0.0
        self.intents: list[Intent] = []
        # The Action being weighed.
        self.action: i64 = NONE
        self.option: i64 = NONE
        self.lent: i64 = NONE
        self.cards: i64 = 0
        self.used: i64 = NONE  # The kind of Item.
        self.price = 0.0

    def _retreat(self) -> float:
        """The ground that must be given up, now or later, unless the Intruders here go."""
        here, worth = self.c.room, self.route.worth
        least = self.w.death
        for room in members(neighbours(here, self.g.closed_doors)):
            danger = self.hazards.intruders(bit(room)) * self.w.walk_in
            least = min(least, worth[here] + self.unfinished - worth[room] + danger)
        return max(least + self.w.step, 0.0)

    def propose(self, gain: float, first: i64 = NONE, second: i64 = NONE) -> Intent:
        intent = Intent(self.action, self.option, self.lent)
        intent.first = first
        intent.second = second
        intent.gain = gain - self.price
        intent.cards = self.cards
        self.intents.append(intent)
        return intent

    def consider(self, gain: float, first: i64 = NONE, second: i64 = NONE) -> None:
        """Propose it, unless it does no good."""
        if gain > 0.0:
            self.propose(gain, first, second)

    def arrived(self) -> bool:
        """Does the best walk end here, with nothing more on its way?"""
        return self.route.moves[self.c.room] == 0

    def wants(self, room: i64) -> bool:
        return has(self.route.visits[self.c.room], room)

    def passing(self, room: i64, hand: i64, added_noise: float) -> float:
        """The cost of ending the round in a Room, Intruders there aside."""
        hazards = self.hazards
        cost = hazards.event_phase(room, hand, hazards.noise_odds(room) + added_noise)
        if self.g.seats_in(bit(room)) & ~bit(self.c.seat):
            cost *= 1.0 + self.w.crowd
        return cost + self.w.next_door * hazards.lurkers(room)

    def standing_ground(self) -> float:
        """The cost of ending the round with the Intruders here."""
        c = self.c
        shielded = self.threat and weakest(self.g, self.g.seats_in(bit(c.room))) != c.seat
        return self.threat * self.w.stay_in_combat * (self.w.shielded if shielded else 1.0)
