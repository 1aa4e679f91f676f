"""Where each fact lies in the observation and the state. The encoders fill them.

Rooms, Corridors, exits and seats are tables: equal blocks, one after another.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.layout import Layout
from nemesis_env.retaliation.actions import EXIT, ROOM, SEAT, TARGETS
from nemesis_env.retaliation.content.board import CORRIDOR_LOAD, CORRIDORS, EXITS, LAST_ROUND, ROOMS
from nemesis_env.retaliation.content.characters import (
    CARD_IDS,
    CONTAMINATION_CARDS,
    DECK_CARDS,
    FULL_OXYGEN,
    ROLES,
    SKULL,
)
from nemesis_env.retaliation.content.dice import NOISE_DIE, SECURE_IN_A_ROOM, SHOOT_FACES
from nemesis_env.retaliation.content.events import EVENTS
from nemesis_env.retaliation.content.exertion import EXERTION_IDS
from nemesis_env.retaliation.content.exploration import EXPLORATIONS
from nemesis_env.retaliation.content.fates import LANDER_STATES, PHASES, STATUSES, WAYS_OUT
from nemesis_env.retaliation.content.gear import HALF_AMMO, TOKEN_LABELS
from nemesis_env.retaliation.content.intruders import ATTACKS, BLANK, FIGURES, SPECIES, TELLING_HITS
from nemesis_env.retaliation.content.items import FIRST_SUPPORT, KINDS
from nemesis_env.retaliation.content.objectives import (
    COOP_TASKS,
    MISSION_TASKS,
    OBJECTIVES,
    PLAYER_CONDITIONS,
)
from nemesis_env.retaliation.content.robots import ROBOT_IDS
from nemesis_env.retaliation.content.rooms import TILES
from nemesis_env.retaliation.content.wounds import WOUND_IDS
from nemesis_env.retaliation.decisions import DECISIONS
from nemesis_env.retaliation.effects.catalogue import EFFECT_NAMES

SEATS: Final = 5
FAR: Final = 12  # Nearness is this less the Moves, at least 1; 0 is for no route at all.
_SIZES: Final = "1 for a Larva, 2 an Adult, 3 a Drone, 4 the Queen"
_CARDS: Final = len(CARD_IDS)
_ANY_CARDS: Final = DECK_CARDS + CONTAMINATION_CARDS
_EXERTIONS: Final = len(EXERTION_IDS)

_r: Final = Layout()
R_TILE: Final[i64] = _r.add("tile", 1, len(TILES), "Its printed id; 0 while Undiscovered")
R_NEARNESS: Final[i64] = _r.add("nearness", 1, FAR, "To you, ignoring Doors")
R_CHARACTERS: Final[i64] = _r.add("characters", 1, SEATS, "Active ones")
R_FIRE: Final[i64] = _r.add("fire", 1, 1, "Fire")
R_MALFUNCTION: Final[i64] = _r.add("malfunction", 1, 1, "Malfunction")
R_SECURE: Final[i64] = _r.add("secure", 1, SECURE_IN_A_ROOM, "Secure tokens")
R_INTRUDERS: Final[i64] = _r.add("intruders", 1, FIGURES, "How many")
R_LARGEST: Final[i64] = _r.add("largest", 1, 4, _SIZES)
ROOM_SIZE: Final[i64] = _r.size

_c: Final = Layout()
C_VALUE: Final[i64] = _c.add("value", 1, 5, "0 for no Corridor, its Noise value, 5 if Reinforced")
C_NOISE: Final[i64] = _c.add("noise", 1, 1, "A Noise marker")
C_DOOR: Final[i64] = _c.add("door", 1, 3, "1 if it can be Closed; 2 or 3 for one or two Closed")
C_INTRUDERS: Final[i64] = _c.add("intruders", 1, CORRIDOR_LOAD, "How many")
C_LARGEST: Final[i64] = _c.add("largest", 1, 4, _SIZES)
CORRIDOR_SIZE: Final[i64] = _c.size

_e: Final = Layout()
E_CORRIDOR: Final[i64] = _e.add("corridor", 1, 1, "There is one")
E_ODDS: Final[i64] = _e.add("noise_odds", 1, len(NOISE_DIE), "Noise die faces that pick it")
E_NOISE: Final[i64] = _e.add("noise", 1, 1, "A Noise marker")
E_DOORS: Final[i64] = _e.add("closed", 2, 1, "A Closed Door at the near end; at the far end")
E_INTRUDERS: Final[i64] = _e.add("intruders", 2, CORRIDOR_LOAD, "How many, and the largest")
E_UNEXPLORED: Final[i64] = _e.add("unexplored", 1, 1, "It leads to an empty slot")
E_BEYOND: Final[i64] = _e.add(
    "beyond", 5, 1, "Life Support, Fire, an Intruder, a Character, a Secure token"
)
E_TOWARDS: Final[i64] = _e.add("towards", 4, 1, "It is a shortest way to each of the `landmarks`")
E_NAMED: Final[i64] = _e.add("named", 1, 1, "Your decision, or the Move, is about it")
EXIT_SIZE: Final[i64] = _e.size

_s: Final = Layout()
S_STATUS: Final[i64] = _s.add("status", len(STATUSES), 1, "One-hot; all 0 if the seat is empty")
S_ROLE: Final[i64] = _s.add("character", len(ROLES), 1, "One-hot, by rising rank")
S_ROOM: Final[i64] = _s.add("room", 1, ROOMS, "Its row of the Room table, from 1")
S_NEARNESS: Final[i64] = _s.add("nearness", 1, FAR, "To you")
S_DAMAGE: Final[i64] = _s.add("damage", 1, SKULL, "Health lost")
S_OXYGEN: Final[i64] = _s.add("oxygen", 1, FULL_OXYGEN, "Oxygen")
S_WOUNDS: Final[i64] = _s.add("wounds", 1, 3, "Serious Wounds")
S_WOUND_KINDS: Final[i64] = _s.add(
    "wound_kinds", 2, len(WOUND_IDS), "The first two: their places among `wound:` actions, from 1"
)
S_WEAPONS: Final[i64] = _s.add(
    "weapons", 2, KINDS, "The first two: their places among `item:` actions, from 1"
)
S_MARKS: Final[i64] = _s.add(
    "marks",
    10,
    1,
    "Suffocating, Larva, Data token, Armor, Passed, Starting Player, has chosen an Objective, "
    "Exertion marker, holds an Exertion card, an Objective of yours wants them dead",
)
S_PILES: Final[i64] = _s.add("piles", 2, _ANY_CARDS, "Cards in hand, and in the deck")
S_DISCARDS: Final[i64] = _s.add("discards", DECK_CARDS, 1, "By card of the Character's deck")
S_CONTAMINATION: Final[i64] = _s.add(
    "contamination", 4, CONTAMINATION_CARDS, "Owned; in the discards; proved Infected; proved clean"
)
S_ITEMS: Final[i64] = _s.add("items", 3, FIRST_SUPPORT, "Backpack Items, Eggs, and ready weapons")
S_GEAR: Final[i64] = _s.add("gear", 4, 40, "Halves of Ammo; Grenade, Oxygen and Medpack tokens")
SEAT_SIZE: Final[i64] = _s.size

OBSERVATION: Final = Layout()
_o: Final = OBSERVATION

# The game
SETTINGS: Final[i64] = _o.add("settings", 3, 1, "Co-op or solo; Exertion; Deadly mode")
CLOCKS: Final[i64] = _o.add(
    "clocks", 4, LAST_ROUND, "The Round; then Rounds to the end, to the Lander, to Autodestruction"
)
PHASE: Final[i64] = _o.add("phase", len(PHASES), 1, ", ".join(PHASES))
ACTIONS_LEFT: Final[i64] = _o.add("actions_left", 1, 3, "In your Turn; 3 after an Injection")
LIFE_SUPPORT: Final[i64] = _o.add("life_support", 3, 1, "By Section")
LANDER: Final[i64] = _o.add("lander", len(LANDER_STATES), 1, ", ".join(LANDER_STATES))
ANTI_AIRCRAFT_STATE: Final[i64] = _o.add(
    "anti_aircraft", 3, 1, "Known to be inactive; known to be active; last set by another"
)
WAYS_OPEN: Final[i64] = _o.add("ways_out", len(WAYS_OUT), 1, "Open: " + ", ".join(WAYS_OUT))
MARKERS: Final[i64] = _o.add(
    "left", 5, 40, "Fire, Malfunction and Door markers; Corridor tiles; Eggs in the Nest"
)
STOCKS: Final[i64] = _o.add("gear_stocks", 8, 20, "By kind: the supply, then the Landing Zone's")
BAG: Final[i64] = _o.add("bag", len(SPECIES), 16, ", ".join(SPECIES))
QUEEN_STATE: Final[i64] = _o.add("queen", 3, 12, "On the map; her Hits; her cards left")
ROBOT_CARD: Final[i64] = _o.add("robot", len(ROBOT_IDS), 1, "One-hot, once revealed")
ROBOT_STATE: Final[i64] = _o.add(
    "robot_state", 3, ROOMS, "Its row of the Room table, from 1; its nearness; Malfunction"
)
EVENTS_OUT: Final[i64] = _o.add("events_out", len(EVENTS), 1, "In the discards")
ATTACKS_OUT: Final[i64] = _o.add("attacks_out", len(ATTACKS), 6, "In the discards, by design")
EXPLORATIONS_LEFT: Final[i64] = _o.add("explorations_left", len(EXPLORATIONS), 1, "In the deck")
EXERTIONS_USED: Final[i64] = _o.add("exertions_used", _EXERTIONS, 2, "By `exertion:` action")

# The map
ROOM_TABLE: Final[i64] = _o.repeat("room_", _r, ROOMS, ROOM)
CORRIDOR_TABLE: Final[i64] = _o.repeat("corridor_", _c, CORRIDORS)
TILE_NEARNESS: Final[i64] = _o.add("tile_nearness", len(TILES), FAR, "By tile, once Discovered")

# Around you, or around the Room that your decision's `exit:` actions count from
HERE_TILE: Final[i64] = _o.add("here_tile", len(TILES), 1, "One-hot")
HERE_SECTION: Final[i64] = _o.add("here_section", 3, 1, "One-hot")
HERE_STATE: Final[i64] = _o.add(
    "here",
    6,
    3,
    "It is not your own Room; Life Support; Fire; Malfunction; an Intruder; Secure tokens",
)
EXIT_TABLE: Final[i64] = _o.repeat("exit_", _e, EXITS, EXIT)
LANDMARKS: Final[i64] = _o.add(
    "landmarks",
    4,
    FAR,
    "Nearness of the Landing Zone; an open way out; a Room that your goal needs; an empty slot "
    "in a Section that holds one, or else anywhere",
)
TARGET_INTRUDERS: Final[i64] = _o.add(
    "target_intruders", len(TARGETS), FIGURES, "By `intruder:` action, here or where you are aiming"
)

# Yours alone
HAND_CARDS: Final[i64] = _o.add("hand", _CARDS, CONTAMINATION_CARDS, "By `card:` action")
OWN_ITEMS: Final[i64] = _o.add(
    "items", KINDS, 8, "By `item:` action. One with a Malfunction, always a single copy, counts 2"
)
OWN_TOKENS: Final[i64] = _o.add(
    "tokens", len(TOKEN_LABELS), 6, "By `token:` action, the Robot's too; a weapon's in halves"
)
OWN_STATE: Final[i64] = _o.add(
    "holding", 4, 20, "Free Hands; free belt slots; Items with a Malfunction; Plasma Gun charge"
)
OWN_WOUNDS: Final[i64] = _o.add("wounds", len(WOUND_IDS), 1, "By `wound:` action")
OWN_EXERTION: Final[i64] = _o.add("exertion", 2 * _EXERTIONS, 1, "The card held; the one returned")
OWN_OBJECTIVES: Final[i64] = _o.add(
    "objectives", len(OBJECTIVES), 2, "By `objective:` action: 1 if held, 2 if also met"
)
MISSION: Final[i64] = _o.add("mission_task", len(MISSION_TASKS), 1, "One-hot")
TASKS: Final[i64] = _o.add("tasks", len(COOP_TASKS), 1, "Those of a solo or co-op game")
MET: Final[i64] = _o.add("met", PLAYER_CONDITIONS, 1, "The conditions that hold now")
UNMET: Final[i64] = _o.add(
    "unmet", PLAYER_CONDITIONS, 1, "Those that your Objectives, or the team's tasks, still need"
)
OTHER_OBJECTIVES: Final[i64] = _o.add(
    "other_objectives",
    2 * (SEATS - 1),
    len(OBJECTIVES),
    "For each other seat, those that you have seen: their places among `objectives`, from 1",
)

# The seats, clockwise from you
SEAT_TABLE: Final[i64] = _o.repeat("seat_", _s, SEATS, SEAT)

# Your open decision; all 0 when you have none
DECISION: Final[i64] = _o.add("decision", len(DECISIONS), 1, "One-hot")
EFFECT: Final[i64] = _o.add("effect", len(EFFECT_NAMES), 1, "One-hot")
AMOUNT: Final[i64] = _o.add(
    "amount", 1, _ANY_CARDS, "Cards owed, Hits, moves, Items to keep, or Contamination picked"
)
PICKED: Final[i64] = _o.add("picked_cards", DECK_CARDS, 1, "Played or picked, by card of your deck")
CONCERNED: Final[i64] = _o.add(
    "items_concerned", KINDS, 2, "1 if in use, on view or offered to you; 2 if you would give it"
)
TOKEN_CONCERNED: Final[i64] = _o.add("token_concerned", HALF_AMMO + 1, 2, "Likewise, by kind")
OTHER_PARTY: Final[i64] = _o.add("other_party", SEATS, 1, "Whom you are dealing with, one-hot")
INTRUDER_CONCERNED: Final[i64] = _o.add(
    "intruder_concerned", BLANK, TELLING_HITS + 1, "By species: 1 more than its Hits"
)
FACE: Final[i64] = _o.add(
    "face", len(SHOOT_FACES), 1, "Shoot die: Critical, Ammo, 2 to 5. Burst die: at its number"
)
COMMANDED: Final[i64] = _o.add("commanded", 3, 1, "Move, Shoot, Burst")

_p: Final = Layout()
P_HAND: Final[i64] = _p.add("hand", DECK_CARDS, 1, "By card of the Character's deck")
P_INFECTED: Final[i64] = _p.add(
    "contamination", 3, CONTAMINATION_CARDS, "In hand; Infected there; Infected in all"
)
P_ITEMS: Final[i64] = _p.add("items", KINDS, 8, "As in the observation")
P_OBJECTIVES: Final[i64] = _p.add("objectives", len(OBJECTIVES), 2, "1 if held, 2 if also met")
P_EXERTION: Final[i64] = _p.add("exertion", _EXERTIONS, 1, "The card held")
PRIVATE_SIZE: Final[i64] = _p.size

STATE: Final = Layout()
STATE.include("", OBSERVATION)
TRUE_ANTI_AIRCRAFT: Final[i64] = STATE.add("secret.anti_aircraft", 1, 1, "It is active")
BAGGED_ADULTS: Final[i64] = STATE.add("secret.bag", 1, 64, "Adults on the backs of its tokens")
PRIVATE_TABLE: Final[i64] = STATE.repeat("secret.seat_", _p, SEATS)
