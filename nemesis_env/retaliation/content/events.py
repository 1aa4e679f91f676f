"""Event cards. Their effects are in rules/events.py."""

from typing import Final, NamedTuple


class Event(NamedTuple):
    id: str
    corridors: str  # The orientations whose Intruders move.
    rooms: bool  # Do those in Rooms then move?
    secondary: str


EVENTS: Final = [
    Event("breaking_in", "\\", True, "resolve"),
    Event("damage", "-", False, "hazard"),
    Event("damaging_fire", "/", True, "hazard"),
    Event("egg_protection", "\\", False, "roll"),
    Event("fire_breath", "-", True, "roll"),
    Event("generators_overheat", "\\", True, "roll"),
    Event("hatching", "/", False, "resolve"),
    Event("landing_zone_explodes", "-", True, "seed"),
    Event("leaving_the_shell", "", False, "shuffle"),
    Event("life_support_failure", "/", True, "seed"),
    Event("no_way_out", "/", True, "roll"),
    Event("overwhelming_enemies", "/", True, "hazard"),
    Event("panic", "-", True, "resolve"),
    Event("protect_and_serve", "-", True, "hazard"),
    Event("reactor_overheating", "-/\\", True, "shuffle"),
    Event("rise_of_the_machine", "\\", True, "seed"),
    Event("scent_of_prey", "\\", True, "roll"),
    Event("short_circuit", "\\", True, "hazard"),
    Event("system_failure", "-", True, "resolve"),
    Event("the_queen_awakens", "/", True, "seed"),
]
EVENT_IDS: Final = [event.id for event in EVENTS]
