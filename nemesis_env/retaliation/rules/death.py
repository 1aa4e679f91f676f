"""Dying during play (R-HP-7), and bodies in co-op (R-COOP-3, R-COOP-4)."""

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, has
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.characters import HAND_SIZE, INJURED
from nemesis_env.retaliation.content.fates import ACTIVE, OF_ECLOSION
from nemesis_env.retaliation.content.rooms import SURGERY_ROOM
from nemesis_env.retaliation.rules.cards import draw, gather
from nemesis_env.retaliation.rules.contamination import remove_unscanned
from nemesis_env.retaliation.rules.ending import end_if_deserted, mark_dead
from nemesis_env.retaliation.rules.items import discard_item
from nemesis_env.retaliation.state import State


def die(g: State, c: Character, cause: i64) -> None:
    mark_dead(g, c, cause)
    for piece in c.items:
        discard_item(g, c, piece)
    c.in_question = NONE
    c.larva = c.larva and g.coop and cause != OF_ECLOSION
    if not g.coop:
        g.gear.empty(c.slots)
        _discard_wounds(g, c)
        gather(c)
        remove_unscanned(g, c, c.deck)
    end_if_deserted(g)


def _discard_wounds(g: State, c: Character) -> None:
    for card in c.wounds:
        g.wound_deck.discard(card)
    c.wounds = b""
    c.ailments = 0


def bodies_in(g: State, rooms: i64) -> i64:
    seats: i64 = 0
    if g.coop:
        for c in g.crew:
            if not c.alive and has(rooms, c.room):
                seats |= bit(c.seat)
    return seats


def revive_bodies(g: State) -> None:
    surgery = g.rooms_showing(SURGERY_ROOM) & ~(g.intruder_rooms | g.malfunction)
    for c in g.in_turn_order(bodies_in(g, surgery)):
        c.status = ACTIVE
        c.cause_of_death = NONE
        c.damage = INJURED
        _discard_wounds(g, c)
        g.fate_changes += 1
        g.tell("revive", "{seat} revives in {room}", c.seat, c.room)
        draw(g, c, HAND_SIZE - c.hand_size)
