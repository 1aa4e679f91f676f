"""A view of Retaliation as a scene."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from nemesis_env.core.text import counted
from nemesis_env.replay import staging
from nemesis_env.replay.retaliation import goals
from nemesis_env.replay.scene import (
    MAP_LEFT,
    MAP_RIGHT,
    Cell,
    Corridor,
    Door,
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
from nemesis_env.retaliation import records
from nemesis_env.retaliation.content import board
from nemesis_env.retaliation.content.characters import FULL_OXYGEN, SKULL
from nemesis_env.retaliation.content.gear import TOKENS
from nemesis_env.retaliation.content.objectives import COOP_TASKS, MISSION_TASKS, OBJECTIVES
from nemesis_env.retaliation.view import RetaliationView

_SIZE = (116, 76)
_PLACES = dict(zip(board.ROOM_NAMES, staging.spread(board.COORDINATES, *_SIZE), strict=True))
_LEGEND = Legend(
    (
        ("seat", "Character, by seat"),
        ("intruder", "two Adults, 1 Hit each"),
        ("text", "Q Queen · D Drone · A Adult · L Larva"),
        ("noise", "Noise"),
        ("open", "open Door"),
        ("closed", "closed Door"),
        ("destroyed", "destroyed Door"),
        ("value", "the Noise die's numbers for a Corridor"),
        ("reinforced", "Reinforced"),
        ("badge", "two Secure tokens"),
        ("unexplored", "not yet Discovered"),
        ("text", "BLAST: Autodestruction"),
    )
)


def scene(view: RetaliationView, names: Sequence[str], all_seeing: bool) -> Scene:
    f, corridors = view.facility, view.corridors
    phase = staging.turn(view.characters, f.turn, f.actions_left) or f"{f.phase} phase"
    return (
        staging.heading("Retaliation", view, all_seeing, f"Round {f.round}", phase),
        _track(f),
        *(_zone(index, name in f.life_support) for index, name in enumerate(board.SECTIONS)),
        *(_corridor(corridors[n]) if n in corridors else None for n in board.CORRIDOR_NAMES),
        *(_room(room, _extras(view, room.name)) for room in view.rooms.values()),
        *(_panel(view, c, names, all_seeing) for c in view.characters),
        _facts(view),
        _LEGEND,
    )


def _track(f: records.Facility) -> Track:
    def notes(number: int) -> tuple[str, ...]:
        return ("Lander",) * (number == f.lander_round) + ("BLAST",) * (number == fuse)

    fuse = f.autodestruction and min(f.autodestruction, board.LAST_ROUND)
    cells = tuple(Cell(str(n), notes(n)) for n in range(1, board.LAST_ROUND + 1))
    return Track("Round", cells, max(f.round - 1, 0))


def _zone(section: int, on: bool) -> Zone:
    third = (MAP_RIGHT - MAP_LEFT + 12) // 3
    text = f"Section {board.SECTIONS[section]}: Life Support {'on' if on else 'off'}"
    return Zone(MAP_LEFT + section * third, MAP_LEFT + (section + 1) * third - 12, text, on)


@lru_cache(4096)
def _corridor(corridor: records.Corridor) -> Corridor:
    a, b = corridor.name.split("-")
    doors = dict(corridor.doors)
    start, end = (
        staging.wall(_PLACES[near], _PLACES[far], *_SIZE)._replace(
            door=cast(Door, doors.get(near, ""))
        )
        for near, far in ((a, b), (b, a))
    )
    return Corridor(
        corridor.name,
        start,
        end,
        label="/".join(map(str, corridor.values)),
        look="reinforced"
        if corridor.reinforced
        else "unexplored"
        if corridor.unexplored
        else "known",
        noise=corridor.noise,
        intruders=staging.packs(corridor.intruders),
    )


def _extras(view: RetaliationView, room: str) -> tuple[str, ...]:
    landed = view.facility.lander == "landed" and room == board.ROOM_NAMES[board.LANDING_ZONE]
    bodies = [c.seat for c in view.characters if c.status == "dead" and c.room == room]
    machines = ("Lander",) * landed + ("Robot",) * (view.robot.room == room)
    return (*machines, *(f"body {seat}" for seat in bodies))


@lru_cache(4096)
def _room(room: records.Room, extras: tuple[str, ...]) -> Room:
    return Room(
        *_PLACES[room.name],
        *_SIZE,
        label=room.name,
        name=staging.room_name(room.tile).replace("support control", "support"),
        badge=f"S{room.secure}" * bool(room.secure),
        tokens=extras,
        look="known" if room.tile else "unexplored" if room.exits or extras else "empty",
        fire=room.fire,
        malfunction=room.malfunction,
        seats=room.characters,
        intruders=staging.packs(room.intruders),
    )


def _item(item: records.Item) -> str:
    notes = some(item.tokens and counted(item.tokens), item.malfunction and "broken")
    return f"{item.id} ({notes})" if notes else item.id


def _panel(view: RetaliationView, c: records.Character, names: Sequence[str], all_: bool) -> Panel:
    items = [*map(_item, c.items), *(f"unseen {colour}" for colour in c.unknown_items)]
    meters = (Meter("Health", SKULL - c.damage, SKULL), Meter("Oxygen", c.oxygen, FULL_OXYGEN))
    state = some(
        *(f"{wound} wound" for wound in c.serious_wounds),
        c.suffocating and "SUFFOCATING",
        c.contamination and f"{c.contamination} Contamination",
        c.known_infected and f"{c.known_infected} Infected",
        c.larva and "Larva",
        c.data and "Data token",
        c.holds_exertion and f"Exertion: {c.exertion or 'unseen'}",
    )
    alive = c.status != "dead"
    details = lines(
        State=state,
        Hand=alive and staging.hand(view, c, all_),
        Items=alive and some(items and counted(items), c.belt and f"belt ({counted(c.belt)})"),
        Goal=" OR ".join(f"{id_} ({goals.needs(OBJECTIVES, id_)})" for id_ in c.objectives),
    )
    place = f"in {c.room}" if c.room else ""
    acting = c.seat == view.facility.turn and not view.is_over
    panel = staging.panel(c, view.fates[c.seat], names, place, acting, meters, details)
    # Objectives go by player numbers, which are dealt.
    return panel._replace(character=f"{panel.character}, player {c.number}")


def _facts(view: RetaliationView) -> Facts:
    f, robot, mission = view.facility, view.robot, view.mission_task
    guns = {None: "unknown", True: "active", False: "inactive"}[f.anti_aircraft_active]
    queen = "dead" if f.queen_dead else f"has {f.queen_cards} cards and {f.queen_hits} Hits"
    return Facts(
        lines(
            Mission=mission and f"{mission} ({goals.needs(MISSION_TASKS, mission)})",
            Tasks="; ".join(goals.needs(COOP_TASKS, task) for task in view.tasks),
            Systems=some(
                f.destroyed and "FACILITY DESTROYED",
                f"Lander {f.lander}",
                f.lander_round and f"Anti-Aircraft {guns}",
                f"Hibernatorium {'active' if f.hibernatorium_active else 'off'}",
                f.shuttle_gone and "Shuttle gone",
                f.reactor_shut_down and "Reactor shut down",
                f"Robot {robot.card or 'unrevealed'} in {robot.room}",
                robot.malfunction and "Robot broken",
                f"Starting Player seat {f.first_player}",
            ),
            Intruders=some(
                f"bag ({counted(Counter(view.bag).elements())})",
                f"{f.eggs} Eggs in the Nest",
                f"the Queen {queen}",
            ),
            Spare=f"{f.fire_markers_left} Fire and {f.malfunction_markers_left} Malfunction markers"
            ". Landing Zone store: "
            + some(*(f"{name} x{n}" for name, n in zip(TOKENS, f.store, strict=False))),
        )
    )
