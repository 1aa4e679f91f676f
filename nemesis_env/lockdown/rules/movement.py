"""Characters moving (L-MOVE), escaping (L-ESC), exploring (L-EXPL) and riding the Elevator."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has, put
from nemesis_env.lockdown.actions import EXIT, NO, YES
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import CORRIDORS_OF, corridor_at, exits_to
from nemesis_env.lockdown.content.tiles import NEST
from nemesis_env.lockdown.content.tokens import (
    DANGER,
    DOOR,
    EXPLORATION_ITEMS,
    EXPLORATION_SYMBOL,
    FIRE,
    MALFUNCTION,
    SILENCE,
    SLIME,
)
from nemesis_env.lockdown.rules.attacks import ESCAPE, PHANTOM, PLAIN, Attack, attack_with_all
from nemesis_env.lockdown.rules.doors import close_doors
from nemesis_env.lockdown.rules.facility import add_noise, break_room, start_fire
from nemesis_env.lockdown.rules.intruders import figures_in, move_all
from nemesis_env.lockdown.rules.knowledge import gain_knowledge
from nemesis_env.lockdown.rules.noise import NoiseRoll, danger
from nemesis_env.lockdown.rules.wounds import gain_slime, reeks
from nemesis_env.lockdown.state import State

# How a move is made. The destination and corridor are those of the declared Action.
PLAINLY: Final = 0
CAREFULLY: Final = 1
AS_A_GUIDE: Final = 2  # May skip the Exploration token's effect.
UNSEEN: Final = 4  # No escape attacks.
AMBUSHED: Final = 8  # Attacked on the way, through the Technical Corridors.
_ALONE: Final = 16  # Found the Room empty.


def move(g: State, c: Character, companion: i64, how: i64) -> None:
    """Take the Character, and a companion unless NONE, to the declared Room."""
    g.push(_Arrive(c.seat, companion, how))
    if g.in_combat(c) and not how & UNSEEN:
        if companion != NONE:
            g.push(_CompanionEscapes(c.seat, companion))
        attack_with_all(g, figures_in(g, bit(c.room)), c.seat, ESCAPE)


class _CompanionEscapes(Step):
    """`subject` is the companion, who stays put and unharmed if `seat` has died."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            attack_with_all(g, figures_in(g, bit(c.room)), self.subject, ESCAPE)


def _walk(g: State, c: Character, room: i64) -> None:
    g.tell("move", "{seat} moves from {origin} to {room}", c.seat, c.room, room)
    c.room = room
    if c.chased_by:
        move_all(g, c.chased_by & figures_in(g, ~bit(room)), room)
        c.chased_by = 0


class _Arrive(Step):
    """`subject` is the companion and `detail` how they move."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            if self.subject != NONE:
                g.crew[self.subject].chased_by = 0  # They stay, so nothing follows them.
            return
        room = g.declared.room
        how = self.detail
        occupied = g.seats_in(bit(room)) != 0
        _walk(g, c, room)
        if self.subject != NONE and g.crew[self.subject].active:
            _walk(g, g.crew[self.subject], room)
        if not occupied and not g.in_combat(c):
            how |= _ALONE
        if has(g.explored, room):
            _make_noise(g, c, how)
        else:
            _explore(g, c)
            g.push(SkipToken(c.seat, how))
        if how & AMBUSHED:
            g.push(Attack(c.seat, PHANTOM, PLAIN))


def _explore(g: State, c: Character) -> None:
    token: i64 = g.exploration[c.room]
    g.explored |= bit(c.room)
    template = "{seat} explores {tile}, with the token {exploration}"
    g.tell("explore", template, c.seat, g.tiles[c.room], token)
    if g.tile_at(c.room) & NEST:
        gain_knowledge(g, c, 1)
    else:
        items: i64 = EXPLORATION_ITEMS[token]
        g.counters = put(g.counters, c.room, (items + 1) // 2 if g.solo else items)


class SkipToken(Choice):
    """Resolve the Exploration token, unless a Facility Tour skips it. `subject` is the manner."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        if self.subject & AS_A_GUIDE:
            g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        how = self.subject
        symbol: i64 = EXPLORATION_SYMBOL[g.exploration[c.room]]
        if action == YES:
            g.tell("skip_token", "{seat} skips the token's effect", c.seat)
            symbol = NONE
        if symbol == DANGER or (symbol == SILENCE and reeks(c)):
            danger(g, c.room)
        elif symbol != SILENCE or how & CAREFULLY:
            _make_noise(g, c, how)
        if symbol == SLIME:
            gain_slime(g, c)
        elif symbol == FIRE:
            start_fire(g, c.room)
        elif symbol == MALFUNCTION:
            break_room(g, c.room)
        elif symbol == DOOR and g.declared.corridor != NONE:
            close_doors(g, g.turn, bit(g.declared.corridor))


def _make_noise(g: State, c: Character, how: i64) -> None:
    if how & _ALONE:
        g.push(PlaceNoise(c.seat) if how & CAREFULLY else NoiseRoll(c.seat))


class PlaceNoise(Choice):
    """A Careful Move's marker (L-MOVE-4)."""

    def offer(self, g: State) -> None:
        room = g.crew[self.seat].room
        g.offer_each(EXIT, exits_to(room, CORRIDORS_OF[room] & ~g.noise))

    def choose(self, g: State, action: i64) -> None:
        add_noise(g, bit(corridor_at(g.crew[self.seat].room, action - EXIT)))


class JoinDistraction(Choice):
    """L-OOT-8: go along, or stay. `subject` played the card, and `detail` is 1 if they go."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            g.tell("stay", "{seat} stays behind", self.seat)
        if self.detail:
            move(g, g.crew[self.subject], self.seat if action == YES else NONE, UNSEEN)
        elif action == YES:
            move(g, g.crew[self.seat], NONE, UNSEEN)


def ride_elevator(g: State, c: Character) -> None:
    """L-ROOM-ELEV, to the declared Room."""
    g.passengers = bit(c.seat)
    g.push(_Ride(c.seat))
    others = g.in_turn_order(g.company(c))
    for index in range(len(others) - 1, -1, -1):
        g.push(Invite(c.seat, others[index].seat))


class Invite(Choice):
    """Whether to invite the Character `subject` into the Elevator."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.tell("invite", "{seat} invites {other} into the Elevator", self.seat, self.subject)
            g.push(JoinRide(self.subject, self.seat))


class JoinRide(Choice):
    """L-OOT-5: `subject` is the one who invites."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        if action == YES:
            g.passengers |= bit(self.seat)
        else:
            g.tell("stay", "{seat} stays behind", self.seat)


class _Ride(Step):
    def run(self, g: State) -> None:
        g.elevator = g.declared.room
        for c in g.clockwise(g.passengers, self.seat):
            _walk(g, c, g.elevator)
        g.passengers = 0
