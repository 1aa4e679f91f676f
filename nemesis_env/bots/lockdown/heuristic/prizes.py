"""What a visit to each Room is worth."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import EXPLORED_LOWER, EXPLORED_UPPER, NOT_LOCKED_IN
from nemesis_env.bots.lockdown.heuristic.beliefs import known_rooms
from nemesis_env.bots.lockdown.heuristic.goals import NEUTRALIZER, Goals
from nemesis_env.core.bits import bit, count, has, lowest
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    ROOMS,
    SECTION_ROOMS,
    TYPE_1_ROOMS,
    distance,
)
from nemesis_env.lockdown.content.characters import SEARCHES
from nemesis_env.lockdown.content.items import (
    COMPONENTS,
    CRAFTED,
    EGG,
    FIRST_OBJECT,
    KIND_OF,
    RECIPES,
    kinds,
)
from nemesis_env.lockdown.content.tiles import POD_ROOMS, TILE_IDS, TYPE_1_TILES, TYPE_2_TILES
from nemesis_env.lockdown.rules.searching import kinds_in_stock

ROOM_ACTION_CARDS: Final = 2.0
_ARCHIVE: Final[i64] = TILE_IDS.index("archive")
_COOLING: Final[i64] = TILE_IDS.index("cooling_system")
_DECON: Final[i64] = TILE_IDS.index("decon_room")
_EMERGENCY: Final[i64] = TILE_IDS.index("emergency_room")
_LABORATORY: Final[i64] = TILE_IDS.index("laboratory")
_NEST: Final[i64] = TILE_IDS.index("nest")
_GENERATOR: Final[i64] = TILE_IDS.index("power_generator")
_TRANSMITTER: Final[i64] = TILE_IDS.index("transmitter_control_room")
_GUARD: Final[i64] = TILE_IDS.index("guard_room")
_SURGERY: Final[i64] = TILE_IDS.index("surgery")
_TESTING: Final[i64] = TILE_IDS.index("testing_lab")
_ALERT: Final[i64] = TILE_IDS.index("alert_room")
_BACKUP: Final[i64] = TILE_IDS.index("backup_power_supply")
_REPOSITORY: Final[i64] = TILE_IDS.index("repository")
_TASER: Final[i64] = kinds("taser")
_SYMBOLS: Final = vec[i64](
    [RECIPES[kind][0] | RECIPES[kind][1] if kind in RECIPES else 0 for kind in range(63)]
)


def cheapest(goals: Goals, kinds: i64) -> float:
    """Giving up the least of the Items held of these kinds."""
    least = goals.w.death
    held = goals.c.kinds & kinds
    while held:
        least = min(least, goals.holding(lowest(held)))
        held &= held - 1
    return least


def from_one_component(goals: Goals, kind: i64) -> float:
    return goals.taking(kind) - cheapest(goals, _SYMBOLS[kind])


def repository(goals: Goals) -> float:
    best = 0.0
    stock = kinds_in_stock(goals.g) & CRAFTED if goals.c.kinds & COMPONENTS else 0
    while stock:
        if goals.c.kinds & _SYMBOLS[lowest(stock)]:
            best = max(best, from_one_component(goals, lowest(stock)))
        stock &= stock - 1
    return best


def _room_action(goals: Goals, tile: i64) -> float:
    return goals.w.errand[tile] * _best_use(goals, tile) if goals.w.errand[tile] else 0.0


def _best_use(goals: Goals, tile: i64) -> float:
    g, c = goals.g, goals.c
    if tile == _ARCHIVE:
        return goals.archive()
    if tile == _TRANSMITTER:
        return goals.signal()
    if tile == _LABORATORY:
        return goals.best_analysis()
    if tile == _NEST and g.nest_eggs:
        return goals.taking(lowest(EGG)) + goals.nest_destroyed()
    if tile == _DECON:
        return goals.decontamination() * goals.w.decon_later
    if tile == _SURGERY and not c.kinds & NEUTRALIZER:
        return goals.cure() - goals.hazards.light_wound
    if tile == _TESTING and c.knowledge >= 4:
        return goals.taking(lowest(NEUTRALIZER))
    if tile == _EMERGENCY:
        return max(goals.dressing(c.undressed) + goals.healing(), goals.first_aid())
    if tile == _COOLING:
        return goals.autodestruction()
    if tile == _GENERATOR:
        return goals.stop_autodestruction()
    if tile == _ALERT:
        return goals.alert()
    if tile == _BACKUP:
        return goals.backup_power()
    return repository(goals) if tile == _REPOSITORY else 0.0


def _net(goals: Goals, gain: float) -> float:
    return max(gain - ROOM_ACTION_CARDS * goals.clock.card, 0.0)


def errand(goals: Goals, room: i64) -> float:
    """What there is to do in a Room whose tile is known, were it in working order."""
    g = goals.g
    tile: i64 = g.tiles[room]
    if tile == _GUARD and g.counters[room]:
        return _net(goals, goals.taking(lowest(_TASER)))
    if tile == _NEST and g.nest_eggs:
        return _net(goals, goals.fetching(lowest(EGG), room) + goals.nest_destroyed())
    return _net(goals, _room_action(goals, tile))


def _discovery(goals: Goals, tile: i64) -> float:
    if tile == _NEST:
        return goals.knowledge(1)
    if has(POD_ROOMS, tile) and goals.needs & NOT_LOCKED_IN and not goals.tiles_known & POD_ROOMS:
        return goals.objective * goals.w.find_pod
    return 0.0


def face_down(goals: Goals, tiles: i64) -> float:
    """A Room that holds one of these tiles, among those not yet seen."""
    tiles &= ~goals.tiles_known
    total = 0.0
    number = float(max(count(tiles), 1))
    while tiles:
        total += _net(goals, _room_action(goals, lowest(tiles))) + _discovery(goals, lowest(tiles))
        tiles &= tiles - 1
    return goals.w.explore * total / number


def _to_survey(goals: Goals) -> i64:
    if goals.unmet & EXPLORED_UPPER:
        return SECTION_ROOMS[0] | SECTION_ROOMS[1]
    return SECTION_ROOMS[1] | SECTION_ROOMS[2] if goals.unmet & EXPLORED_LOWER else 0


def prizes(goals: Goals) -> vec[float]:
    """By Room. The Character's own is worth nothing to come back to."""
    g, c, w = goals.g, goals.c, goals.w
    prize = vec[float]([0.0] * ROOMS)
    known = known_rooms(g, c)
    type_1, type_2 = face_down(goals, TYPE_1_TILES), face_down(goals, TYPE_2_TILES)
    survey = _to_survey(goals) & ~g.explored
    surveyed = goals.asks(EXPLORED_UPPER | EXPLORED_LOWER) / float(max(count(survey), 1))
    search = 0.0
    if c.hand & SEARCHES or goals.salvage():
        search = w.search_on_the_way * max(goals.search() - goals.clock.card, 0.0)
    rooms = ALL_ROOMS & ~bit(c.room)
    while rooms:
        room = lowest(rooms)
        rooms &= rooms - 1
        if has(known, room):
            worth = errand(goals, room)
            if worth:
                worth = as_it_stands(goals, room, worth)
            if not has(g.explored, room):
                worth += _discovery(goals, g.tiles[room])
        else:
            worth = type_1 if has(TYPE_1_ROOMS, room) else type_2
        if g.counters[room] or not has(g.explored, room):
            worth += search
        worth /= 1.0 + w.far_errand * float(distance(c.room, room))
        prize[room] = worth + surveyed if has(survey, room) else worth
    objects = g.floor_objects
    taken: i64 = bit(c.room)  # One Object is enough from each Room.
    while objects:
        token = lowest(objects)
        objects &= objects - 1
        room = g.object_rooms[token]
        worth = goals.fetching(KIND_OF[FIRST_OBJECT + token], room) - goals.clock.card
        if worth > 0.0 and not has(taken, room):
            taken |= bit(room)
            prize[room] += worth * (w.infested_errand if has(g.intruder_rooms, room) else 1.0)
    return prize


def as_it_stands(goals: Goals, room: i64, worth: float) -> float:
    g, w = goals.g, goals.w
    if has(g.malfunction, room):
        worth = max(worth * w.broken_errand - ROOM_ACTION_CARDS * goals.clock.card, 0.0)
    if has(g.intruder_rooms, room):
        worth *= w.infested_errand
    if has(g.fire, room):
        worth = max(worth - w.burning_errand * goals.hazards.burn, 0.0)
    return worth
