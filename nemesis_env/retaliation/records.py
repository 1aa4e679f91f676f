"""The read-only records that a view is made of. None means not known, or not applicable."""

from typing import NamedTuple


class Item(NamedTuple):
    id: str
    tokens: tuple[str, ...]
    malfunction: bool
    taped: bool


class Character(NamedTuple):
    seat: int
    number: int
    name: str | None
    status: str
    room: str | None  # A body's too, in co-op.
    passed: bool
    damage: int
    serious_wounds: tuple[str, ...]  # From the left of the track.
    oxygen: int
    suffocating: bool
    larva: bool
    data: bool
    hand_size: int
    deck_size: int
    discards: tuple[str, ...]
    known_in_hand: tuple[str, ...]  # Cards that everyone can work out are there.
    playing: tuple[str, ...]
    contamination: int
    known_infected: int
    known_clean: int
    belt: tuple[str, ...]
    items: tuple[Item, ...]
    unknown_items: tuple[str, ...]  # Their colours.
    exertion_marker: bool
    holds_exertion: bool
    exertion: str | None  # The card held, if it is yours, or the one used.
    chose_objective: bool
    objectives: tuple[str, ...]  # Those that this player may hold, as far as you know.


class Intruder(NamedTuple):
    species: str
    hits: int


class Room(NamedTuple):
    name: str  # As in the `room:` actions.
    section: str
    tile: str | None
    exits: tuple[tuple[str, str], ...]  # The direction and name of each Corridor.
    fire: bool
    malfunction: bool
    secure: int
    characters: tuple[int, ...]
    intruders: tuple[Intruder, ...]


class Corridor(NamedTuple):
    name: str  # As in the `corridor:` actions: its two Rooms.
    id: int
    values: tuple[int, ...]  # The numbers of the Noise die that pick it.
    unexplored: bool
    reinforced: bool
    noise: bool
    doors: tuple[tuple[str, str], ...]  # The Room at whose end each is, and its state.
    intruders: tuple[Intruder, ...]


class Robot(NamedTuple):
    card: str | None
    room: str
    malfunction: bool
    tokens: tuple[str, ...]


class Facility(NamedTuple):
    round: int
    phase: str
    first_player: int
    turn: int | None
    actions_left: int | None  # None while the Turn lasts until a Pass.
    life_support: tuple[str, ...]
    hibernatorium_active: bool
    reactor_shut_down: bool
    autodestruction: int | None
    destroyed: bool
    lander: str
    lander_round: int | None
    anti_aircraft_active: bool | None
    shuttle_gone: bool
    eggs: int
    store: tuple[int, ...]  # Ammo, Grenade, Oxygen and Medpack tokens in the Landing Zone.
    fire_markers_left: int
    malfunction_markers_left: int
    door_tokens_left: int
    queen_hits: int
    queen_cards: int
    queen_dead: bool
    plasma_charge: int
    event: str | None  # Being resolved.


class Pile(NamedTuple):
    name: str
    size: int
    discards: tuple[str, ...]
    underneath: tuple[str | None, ...]  # In the order they will come up.


class Question(NamedTuple):
    text: str
    effect: str | None
    counted_from: str | None  # The Room of the `exit:` actions, if it is not yours.
    corridor: str | None
    other_seat: int | None
    intruder: str | None
    amount: int | None
    cards: tuple[str, ...]
    items: tuple[str, ...]
    token: str | None
    face: str | None
    command: str | None
    giving: str | None
    getting: str | None
