"""Passing (R-ACT-4), and the Serious Wounds that it sets off."""

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import bit, count
from nemesis_env.retaliation.actions import CARD, DONE
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import CONTAMINATION, FIRST_CONTAMINATION
from nemesis_env.retaliation.content.fates import OF_WOUND
from nemesis_env.retaliation.content.wounds import BLEEDING, COPIES, GUTS, LUNGS
from nemesis_env.retaliation.rules.cards import discard, still_pickable
from nemesis_env.retaliation.rules.contamination import blind_pick
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.health import contaminate, hurt
from nemesis_env.retaliation.rules.oxygen import lose_oxygen
from nemesis_env.retaliation.state import State


@mypyc_attr(acyclic=True)
class DiscardOnPassing(Choice):
    """So far, `subject` Contamination cards and the Action cards `detail`, which come first."""

    def private(self, g: State) -> bool:
        return True

    def offer(self, g: State) -> None:
        hand = g.crew[self.seat].hand
        g.offer(DONE)
        if not self.subject:
            g.offer_each(CARD, still_pickable(hand, self.detail))
        if count(hand & CONTAMINATION) > self.subject:
            g.offer(CARD + FIRST_CONTAMINATION)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == CARD + FIRST_CONTAMINATION:
            g.push(DiscardOnPassing(c.seat, self.subject + 1, self.detail))
        elif action != DONE:
            g.push(DiscardOnPassing(c.seat, 0, self.detail | bit(action - CARD)))
        else:
            c.passed = True
            g.tell("pass", "{seat} Passes", c.seat)
            discard(g, c, self.detail | blind_pick(g, c, self.subject))
            if c.ailments:
                g.push(_Ache(c.seat, c.ailments))


class _Ache(Step):
    """The leftmost Serious Wound among the designs `subject`, and then the rest."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        for card in c.wounds:
            wound = bit(card // COPIES) & self.subject
            if wound and c.active:
                g.push(_Ache(c.seat, self.subject & ~wound))
                watch_exertion(g)
                _ache(g, c, wound)
                return


def _ache(g: State, c: Character, wound: i64) -> None:
    if wound == BLEEDING:
        hurt(g, c, 1, OF_WOUND)
    elif wound == GUTS:
        contaminate(g, c)
    elif wound == LUNGS and c.oxygen:
        lose_oxygen(g, c)
    elif wound == LUNGS:
        hurt(g, c, 2, OF_WOUND)
