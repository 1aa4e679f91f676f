"""Noise rolls (L-NOISE) and Encounters (L-ENC). Each says whether an Intruder came in."""

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, below, bit, has, members
from nemesis_env.lockdown.actions import NO
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ALL_CORRIDORS, CORRIDORS_OF, across, corridor_at
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    BLANK,
    SLOW_REACTION,
    TOKEN_SPECIES,
    TOKENS,
)
from nemesis_env.lockdown.content.items import FLASHLIGHT
from nemesis_env.lockdown.content.tokens import BAG_STREAM, DANGER, NOISE_DIE, NOISE_STREAM, SILENCE
from nemesis_env.lockdown.content.wounds import EYES
from nemesis_env.lockdown.rules.attacks import SURPRISE, Attack
from nemesis_env.lockdown.rules.darkness import crack_glowstick, offer_glowstick
from nemesis_env.lockdown.rules.doors import destroy_doors
from nemesis_env.lockdown.rules.facility import add_noise, remove_noise
from nemesis_env.lockdown.rules.intruders import (
    add_token,
    figures_in,
    move_all,
    out_of_combat,
    place,
    set_token_aside,
)
from nemesis_env.lockdown.rules.knowledge import exploits
from nemesis_env.lockdown.rules.wounds import reeks
from nemesis_env.lockdown.state import State


def roll_noise(g: State, c: Character) -> bool:
    result: i64 = NOISE_DIE[g.chance.draw(NOISE_STREAM, below(len(NOISE_DIE)))]
    g.tell("noise_roll", "{seat} rolls for Noise in {room}: {symbol}", c.seat, c.room, result)
    if result == DANGER or (result == SILENCE and reeks(c)):
        return danger(g, c.room)
    if result == SILENCE:
        return False
    corridor = corridor_at(c.room, result)
    if has(g.noise, corridor):
        return encounter(g, c, NONE)
    add_noise(g, bit(corridor))
    return False


class NoiseRoll(Step):
    def run(self, g: State) -> None:
        if g.crew[self.seat].active:
            roll_noise(g, g.crew[self.seat])


def danger(g: State, room: i64) -> bool:
    """L-NOISE-3."""
    free = out_of_combat(g)
    incoming: i64 = 0
    battered: i64 = 0
    for corridor in members(CORRIDORS_OF[room] & ALL_CORRIDORS):
        lurkers = free & figures_in(g, bit(across(corridor, room)))
        if lurkers and has(g.closed_doors, corridor):
            battered |= bit(corridor)
        else:
            incoming |= lurkers
    if not incoming and not battered:
        add_noise(g, CORRIDORS_OF[room])
    destroy_doors(g, battered)
    move_all(g, incoming, room)
    return incoming != 0


def encounter(g: State, c: Character, token: i64) -> bool:
    """L-ENC-1, with a token that is in the bag, or with NONE to draw one."""
    if token == NONE:
        token = g.chance.draw(BAG_STREAM, g.bag)
    g.tell("encounter", "{seat} has an Encounter in {room}: {token}", c.seat, c.room, token)
    remove_noise(g, CORRIDORS_OF[c.room])
    if TOKEN_SPECIES[token] == BLANK:
        add_noise(g, CORRIDORS_OF[c.room])
        if g.bag == bit(token):
            add_token(g, ADULT)
        return False
    # The choice of Objectives that a first Intruder causes comes before the surprise check.
    depth = g.agenda.size
    figure = place(g, TOKEN_SPECIES[token], c.room)
    if figure == NONE:
        return False
    set_token_aside(g, token)
    g.agenda.insert(depth, SurpriseCheck(c.seat, figure, token))
    return True


def surprise_number(g: State, c: Character, token: i64, glowstick: bool) -> i64:
    lit = glowstick or not g.in_darkness(c) or c.kinds & FLASHLIGHT != 0
    number: i64 = TOKENS[token].light if lit and not c.undressed & EYES else TOKENS[token].dark
    return number - 1 if number > 1 and exploits(g, c, SLOW_REACTION) else number


class SurpriseCheck(Choice):
    """L-ENC-1.5 for figure `subject` and token `detail`, with the window for a Glowstick."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        if surprise_number(g, c, self.detail, True) < surprise_number(g, c, self.detail, False):
            offer_glowstick(g, c)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action != NO:
            crack_glowstick(g, c)
        number = surprise_number(g, c, self.detail, action != NO)
        template = "{seat} has a hand of {n} against a surprise number of {total}"
        g.tell("surprise_check", template, c.seat, c.hand_size, number)
        if c.hand_size < number:
            g.push(Attack(c.seat, self.subject, SURPRISE))
