"""The read-only records that a view is made of. None means not known, or not applicable."""

from typing import NamedTuple


class Item(NamedTuple):
    id: str
    label: str  # As in the `item:` actions of its holder.
    ammo: int | None  # Or uses.
    bound: bool
    magazine: bool
    corpse_of: int | None


class Character(NamedTuple):
    seat: int
    name: str | None
    status: str
    room: int | None
    safe_order: int | None
    passed: bool
    last_action: str | None
    hand_size: int
    deck_size: int
    discards: tuple[str, ...]
    known_in_hand: tuple[str, ...]  # Cards that everyone can work out are there.
    contamination: int
    known_infected: int
    known_clean: int
    infected_in_hand: int  # Those of them that are known to be in the hand, like the next.
    clean_in_hand: int
    light_wounds: int
    serious_wounds: tuple[str, ...]  # Undressed.
    dressed_wounds: tuple[str, ...]
    slime: bool
    larva: bool
    signal: bool
    knowledge: int
    token_active: bool
    quest_locked: bool
    items: tuple[Item, ...]
    unknown_items: tuple[str, ...]  # Their colours.
    objectives: tuple[str, ...]  # Those that this player may hold, as far as you know.


class Intruder(NamedTuple):
    species: str
    injuries: int


class Exit(NamedTuple):
    number: int
    to: int | None  # None for the Technical Corridors.
    noise: bool
    door: str


class Room(NamedTuple):
    number: int
    section: int | None
    explored: bool
    tile: str | None
    exploration_token: str | None
    item_counter: int
    dark: bool
    fire: bool
    malfunction: bool
    seats: tuple[int, ...]
    intruders: tuple[Intruder, ...]
    objects: tuple[str, ...]
    corpses_of: tuple[int, ...]
    exits: tuple[Exit, ...]


class Facility(NamedTuple):
    time: int
    event_phase: bool
    first_player: int
    turn: int | None
    actions_left: int
    powered: tuple[str, ...]
    power_tokens: tuple[int, ...]  # On S-01, S-02, S-03 and the Elevator.
    backup_power: bool
    elevator: int
    rover_at_exit: bool
    gate_open: bool
    isolation_open: bool
    alert: int | None
    autodestruction: int | None
    autodestruction_red: bool
    venting: int | None
    fire_markers_left: int
    malfunction_markers_left: int
    nest_eggs: int
    queen_dead: bool
    computer_options: tuple[str, ...]
    weaknesses: tuple[str, ...]  # Revealed, by slot.
    researched: tuple[str, ...]


class Deck(NamedTuple):
    name: str
    size: int
    underneath: tuple[str | None, ...]  # Cards put under it, in the order they will be drawn.


class Piles(NamedTuple):
    decks: tuple[Deck, ...]
    bag: tuple[str, ...]
    crafted_stock: tuple[str, ...]
    event_discards: tuple[str, ...]
    removed_events: tuple[str, ...]
    attack_discards: tuple[str, ...]
    item_discards: tuple[str, ...]
    wound_discards: tuple[str, ...]
    foreseen: tuple[str, ...]  # Event and Attack cards that you know are on top, or are holding.


class CssToken(NamedTuple):
    slot: int | None  # None once spent.
    face: str | None


class ContingencyToken(NamedTuple):
    holder: int | None
    in_pool: bool
    face: str | None


class Question(NamedTuple):
    text: str
    stage: int
    other_party: int | None
    action: str | None  # The declared Action, with what is known of it below.
    effects: tuple[str, ...]
    effect_text: str
    cost: int
    target_room: int | None
    target_corridor: str | None
    target_seat: int | None
    target_intruder: str | None
    target_items: tuple[str, ...]
    picked: tuple[str, ...]
    giving: tuple[str, ...]
    getting: tuple[str, ...]
    attacker: str | None
    attack_card: str | None
    bag_token: str | None
    die: str | None
    event: str | None
