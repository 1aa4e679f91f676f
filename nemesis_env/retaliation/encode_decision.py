"""The last part of the observation: the open decision, for the seat that must make it."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, bit, lowest
from nemesis_env.core.layout import write_set
from nemesis_env.retaliation import layout as at
from nemesis_env.retaliation.actions import BURST, MOVE
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.items import KIND_OF
from nemesis_env.retaliation.context import Context
from nemesis_env.retaliation.effects.language import EFFECTS
from nemesis_env.retaliation.encode import write_by_deck
from nemesis_env.retaliation.rules.attacks import PHANTOM, species_of
from nemesis_env.retaliation.state import State


def write_decision(g: State, out: vec[u8], o: i64) -> None:
    me, context = g.crew[g.decider], Context(g)
    out[o + at.DECISION + context.decision.index] = 1
    if context.effect != NONE:
        out[o + at.EFFECT + EFFECTS[context.effect].name_index] = 1
    out[o + at.AMOUNT] = u8(context.amount)
    write_by_deck(me, context.cards, out, o + at.PICKED)
    write_set(out, o + at.CONCERNED, context.kinds)
    if context.token != NONE:
        out[o + at.TOKEN_CONCERNED + context.token] = 1
    if context.other != NONE:
        out[o + at.OTHER_PARTY + lowest(g.relative(bit(context.other), me.seat))] = 1
    if context.figure != NONE:
        hits: i64 = 0 if context.figure == PHANTOM else g.hits[context.figure]
        out[o + at.INTRUDER_CONCERNED + species_of(context.figure)] = u8(hits + 1)
    if g.face != NONE:
        out[o + at.FACE + g.face] = 1
    if MOVE <= context.order <= BURST:
        out[o + at.COMMANDED + context.order - MOVE] = 1
    if g.traders:
        _write_offer(g, g.crew[context.other], 1, out, o)
    _write_offer(g, me, 2 if g.traders else 1, out, o)


def _write_offer(g: State, c: Character, mark: u8, out: vec[u8], o: i64) -> None:
    if c.in_question != NONE:
        out[o + at.CONCERNED + KIND_OF[c.in_question]] = mark
    if c.offered_slot != NONE:
        out[o + at.TOKEN_CONCERNED + g.gear.token_in(c.offered_slot)] = mark
