"""Fire, Malfunctions, Power, Noise markers, the Main Gate, Alert and Autodestruction."""

from mypy_extensions import i64

from nemesis_env.core.bits import NONE, bit, count, has, members, put
from nemesis_env.lockdown.content.board import SECTION_ROOMS, SECTIONS
from nemesis_env.lockdown.content.tiles import COMPUTER_TILES, CONTAMINATED_ROOM, NEST
from nemesis_env.lockdown.rules.ending import destroy_facility
from nemesis_env.lockdown.state import State


def start_fire(g: State, room: i64) -> None:
    if has(g.fire, room):
        return
    if count(g.fire) >= g.fire_markers:
        g.tell("no_marker", "There is no Fire marker left for {room}", room)
        destroy_facility(g)
    g.fire |= bit(room)
    g.tell("fire", "{room} catches Fire", room)


def put_out_fire(g: State, room: i64) -> None:
    if has(g.fire, room):
        g.fire &= ~bit(room)
        g.tell("fire_out", "The Fire in {room} is put out", room)


def can_malfunction(g: State, room: i64) -> bool:
    """L-MALF-1."""
    tile = g.tile_at(room)
    return tile & ~(NEST | CONTAMINATED_ROOM) != 0 and not has(g.malfunction, room)


def break_room(g: State, room: i64) -> None:
    if not can_malfunction(g, room):
        return
    if count(g.malfunction) >= g.malfunction_markers:
        g.tell("no_marker", "There is no Malfunction marker left for {room}", room)
        destroy_facility(g)
    g.malfunction |= bit(room)
    g.tell("malfunction", "{room} gets a Malfunction", room)


def repair(g: State, room: i64) -> None:
    g.malfunction &= ~bit(room)
    g.tell("repair", "{room} is repaired", room)


def powered_computers(g: State) -> i64:
    return g.rooms_with(COMPUTER_TILES) & g.lit & ~g.malfunction


def add_noise(g: State, corridors: i64) -> None:
    """Put Noise in those of the corridors that are quiet. This never causes an Encounter."""
    if corridors & ~g.noise:
        g.tell("noise", "Noise appears in {corridors}", corridors & ~g.noise)
        g.noise |= corridors


def remove_noise(g: State, corridors: i64) -> None:
    if corridors & g.noise:
        g.tell("quiet", "Noise is removed from {corridors}", corridors & g.noise)
        g.noise &= ~corridors


def set_power(g: State, places: i64) -> None:
    if places != g.powered:
        g.tell("power", "Power is now on in: {places}", places)
    g.powered = places
    g.lit = 0
    for section in range(i64(SECTIONS)):
        if has(places, section):
            g.lit |= SECTION_ROOMS[section]


def places_of(g: State, tokens: i64) -> i64:
    """Where a set of Power tokens lies."""
    places: i64 = 0
    for place in range(len(g.power_tokens)):
        if has(tokens, g.power_tokens[place]):
            places |= bit(place)
    return places


def swap_power(g: State, first: i64, second: i64) -> None:
    """Each token keeps its number and its side (L-POWER-6)."""
    tokens = g.power_tokens
    g.power_tokens = put(put(tokens, first, tokens[second]), second, tokens[first])
    g.tell("swap_power", "Power tokens are swapped: {places}", bit(first) | bit(second))
    if has(g.powered, first) != has(g.powered, second):
        set_power(g, g.powered ^ bit(first) ^ bit(second))


def cut_power(g: State) -> None:
    """L-POWER-4: the highest-numbered token that is on goes off."""
    last: i64 = NONE
    for place in members(g.powered):
        if last == NONE or g.power_tokens[place] > g.power_tokens[last]:
            last = place
    if last != NONE:
        set_power(g, g.powered & ~bit(last))


def open_gate(g: State) -> None:
    if not g.gate_open:
        g.gate_open = True
        g.tell("gate", "The Main Gate opens")


def open_isolation_room(g: State) -> None:
    if not g.isolation_open:
        g.isolation_open = True
        g.tell("isolation_open", "The Isolation Room opens")


def start_autodestruction(g: State) -> None:
    """L-AUTO-1."""
    if g.autodestruction == NONE:
        g.autodestruction = max(g.time - 3, 0)
        g.tell("autodestruction", "Autodestruction starts: yellow on {n}", g.autodestruction)
