"""Queen Health cards (R-QUEEN-3, R-QUEEN-4). `seat` caused the card, or is NONE."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import bit, has
from nemesis_env.retaliation.content.board import ROOMS
from nemesis_env.retaliation.content.intruders import QUEEN, QUEEN_CARDS
from nemesis_env.retaliation.content.streams import QUEEN_STREAM
from nemesis_env.retaliation.rules.bag import add_queen_tokens
from nemesis_env.retaliation.rules.cards import draw
from nemesis_env.retaliation.rules.figures import remove_figure, set_hits
from nemesis_env.retaliation.rules.intruders import activate_queen
from nemesis_env.retaliation.rules.markers import break_room
from nemesis_env.retaliation.rules.noise import NoiseRoll
from nemesis_env.retaliation.rules.repelling import repel
from nemesis_env.retaliation.state import State


def _with_her(g: State) -> i64:
    space: i64 = g.spaces[QUEEN]
    return g.seats_in(bit(space)) if space < ROOMS else 0


class QueenCard(Step):
    def run(self, g: State) -> None:
        card = g.chance.draw(QUEEN_STREAM, g.queen_cards_unseen)
        further, effect = QUEEN_CARDS[card]
        g.queen_cards_unseen &= ~bit(card)
        g.queen_cards = max(g.queen_cards - 1 - further, 0)
        g.tell("queen_card", "The Queen's card is {queen_card}; {n} are left", card, g.queen_cards)
        g.push(_Recover())
        if effect == "repel":
            repel(g, QUEEN, self.seat)
        elif effect == "activate":
            activate_queen(g, self.seat)
        elif effect == "withdraw":
            remove_figure(g, QUEEN)
        elif effect == "tokens":
            add_queen_tokens(g)
        elif effect == "cards":
            for c in g.in_turn_order(_with_her(g)):
                draw(g, c, 2)
        elif effect == "noise":
            g.push_for_each(NoiseRoll, _with_her(g))
        elif g.spaces[QUEEN] < ROOMS:
            break_room(g, g.spaces[QUEEN])


class _Recover(Step):
    def run(self, g: State) -> None:
        set_hits(g, QUEEN, 0)
        if not g.queen_cards:
            g.queen_dead = True
            g.tell("queen_dead", "The Queen is dead")
            if has(g.figures, QUEEN):
                remove_figure(g, QUEEN)
