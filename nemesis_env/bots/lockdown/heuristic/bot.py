"""The heuristic bot: it chooses a whole Action at the turn's menu, then sees it through."""

from typing import cast, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.bots.lockdown.heuristic.choosing import (
    best_intent,
    score_intents,
    settle_cards,
    weigh_action,
    weigh_menu,
)
from nemesis_env.bots.lockdown.heuristic.plan import Intent, Plan
from nemesis_env.bots.lockdown.heuristic.replies import reply
from nemesis_env.bots.lockdown.heuristic.weights import WEIGHTS, Weights
from nemesis_env.bots.pilots import Pilot
from nemesis_env.core.agenda import Step, Table
from nemesis_env.core.bits import NONE, count, lowest
from nemesis_env.lockdown.actions import CARD, DONE, PASS
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import CONTAMINATION_LABEL, labels_of
from nemesis_env.lockdown.effects.resolution import Aim
from nemesis_env.lockdown.state import State
from nemesis_env.lockdown.turn import Act, ChooseEffect, ChooseLentEffect, DiscardOnPassing, Pay


@final
@mypyc_attr(serializable=True)
class HeuristicBot(Pilot):
    def __init__(self, weights: Weights = WEIGHTS) -> None:
        self.weights = weights
        self.intent = Intent()
        self.moment: i64 = NONE  # When it was formed.

    def reset(self, seat: i64, seed: i64) -> None:
        self.moment = NONE

    def pick(self, table: Table) -> i64:
        g = cast(State, table)
        c = g.crew[g.decider]
        step = g.agenda.top()
        if isinstance(step, Act):
            if g.offers.holds(DONE):
                return DONE
            plan = Plan(g, c, self.weights)
            weigh_menu(plan)
            intent = best_intent(plan)
            settle_cards(plan, intent)
            return self.adopt(g, intent)
        if isinstance(step, (Pay, DiscardOnPassing, ChooseEffect, ChooseLentEffect, Aim)):
            answer = NONE if g.declared.announced else _answer(g, step, self._intent(g, c))
            if g.offers.holds(answer):
                return answer
        return reply(g, c, self.weights, step)

    def adopt(self, g: State, intent: Intent) -> i64:
        self.intent = intent
        self.moment = _moment(g, g.crew[g.decider])
        return intent.action

    def _intent(self, g: State, c: Character) -> Intent:
        """The one being declared. If another chose the Action, the best way to go on with it."""
        action = PASS if g.declared.action == NONE else g.declared.action
        if self.moment != _moment(g, c) or self.intent.action != action:
            plan = Plan(g, c, self.weights)
            if action != PASS:
                weigh_action(plan, action)
                score_intents(plan)
            intent = best_intent(plan) if plan.intents else Intent(action)
            if plan.intents or action == PASS:
                settle_cards(plan, intent)
            self.adopt(g, intent)
        return self.intent


def _moment(g: State, c: Character) -> i64:
    held = labels_of(c.hand) << 4 | c.hand_size
    return ((held << 5 | c.room) << 4 | g.time) << 6 | c.actions_taken


def _answer(g: State, step: Step, intent: Intent) -> i64:
    if isinstance(step, ChooseEffect):
        return intent.option
    if isinstance(step, ChooseLentEffect):
        return intent.lent
    if isinstance(step, Aim):
        return (
            intent.first if not step.detail else intent.second if step.detail == 1 else intent.third
        )
    rest = intent.payment
    for _ in range(min(count(g.picked_cards), count(rest))):
        rest &= rest - 1
    if rest:
        return CARD + lowest(labels_of(rest & -rest))
    return CARD + CONTAMINATION_LABEL if g.picked_contamination < intent.contamination else DONE
