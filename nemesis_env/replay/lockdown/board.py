"""A view of Lockdown as a scene."""

from collections.abc import Sequence
from functools import lru_cache

from nemesis_env.core.text import counted, listed
from nemesis_env.lockdown import records
from nemesis_env.lockdown.content import board
from nemesis_env.lockdown.content.characters import MAX_KNOWLEDGE
from nemesis_env.lockdown.view import LockdownView
from nemesis_env.replay import staging
from nemesis_env.replay.lockdown import goals
from nemesis_env.replay.scene import (
    Cell,
    Corridor,
    End,
    Facts,
    Legend,
    Meter,
    Panel,
    Room,
    Scene,
    Track,
    Zone,
)
from nemesis_env.replay.staging import lines, some

# Our own arrangement: the Sections run from left to right, and no corridors cross.
_GRID = [
    [0, 5, 7, 16, 18, 24, 0],
    [0, 2, 8, 12, 19, 0, 0],
    [1, 3, 9, 13, 20, 25, 26],
    [0, 4, 10, 14, 21, 22, 27],
    [0, 6, 11, 15, 17, 23, 0],
]
_SECTION_ENDS = [(1, 3), (9, 13), (20, 26)]  # The leftmost and rightmost Room of each.
_SIZE = (100, 98)
_CELLS = {number: (x, y) for y, row in enumerate(_GRID) for x, number in enumerate(row) if number}
_PLACES = dict(zip(_CELLS, staging.spread(list(_CELLS.values()), *_SIZE), strict=True))
_LEGEND = Legend(
    (
        ("seat", "Character, by seat"),
        ("intruder", "two Adults, 1 Injury each"),
        ("text", "Q Queen · B Breeder · A Adult · C Creeper · L Larva"),
        ("noise", "Noise"),
        ("closed", "closed Door"),
        ("destroyed", "destroyed Door"),
        ("dark", "dark"),
        ("unexplored", "unexplored; (name) if known"),
        ("hatch", "exits to the Technical Corridors"),
        ("text", "Numbers beside a Room: its exits on the Noise die"),
        ("text", "Light, Serious: wounds"),
        ("text", "Armed, BLAST: Autodestruction, before and after it is certain"),
    )
)


def scene(view: LockdownView, names: Sequence[str], all_seeing: bool) -> Scene:
    f, rooms = view.facility, view.rooms
    phase = (
        "Event Phase" if f.event_phase else staging.turn(view.characters, f.turn, f.actions_left)
    )
    return (
        staging.heading("Lockdown", view, all_seeing, f"Time {f.time}", phase),
        _track(view),
        *(_zone(section, board.POWER_PLACES[section] in f.powered) for section in range(3)),
        *(_corridor(a + 1, b + 1, rooms[a].exits) for a, b in board.CORRIDOR_ENDS),
        *(_room(room, _fixture(room.number, f)) for room in rooms),
        *(_panel(view, c, names, all_seeing) for c in view.characters),
        _facts(view),
        _LEGEND,
    )


def _track(view: LockdownView) -> Track:
    f = view.facility
    notes: dict[int, list[str]] = {time: [] for time in range(board.START_TIME, -1, -1)}
    for token in view.css_tokens:
        if token.slot:
            notes[token.slot].append(f"Pod {(token.face or '?').upper()}")
    if f.alert is not None:
        notes[f.alert].append("Alert")
    if f.autodestruction is not None:
        notes[f.autodestruction].append("BLAST" if f.autodestruction_red else "Armed")
    if not f.isolation_open:
        notes[board.ISOLATION_OPENS].append("Isolation")
    cells = tuple(Cell(str(time or "End"), tuple(marks)) for time, marks in notes.items())
    return Track("Time", cells, board.START_TIME - f.time)


def _zone(section: int, powered: bool) -> Zone:
    left, right = (_PLACES[room][0] for room in _SECTION_ENDS[section])
    text = f"Section {section + 1}: power {'on' if powered else 'off'}"
    return Zone(left - _SIZE[0] // 2, right + _SIZE[0] // 2, text, powered)


def exit_numbers(room: int, to: int | None) -> str:
    exits = board.SLOTS[room - 1].exits
    return ",".join(str(n) for n, beyond in enumerate(exits, 1) if beyond == (to or board.T))


def _end(room: int, to: int) -> End:
    return staging.wall(_PLACES[room], _PLACES[to], *_SIZE)._replace(label=exit_numbers(room, to))


@lru_cache(4096)
def _corridor(a: int, b: int, exits: tuple[records.Exit, ...]) -> Corridor:
    exit_ = next(exit_ for exit_ in exits if exit_.to == b)
    corridor = Corridor(f"{a:03}-{b:03}", _end(a, b), _end(b, a), noise=exit_.noise)
    if exit_.door == "open":
        return corridor
    return corridor._replace(door="closed" if exit_.door == "closed" else "destroyed")


def _fixture(number: int, f: records.Facility) -> str:
    if number == board.EXIT_ROOM + 1:
        return "way to Bunker"
    return some(number == f.elevator and "Elevator here", number == f.venting and "venting")


@lru_cache(4096)
def _room(room: records.Room, fixture: str) -> Room:
    name = staging.room_name(room.tile).replace("sending system", "Pod")
    notes = some(
        room.objects and counted(room.objects),
        fixture,
        room.item_counter and f"{room.item_counter} to find",
        room.exploration_token and f"({room.exploration_token})",
    )
    return Room(
        *_PLACES[room.number],
        *_SIZE,
        label=f"{room.number:03}",
        name=name if room.explored or not name else f"({name})",
        notes=notes,
        look="known" if room.explored else "unexplored",
        dark=room.dark,
        fire=room.fire,
        malfunction=room.malfunction,
        hatch=exit_numbers(room.number, None),
        hatch_noise=any(exit_.noise for exit_ in room.exits if exit_.to is None),
        seats=room.seats,
        intruders=staging.packs(room.intruders),
    )


def _panel(view: LockdownView, c: records.Character, names: Sequence[str], all_: bool) -> Panel:
    items = [item.id if item.ammo is None else f"{item.id} ({item.ammo})" for item in c.items]
    items += [f"unseen {colour}" for colour in c.unknown_items]
    meters = (
        Meter("Light", c.light_wounds, 2),
        Meter("Serious", len(c.serious_wounds + c.dressed_wounds), 3),
        Meter("Knowledge", c.knowledge, MAX_KNOWLEDGE),
    )
    state = some(
        *(f"{wound} wound" for wound in c.serious_wounds),
        *(f"{wound} dressed" for wound in c.dressed_wounds),
        c.contamination and f"{c.contamination} Contamination",
        c.known_infected and f"{c.known_infected} Infected",
        c.larva and "Larva",
        c.slime and "Slime",
        c.signal and "Signal sent",
        c.token_active and "Knowledge token active",
    )
    details = lines(
        State=state,
        Hand=c.status != "dead" and staging.hand(view, c, all_),
        Items=items and counted(items),
        Goal=" OR ".join(f"{goals.CARDS[id_].title} ({goals.needs(id_)})" for id_ in c.objectives),
    )
    place = f"in {c.room:03}" if c.room else ""
    acting = c.seat == view.facility.turn and not view.is_over
    return staging.panel(c, view.fates[c.seat], names, place, acting, meters, details)


def _facts(view: LockdownView) -> Facts:
    f = view.facility
    return Facts(
        lines(
            Systems=some(
                f"Elevator power {'on' if 'elevator' in f.powered else 'off'}",
                f"backup power {'on' if f.backup_power else 'off'}",
                f"Main Gate {'open' if f.gate_open else 'closed'}",
                f"Rover {'at 001' if f.rover_at_exit else 'away'}",
                f"Isolation Room {'open' if f.isolation_open else 'closed'}",
                f"First Player seat {f.first_player}",
            ),
            Intruders=some(
                f"bag ({counted(view.piles.bag)})",
                f"{f.nest_eggs} Eggs in the Nest",
                f.queen_dead and "Queen dead",
                f"Weaknesses: {listed(f.weaknesses)}",
            ),
            Spare=f"{f.fire_markers_left} Fire and {f.malfunction_markers_left} Malfunction markers"
            f". Computer: {listed(f.computer_options)}. Researched: {listed(f.researched)}",
            Contingency=" or ".join(dict.fromkeys(view.possible_contingencies)),
        )
    )
