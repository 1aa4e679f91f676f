"""Writing the position as a seat knows it. Each function writes over zeros, from `o` onwards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest, members
from nemesis_env.core.layout import flag, write_set
from nemesis_env.core.player import objectives_seen
from nemesis_env.lockdown import actions
from nemesis_env.lockdown import layout as at
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    EXIT_ROOM,
    ISOLATION_ROOM,
    LONGEST_WALK,
    SECTION_OF,
    TILE_ROOMS,
    distance,
)
from nemesis_env.lockdown.content.characters import (
    ACTION_CARDS,
    CONTAMINATION,
    DECKS,
    FIRST_CONTAMINATION,
    SEARCHES,
)
from nemesis_env.lockdown.content.computer import LOCK_DOWN
from nemesis_env.lockdown.content.intruders import (
    ATTACK_COPIES,
    BLANK,
    SPECIES_OF,
    TOKENS_OF,
    WEAKNESS_KNOWLEDGE,
)
from nemesis_env.lockdown.content.items import (
    DECK_PIECES,
    DECK_SIZE,
    FIRST_OBJECT,
    KIND_OF,
    LABELS,
    WEAPONS,
)
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.content.tiles import POD_ROOMS
from nemesis_env.lockdown.content.tokens import (
    ACTIVE_TOKEN,
    CONTINGENCY_DESIGN,
    CSS_DESIGN,
    CSS_TOKENS,
    EXPLORATION_SYMBOL,
    SILENCE,
)
from nemesis_env.lockdown.encode_exits import write_exits
from nemesis_env.lockdown.rules.intruders import ranked
from nemesis_env.lockdown.rules.items import free_slots, is_kind, label_of, objects_in
from nemesis_env.lockdown.rules.objectives import FIRST_DEAD, conditions_met
from nemesis_env.lockdown.rules.wounds import wound_designs
from nemesis_env.lockdown.state import State

_EGG_KIND: Final[i64] = KIND_OF[FIRST_OBJECT]
_AMMO_PLACE: Final = bytes(
    [at.LOADED_LABELS.index(n) if n in at.LOADED_LABELS else 0 for n in range(len(LABELS))]
)
_DECK_PLACE: Final = bytes(
    [count(deck & below(card)) for deck in DECKS for card in range(FIRST_CONTAMINATION)]
)
PODS_LAUNCHED: Final = bytes(
    [
        sum(
            [
                1 << pod
                for pod, tile in enumerate(members(POD_ROOMS))
                if has(CSS_TOKENS[d].launches, tile)
            ]
        )
        for d in CSS_DESIGN
    ]
)


def _recent_kind(name: str) -> int:
    kinds = {"do:move": "move", "do:careful_move": "move", "do:shoot": "fight", "do:melee": "fight"}
    kind = kinds.get(name, name.removeprefix("do:").partition(":")[0])
    return at.RECENT_KINDS.index(kind if kind in at.RECENT_KINDS else "other")


_RECENT_KIND: Final = bytes([_recent_kind(name) for name in actions.ACTIONS.names])


def nearness(start: i64, end: i64) -> i64:
    """Larger when closer, so that 0 can mean unknown."""
    return LONGEST_WALK + 1 - distance(start, end)


def write_position(g: State, seat: i64, out: vec[u8], o: i64) -> None:
    me = g.crew[seat]
    needs = _write_objectives(g, me, out, o)
    _write_clocks(g, me, out, o)
    _write_supplies(g, out, o)
    _write_tokens(g, me, out, o)
    _write_map(g, out, o)
    for steps in range(g.players):
        c = g.crew[g.seat_after(seat, steps)]
        start = o + at.FIRST_SEAT + steps * at.SEAT_SIZE
        _write_seat(g, c, me, out, start)
        out[start + at.S_TARGET] = u8(needs >> (FIRST_DEAD + c.seat) & 1)
    if me.role != NONE:
        _write_surroundings(g, me, out, o)
        _write_holdings(g, me, out, o)


def _write_clocks(g: State, me: Character, out: vec[u8], o: i64) -> None:
    out[o + at.SETTINGS] = flag(g.coop)
    out[o + at.SETTINGS + 1] = flag(g.switches != 0)
    out[o + at.SEAT_NUMBER + me.seat] = 1
    out[o + at.TIME + g.time] = 1
    out[o + at.CLOCKS] = u8(g.time)
    if g.alert != NONE:
        out[o + at.CLOCKS + 1] = u8(g.time + 1 - g.alert)
    if g.autodestruction != NONE:
        out[o + at.CLOCKS + 2] = u8(g.time + 1 - g.autodestruction)
    flags = o + at.FLAGS
    out[flags] = flag(g.event_phase)
    out[flags + 1] = flag(g.turn == me.seat)
    out[flags + 2] = flag(g.adrenaline)
    out[flags + 3] = flag(g.backup_power)
    out[flags + 4] = flag(g.backup_restored)
    out[flags + 5] = flag(g.rover_away)
    out[flags + 6] = flag(g.gate_open)
    out[flags + 7] = flag(g.isolation_open)
    out[flags + 8] = flag(g.autodestruction_red)
    out[flags + 9] = flag(g.intruder_seen)
    out[flags + 10] = flag(g.queen_dead)
    if g.turn == me.seat and g.actions_left > 0:
        out[o + at.ACTIONS_LEFT] = u8(g.actions_left)
    write_set(out, o + at.POWER, g.powered)
    for place in range(len(g.power_tokens)):
        out[o + at.POWER_TOKENS + place] = u8(g.power_tokens[place] + 1)
    out[o + at.ELEVATOR + SECTION_OF[g.elevator]] = 1
    if g.venting != NONE:
        out[o + at.VENTING] = u8(g.venting + 1)
        out[o + at.VENTING + 1] = flag(g.venting == me.room)


def _write_supplies(g: State, out: vec[u8], o: i64) -> None:
    out[o + at.MARKERS] = u8(g.fire_markers - count(g.fire))
    out[o + at.MARKERS + 1] = u8(g.malfunction_markers - count(g.malfunction))
    for species in range(len(TOKENS_OF)):
        out[o + at.BAG + species] = u8(count(g.bag & TOKENS_OF[species]))
    out[o + at.NEST_EGGS] = u8(count(g.nest_eggs))
    write_weaknesses(g, g.weaknesses_revealed, out, o + at.WEAKNESSES)
    rest = g.researched
    while rest:
        out[o + at.RESEARCHED + KIND_OF[FIRST_OBJECT + lowest(rest)] - _EGG_KIND] = 1
        rest &= rest - 1
    if g.computer != LOCK_DOWN:  # It stays up if its Malfunction ends the game.
        out[o + at.COMPUTER + g.computer] = 1
    for kind in range(i64(5)):
        out[o + at.STOCK + kind] = u8(count(g.crafted_stock >> 3 * kind & 0b111))
    write_set(out, o + at.EVENTS_OUT, g.event_deck.discards | g.removed_events)
    if g.attack_deck.discards:
        for design in range(len(ATTACK_COPIES)):
            out[o + at.ATTACKS_OUT + design] = u8(
                count(g.attack_deck.discards & ATTACK_COPIES[design])
            )


def write_weaknesses(g: State, slots: i64, out: vec[u8], start: i64) -> None:
    for slot in range(slots):
        out[start + g.weaknesses[slot]] = u8(WEAKNESS_KNOWLEDGE[slot])


def _write_tokens(g: State, me: Character, out: vec[u8], o: i64) -> None:
    for token in range(len(g.css_slots)):
        slot: i64 = g.css_slots[token]
        if slot:
            out[o + at.CSS_WAIT + token] = u8(g.time + 1 - slot)
            if slot == g.time:
                out[o + at.FLAGS + 11] = 1
        if has(me.css_seen, token):
            write_set(out, o + at.CSS_PODS + 4 * token, PODS_LAUNCHED[g.css_faces[token]] << 1 | 1)
    if g.shuffled_tokens:
        for design in range(len(me.lost_faces)):
            out[o + at.RULED_OUT + design] = u8(me.lost_faces[design])
    rest = me.tokens_seen & ~bit(ACTIVE_TOKEN)
    write_set(out, o + at.TOKENS_SEEN - 1, rest)
    while rest:
        out[o + at.RULED_OUT + CONTINGENCY_DESIGN[g.contingency_faces[lowest(rest)]]] += 1
        rest &= rest - 1
    write_set(out, o + at.TOKEN_HOLDERS - 1, g.pool)
    for steps in range(g.players):
        rest = g.crew[g.seat_after(me.seat, steps)].tokens
        while rest:
            out[o + at.TOKEN_HOLDERS - 1 + lowest(rest)] = u8(steps + 2)
            rest &= rest - 1


def _write_map(g: State, out: vec[u8], o: i64) -> None:
    write_set(out, o + at.UNEXPLORED, ALL_ROOMS & ~g.explored)
    write_set(out, o + at.FIRE, g.fire)
    write_set(out, o + at.MALFUNCTION, g.malfunction)
    write_set(out, o + at.NOISE, g.noise)
    write_set(out, o + at.CLOSED, g.closed_doors)
    write_set(out, o + at.DESTROYED, g.destroyed_doors)
    rest = g.explored & TILE_ROOMS
    while rest:
        room = lowest(rest)
        rest &= rest - 1
        out[o + at.COUNTERS + room] = u8(g.counters[room])
    rest = g.figures
    while rest:
        figure = lowest(rest)
        rest &= rest - 1
        room = g.figure_rooms[figure]
        largest = o + at.LARGEST + room
        out[largest] = max(out[largest], u8(BLANK - SPECIES_OF[figure]))
        out[o + at.INTRUDERS + room] += 1
    rest = g.floor_objects
    while rest:
        out[o + at.OBJECTS + g.object_rooms[lowest(rest)]] += 1
        rest &= rest - 1


def write_tiles(g: State, me: Character, rooms: i64, out: vec[u8], numbers: i64, near: i64) -> None:
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        out[numbers + g.tiles[room]] = u8(room + 1)
        out[near + g.tiles[room]] = u8(nearness(me.room, room))


def _write_surroundings(g: State, me: Character, out: vec[u8], o: i64) -> None:
    room = me.room
    out[o + at.POSITION + room] = 1
    known = (g.explored | me.tiles_seen) & TILE_ROOMS
    write_tiles(g, me, known, out, o + at.TILE_ROOMS, o + at.TILE_NEARNESS)
    rest = known & (g.malfunction | g.intruder_rooms)
    while rest:
        troubled = lowest(rest)
        rest &= rest - 1
        trouble = (g.malfunction >> troubled & 1) + (g.intruder_rooms >> troubled & 1)
        out[o + at.TILE_TROUBLE + g.tiles[troubled]] = u8(trouble)
    rest = me.exploration_seen & ~g.explored
    while rest:
        seen = lowest(rest)
        rest &= rest - 1
        out[o + at.TOKEN_SYMBOLS + EXPLORATION_SYMBOL[g.exploration[seen]] - SILENCE] = u8(seen + 1)
    out[o + at.HERE_TILE + g.tiles[room]] = 1
    out[o + at.HERE_FLAGS] = flag(g.in_darkness(me))
    out[o + at.HERE_FLAGS + 1] = flag(g.in_combat(me))
    out[o + at.HERE_FLAGS + 2] = u8(g.fire >> room & 1)
    out[o + at.HERE_FLAGS + 3] = u8(g.malfunction >> room & 1)
    rest = objects_in(g, room)
    while rest:
        out[o + at.HERE_OBJECTS + KIND_OF[FIRST_OBJECT + lowest(rest)] - _EGG_KIND] += 1
        rest &= rest - 1
    out[o + at.HERE_OBJECTS + 3] = u8(g.counters[room])
    write_intruders(g, room, out, o + at.HERE_INTRUDERS)
    write_exits(g, room, me.tiles_seen, out, o + at.FIRST_EXIT)
    if has(POD_ROOMS, g.tiles[room]):
        _write_pod(g, me, out, o + at.HERE_POD)
    out[o + at.LANDMARK_NEARNESS] = u8(nearness(room, ISOLATION_ROOM))
    out[o + at.LANDMARK_NEARNESS + 1] = u8(nearness(room, EXIT_ROOM))


def write_intruders(g: State, room: i64, out: vec[u8], start: i64) -> None:
    if has(g.intruder_rooms, room):
        figures = ranked(g, room)
        for rank in range(len(figures)):
            if figures[rank] != NONE:
                out[start + rank] = u8(min(g.injuries[figures[rank]] + 1, 16))


def _write_pod(g: State, me: Character, out: vec[u8], start: i64) -> None:
    slot = max(g.css_slots)
    token: i64 = g.css_slots.index(slot)
    if slot and has(me.css_seen, token):
        launches = has(CSS_TOKENS[CSS_DESIGN[g.css_faces[token]]].launches, g.tiles[me.room])
        out[start if launches else start + 1] = 1


def write_cards(cards: i64, out: vec[u8], start: i64) -> None:
    """Action cards by label."""
    write_set(out, start, (cards & ACTION_CARDS) >> 1)
    if cards & 1:
        out[start] += 1


def write_kinds(pieces: bytes, out: vec[u8], start: i64) -> None:
    for piece in pieces:
        out[start + KIND_OF[piece]] += 1


def _write_holdings(g: State, me: Character, out: vec[u8], o: i64) -> None:
    write_cards(me.hand, out, o + at.HAND)
    if me.hand & CONTAMINATION:
        out[o + at.HAND_CONTAMINATION] = u8(count(me.hand & CONTAMINATION))
        out[o + at.HAND_CONTAMINATION + 1] = u8(me.infected_in_hand)
        out[o + at.HAND_CONTAMINATION + 2] = u8(me.clean_in_hand)
    write_kinds(me.items, out, o + at.ITEMS)
    for piece in me.items:
        if g.ammo[piece]:
            out[o + at.AMMO + _AMMO_PLACE[label_of(me.items, piece)]] = u8(g.ammo[piece])
    out[o + at.FREE_SLOTS] = u8(max(free_slots(me), 0))
    write_set(out, o + at.FORESEEN_EVENTS, g.event_deck.foreseen(me.seat))
    write_set(out, o + at.FORESEEN_ATTACKS, g.attack_deck.foreseen(me.seat))


def _write_objectives(g: State, me: Character, out: vec[u8], o: i64) -> i64:
    """Returns the conditions that the seat's own Objectives name."""
    write_set(out, o + at.OBJECTIVE, me.objectives)
    needs = NEEDS[lowest(me.objectives)] | NEEDS[highest(me.objectives)]
    write_set(out, o + at.UNMET, needs & ~conditions_met(g, me) & below(FIRST_DEAD))
    for steps in range(1, g.players):
        seen = objectives_seen(g.crew[g.seat_after(me.seat, steps)], me.seat)
        start = o + at.OTHER_OBJECTIVES + (steps - 1) * at.MODE_OBJECTIVES
        write_set(out, start, seen >> at.MODE_OBJECTIVES if g.coop else seen)
    return needs


def _write_seat(g: State, c: Character, me: Character, out: vec[u8], o: i64) -> None:
    out[o + at.S_STATUS + c.status] = 1
    out[o + at.S_TOKENS] = u8(count(c.tokens))
    out[o + at.S_TOKENS + 1] = u8(count(c.tokens_seen & ~bit(ACTIVE_TOKEN)))
    out[o + at.S_MARKS + 6] = flag(c.seat == g.first_player)
    if c.role == NONE:
        return
    out[o + at.S_ROLE + c.role] = 1
    out[o + at.S_KNOWLEDGE] = u8(c.knowledge)
    out[o + at.S_SAFE_ORDER] = u8(c.safe_order)
    out[o + at.S_MARKS] = flag(c.slime)
    out[o + at.S_MARKS + 1] = flag(c.larva)
    out[o + at.S_MARKS + 2] = flag(c.signal)
    out[o + at.S_MARKS + 3] = flag(c.token_active)
    out[o + at.S_MARKS + 4] = flag(not c.quest_locked)
    out[o + at.S_MARKS + 5] = flag(c.passed)
    out[o + at.S_ROOM] = u8(c.room + 1)
    if c.active and me.role != NONE:
        out[o + at.S_NEAR] = u8(nearness(me.room, c.room))
        out[o + at.S_HERE] = flag(c.room == me.room)
    _write_piles(c, out, o)
    out[o + at.S_WOUND_COUNTS] = u8(c.light_wounds)
    if c.wounds:
        out[o + at.S_WOUND_COUNTS + 1] = u8(count(c.wounds))
        write_set(out, o + at.S_WOUNDS, wound_designs(c.undressed))
    for held in c.items:
        piece: i64 = held
        if piece >= FIRST_OBJECT:
            out[o + at.S_OBJECTS + KIND_OF[piece] - _EGG_KIND] += 1
        else:
            out[o + at.S_INVENTORY + min(piece, DECK_PIECES) // DECK_SIZE] += 1
            if is_kind(piece, WEAPONS):
                out[o + at.S_AMMO] += u8(g.ammo[piece])
    if c.last_action != NONE:
        out[o + at.S_RECENT + _RECENT_KIND[c.last_action]] = 1


def _write_piles(c: Character, out: vec[u8], o: i64) -> None:
    out[o + at.S_PILES] = u8(c.hand_size)
    out[o + at.S_PILES + 1] = u8(count(c.deck))
    rest = c.discards & ACTION_CARDS
    if rest & SEARCHES == 0b10:
        rest ^= SEARCHES  # The two Searches are alike.
    while rest:
        out[o + at.S_DISCARDS + _DECK_PLACE[c.role * FIRST_CONTAMINATION + lowest(rest)]] = 1
        rest &= rest - 1
    if c.cards & CONTAMINATION:
        out[o + at.S_CONTAMINATION] = u8(count(c.cards & CONTAMINATION))
        out[o + at.S_CONTAMINATION + 1] = u8(count(c.discards & CONTAMINATION))
        out[o + at.S_CONTAMINATION + 2] = u8(c.known_infected)
        out[o + at.S_CONTAMINATION + 3] = u8(c.known_clean)
