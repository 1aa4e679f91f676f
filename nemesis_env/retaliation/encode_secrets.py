"""What the all-seeing state adds to a seat's observation."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import count, members
from nemesis_env.core.layout import flag
from nemesis_env.retaliation import layout as at
from nemesis_env.retaliation.content.characters import CONTAMINATION, INFECTED
from nemesis_env.retaliation.content.intruders import TOKEN_ADULTS
from nemesis_env.retaliation.encode import write_by_deck, write_items, write_objectives
from nemesis_env.retaliation.rules.objectives import conditions_met
from nemesis_env.retaliation.state import State


def write_secrets(g: State, seat: i64, out: vec[u8], o: i64) -> None:
    out[o + at.TRUE_ANTI_AIRCRAFT] = flag(g.anti_aircraft)
    for token in members(g.bag):
        out[o + at.BAGGED_ADULTS] += u8(TOKEN_ADULTS[token])
    for steps in range(g.players):
        c = g.crew[g.seat_after(seat, steps)]
        row = o + at.PRIVATE_TABLE + steps * at.PRIVATE_SIZE
        write_by_deck(c, c.hand, out, row + at.P_HAND)
        out[row + at.P_INFECTED] = u8(count(c.hand & CONTAMINATION))
        out[row + at.P_INFECTED + 1] = u8(count(c.hand & INFECTED))
        out[row + at.P_INFECTED + 2] = u8(count(c.cards & INFECTED))
        write_items(g, c, out, row + at.P_ITEMS)
        write_objectives(g, c, conditions_met(g, c), out, row + at.P_OBJECTIVES)
        if c.holds_exertion:
            out[row + at.P_EXERTION + c.exertion] = 1
