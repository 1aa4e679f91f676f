"""Where each fact lies in the observation and the state. The encoders fill them."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.layout import Layout
from nemesis_env.lockdown import actions
from nemesis_env.lockdown.content import board, intruders, items, tiles, tokens
from nemesis_env.lockdown.content.characters import CARD_IDS, MAX_KNOWLEDGE, ROLES
from nemesis_env.lockdown.content.computer import LOCK_DOWN
from nemesis_env.lockdown.content.fates import STATUSES
from nemesis_env.lockdown.content.objectives import CONDITIONS, OBJECTIVES
from nemesis_env.lockdown.content.wounds import WOUNDS
from nemesis_env.lockdown.decisions import DECISIONS
from nemesis_env.lockdown.effects.language import EFFECT_NAMES

SEATS: Final = 5
RECENT_KINDS: Final = ["pass", "card", "item", "move", "fight", "trade", "other"]
LANDMARKS: Final = 2  # The Isolation Room and the Exit Room.
DECK_CARDS: Final = 10
MODE_OBJECTIVES: Final = 18  # The larger of the two modes' decks.
DEALT_TILES: Final = 19
_ROOMS: Final = board.ROOMS
_KINDS: Final = len(items.ITEMS)
_CARDS: Final = len(CARD_IDS)
_FAR: Final = board.LONGEST_WALK
_ANY_CARDS: Final = 37  # Ten Action cards and every Contamination card.

_s: Final = Layout()
S_STATUS: Final[i64] = _s.add("status", len(STATUSES), 1, "One-hot; all 0 if the seat is empty")
S_ROLE: Final[i64] = _s.add("character", len(ROLES), 1, "One-hot")
S_ROOM: Final[i64] = _s.add("room", 1, _ROOMS, "Room number")
S_NEAR: Final[i64] = _s.add("nearness", 1, _FAR + 1, "Nearness to you")
S_HERE: Final[i64] = _s.add("here", 1, 1, "Active and in your Room")
S_PILES: Final[i64] = _s.add("piles", 2, _ANY_CARDS, "Cards in hand, and in the deck")
S_DISCARDS: Final[i64] = _s.add("discards", DECK_CARDS, 1, "By card of the Character's deck")
S_CONTAMINATION: Final[i64] = _s.add(
    "contamination", 4, 27, "Owned; in the discards; proved Infected; proved clean"
)
S_WOUND_COUNTS: Final[i64] = _s.add("wound_counts", 2, 3, "Light, and Serious")
S_WOUNDS: Final[i64] = _s.add("wounds", len(WOUNDS), 1, "Undressed Serious Wounds")
S_MARKS: Final[i64] = _s.add(
    "marks", 7, 1, "Slime, Larva, Signal, active token, Quest Item unlocked, passed, First Player"
)
S_KNOWLEDGE: Final[i64] = _s.add("knowledge", 1, MAX_KNOWLEDGE, "Knowledge")
S_INVENTORY: Final[i64] = _s.add("inventory", 4, 30, "Red, yellow, green and other Items")
S_OBJECTS: Final[i64] = _s.add("objects", 3, 8, "Eggs, Carcasses and Corpses carried")
S_AMMO: Final[i64] = _s.add("ammo", 1, 40, "Ammo in all Weapons")
S_TOKENS: Final[i64] = _s.add("tokens", 2, 6, "Contingency tokens held, and seen")
S_SAFE_ORDER: Final[i64] = _s.add("safe_order", 1, SEATS, "1 if first to reach safety, and so on")
S_TARGET: Final[i64] = _s.add("target", 1, 1, "An Objective of yours wants them dead")
S_RECENT: Final[i64] = _s.add("last_action", len(RECENT_KINDS), 1, ", ".join(RECENT_KINDS))
SEAT_SIZE: Final[i64] = _s.size

SIGNED_TILES: Final = [
    "isolation_room", "transmitter_control_room", "archive", "laboratory", "nest", "decon_room",
    "emergency_room", "surgery", "cooling_system", "backup_power_supply", "alert_room",
]  # fmt: skip
_e: Final = Layout()
E_CORRIDOR: Final[i64] = _e.add("corridor", 3, 1, "Noise, Technical, Closed Door")
E_BEYOND: Final[i64] = _e.add(
    "beyond", 7, 1, "Unexplored, Fire, Character, Malfunction, Darkness, Items left, Intruder"
)
E_LARGEST: Final[i64] = _e.add("largest_intruder", 1, 5, "There: 1 for a Larva to 5 for the Queen")
E_NOISE: Final[i64] = _e.add("noise", 1, 4, "How many of that Room's four exits have Noise")
E_TWO_NUMBERS: Final[i64] = _e.add("two_numbers", 1, 1, "This corridor has two of them")
E_LURKERS: Final[i64] = _e.add("lurkers", 1, 4, "That Room's neighbours that hold Intruders")
E_TO_TILE: Final[i64] = _e.add(
    "to_tile", len(SIGNED_TILES), 1, "It begins a shortest walk there, if you know where that is"
)
E_TO_NEAREST: Final[i64] = _e.add(
    "to_nearest",
    5,
    1,
    "The same for the Exit Room and the nearest Pod, unexplored Room, unseen type 1 tile, Object",
)
EXIT_SIZE: Final[i64] = _e.size

OBSERVATION: Final = Layout()
_o: Final = OBSERVATION

# The game
SETTINGS: Final[i64] = _o.add("settings", 2, 1, "Co-op; house rules")
SEAT_NUMBER: Final[i64] = _o.add("seat", SEATS, 1, "Your own seat, one-hot")
TIME: Final[i64] = _o.add("time", board.START_TIME + 1, 1, "The Time slot, one-hot")
CLOCKS: Final[i64] = _o.add(
    "clocks",
    3,
    16,
    "Rounds left, counting this one, to the end; to the Alert; to Autodestruction's token",
)
FLAGS: Final[i64] = _o.add(
    "flags",
    12,
    1,
    "Event Phase, your turn, Adrenaline, Time token active, Backup used, Rover away, Gate open, "
    "Isolation Room open, Autodestruction red, Intruder seen, Queen dead, CSS token on this slot",
)
ACTIONS_LEFT: Final[i64] = _o.add("actions_left", 1, 2, "In your turn")
POWER: Final[i64] = _o.add("power", 4, 1, "S-01, S-02, S-03 and the Elevator")
POWER_TOKENS: Final[i64] = _o.add("power_tokens", 4, 4, "The token's number in each place")
ELEVATOR: Final[i64] = _o.add("elevator", 3, 1, "Its Section, one-hot")
VENTING: Final[i64] = _o.add("venting", 2, _ROOMS, "The Room's number; 1 if it is yours")
MARKERS: Final[i64] = _o.add("markers", 2, 12, "Fire and Malfunction markers left in the pools")
BAG: Final[i64] = _o.add("bag", len(intruders.SPECIES), 12, "Tokens by species, Queen to Blank")
NEST_EGGS: Final[i64] = _o.add("nest_eggs", 1, 8, "The Nest's stock")
WEAKNESSES: Final[i64] = _o.add("weaknesses", 6, 8, "For each revealed one, the Knowledge it needs")
RESEARCHED: Final[i64] = _o.add("researched", 3, 1, "Egg, Carcass, Corpse")
COMPUTER: Final[i64] = _o.add("computer", LOCK_DOWN, 1, "The face-up card, one-hot")
STOCK: Final[i64] = _o.add("crafted_stock", 5, 3, "Copies of each Crafted Item")
EVENTS_OUT: Final[i64] = _o.add("events_out", len(intruders.EVENTS), 1, "Discarded or removed")
ATTACKS_OUT: Final[i64] = _o.add("attacks_out", len(intruders.ATTACKS), 5, "Discards by name")
CSS_WAIT: Final[i64] = _o.add("css_wait", 6, 15, "For each token, rounds until it is spent")
CSS_PODS: Final[i64] = _o.add("css_pods", 6 * 4, 1, "For each token: seen, then launches A, B, C")
RULED_OUT: Final[i64] = _o.add(
    "contingencies_ruled_out",
    len(tokens.CONTINGENCIES),
    2,
    "Tokens you know are not the Active one",
)
TOKEN_HOLDERS: Final[i64] = _o.add(
    "token_holders", 6, 6, "By position: 1 for the Pool, 2 for you, 3 for the next seat, and so on"
)
TOKENS_SEEN: Final[i64] = _o.add("tokens_seen", 6, 1, "By position")

# The map
POSITION: Final[i64] = _o.add("position", _ROOMS, 1, "Your Room, one-hot")
UNEXPLORED: Final[i64] = _o.add("unexplored", _ROOMS, 1, "By Room")
FIRE: Final[i64] = _o.add("fire", _ROOMS, 1, "By Room")
MALFUNCTION: Final[i64] = _o.add("malfunction", _ROOMS, 1, "By Room")
COUNTERS: Final[i64] = _o.add("item_counters", _ROOMS, 4, "By Room")
INTRUDERS: Final[i64] = _o.add("intruders", _ROOMS, intruders.FIGURES, "By Room")
LARGEST: Final[i64] = _o.add(
    "largest_intruder", _ROOMS, 5, "By Room: 1 for a Larva to 5 for the Queen"
)
OBJECTS: Final[i64] = _o.add("objects", _ROOMS, items.OBJECT_PIECES, "On the floor, by Room")
NOISE: Final[i64] = _o.add(
    "noise", board.CORRIDORS + 1, 1, "By corridor; the Technical Corridors last"
)
CLOSED: Final[i64] = _o.add("closed_doors", board.CORRIDORS, 1, "By corridor")
DESTROYED: Final[i64] = _o.add("destroyed_doors", board.CORRIDORS, 1, "By corridor")
TILE_ROOMS: Final[i64] = _o.add(
    "tile_rooms", DEALT_TILES, _ROOMS, "By tile: its Room number, if known"
)
TILE_NEARNESS: Final[i64] = _o.add("tile_nearness", DEALT_TILES, _FAR + 1, "By tile, if known")
TILE_TROUBLE: Final[i64] = _o.add(
    "tile_trouble", DEALT_TILES, 2, "By tile: Malfunction plus Intruder"
)
TOKEN_SYMBOLS: Final[i64] = _o.add(
    "exploration_seen", 6, _ROOMS, "By symbol: the number of an unexplored Room where you saw it"
)

# Around you
HERE_TILE: Final[i64] = _o.add("here_tile", len(tiles.TILES), 1, "One-hot")
HERE_FLAGS: Final[i64] = _o.add("here_flags", 4, 1, "Darkness, Combat, Fire, Malfunction")
HERE_OBJECTS: Final[i64] = _o.add(
    "here_objects", 4, 8, "Eggs, Carcasses, Corpses; the Item Counter"
)
HERE_POD: Final[i64] = _o.add(
    "here_pod", 2, 1, "You have seen that the next CSS token launches this Room's Pod; or does not"
)
HERE_INTRUDERS: Final[i64] = _o.add(
    "target_intruders",
    actions.EGGS - actions.INTRUDER,
    16,
    "By `intruder:` action, in your Room or the one you are aiming at: 1 more than its Injuries",
)
FIRST_EXIT: Final[i64] = _o.repeat("exit_", _e, board.EXITS, actions.EXIT)
LANDMARK_NEARNESS: Final[i64] = _o.add(
    "landmarks", LANDMARKS, _FAR + 1, "Isolation Room; Exit Room"
)

# Yours alone
HAND: Final[i64] = _o.add("hand", _CARDS - 1, 2, "By `card:` action")
HAND_CONTAMINATION: Final[i64] = _o.add(
    "hand_contamination", 3, 27, "In hand; proved Infected there; proved clean there"
)
ITEMS: Final[i64] = _o.add("items", _KINDS, 11, "Your Items and Objects by kind")
LOADED_LABELS: Final = [
    label for label, kind in enumerate(items.KIND_OF_LABEL) if items.ITEMS[kind].ammo[1]
]
AMMO: Final[i64] = _o.add("ammo", len(LOADED_LABELS), 8, "By `item:` action that has Ammo or uses")
FREE_SLOTS: Final[i64] = _o.add("free_hands", 1, 2, "Hand slots free")
OBJECTIVE: Final[i64] = _o.add("objectives", len(OBJECTIVES), 1, "Those you hold")
UNMET: Final[i64] = _o.add(
    "unmet", CONDITIONS.index("dead_1"), 1, "Conditions that they still need"
)
OTHER_OBJECTIVES: Final[i64] = _o.add(
    "other_objectives",
    (SEATS - 1) * MODE_OBJECTIVES,
    1,
    "For each other seat, those you know of, counted within the mode's decks",
)
FORESEEN_EVENTS: Final[i64] = _o.add(
    "foreseen_events", len(intruders.EVENTS), 1, "Known to be on top, or being looked at"
)
FORESEEN_ATTACKS: Final[i64] = _o.add("foreseen_attacks", len(intruders.BLOOD), 1, "Likewise")

# The seats, clockwise from you
FIRST_SEAT: Final[i64] = _o.repeat("seat_", _s, SEATS)

# Your open decision; all 0 when you have none
DECISION: Final[i64] = _o.add("decision", len(DECISIONS), 1, "One-hot")
STAGE: Final[i64] = _o.add(
    "stage", 1, 5, "Targets named, Interruptions played or Power tokens placed"
)
OTHER_PARTY: Final[i64] = _o.add("other_party", SEATS, 1, "Whom you are dealing with, one-hot")
EFFECT: Final[i64] = _o.add("effect", len(EFFECT_NAMES), 1, "The declared effect, and any it lends")
AIMED_ROOM: Final[i64] = _o.add("aimed_room", 1, _ROOMS, "The declared Room's number")
AIMED_EXIT: Final[i64] = _o.add("aimed_exit", board.EXITS, 1, "The declared corridor, if yours")
AIMED_SEAT: Final[i64] = _o.add("aimed_seat", SEATS, 1, "The declared Character, from you")
AIMED_SPECIES: Final[i64] = _o.add("aimed_species", 6, 1, "Queen to Larva, then the Eggs")
OWED: Final[i64] = _o.add("owed", 1, 4, "Cards still to pay")
PICKED: Final[i64] = _o.add(
    "picked_cards", _CARDS, 27, "Played or picked so far, by `card:` action"
)
GIVING: Final[i64] = _o.add("giving", _KINDS, 11, "The declared Items, or your side of a Trade")
GETTING: Final[i64] = _o.add("getting", _KINDS, 11, "The other side, by kind")
ATTACKER: Final[i64] = _o.add("attacker", len(intruders.SPECIES) - 1, 1, "One-hot")
ATTACK_CARD: Final[i64] = _o.add("attack_card", len(intruders.ATTACKS), 1, "One-hot")
SURPRISE: Final[i64] = _o.add("surprise", 2, 4, "The token's two numbers")
FACE: Final[i64] = _o.add("face", len(tokens.FACES), 1, "The die, one-hot")
EVENT: Final[i64] = _o.add("event", len(intruders.EVENTS), 1, "The Event being resolved, one-hot")
SYMBOL: Final[i64] = _o.add("symbol", 6, 1, "The Exploration token that you may skip, one-hot")

_p: Final = Layout()
P_HAND: Final[i64] = _p.add("hand", _CARDS, 27, "By `card:` action")
P_INFECTED: Final[i64] = _p.add("infected", 2, 7, "Infected cards owned, and in hand")
P_ITEMS: Final[i64] = _p.add("items", _KINDS, 11, "By kind")
P_OBJECTIVES: Final[i64] = _p.add("objectives", len(OBJECTIVES), 1, "Those held")
PRIVATE_SIZE: Final[i64] = _p.size

STATE: Final = Layout()
STATE.include("", OBSERVATION)
ACTIVE_CONTINGENCY: Final[i64] = STATE.add(
    "secret.contingency", len(tokens.CONTINGENCIES), 1, "The Active one, one-hot"
)
TRUE_TILE_ROOMS: Final[i64] = STATE.add(
    "secret.tile_rooms", DEALT_TILES, _ROOMS, "By tile: its Room number"
)
TRUE_TILE_NEARNESS: Final[i64] = STATE.add("secret.tile_nearness", DEALT_TILES, _FAR + 1, "By tile")
TRUE_SYMBOLS: Final[i64] = STATE.add(
    "secret.exploration", _ROOMS, 6, "By unexplored Room: its symbol, from 1"
)
TRUE_CSS: Final[i64] = STATE.add("secret.css_pods", 6 * 3, 1, "For each token: launches A, B, C")
TRUE_WEAKNESSES: Final[i64] = STATE.add("secret.weaknesses", 6, 8, "The Knowledge that each needs")
FIRST_PRIVATE: Final[i64] = STATE.repeat("secret.seat_", _p, SEATS)
