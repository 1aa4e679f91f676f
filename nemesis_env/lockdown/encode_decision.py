"""The last part of the observation: the open decision, for the seat that must make it."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.agenda import Step
from nemesis_env.core.bits import NONE, bit, count, lowest
from nemesis_env.core.layout import write_set
from nemesis_env.lockdown import context
from nemesis_env.lockdown import layout as at
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import exits_to
from nemesis_env.lockdown.content.characters import CONTAMINATION_LABEL
from nemesis_env.lockdown.content.intruders import ATTACK_DESIGN, BLANK, SPECIES_OF, TOKENS
from nemesis_env.lockdown.content.items import KIND_OF
from nemesis_env.lockdown.content.tokens import EXPLORATION_SYMBOL, SILENCE
from nemesis_env.lockdown.decisions import DECISION_INDEX
from nemesis_env.lockdown.declaration import THE_EGGS
from nemesis_env.lockdown.effects.language import EFFECTS
from nemesis_env.lockdown.encode import write_cards, write_intruders, write_kinds
from nemesis_env.lockdown.rules.movement import SkipToken
from nemesis_env.lockdown.state import State


def write_decision(g: State, out: vec[u8], o: i64) -> None:
    me, step = g.crew[g.decider], g.agenda.top()
    aimed = g.declared.room
    if aimed != NONE and aimed != me.room and not g.declared.announced:
        for place in range(o + at.HERE_INTRUDERS, o + at.FIRST_EXIT):
            out[place] = 0
        write_intruders(g, aimed, out, o + at.HERE_INTRUDERS)
    out[o + at.DECISION + DECISION_INDEX[type(step)]] = 1
    out[o + at.STAGE] = u8(context.stage(step))
    other = context.other_party(step)
    if other != NONE:
        out[o + at.OTHER_PARTY + lowest(g.relative(bit(other), me.seat))] = 1
        _write_trade(g, step, out, o)
    _write_declaration(g, me, out, o)
    if g.picked_contamination:
        out[o + at.PICKED + CONTAMINATION_LABEL] = u8(g.picked_contamination)
    attacker = context.attacker(step)
    if attacker != NONE:
        out[o + at.ATTACKER + attacker] = 1
    if g.attack != NONE:
        out[o + at.ATTACK_CARD + ATTACK_DESIGN[g.attack]] = 1
    token = context.bag_token(step)
    if token != NONE:
        out[o + at.SURPRISE] = u8(TOKENS[token].light)
        out[o + at.SURPRISE + 1] = u8(TOKENS[token].dark)
    if g.face != NONE:
        out[o + at.FACE + g.face] = 1
    if g.event != NONE:
        out[o + at.EVENT + g.event] = 1
    if isinstance(step, SkipToken):
        out[o + at.SYMBOL + EXPLORATION_SYMBOL[g.exploration[me.room]] - SILENCE] = 1


def _write_declaration(g: State, me: Character, out: vec[u8], o: i64) -> None:
    declared = g.declared
    write_cards(
        g.picked_cards if declared.announced else g.picked_cards | declared.played_card,
        out,
        o + at.PICKED,
    )
    if declared.effect != NONE:
        out[o + at.EFFECT + EFFECTS[declared.effect].name_index] = 1
    if declared.lent != NONE:
        out[o + at.EFFECT + EFFECTS[declared.lent].name_index] = 1
    out[o + at.AIMED_ROOM] = u8(declared.room + 1)
    if declared.corridor != NONE:
        write_set(out, o + at.AIMED_EXIT, exits_to(me.room, bit(declared.corridor)))
    if declared.seat != NONE:
        write_set(out, o + at.AIMED_SEAT, g.relative(bit(declared.seat), me.seat))
    if declared.intruder != NONE:
        species = BLANK if declared.intruder == THE_EGGS else SPECIES_OF[declared.intruder]
        out[o + at.AIMED_SPECIES + species] = 1
    if declared.item != NONE:
        out[o + at.GIVING + KIND_OF[declared.item]] += 1
    if declared.second_item != NONE:
        out[o + at.GIVING + KIND_OF[declared.second_item]] += 1
    if declared.action != NONE and not declared.announced:
        out[o + at.OWED] = u8(declared.cost - count(g.picked_cards))


def _write_trade(g: State, step: Step, out: vec[u8], o: i64) -> None:
    giving, getting = context.trade_sides(g, step)
    write_kinds(giving, out, o + at.GIVING)
    write_kinds(getting, out, o + at.GETTING)
