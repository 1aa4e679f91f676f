"""Fire (R-FIRE), Malfunctions (R-MALF), Secure tokens (R-SEC) and Noise markers."""

from mypy_extensions import i64

from nemesis_env.core.bits import bit, count, has, lowest, members, put
from nemesis_env.retaliation.content.dice import (
    FIRE_MARKERS,
    MALFUNCTION_MARKERS,
    NOISE_MARKERS,
    SECURE_IN_A_ROOM,
    SECURE_TOKENS,
)
from nemesis_env.retaliation.content.rooms import NEST, NEVER_SECURED
from nemesis_env.retaliation.rules.ending import destroy_facility
from nemesis_env.retaliation.state import State


def place_fire(g: State, room: i64) -> None:
    if not has(g.discovered & ~g.fire, room):
        return
    if count(g.fire) == FIRE_MARKERS:
        destroy_facility(g)
    g.fire |= bit(room)
    g.tell("fire", "Fire breaks out in {room}", room)


def put_out(g: State, rooms: i64) -> None:
    for room in members(rooms & g.fire):
        g.tell("put_out", "The Fire in {room} is put out", room)
    g.fire &= ~rooms


def malfunctions_left(g: State) -> i64:
    placed = count(g.malfunction) + count(g.broken_items)
    return MALFUNCTION_MARKERS - placed - (1 if g.robot_broken else 0)


def take_malfunction(g: State, room: i64) -> bool:
    """Is there a marker for something in this Room? If not, it catches Fire (R-MALF-4)."""
    if malfunctions_left(g):
        return True
    place_fire(g, room)
    return False


def can_break(g: State, room: i64) -> bool:
    return not has(g.malfunction, room) and not g.shows(room, NEST)


def break_room(g: State, room: i64) -> None:
    if can_break(g, room) and take_malfunction(g, room):
        g.malfunction |= bit(room)
        g.tell("malfunction", "{room} gets a Malfunction", room)


def break_robot(g: State) -> None:
    if not g.robot_broken and take_malfunction(g, g.robot_room):
        g.robot_broken = True
        g.tell("malfunction", "The Robot gets a Malfunction")


def secure_tokens_left(g: State) -> i64:
    left: i64 = SECURE_TOKENS
    rest = g.secured
    while rest:
        left -= g.secure[lowest(rest)]
        rest &= rest - 1
    return left


def room_for_secure(g: State, room: i64) -> i64:
    """How many tokens could be placed."""
    if has(g.intruder_rooms, room) or g.shows(room, NEVER_SECURED):
        return 0
    return min(SECURE_IN_A_ROOM - i64(g.secure[room]), secure_tokens_left(g))


def _set_secure(g: State, room: i64, tokens: i64) -> None:
    g.secure = put(g.secure, room, tokens)
    g.secured = g.secured | bit(room) if tokens else g.secured & ~bit(room)
    g.tell("secure", "{room} now has {n} Secure", room, tokens)


def add_secure(g: State, room: i64, tokens: i64) -> None:
    tokens = min(tokens, room_for_secure(g, room))
    if tokens:
        _set_secure(g, room, g.secure[room] + tokens)


def spend_secure(g: State, room: i64) -> None:
    _set_secure(g, room, g.secure[room] - 1)


def place_noise(g: State, corridors: i64) -> None:
    """In map order, wherever R-CORR-3 allows."""
    corridors &= g.corridors & ~(g.noise | g.intruder_corridors)
    while corridors and count(g.noise) < NOISE_MARKERS:
        g.noise |= corridors & -corridors
        g.tell("noise", "Noise appears in {corridor}", lowest(corridors))
        corridors &= corridors - 1


def remove_noise(g: State, corridor: i64) -> None:
    g.noise &= ~bit(corridor)
    g.tell("remove_noise", "The Noise in {corridor} is removed", corridor)
