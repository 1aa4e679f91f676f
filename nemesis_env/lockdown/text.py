"""A view as plain text, for `render_mode="ansi"`."""

from typing import TYPE_CHECKING

from nemesis_env.core.bits import members
from nemesis_env.core.text import counted, joined, listed, page
from nemesis_env.lockdown import records
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVE_IDS, OBJECTIVES

if TYPE_CHECKING:
    from nemesis_env.lockdown.view import LockdownView


def describe(view: "LockdownView") -> str:
    sections = {
        f"Nemesis: Lockdown, as seat {view.seat} knows it": _facility(view),
        "Characters": [line for c in view.characters for line in _character(c)],
        "Rooms": [_room(view, room) for room in view.rooms],
        "You": _private(view),
    }
    return page(view, sections, view.question, ("effects", "stage", "cost"))


def _facility(view: "LockdownView") -> list[str]:
    f = view.facility
    colour = "red" if f.autodestruction_red else "yellow"
    phase = "Event Phase" if f.event_phase else "Player Phase"
    return [
        joined(
            f"Time {f.time}",
            "game over" if view.is_over else phase,
            f"First Player seat {f.first_player}",
            f.turn is not None and f"turn of seat {f.turn}, {f.actions_left} Actions left",
        ),
        joined(
            f"Power: {listed(f.powered)}",
            f.backup_power and "backup power on",
            f"Elevator in {f.elevator:03}",
            f"Main Gate {'open' if f.gate_open else 'closed'}",
            f"Rover {'at the exit' if f.rover_at_exit else 'away'}",
            f"Isolation Room {'open' if f.isolation_open else 'closed'}",
            f.alert is not None and f"Alert on {f.alert}",
            f.autodestruction is not None and f"Autodestruction {colour} on {f.autodestruction}",
            f.venting is not None and f"Venting {f.venting:03}",
        ),
        joined(
            f"Markers left: {f.fire_markers_left} Fire, {f.malfunction_markers_left} Malfunction",
            f"Nest Eggs {f.nest_eggs}",
            f.queen_dead and "Queen dead",
            f"Weaknesses: {listed(f.weaknesses)}",
        ),
        f"Bag: {counted(view.piles.bag)}",
        f"Computer: {listed(f.computer_options)}",
        "CSS tokens: "
        + listed(
            f"{n} on {t.slot} ({t.face or '?'})" for n, t in enumerate(view.css_tokens, 1) if t.slot
        ),
    ]


def _item(item: records.Item) -> str:
    return item.label if item.ammo is None else f"{item.label} ({item.ammo})"


def _character(c: records.Character) -> list[str]:
    if c.name is None:
        return [f"Seat {c.seat}: not yet drafted"]
    marks = ("slime", "larva", "signal", "token_active", "passed")
    things = [*map(_item, c.items), *(f"{colour} card" for colour in c.unknown_items)]
    return [
        joined(
            f"Seat {c.seat}, {c.name}: {c.status} in {c.room:03}",
            f"Knowledge {c.knowledge}",
            f"hand {c.hand_size}, deck {c.deck_size}",
            c.contamination
            and f"Contamination {c.contamination} ({c.known_infected} proved Infected)",
            c.light_wounds and f"Light Wounds {c.light_wounds}",
            c.serious_wounds and f"Serious Wounds: {listed(c.serious_wounds)}",
            c.dressed_wounds and f"dressed: {listed(c.dressed_wounds)}",
            *(mark for mark in marks if getattr(c, mark)),
        ),
        "  "
        + joined(
            f"holds {counted(things)}",
            c.discards and f"discards: {counted(c.discards)}",
            c.objectives and f"Objective: {' or '.join(c.objectives)}",
        ),
    ]


def _exit(exit_: records.Exit) -> str:
    notes = ["noise"] * exit_.noise + [exit_.door] * (exit_.door != "open")
    where = "T" if exit_.to is None else f"{exit_.to:03}"
    return f"{exit_.number}>{where}" + (f"({','.join(notes)})" if notes else "")


def _room(view: "LockdownView", room: records.Room) -> str:
    name = (
        room.tile if room.explored else f"unexplored ({room.tile})" if room.tile else "unexplored"
    )
    exits = " ".join(map(_exit, room.exits))
    return f"{room.number:03} {name:<24} " + joined(
        exits,
        room.dark and "dark",
        room.fire and "FIRE",
        room.malfunction and "malfunction",
        room.item_counter and f"items {room.item_counter}",
        room.exploration_token and f"token {room.exploration_token}",
        *(view.characters[seat].name for seat in room.seats),
        *(f"{i.species.upper()} ({i.injuries} Injuries)" for i in room.intruders),
        room.objects and counted(room.objects),
    )


def ways(objective: str) -> list[list[str]]:
    """The sets of conditions, any one of which meets it."""
    card = OBJECTIVES[OBJECTIVE_IDS.index(objective)]
    needs = [CONDITIONS[condition] for condition in members(card.needs)]
    return [needs] + [["sole_survivor"]] * card.or_sole_survivor


def _objective(id_: str) -> str:
    return f"Objective {id_}: " + ", or ".join(map(" and ".join, ways(id_)))


def _private(view: "LockdownView") -> list[str]:
    return [
        f"Hand: {counted(view.hand)}",
        *map(_objective, view.me.objectives),
        f"The Active Contingency is one of: {counted(view.possible_contingencies)}",
        *(f"Foreseen: {card}" for card in view.piles.foreseen),
    ]
