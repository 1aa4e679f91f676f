"""Writing the position as a seat knows it. Each function writes over zeros, from `o` onwards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from nemesis_env.core.bits import NONE, below, bit, count, has, highest, lowest, when
from nemesis_env.core.layout import flag, write_set
from nemesis_env.core.player import objectives_seen
from nemesis_env.retaliation import layout as at
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    HIBERNATORIUM,
    LANDING_ZONE,
    LAST_ROUND,
    ROOMS,
    SECOND_VALUE,
    SECTION_OF,
    across,
    direction_of,
    either_end,
    far_ends,
    links_of,
    near_ends,
    spread,
    without_ends,
)
from nemesis_env.retaliation.content.characters import (
    ACTION_CARDS,
    CONTAMINATION,
    DECKS,
    FIRST_CONTAMINATION,
)
from nemesis_env.retaliation.content.dice import FIRE_MARKERS, NOISE_DIE
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.fates import APPROACHING, BY_SHUTTLE
from nemesis_env.retaliation.content.gear import (
    BELT,
    GEAR_KINDS,
    MAGAZINES,
    ROBOT_SLOTS,
    SLOTS_OF,
    label_of,
)
from nemesis_env.retaliation.content.intruders import (
    ATTACK_DESIGN,
    BLANK,
    QUEEN,
    SPECIES_OF,
    TOKENS_OF,
)
from nemesis_env.retaliation.content.items import ARMOR, KIND_OF, REGULAR, WEAPONS
from nemesis_env.retaliation.content.objectives import OBJECTIVE_DESIGN, PLAYER_CONDITIONS
from nemesis_env.retaliation.context import Context
from nemesis_env.retaliation.landmarks import goal_tiles, promising_slots
from nemesis_env.retaliation.rules.doors import door_tokens_left
from nemesis_env.retaliation.rules.facility import noise_value
from nemesis_env.retaliation.rules.figures import target_of
from nemesis_env.retaliation.rules.items import free_hands, is_regular
from nemesis_env.retaliation.rules.leaving import is_open, open_ways_out
from nemesis_env.retaliation.rules.markers import malfunctions_left
from nemesis_env.retaliation.rules.objectives import (
    conditions_met,
    coop_needs,
    eggs_held,
    objective_of,
    still_needed,
    wanted_dead,
)
from nemesis_env.retaliation.rules.supplies import ready_weapons
from nemesis_env.retaliation.state import State

_ODDS: Final = bytes([NOISE_DIE.count(value) if value else 0 for value in range(5)])


def write_position(g: State, seat: i64, out: vec[u8], o: i64) -> None:
    me = g.crew[seat]
    room = targets = me.room
    corridor = g.move.corridor
    if seat == g.decider:
        context = Context(g)
        room, targets, corridor = context.room, context.targets, context.corridor
    needs = _write_goals(g, me, out, o)
    _write_clocks(g, seat, out, o)
    _write_supplies(g, out, o)
    _write_rooms(g, me, out, o)
    _write_corridors(g, out, o)
    _write_intruders(g, targets, out, o)
    _write_here(g, me, room, out, o)
    _write_exits(g, room, corridor, out, o)
    _write_landmarks(g, room, goal_tiles(g, me, needs), out, o)
    _write_holdings(g, me, out, o)
    for steps in range(g.players):
        c = g.crew[g.seat_after(seat, steps)]
        _write_seat(g, c, c is me, out, o, o + at.SEAT_TABLE + steps * at.SEAT_SIZE)
        out[o + at.SEAT_TABLE + steps * at.SEAT_SIZE + at.S_MARKS + 9] = flag(
            c is not me and wanted_dead(g, c, needs)
        )
        seen = objectives_seen(c, seat)
        if seen and steps:
            place = o + at.OTHER_OBJECTIVES + 2 * (steps - 1)
            out[place] = u8(OBJECTIVE_DESIGN[lowest(seen)] + 1)
            out[place + 1] = u8(OBJECTIVE_DESIGN[highest(seen)] + 1)


def _room_row(o: i64, room: i64) -> i64:
    return o + at.ROOM_TABLE + room * at.ROOM_SIZE


def _corridor_row(o: i64, corridor: i64) -> i64:
    return o + at.CORRIDOR_TABLE + corridor * at.CORRIDOR_SIZE


def write_objectives(g: State, c: Character, met: i64, out: vec[u8], start: i64) -> i64:
    """Returns what they still need."""
    needs: i64 = 0
    rest = c.objectives
    while rest:
        goal = objective_of(lowest(rest))
        out[start + OBJECTIVE_DESIGN[lowest(rest)]] = 2 if goal.met_by(met) else 1
        needs |= still_needed(g, goal, met)
        rest &= rest - 1
    return needs


def _write_goals(g: State, me: Character, out: vec[u8], o: i64) -> i64:
    met = conditions_met(g, me)
    if g.coop:
        needs = coop_needs(g) & ~met
        write_set(out, o + at.TASKS, g.coop_tasks)
    else:
        needs = write_objectives(g, me, met, out, o + at.OWN_OBJECTIVES)
        out[o + at.MISSION + g.mission_task] = 1
    write_set(out, o + at.MET, met & below(PLAYER_CONDITIONS))
    write_set(out, o + at.UNMET, needs & below(PLAYER_CONDITIONS))
    return needs


def _write_clocks(g: State, seat: i64, out: vec[u8], o: i64) -> None:
    out[o + at.SETTINGS] = flag(g.coop)
    out[o + at.SETTINGS + 1] = flag(g.exertion)
    out[o + at.SETTINGS + 2] = flag(g.deadly)
    out[o + at.CLOCKS] = u8(g.round)
    out[o + at.CLOCKS + 1] = u8(LAST_ROUND + 1 - g.round)
    if g.lander == APPROACHING:
        out[o + at.CLOCKS + 2] = u8(g.lander_round - g.round)
    if g.autodestruction != NONE:
        out[o + at.CLOCKS + 3] = u8(g.autodestruction - g.round)
    out[o + at.PHASE + g.phase] = 1
    if g.turn == seat:
        out[o + at.ACTIONS_LEFT] = u8(when(g.tireless, 3) or g.actions_left)
    write_set(out, o + at.LIFE_SUPPORT, g.life_support)
    out[o + at.LANDER + g.lander] = 1
    if g.anti_aircraft_viewer == seat or not g.anti_aircraft_in_play:
        out[o + at.ANTI_AIRCRAFT_STATE + (1 if g.anti_aircraft else 0)] = 1
    elif g.anti_aircraft_viewer != NONE:
        out[o + at.ANTI_AIRCRAFT_STATE + 2] = 1
    for way in range(i64(BY_SHUTTLE + 1)):
        out[o + at.WAYS_OPEN + way] = flag(is_open(g, way))


def _write_supplies(g: State, out: vec[u8], o: i64) -> None:
    out[o + at.MARKERS] = u8(FIRE_MARKERS - count(g.fire))
    out[o + at.MARKERS + 1] = u8(malfunctions_left(g))
    out[o + at.MARKERS + 2] = u8(door_tokens_left(g))
    out[o + at.MARKERS + 3] = u8(count(g.spare_corridors))
    out[o + at.MARKERS + 4] = u8(g.eggs)
    gear = g.gear
    for kind in range(i64(GEAR_KINDS)):
        out[o + at.STOCKS + kind] = u8(gear.supply(kind))
        out[o + at.STOCKS + GEAR_KINDS + kind] = u8(gear.store[kind])
    for species in range(i64(BLANK + 1)):
        out[o + at.BAG + species] = u8(count(g.bag & TOKENS_OF[species]))
    out[o + at.QUEEN_STATE] = flag(has(g.figures, QUEEN))
    out[o + at.QUEEN_STATE + 1] = u8(g.hits[QUEEN])
    out[o + at.QUEEN_STATE + 2] = u8(g.queen_cards)
    write_set(out, o + at.EVENTS_OUT, g.event_deck.discards)
    write_set(out, o + at.EXPLORATIONS_LEFT, g.exploration_deck.pile)
    rest = g.attack_deck.discards
    while rest:
        out[o + at.ATTACKS_OUT + ATTACK_DESIGN[lowest(rest)]] += 1
        rest &= rest - 1


def _write_rooms(g: State, me: Character, out: vec[u8], o: i64) -> None:
    """Outwards from the seat's own. Every Discovered Room is joined to every other."""
    reached: i64 = 0
    wider = bit(me.room)
    nearness: i64 = at.FAR
    while wider != reached:
        ring = wider & ~reached
        while ring:
            room = lowest(ring)
            ring &= ring - 1
            row = _room_row(o, room)
            tile: i64 = g.tiles[room]
            out[row + at.R_TILE] = u8(tile + 1)
            out[row + at.R_NEARNESS] = out[o + at.TILE_NEARNESS + tile] = u8(nearness)
            out[row + at.R_FIRE] = u8(g.fire >> room & 1)
            out[row + at.R_MALFUNCTION] = u8(g.malfunction >> room & 1)
            out[row + at.R_SECURE] = u8(g.secure[room])
        reached = wider
        wider = spread(reached, g.links)
        nearness = max(nearness - 1, 1)
    # Event E16 can break it while it is Undiscovered.
    out[_room_row(o, HIBERNATORIUM) + at.R_MALFUNCTION] = u8(g.malfunction >> HIBERNATORIUM & 1)
    if g.robot != NONE:
        out[o + at.ROBOT_CARD + g.robot] = 1
    out[o + at.ROBOT_STATE] = u8(g.robot_room + 1)
    out[o + at.ROBOT_STATE + 1] = out[_room_row(o, g.robot_room) + at.R_NEARNESS]
    out[o + at.ROBOT_STATE + 2] = flag(g.robot_broken)


def _write_corridors(g: State, out: vec[u8], o: i64) -> None:
    first, second = g.closed_doors
    doors = either_end(without_ends(g.door_slots, g.destroyed_doors)) | first | second
    rest = g.corridors
    while rest:
        corridor = lowest(rest)
        rest &= rest - 1
        row = _corridor_row(o, corridor)
        value = noise_value(g, corridor)
        out[row + at.C_VALUE] = u8(value + when(not value, 5))
        out[row + at.C_NOISE] = u8(g.noise >> corridor & 1)
        closed = (first >> corridor & 1) + (second >> corridor & 1)
        out[row + at.C_DOOR] = u8((doors >> corridor & 1) + closed)


def _write_intruders(g: State, targets: i64, out: vec[u8], o: i64) -> None:
    rest = g.figures
    while rest:
        figure = lowest(rest)
        rest &= rest - 1
        space: i64 = g.spaces[figure]
        if space < ROOMS:
            row = _room_row(o, space)
            number, size = row + at.R_INTRUDERS, row + at.R_LARGEST
        else:
            row = _corridor_row(o, space - ROOMS)
            number, size = row + at.C_INTRUDERS, row + at.C_LARGEST
        out[size] = max(out[size], u8(BLANK - SPECIES_OF[figure]))
        out[number] += 1
        if space == targets:
            out[o + at.TARGET_INTRUDERS + target_of(g, figure)] += 1


def _write_here(g: State, me: Character, room: i64, out: vec[u8], o: i64) -> None:
    out[o + at.HERE_TILE + g.tiles[room]] = 1
    out[o + at.HERE_SECTION + SECTION_OF[room]] = 1
    out[o + at.HERE_STATE] = flag(room != me.room)
    out[o + at.HERE_STATE + 1] = flag(g.breathable(room))
    out[o + at.HERE_STATE + 2] = u8(g.fire >> room & 1)
    out[o + at.HERE_STATE + 3] = u8(g.malfunction >> room & 1)
    out[o + at.HERE_STATE + 4] = u8(g.intruder_rooms >> room & 1)
    out[o + at.HERE_STATE + 5] = u8(g.secure[room])


def _exit_row(o: i64, corridor: i64, room: i64) -> i64:
    return o + at.EXIT_TABLE + direction_of(corridor, room) * at.EXIT_SIZE


def _write_exits(g: State, room: i64, named: i64, out: vec[u8], o: i64) -> None:
    peopled = g.character_rooms()
    near = near_ends(g.closed_doors, room)
    far = far_ends(g.closed_doors, room)
    rest = g.adjacent(room)
    while rest:
        corridor = lowest(rest)
        rest &= rest - 1
        row = _exit_row(o, corridor, room)
        beyond = across(corridor, room)
        value = noise_value(g, corridor)
        second: i64 = SECOND_VALUE[g.corridor_tiles[corridor]] if g.deadly and value else 0
        out[row + at.E_CORRIDOR] = 1
        out[row + at.E_ODDS] = u8(_ODDS[value] + _ODDS[second])
        out[row + at.E_NOISE] = u8(g.noise >> corridor & 1)
        out[row + at.E_DOORS] = u8(near >> corridor & 1)
        out[row + at.E_DOORS + 1] = u8(far >> corridor & 1)
        out[row + at.E_INTRUDERS] = out[_corridor_row(o, corridor) + at.C_INTRUDERS]
        out[row + at.E_INTRUDERS + 1] = out[_corridor_row(o, corridor) + at.C_LARGEST]
        out[row + at.E_UNEXPLORED] = u8(g.unexplored >> corridor & 1)
        out[row + at.E_BEYOND] = flag(g.breathable(beyond))
        out[row + at.E_BEYOND + 1] = u8(g.fire >> beyond & 1)
        out[row + at.E_BEYOND + 2] = u8(g.intruder_rooms >> beyond & 1)
        out[row + at.E_BEYOND + 3] = u8(peopled >> beyond & 1)
        out[row + at.E_BEYOND + 4] = u8(g.secured >> beyond & 1)
        out[row + at.E_NAMED] = flag(corridor == named)


def _write_landmarks(g: State, room: i64, tiles: i64, out: vec[u8], o: i64) -> None:
    _write_route(g, room, bit(LANDING_ZONE), 0, 0, out, o)
    _write_route(g, room, open_ways_out(g), 0, 1, out, o)
    _write_route(g, room, g.rooms_showing(tiles), 0, 2, out, o)
    # An Unexplored Corridor is a last step only: no route goes through an empty slot.
    outward = links_of(g.unexplored)
    slots = spread(g.discovered, outward) & ~g.discovered
    _write_route(g, room, slots & promising_slots(g, tiles) or slots, outward, 3, out, o)


def _write_route(
    g: State, room: i64, goals: i64, outward: i64, landmark: i64, out: vec[u8], o: i64
) -> None:
    """Spread back from the goals: the last frontier before the Room holds the next steps."""
    nearer: i64 = 0
    links = g.links | outward
    nearness: i64 = at.FAR
    while goals != nearer and not has(goals, room):
        nearer = goals
        goals = spread(goals, links)
        links = g.links
        nearness -= 1
    if not has(goals, room):
        return
    out[o + at.LANDMARKS + landmark] = u8(max(nearness, 1))
    rest = when(nearer != 0, g.adjacent(room))
    while rest:
        corridor = lowest(rest)
        rest &= rest - 1
        if has(nearer, across(corridor, room)):
            out[_exit_row(o, corridor, room) + at.E_TOWARDS + landmark] = 1


def write_items(g: State, c: Character, out: vec[u8], start: i64) -> None:
    for piece in c.items:
        kind: i64 = KIND_OF[piece]
        out[start + kind] += u8(1 + (g.broken_items >> kind & 1))


def _write_two(bits: i64, out: vec[u8], start: i64) -> None:
    """The first two members of a set, counted from 1."""
    rest = bits & (bits - 1)
    out[start] = u8(when(bits != 0, lowest(bits) + 1))
    out[start + 1] = u8(when(rest != 0, lowest(rest) + 1))


def _write_holdings(g: State, me: Character, out: vec[u8], o: i64) -> None:
    write_set(out, o + at.HAND_CARDS, me.hand & ACTION_CARDS)
    out[o + at.HAND_CARDS + FIRST_CONTAMINATION] = u8(count(me.hand & CONTAMINATION))
    write_items(g, me, out, o + at.OWN_ITEMS)
    gear = g.gear
    rest = (me.slots | ROBOT_SLOTS) & gear.filled
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        token = gear.token_in(slot)
        whole = (MAGAZINES & ~gear.half) >> slot & 1
        out[o + at.OWN_TOKENS + label_of(slot, token)] += u8(1 + whole)
    out[o + at.OWN_STATE] = u8(max(free_hands(g, me), 0))
    out[o + at.OWN_STATE + 1] = u8(count(me.slots & SLOTS_OF[BELT] & ~gear.filled))
    out[o + at.OWN_STATE + 2] = u8(count(me.kinds & g.broken_items))
    out[o + at.OWN_STATE + 3] = u8(min(g.plasma_charge, 20))
    write_set(out, o + at.OWN_WOUNDS, me.ailments)
    if me.holds_exertion:
        out[o + at.OWN_EXERTION + me.exertion] = 1
    if me.exertion_returned != NONE:
        out[o + at.OWN_EXERTION + len(EXERTION_IDS) + me.exertion_returned] = 1


def write_by_deck(c: Character, cards: i64, out: vec[u8], start: i64) -> None:
    """Action cards, by their place in the Character's own deck."""
    cards &= ACTION_CARDS
    while cards:
        out[start + count(DECKS[c.role] & (cards & -cards) - 1)] = 1
        cards &= cards - 1


def _write_seat(g: State, c: Character, mine: bool, out: vec[u8], o: i64, row: i64) -> None:
    out[row + at.S_STATUS + c.status] = 1
    if c.role != NONE:
        out[row + at.S_ROLE + c.role] = 1
    if c.used_exertion:
        out[o + at.EXERTIONS_USED + c.exertion] += 1
    if c.active or (g.coop and not c.alive):
        out[row + at.S_ROOM] = u8(c.room + 1)
        out[row + at.S_NEARNESS] = out[_room_row(o, c.room) + at.R_NEARNESS]
        out[_room_row(o, c.room) + at.R_CHARACTERS] += flag(c.active)
    elif not c.alive and not c.escaped:
        return
    out[row + at.S_DAMAGE] = u8(c.damage)
    out[row + at.S_OXYGEN] = u8(c.oxygen)
    out[row + at.S_WOUNDS] = u8(len(c.wounds))
    _write_two(c.ailments, out, row + at.S_WOUND_KINDS)
    _write_two(c.kinds & WEAPONS, out, row + at.S_WEAPONS)
    marks = row + at.S_MARKS
    out[marks] = flag(c.suffocating)
    out[marks + 1] = flag(c.larva)
    out[marks + 2] = flag(c.data)
    out[marks + 3] = flag(c.kinds & ARMOR != 0)
    out[marks + 4] = flag(c.passed)
    out[marks + 5] = flag(c.seat == g.first_player)
    out[marks + 6] = flag(c.chose_objective)
    out[marks + 7] = flag(c.exertion_marker)
    out[marks + 8] = flag(c.holds_exertion)
    out[row + at.S_PILES] = u8(c.hand_size)
    out[row + at.S_PILES + 1] = u8(count(c.deck))
    write_by_deck(c, c.discards, out, row + at.S_DISCARDS)
    if c.cards & CONTAMINATION:
        out[row + at.S_CONTAMINATION] = u8(c.contamination)
        out[row + at.S_CONTAMINATION + 1] = u8(count(c.discards & CONTAMINATION))
        out[row + at.S_CONTAMINATION + 2] = u8(c.seen_infected if mine else c.known_infected)
        out[row + at.S_CONTAMINATION + 3] = u8(c.seen_clean if mine else c.known_clean)
    if c.kinds & REGULAR:
        for piece in c.items:
            out[row + at.S_ITEMS] += flag(is_regular(piece))
    out[row + at.S_ITEMS + 1] = u8(eggs_held(c))
    out[row + at.S_ITEMS + 2] = u8(count(ready_weapons(g, c)))
    gear = g.gear
    out[row + at.S_GEAR] = u8(2 * count(c.slots & gear.ammo) - count(c.slots & gear.half))
    out[row + at.S_GEAR + 1] = u8(count(c.slots & gear.grenades))
    out[row + at.S_GEAR + 2] = u8(count(c.slots & gear.oxygen))
    out[row + at.S_GEAR + 3] = u8(count(c.slots & gear.medpacks))
