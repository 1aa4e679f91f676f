"""Scores for fighting."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import QUEEN_DEAD
from nemesis_env.bots.lockdown.heuristic.plan import Plan
from nemesis_env.bots.lockdown.heuristic.prizes import cheapest
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.actions import EGGS, EXIT, HERE, INTRUDER, ITEM, ROOM, SEAT
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    CORRIDORS_OF,
    ENTRANCE_ROOMS,
    EXITS,
    NEXT_DOOR,
    across,
    corridor_at,
)
from nemesis_env.lockdown.content.intruders import (
    BLANK,
    BLOOD,
    BREEDER,
    ENERGY_WEAKNESS,
    LARVA,
    QUEEN,
    RETREAT,
    SPECIES_OF,
)
from nemesis_env.lockdown.content.items import ENERGY_WEAPONS, KIND_OF, WEAPONS, kinds
from nemesis_env.lockdown.content.tiles import NEST
from nemesis_env.lockdown.content.tokens import ADVANTAGE_DIE, COMBAT_DIE, MISS
from nemesis_env.lockdown.effects.targets import intruders_in, passable_exits
from nemesis_env.lockdown.rules.fighting import face_injuries
from nemesis_env.lockdown.rules.intruders import figures_in, ranked
from nemesis_env.lockdown.rules.items import capacity, label_of
from nemesis_env.lockdown.rules.knowledge import exploits

_MOST_INJURIES: Final = 12
_CARCASS: Final[i64] = lowest(kinds("carcass"))
_RARELY_MISS: Final[i64] = kinds("flamethrower", "prototype_shotgun")
_HIT_HARDER: Final[i64] = kinds("assault_rifle", "prototype_shotgun")
_TASER: Final[i64] = kinds("taser")


def _hit_odds(die: bytes, species: int) -> float:
    return len([face for face in die if face_injuries(face, species)]) / len(die)


def _gone_odds(injuries: int, two_cards: bool) -> float:
    draws = [[a, b] if two_cards else [a] for a in BLOOD for b in BLOOD]
    return len([d for d in draws if RETREAT in d or sum(d) <= injuries]) / len(draws)


_HITS_IN_THE_DARK: Final = vec[float]([_hit_odds(COMBAT_DIE, s) for s in range(BLANK)])
_HITS_IN_THE_LIGHT: Final = vec[float]([_hit_odds(ADVANTAGE_DIE, s) for s in range(BLANK)])
_SMALL_ONE_GOES: Final = vec[float]([_gone_odds(n, False) for n in range(_MOST_INJURIES + 1)])
_LARGE_ONE_GOES: Final = vec[float]([_gone_odds(n, True) for n in range(_MOST_INJURIES + 1)])


def _goes(p: Plan, figure: i64, injuries: i64) -> float:
    """The odds that so many more Injuries kill it or drive it off."""
    species: i64 = SPECIES_OF[figure]
    total = min(injuries + i64(p.g.injuries[figure]), _MOST_INJURIES)
    if species == LARVA:
        return 1.0
    return _LARGE_ONE_GOES[total] if species <= BREEDER else _SMALL_ONE_GOES[total]


def _removal(p: Plan, figure: i64) -> float:
    """Having an Intruder gone from its Room."""
    room: i64 = p.g.figure_rooms[figure]
    species: i64 = SPECIES_OF[figure]
    busy = p.route.moves[room] == 0 or (p.errand if room == p.c.room else p.route.prize[room]) > 0.1
    gain = p.w.removal * p.hazards.attack[species]
    if room != p.c.room:
        gain *= p.w.in_the_way if p.wants(room) else p.w.next_door
    else:
        gain += p.w.hold_ground * min(p.retreat, p.w.clear_the_room)
    return gain + p.w.clear_the_room if busy and p.wants(room) else gain


def _injuring(p: Plan, figure: i64, injuries: i64) -> float:
    species: i64 = SPECIES_OF[figure]
    goes = _goes(p, figure, injuries)
    spoils = 0.0 if species == LARVA else p.w.spoils * max(p.goals.taking(_CARCASS), 0.0)
    if species == QUEEN:
        spoils += p.goals.asks(QUEEN_DEAD) * p.w.queen_hunt
    softened = (1.0 - goes) * p.w.softening * (_goes(p, figure, injuries + 1) - _goes(p, figure, 1))
    return (goes + softened) * (_removal(p, figure) + spoils)


def _strike_each(p: Plan, odds: vec[float], injuries: i64, cost: float, weapon: i64) -> None:
    """Propose each Intruder here as the target. `odds` of a hit are by species."""
    room = p.c.room
    ranks = intruders_in(p.g, room)
    figures = ranked(p.g, room)
    alone = count(figures_in(p.g, bit(room))) == 1
    while ranks:
        rank = lowest(ranks)
        ranks &= ranks - 1
        figure = figures[rank]
        hits = odds[SPECIES_OF[figure]]
        gain = hits * _injuring(p, figure, injuries) - cost
        if weapon == NONE:
            intent = p.propose(gain, INTRUDER + rank)
        else:
            intent = p.propose(gain, weapon, INTRUDER + rank)
        intent.clears = hits * _goes(p, figure, injuries) if alone else 0.0


def _smashing_eggs(p: Plan, odds: float) -> float:
    if not p.g.tile_at(p.c.room) & NEST or not p.goals.egg_destroyed():
        return 0.0
    noise = p.hazards.noise_roll(p.c.room, p.hand - p.cards, p.funds <= p.cards)
    return odds * p.goals.egg_destroyed() - noise


_ALWAYS: Final = vec[float]([1.0] * BLANK)
_ALL_BUT_BLANKS: Final = vec[float]([1 - COMBAT_DIE.count(MISS) / len(COMBAT_DIE)] * BLANK)


def shoot(p: Plan) -> None:
    g, c = p.g, p.c
    for piece in c.items:
        kind: i64 = KIND_OF[piece]
        if has(WEAPONS, kind) and g.ammo[piece]:
            odds = _HITS_IN_THE_LIGHT if has(g.lit, c.room) else _HITS_IN_THE_DARK
            injuries: i64 = 2 if has(_HIT_HARDER, kind) else 1
            if has(ENERGY_WEAPONS, kind) and exploits(g, c, ENERGY_WEAKNESS):
                injuries += 1
            if has(_RARELY_MISS, kind):
                odds = _ALL_BUT_BLANKS
            _strike_each(p, odds, injuries, p.w.ammo, ITEM + label_of(c.items, piece))


def melee(p: Plan) -> None:
    p.consider(_smashing_eggs(p, _HITS_IN_THE_DARK[LARVA]), EGGS)
    first = len(p.intents)
    _strike_each(p, _HITS_IN_THE_DARK, 1, p.hazards.contamination + p.w.melee, NONE)
    for index in range(first, len(p.intents)):
        intent = p.intents[index]
        misses = 1.0 - _HITS_IN_THE_DARK[SPECIES_OF[intent.first - INTRUDER]]
        intent.gain -= misses * p.hazards.serious_wound


def vivisection(p: Plan) -> None:
    _strike_each(p, _ALWAYS, 1 + p.c.knowledge // 2, p.w.ammo, NONE)


def desperate_attack(p: Plan) -> None:
    first = len(p.intents)
    _strike_each(p, _ALWAYS, 2, p.hazards.contamination, NONE)
    for index in range(first, len(p.intents)):
        intent = p.intents[index]
        intent.gain -= (1.0 - intent.clears) * p.hazards.attack[SPECIES_OF[intent.first - INTRUDER]]


def _drive_off(p: Plan, room: i64) -> tuple[float, i64]:
    """The gain from the best Intruder to be rid of in a Room, and the action that names it."""
    best = 0.0
    target: i64 = NONE
    ranks = intruders_in(p.g, room)
    figures = ranked(p.g, room)
    while ranks:
        gain = _removal(p, figures[lowest(ranks)])
        if gain > best:
            best, target = gain, INTRUDER + lowest(ranks)
        ranks &= ranks - 1
    return best, target


def _ends_combat(p: Plan) -> float:
    return 1.0 if count(figures_in(p.g, bit(p.c.room))) == 1 else 0.0


def repel(p: Plan) -> None:
    gain, target = _drive_off(p, p.c.room)
    if target != NONE:
        p.propose(gain - p.w.ammo, target).clears = _ends_combat(p)


def injure(p: Plan) -> None:
    if has(_TASER, p.used):
        repel(p)
    else:
        _strike_each(p, _ALWAYS, 1, p.hazards.contamination, NONE)


def _out_of_the_way(p: Plan, room: i64) -> i64:
    """The exit of a Room through which an Intruder would trouble the Character least."""
    best: i64 = NONE
    least = 0.0
    for exit_ in range(i64(EXITS)):
        corridor = corridor_at(room, exit_)
        if has(CORRIDORS_OF[room] & ALL_CORRIDORS & ~p.g.closed_doors, corridor):
            beyond = across(corridor, room)
            trouble = p.route.worth[beyond] + (p.w.death if p.wants(beyond) else 0.0)
            if beyond != p.c.room and (best == NONE or trouble < least):
                best, least = exit_, trouble
    return best


def push_intruder(p: Plan) -> None:
    here = p.c.room
    if p.used == NONE:  # Stun, which costs a Weapon.
        gain, target = _drive_off(p, here)
        away = _out_of_the_way(p, here)
        if away != NONE:
            intent = p.propose(gain - cheapest(p.goals, WEAPONS), NONE, target)
            intent.third = EXIT + away
            intent.clears = _ends_combat(p)
        return
    for name, room in _within_reach(p, p.g.intruder_rooms):
        gain, target = _drive_off(p, room)
        away = _out_of_the_way(p, room)
        if away != NONE and (p.c.knowledge >= 6 or target != INTRUDER + QUEEN):
            intent = p.propose(gain, name, target)
            intent.third = ROOM + across(corridor_at(room, away), room)
            intent.clears = _ends_combat(p) if room == here else 0.0


def _within_reach(p: Plan, rooms: i64) -> list[tuple[i64, i64]]:
    """Those of the Rooms that are here or next door, each after the action that names it."""
    here = p.c.room
    found: list[tuple[i64, i64]] = [(HERE, here)] if has(rooms, here) else []
    exits = passable_exits(p.g, p.c) if rooms & NEXT_DOOR[here] else 0
    while exits:
        room = across(corridor_at(here, lowest(exits)), here)
        if has(rooms, room):
            found.append((EXIT + lowest(exits), room))
        exits &= exits - 1
    return found


def _blast(p: Plan, room: i64, injuries: i64) -> float:
    gain = 0.0
    figures = figures_in(p.g, bit(room))
    while figures:
        gain += _injuring(p, lowest(figures), injuries)
        figures &= figures - 1
    return gain


def _nest(p: Plan) -> i64:
    return p.g.rooms_with(NEST) if p.goals.egg_destroyed() else 0


def grenade(p: Plan) -> None:
    nest = _nest(p)
    for name, room in _within_reach(p, p.g.intruder_rooms | nest):
        eggs = 2.0 * p.goals.egg_destroyed() if has(nest, room) else 0.0
        p.consider(_blast(p, room, 2) + eggs + p.goals.strike(room), name, EGGS if eggs else NONE)


def thermite(p: Plan) -> None:
    for name, _ in _within_reach(p, _nest(p) & ~p.g.fire & ~bit(p.c.room)):
        p.consider(p.goals.nest_destroyed(), name)


def open_fire(p: Plan) -> None:
    """From the Defense Control Room."""
    rooms = p.g.intruder_rooms & ~p.g.malfunction & p.g.rooms_of(p.goals.marked)
    while rooms:
        p.consider(p.goals.strike(lowest(rooms)), ROOM + lowest(rooms))
        rooms &= rooms - 1


def vent(p: Plan) -> None:
    """Only one who has passed cannot open a Door again."""
    g = p.g
    for other in g.crew:
        room = other.room
        exposed = has(ENTRANCE_ROOMS, room) and not CORRIDORS_OF[room] & g.destroyed_doors
        if has(p.goals.marked, other.seat) and other.active and other.passed and exposed:
            p.consider(0.0 if room == p.c.room else p.goals.objective, ROOM + room)


def stun_character(p: Plan) -> None:
    g = p.g
    for other in g.in_turn_order(g.company(p.c) & p.goals.marked):
        if 0 < other.hand_size <= 3 and p.used == NONE:
            p.propose(p.w.strike * 0.2, SEAT + lowest(g.relative(bit(other.seat), p.c.seat)))


def clear_room(p: Plan) -> None:
    """By Computer, anywhere."""
    rooms = (p.g.intruder_rooms | p.g.fire) & p.route.visits[p.c.room]
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        fire = p.hazards.burn if has(p.g.fire, room) else 0.0
        p.consider(_drive_off(p, room)[0] + fire, ROOM + room)


def reload(p: Plan) -> None:
    g, c = p.g, p.c
    for piece in c.items:
        if has(WEAPONS, KIND_OF[piece]) and g.ammo[piece] <= 1:
            lacking = float(capacity(g, piece) - i64(g.ammo[piece]))
            p.consider(2.0 * p.w.ammo * lacking, ITEM + label_of(c.items, piece))
