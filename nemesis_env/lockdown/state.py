"""The whole state of a game: integers, bit sets and immutable rows, so that it copies quickly."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE, bit, has, lowest, members, when
from nemesis_env.core.chance import Chance
from nemesis_env.core.deck import Deck
from nemesis_env.core.text import listed
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_ROOMS,
    CSS_SLOTS,
    ELEVATOR_START,
    ROOMS,
    START_TIME,
    TILE_ROOMS,
)
from nemesis_env.lockdown.content.characters import ROLE_IDS
from nemesis_env.lockdown.content.intruders import FIGURES
from nemesis_env.lockdown.content.items import OBJECT_PIECES, PIECES
from nemesis_env.lockdown.content.tiles import PRINTED_TILES
from nemesis_env.lockdown.content.tokens import (
    ATTACK_STREAM,
    COMPUTER_STREAM,
    CONTAMINATION_STREAM,
    EVENT_STREAM,
    FIRE_MARKERS,
    MALFUNCTION_MARKERS,
    WOUND_STREAM,
)
from nemesis_env.lockdown.declaration import Declaration
from nemesis_env.lockdown.names import NAMERS

_BY_ROOM: Final = bytes(ROOMS)
_BY_FIGURE: Final = bytes(FIGURES)
_BY_OBJECT: Final = bytes(OBJECT_PIECES)
_BY_PIECE: Final = bytes(PIECES)
_POWER_TOKENS: Final = bytes([0, 1, 2, 3])


@final
class State(Table):
    def __init__(self, players: i64 = 0, chance: Chance | None = None) -> None:
        super().__init__(players, Chance() if chance is None else chance)
        self.switches: i64 = 0
        self.coop = False
        self.crew: list[Character] = []

        self.time: i64 = START_TIME
        self.event_phase = False
        self.turn: i64 = NONE  # Whose turn it is.
        self.actions_left: i64 = 0
        self.adrenaline = False
        self.boarding = False  # The turn will end in a Pod.

        self.backup_power = False  # The Time token's side.
        self.backup_restored = False
        self.power_tokens = _POWER_TOKENS  # By place.
        self.powered: i64 = 0  # Places.
        self.lit: i64 = 0  # The Rooms of the powered Sections.
        self.elevator: i64 = ELEVATOR_START
        self.rover_away = False
        self.gate_open = False
        self.isolation_open = False
        self.alert: i64 = NONE  # A Time slot, like the next.
        self.autodestruction: i64 = NONE
        self.autodestruction_red = False
        self.venting: i64 = NONE
        self.destroyed = False

        self.tiles = PRINTED_TILES
        self.exploration = _BY_ROOM  # The token dealt to each Room.
        self.explored: i64 = ALL_ROOMS & ~TILE_ROOMS
        self.counters = _BY_ROOM
        self.fire: i64 = 0
        self.malfunction: i64 = 0
        self.fire_markers: i64 = FIRE_MARKERS  # In the game, on the map or not.
        self.malfunction_markers: i64 = MALFUNCTION_MARKERS
        self.noise: i64 = 0
        self.closed_doors: i64 = 0
        self.destroyed_doors: i64 = 0

        self.figures: i64 = 0  # The miniatures on the map,
        self.figure_order = b""  # longest there first,
        self.figure_rooms = _BY_FIGURE
        self.injuries = _BY_FIGURE
        self.intruder_rooms: i64 = 0
        self.intruder_seen = False
        self.queen_dead = False
        self.bag: i64 = 0
        self.set_aside: i64 = 0  # Tokens that everyone knows are in the supply.
        self.weaknesses = b""
        self.weaknesses_revealed: i64 = 1

        # Objects, as sets of tokens. Those that are carried are in their holders' items.
        self.nest_eggs: i64 = 0
        self.spare_objects: i64 = 0
        self.floor_objects: i64 = 0
        self.object_rooms = _BY_OBJECT
        self.researched: i64 = 0

        self.crafted_stock: i64 = 0
        self.ammo = _BY_PIECE  # Or uses.
        self.item_viewers = _BY_PIECE  # The seats that know a held piece.
        self.magazine_on: i64 = NONE

        self.css_faces = b""  # By token, in the order they come up.
        self.css_slots = CSS_SLOTS  # 0 once spent.
        self.contingency_faces = b""  # By position.
        self.pool: i64 = 0
        self.shuffled_tokens: i64 = 0  # Positions that have been part of a shuffled Pool.

        self.event_deck = Deck(EVENT_STREAM)
        self.removed_events: i64 = 0
        self.attack_deck = Deck(ATTACK_STREAM)
        self.wound_deck = Deck(WOUND_STREAM)
        self.contamination_deck = Deck(CONTAMINATION_STREAM)
        self.computer_deck = Deck(COMPUTER_STREAM)
        self.item_decks: list[Deck] = []
        self.computer: i64 = NONE  # The face-up card.

        # What lies on the table while it is being resolved.
        self.event: i64 = NONE
        self.darkened: i64 = 0  # The seats that the Event's Darkness part will affect.
        self.attack_cards: i64 = 0
        self.attack: i64 = NONE  # The latest of them.
        self.face: i64 = NONE
        self.passengers: i64 = 0
        self.offered = b""  # The two sides of a Trade, once shown.
        self.returned = b""

        self.declared = Declaration()

        # A set that the decider is still putting together.
        self.picked_cards: i64 = 0
        self.picked_contamination: i64 = 0
        self.picked_items = b""

    def copy(self) -> "State":
        twin = State(self.players, self.chance.copy())
        self.copy_table(twin)
        twin.switches = self.switches
        twin.coop = self.coop
        twin.crew = [c.copy() for c in self.crew]
        twin.time = self.time
        twin.event_phase = self.event_phase
        twin.turn = self.turn
        twin.actions_left = self.actions_left
        twin.adrenaline = self.adrenaline
        twin.boarding = self.boarding
        twin.backup_power = self.backup_power
        twin.backup_restored = self.backup_restored
        twin.power_tokens = self.power_tokens
        twin.powered = self.powered
        twin.lit = self.lit
        twin.elevator = self.elevator
        twin.rover_away = self.rover_away
        twin.gate_open = self.gate_open
        twin.isolation_open = self.isolation_open
        twin.alert = self.alert
        twin.autodestruction = self.autodestruction
        twin.autodestruction_red = self.autodestruction_red
        twin.venting = self.venting
        twin.destroyed = self.destroyed
        twin.tiles = self.tiles
        twin.exploration = self.exploration
        twin.explored = self.explored
        twin.counters = self.counters
        twin.fire = self.fire
        twin.malfunction = self.malfunction
        twin.fire_markers = self.fire_markers
        twin.malfunction_markers = self.malfunction_markers
        twin.noise = self.noise
        twin.closed_doors = self.closed_doors
        twin.destroyed_doors = self.destroyed_doors
        twin.figures = self.figures
        twin.figure_order = self.figure_order
        twin.figure_rooms = self.figure_rooms
        twin.injuries = self.injuries
        twin.intruder_rooms = self.intruder_rooms
        twin.intruder_seen = self.intruder_seen
        twin.queen_dead = self.queen_dead
        twin.bag = self.bag
        twin.set_aside = self.set_aside
        twin.weaknesses = self.weaknesses
        twin.weaknesses_revealed = self.weaknesses_revealed
        twin.nest_eggs = self.nest_eggs
        twin.spare_objects = self.spare_objects
        twin.floor_objects = self.floor_objects
        twin.object_rooms = self.object_rooms
        twin.researched = self.researched
        twin.crafted_stock = self.crafted_stock
        twin.ammo = self.ammo
        twin.item_viewers = self.item_viewers
        twin.magazine_on = self.magazine_on
        twin.css_faces = self.css_faces
        twin.css_slots = self.css_slots
        twin.contingency_faces = self.contingency_faces
        twin.pool = self.pool
        twin.shuffled_tokens = self.shuffled_tokens
        twin.event_deck = self.event_deck.copy()
        twin.removed_events = self.removed_events
        twin.attack_deck = self.attack_deck.copy()
        twin.wound_deck = self.wound_deck.copy()
        twin.contamination_deck = self.contamination_deck.copy()
        twin.computer_deck = self.computer_deck.copy()
        twin.item_decks = [deck.copy() for deck in self.item_decks]
        twin.computer = self.computer
        twin.event = self.event
        twin.darkened = self.darkened
        twin.attack_cards = self.attack_cards
        twin.attack = self.attack
        twin.face = self.face
        twin.passengers = self.passengers
        twin.offered = self.offered
        twin.returned = self.returned
        self.declared.copy_to(twin.declared)
        twin.picked_cards = self.picked_cards
        twin.picked_contamination = self.picked_contamination
        twin.picked_items = self.picked_items
        return twin

    @property
    def solo(self) -> bool:
        return self.players == 1

    def clockwise(self, seats: i64, first: i64) -> vec[Character]:
        order = vec[Character]()
        for steps in range(self.players):
            seat = self.seat_after(first, steps)
            if has(seats, seat):
                order = append(order, self.crew[seat])
        return order

    def in_turn_order(self, seats: i64) -> vec[Character]:
        return self.clockwise(seats, self.first_player)

    def seats_with_status(self, status: i64) -> i64:
        seats: i64 = 0
        for c in self.crew:
            if c.status == status:
                seats |= bit(c.seat)
        return seats

    def seats_in(self, rooms: i64) -> i64:
        """The active Characters in a set of Rooms (L-GEN-7)."""
        seats: i64 = 0
        for c in self.crew:
            seats |= when(c.active and c.role != NONE, (rooms >> c.room & 1) << c.seat)
        return seats

    def characters_in(self, room: i64) -> vec[Character]:
        return self.in_turn_order(self.seats_in(bit(room)))

    def active_seats(self) -> i64:
        return self.seats_in(ALL_ROOMS)

    def company(self, c: Character) -> i64:
        """The other Characters in the same Room."""
        return self.seats_in(bit(c.room)) & ~bit(c.seat)

    def rooms_of(self, seats: i64) -> i64:
        rooms: i64 = 0
        for c in self.crew:
            rooms |= (seats >> c.seat & 1) << c.room
        return rooms

    def character_rooms(self) -> i64:
        return self.rooms_of(self.active_seats())

    def in_combat(self, c: Character) -> bool:
        return has(self.intruder_rooms, c.room)

    def in_darkness(self, c: Character) -> bool:
        return not has(self.lit, c.room)

    def tile_at(self, room: i64) -> i64:
        """The Room's tile as a set, which is empty while it is unexplored (L-GEN-12)."""
        return when(has(self.explored, room), bit(self.tiles[room]))

    def rooms_with(self, tiles: i64) -> i64:
        """The explored Rooms that show one of the tiles."""
        rooms: i64 = 0
        rest = self.explored
        while rest:
            room = lowest(rest)
            rest &= rest - 1
            if has(tiles, self.tiles[room]):
                rooms |= bit(room)
        return rooms

    def name(self, field: str, value: int) -> str:
        if field in ("seat", "other"):
            role = self.crew[value].role
            return f"seat {value}" if role == NONE else ROLE_IDS[role]
        if field == "seats":
            return listed([self.name("seat", seat) for seat in members(value)])
        return NAMERS[field](value)
