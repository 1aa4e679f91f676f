"""A view as plain text, for `render_mode="ansi"`."""

from typing import TYPE_CHECKING

from nemesis_env.core.bits import members
from nemesis_env.core.text import counted, joined, listed, page
from nemesis_env.retaliation import records
from nemesis_env.retaliation.content.characters import SKULL
from nemesis_env.retaliation.content.objectives import (
    CONDITION_IDS,
    COOP_TASKS,
    MISSION_TASKS,
    OBJECTIVES,
    Goal,
)

if TYPE_CHECKING:
    from nemesis_env.retaliation.view import RetaliationView


def describe(view: "RetaliationView") -> str:
    rooms = [room for room in view.rooms.values() if room.tile]
    sections = {
        f"Nemesis: Retaliation, as seat {view.seat} knows it": _systems(view),
        "Characters": [line for c in view.characters for line in _sheet(c)],
        "Rooms": [line for room in rooms for line in _room(view, room)],
        "You": _goals(view),
    }
    return page(view, sections, view.question)


def _systems(view: "RetaliationView") -> list[str]:
    f, robot = view.facility, view.robot
    anti_aircraft = {None: "unknown", True: "active", False: "inactive"}[f.anti_aircraft_active]
    actions = "until a Pass" if f.actions_left is None else f"{f.actions_left} Actions left"
    return [
        joined(
            f"Round {f.round}",
            "game over" if view.is_over else f"phase: {f.phase}",
            f"Starting Player seat {f.first_player}",
            f.turn is not None and f"Turn of seat {f.turn}, {actions}",
            f.event and f"Event {f.event}",
        ),
        joined(
            f"Life Support in {listed(f.life_support)}",
            f"Lander {f.lander}",
            f.lander_round and f"due in Round {f.lander_round}, Anti-Aircraft {anti_aircraft}",
            f.hibernatorium_active and "Hibernatorium active",
            f.shuttle_gone and "Shuttle gone",
            f.reactor_shut_down and "Reactor shut down",
            f.autodestruction and f"Autodestruction in Round {f.autodestruction}",
            f"{f.eggs} Eggs in the Nest",
        ),
        joined(
            f"Robot ({robot.card or 'unrevealed'}) in {robot.room} with {listed(robot.tokens)}",
            robot.malfunction and "it has a Malfunction",
        ),
        joined(
            "Bag: " + listed(f"{number} {name}" for name, number in view.bag.items() if number),
            "Queen dead" if f.queen_dead else f"Queen: {f.queen_cards} cards, {f.queen_hits} Hits",
            f"{f.fire_markers_left} Fire and {f.malfunction_markers_left} Malfunction markers left",
        ),
    ]


def _item(item: records.Item) -> str:
    notes = [*item.tokens, *["Malfunction"] * item.malfunction, *["taped"] * item.taped]
    return f"{item.id} ({listed(notes)})" if notes else item.id


def _sheet(c: records.Character) -> list[str]:
    title = f"Seat {c.seat}, player {c.number}, {c.name or 'not drafted'}: {c.status}"
    if c.status == "dead":
        return [f"{title}, in {c.room}" if c.room else title]
    held = [*map(_item, c.items), *(f"a {colour} Item" for colour in c.unknown_items)]
    return [
        joined(
            f"{title} in {c.room}" if c.room else title,
            c.passed and "Passed",
            f"Health {SKULL - c.damage}",
            c.serious_wounds and f"wounds: {listed(c.serious_wounds)}",
            f"Oxygen {c.oxygen}",
            c.suffocating and "Suffocating",
            c.larva and "Larva",
            c.data and "Data token",
            c.holds_exertion and f"holds Exertion: {c.exertion or 'unknown'}",
            c.objectives and f"Objectives: {listed(c.objectives)}",
        ),
        f"  Items: {listed(held)}; belt: {counted(c.belt)}",
        joined(
            f"  Hand {c.hand_size}, deck {c.deck_size}",
            c.contamination and f"{c.contamination} Contamination",
            c.known_infected and f"at least {c.known_infected} Infected",
            f"discards: {counted(c.discards)}",
        ),
    ]


def _intruders(intruders: tuple[records.Intruder, ...]) -> str:
    named = [f"{i.species} with {i.hits} Hits" if i.hits else i.species for i in intruders]
    return counted(named) if named else ""


def _room(view: "RetaliationView", room: records.Room) -> list[str]:
    title = joined(
        f"{room.name} {room.tile}",
        room.fire and "Fire",
        room.malfunction and "Malfunction",
        room.secure and f"{room.secure} Secure",
        room.characters and listed(f"seat {seat}" for seat in room.characters),
        _intruders(room.intruders),
    )
    return [title, *(_exit(direction, view.corridors[name]) for direction, name in room.exits)]


def _exit(direction: str, corridor: records.Corridor) -> str:
    values = "/".join(map(str, corridor.values)) or "Reinforced"
    return joined(
        f"  {direction:<2} {corridor.name} ({values})",
        corridor.unexplored and "Unexplored",
        corridor.noise and "Noise",
        *(f"{state} Door at {room}" for room, state in corridor.doors),
        _intruders(corridor.intruders),
    )


def ways(goals: list[Goal], id_: str) -> list[list[str]]:
    """The sets of conditions, any one of which meets that Objective or task."""
    goal = next(goal for goal in goals if goal.id == id_)
    different = dict.fromkeys([goal.needs, goal.or_else])
    return [[CONDITION_IDS[condition] for condition in members(way)] for way in different]


def _goal(kind: str, goals: list[Goal], id_: str, met: tuple[str, ...]) -> str:
    marked = ([name + " (holds)" * (name in met) for name in way] for way in ways(goals, id_))
    return f"{kind} {id_}: " + ", or ".join(map(" and ".join, marked))


def _goals(view: "RetaliationView") -> list[str]:
    met = view.conditions_met
    lines = [f"Hand: {counted(view.hand)}"]
    lines += [_goal("Objective", OBJECTIVES, id_, met) for id_ in view.me.objectives]
    lines += [_goal("Task", COOP_TASKS, id_, met) for id_ in view.tasks]
    if view.mission_task:
        lines.append(_goal("Mission Task", MISSION_TASKS, view.mission_task, met))
    if view.exertion_returned:
        lines.append(f"Exertion card not kept: {view.exertion_returned}")
    return lines
