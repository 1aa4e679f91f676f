"""The whole state of a game: integers, bit sets and immutable rows, so that it copies quickly.

Room and Corridor tiles, the Robot card and the Queen's cards are sampled only when they are turned
up, so no order of theirs is stored. Nobody can look at them sooner.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from nemesis_env.core.agenda import Table
from nemesis_env.core.bits import NONE, below, bit, has, lowest, members, when
from nemesis_env.core.chance import Chance
from nemesis_env.core.deck import Deck
from nemesis_env.core.text import listed
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import (
    ALL_ROOMS,
    HIBERNATORIUM,
    LANDER_ROUND,
    LANDING_ZONE,
    LOOSE_TILES,
    PRINTED_CORRIDOR_TILES,
    ROOMS,
    SECTION_OF,
    Ends,
    either_end,
    gaps_at,
    near_ends,
)
from nemesis_env.retaliation.content.characters import CONTAMINATION, ROLE_IDS
from nemesis_env.retaliation.content.fates import APPROACHING, SET_UP
from nemesis_env.retaliation.content.intruders import FIGURES, QUEEN_CARDS
from nemesis_env.retaliation.content.items import EGGS, FIRST_SUPPORT
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.content.streams import (
    ATTACK_STREAM,
    EVENT_STREAM,
    EXPLORATION_STREAM,
    WOUND_STREAM,
)
from nemesis_env.retaliation.gear import Gear
from nemesis_env.retaliation.move import Move
from nemesis_env.retaliation.names import NAMERS

_PRINTED: Final = {LANDING_ZONE: "landing_zone", HIBERNATORIUM: "hibernatorium"}
_PRINTED_TILES: Final = bytes(
    [TILE_IDS.index(_PRINTED[room]) if room in _PRINTED else 0 for room in range(ROOMS)]
)
_BY_ROOM: Final = bytes(ROOMS)
_BY_FIGURE: Final = bytes(FIGURES)
_BY_CARD: Final = bytes(FIRST_SUPPORT)


@final
class State(Table):
    def __init__(self, players: i64 = 0, chance: Chance | None = None) -> None:
        super().__init__(players, Chance() if chance is None else chance)
        self.coop = False  # Solo too.
        self.exertion = False
        self.deadly = False
        self.crew: list[Character] = []
        self.mission_task: i64 = NONE
        self.coop_tasks: i64 = 0
        self.objectives_chosen: i64 = 0

        self.round: i64 = 1
        self.phase: i64 = SET_UP
        self.turn: i64 = NONE  # Whose Turn it is.
        self.actions_left: i64 = 0
        self.tireless = False  # The Turn lasts until a Pass.
        self.acting = False  # An Action is being resolved.

        self.discovered: i64 = bit(LANDING_ZONE)
        self.tiles = _PRINTED_TILES  # By Room.
        self.placed_tiles: i64 = 0  # Those that have left their stacks.
        self.corridors: i64 = 0
        self.corridor_tiles = PRINTED_CORRIDOR_TILES
        self.spare_corridors: i64 = LOOSE_TILES
        self.unexplored: i64 = 0
        self.links: i64 = 0  # The other Corridors, as board.spread takes them.
        self.reinforced: i64 = 0
        self.noise: i64 = 0
        self.door_slots: Ends = (0, 0)
        self.closed_doors: Ends = (0, 0)
        self.destroyed_doors: Ends = (0, 0)
        self.fire: i64 = 0
        self.malfunction: i64 = 0
        self.secure = _BY_ROOM
        self.secured: i64 = 0  # The Rooms with a token.

        self.life_support: i64 = 0  # Sections.
        self.hibernatorium_active = False
        self.shut_down = False
        self.autodestruction: i64 = NONE  # Its Round.
        self.destroyed = False
        self.lander: i64 = APPROACHING
        self.lander_round: i64 = LANDER_ROUND
        self.anti_aircraft = False  # The top token, while the tokens are in play.
        self.anti_aircraft_viewer: i64 = NONE  # Who last set them.
        self.shuttle_gone = False
        self.eggs: i64 = EGGS

        self.robot: i64 = NONE  # Until its card is revealed.
        self.robot_room: i64 = HIBERNATORIUM
        self.robot_broken = False
        self.robot_was_in_reactor = False

        self.figures: i64 = 0  # The models on the map,
        self.spaces = _BY_FIGURE  # where each is,
        self.hits = _BY_FIGURE  # and its Hits. The Queen's are on her track.
        self.intruder_rooms: i64 = 0
        self.intruder_corridors: i64 = 0
        self.queen_cards: i64 = len(QUEEN_CARDS)  # How many are left,
        self.queen_cards_unseen: i64 = below(self.queen_cards)  # and which they may be.
        self.queen_spent = False  # This Action has caused its card.
        self.queen_dead = False
        self.bag: i64 = 0
        self.token_piles: list[Deck] = []  # By species.

        self.gear = Gear()
        self.broken_items: i64 = 0  # Kinds. Only Items with a single copy can break.
        self.plasma_charge: i64 = 0
        self.item_viewers = _BY_CARD  # The seats that know a card in a Backpack.
        self.item_decks: list[Deck] = []
        self.on_show: i64 = 0  # The kinds of Support Equipment in the draft.

        self.exploration_deck = Deck(EXPLORATION_STREAM)
        self.event_deck = Deck(EVENT_STREAM)
        self.attack_deck = Deck(ATTACK_STREAM)
        self.wound_deck = Deck(WOUND_STREAM)
        self.contamination_deck: i64 = CONTAMINATION
        self.infected_gone: i64 = 0  # How many were seen to leave the game, like the next.
        self.clean_gone: i64 = 0

        # What is being resolved.
        self.move = Move()
        self.event: i64 = NONE
        self.face: i64 = NONE  # A die that may be thrown again.
        self.repelled_to = b""  # The Corridors named so far in Repelling a whole Room.
        self.traders: i64 = 0  # The two seats of a proposal.

    def copy(self) -> "State":
        twin = State(self.players, self.chance.copy())
        self.copy_table(twin)
        twin.coop = self.coop
        twin.exertion = self.exertion
        twin.deadly = self.deadly
        twin.crew = [c.copy() for c in self.crew]
        twin.mission_task = self.mission_task
        twin.coop_tasks = self.coop_tasks
        twin.objectives_chosen = self.objectives_chosen
        twin.round = self.round
        twin.phase = self.phase
        twin.turn = self.turn
        twin.actions_left = self.actions_left
        twin.tireless = self.tireless
        twin.acting = self.acting
        twin.discovered = self.discovered
        twin.tiles = self.tiles
        twin.placed_tiles = self.placed_tiles
        twin.corridors = self.corridors
        twin.corridor_tiles = self.corridor_tiles
        twin.spare_corridors = self.spare_corridors
        twin.unexplored = self.unexplored
        twin.links = self.links
        twin.reinforced = self.reinforced
        twin.noise = self.noise
        twin.door_slots = self.door_slots
        twin.closed_doors = self.closed_doors
        twin.destroyed_doors = self.destroyed_doors
        twin.fire = self.fire
        twin.malfunction = self.malfunction
        twin.secure = self.secure
        twin.secured = self.secured
        twin.life_support = self.life_support
        twin.hibernatorium_active = self.hibernatorium_active
        twin.shut_down = self.shut_down
        twin.autodestruction = self.autodestruction
        twin.destroyed = self.destroyed
        twin.lander = self.lander
        twin.lander_round = self.lander_round
        twin.anti_aircraft = self.anti_aircraft
        twin.anti_aircraft_viewer = self.anti_aircraft_viewer
        twin.shuttle_gone = self.shuttle_gone
        twin.eggs = self.eggs
        twin.robot = self.robot
        twin.robot_room = self.robot_room
        twin.robot_broken = self.robot_broken
        twin.robot_was_in_reactor = self.robot_was_in_reactor
        twin.figures = self.figures
        twin.spaces = self.spaces
        twin.hits = self.hits
        twin.intruder_rooms = self.intruder_rooms
        twin.intruder_corridors = self.intruder_corridors
        twin.queen_cards = self.queen_cards
        twin.queen_cards_unseen = self.queen_cards_unseen
        twin.queen_spent = self.queen_spent
        twin.queen_dead = self.queen_dead
        twin.bag = self.bag
        twin.token_piles = [deck.copy() for deck in self.token_piles]
        twin.gear = self.gear.copy()
        twin.broken_items = self.broken_items
        twin.plasma_charge = self.plasma_charge
        twin.item_viewers = self.item_viewers
        twin.item_decks = [deck.copy() for deck in self.item_decks]
        twin.on_show = self.on_show
        twin.exploration_deck = self.exploration_deck.copy()
        twin.event_deck = self.event_deck.copy()
        twin.attack_deck = self.attack_deck.copy()
        twin.wound_deck = self.wound_deck.copy()
        twin.contamination_deck = self.contamination_deck
        twin.infected_gone = self.infected_gone
        twin.clean_gone = self.clean_gone
        twin.move = self.move.copy()
        twin.event = self.event
        twin.face = self.face
        twin.repelled_to = self.repelled_to
        twin.traders = self.traders
        return twin

    def first_of(self, seats: i64) -> i64:
        """The first in Turn order, or NONE."""
        if not seats:
            return NONE
        return self.seat_after(self.first_player, lowest(self.relative(seats, self.first_player)))

    def in_turn_order(self, seats: i64) -> vec[Character]:
        order = vec[Character]()
        while seats:
            order = append(order, self.crew[self.first_of(seats)])
            seats &= ~bit(self.first_of(seats))
        return order

    def seats_in(self, rooms: i64) -> i64:
        """The active Characters in a set of Rooms."""
        seats: i64 = 0
        for c in self.crew:
            seats |= when(c.active, (rooms >> c.room & 1) << c.seat)
        return seats

    def active_seats(self) -> i64:
        return self.seats_in(ALL_ROOMS)

    def seats_that_are(self, status: i64) -> i64:
        seats: i64 = 0
        for c in self.crew:
            seats |= when(c.status == status, bit(c.seat))
        return seats

    def company(self, c: Character) -> i64:
        return self.seats_in(bit(c.room)) & ~bit(c.seat)

    def character_rooms(self) -> i64:
        rooms: i64 = 0
        for c in self.crew:
            rooms |= when(c.active, bit(c.room))
        return rooms

    def in_combat(self, c: Character) -> bool:
        return has(self.intruder_rooms, c.room)

    def breathable(self, room: i64) -> bool:
        return has(self.life_support, SECTION_OF[room])

    def shows(self, room: i64, tiles: i64) -> bool:
        """Is this Discovered Room one of the tiles?"""
        return has(tiles, self.tiles[room])

    def rooms_showing(self, tiles: i64) -> i64:
        rooms: i64 = 0
        rest = when(tiles & self.placed_tiles != 0, self.discovered)
        while rest:
            rooms |= when(self.shows(lowest(rest), tiles), rest & -rest)
            rest &= rest - 1
        return rooms

    def adjacent(self, room: i64) -> i64:
        return self.corridors & gaps_at(room)

    def reachable(self, room: i64) -> i64:
        """The adjacent Corridors with no Closed Door at this Room's end (R-DOOR-4)."""
        return self.adjacent(room) & ~near_ends(self.closed_doors, room)

    def passable(self, room: i64) -> i64:
        """The adjacent Corridors with no Closed Door at all."""
        return self.adjacent(room) & ~either_end(self.closed_doors)

    @property
    def anti_aircraft_in_play(self) -> bool:
        return self.lander == APPROACHING and not self.shut_down

    @property
    def robot_works(self) -> bool:
        return self.robot != NONE and not self.robot_broken

    def name(self, field: str, value: int) -> str:
        if field == "seats":
            return listed([self.name("seat", seat) for seat in members(value)])
        if field not in ("seat", "other"):
            return NAMERS[field](value)
        c = self.crew[value]
        return f"seat {value}" if c.role == NONE else ROLE_IDS[c.role]
