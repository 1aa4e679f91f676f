"""What the Event cards do. event_phase.py resolves them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice
from nemesis_env.core.bits import NONE, bit, count, has, lowest, members, put
from nemesis_env.lockdown.actions import ITEM
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import (
    ALL_CORRIDORS,
    CORRIDORS_OF,
    ELEVATOR,
    ELEVATOR_ROOMS,
    ENTRANCE_ROOMS,
    NO_SECTION,
    SECTION_OF,
    SECTION_ROOMS,
    TECHNICAL,
    corridors_touching,
    neighbours,
)
from nemesis_env.lockdown.content.characters import INFECTED
from nemesis_env.lockdown.content.fates import BY_EVENT
from nemesis_env.lockdown.content.intruders import ADULT, BREEDER, FIGURES_OF, LARVA, QUEEN
from nemesis_env.lockdown.content.items import ALL_ITEMS, EGG, WEAPONS
from nemesis_env.lockdown.content.tiles import (
    COOLING_SYSTEM,
    GREEN_TILES,
    NEST,
    POD_ROOMS,
    POWER_ROOMS,
)
from nemesis_env.lockdown.rules import facility
from nemesis_env.lockdown.rules.attacks import FROM_THE_DARK, attack_with_all
from nemesis_env.lockdown.rules.cards import gain_contamination, scan, take_from_deck
from nemesis_env.lockdown.rules.doors import reopen_doors
from nemesis_env.lockdown.rules.intruders import (
    add_token,
    figures_in,
    hide_all,
    infect,
    move_all,
    out_of_combat,
    place,
    rooms_holding,
)
from nemesis_env.lockdown.rules.items import (
    discard_object,
    drop,
    labelled,
    labels,
    loaded,
    total_ammo,
    use_ammo,
)
from nemesis_env.lockdown.rules.noise import encounter
from nemesis_env.lockdown.rules.wounds import (
    contaminate,
    gain_larva,
    infest,
    light_wound,
    serious_wound,
)
from nemesis_env.lockdown.state import State

Test = Callable[[State, Character], bool]


@dataclass(frozen=True)
class EventEffect:
    """`main` happens once, then `each` for every Character in turn.

    Those in Darkness for whom `threatens` holds may react. The rest of them are `g.darkened`:
    `dark_each` applies to each, or `dark` to their Rooms. Where a card's two parts are one effect,
    `also` gives the Rooms that the main part adds to those.
    """

    text: str
    main: Callable[[State], None] | None = None
    each: Callable[[State, Character], None] | None = None
    dark_text: str = ""
    threatens: Test | None = None
    dark: Callable[[State, i64], None] | None = None
    also: Callable[[State], i64] | None = None
    dark_each: Callable[[State, Character], None] | None = None


def _break_all(g: State, rooms: i64) -> None:
    for room in members(rooms):
        facility.break_room(g, room)


def _burn_all(g: State, rooms: i64) -> None:
    for room in members(rooms):
        facility.start_fire(g, room)


def _stirs(g: State, rooms: i64) -> None:
    facility.add_noise(g, corridors_touching(rooms))


def _in_nest(g: State, c: Character) -> bool:
    return g.tile_at(c.room) & NEST != 0


def _has_quiet_corridor(g: State, c: Character) -> bool:
    return CORRIDORS_OF[c.room] & ~g.noise != 0


def _bleeding(g: State) -> i64:
    seats: i64 = 0
    for c in g.crew:
        if c.active and c.undressed:
            seats |= bit(c.seat)
    return seats


def _traceable(g: State, c: Character) -> bool:
    section: i64 = SECTION_OF[c.room]
    if section == NO_SECTION or not c.undressed or not c.hand:
        return False
    return figures_in(g, SECTION_ROOMS[section]) & out_of_combat(g) != 0


def _rooms_of_easy_prey(g: State) -> i64:
    rooms: i64 = 0
    for c in g.in_turn_order(_bleeding(g)):
        if not c.hand:
            rooms |= bit(c.room)
    return rooms


def _blood_trace(g: State, prey: i64) -> None:
    """Both parts at once, since Darkness only widens whom the Intruders are drawn to."""
    for section in SECTION_ROOMS:
        rooms = prey & section
        if rooms:
            move_all(g, figures_in(g, section) & out_of_combat(g), lowest(rooms))


def _blue_screen(g: State) -> None:
    rooms = facility.powered_computers(g)
    _break_all(g, rooms & -rooms)


def _consuming_fire(g: State) -> None:
    reached: i64 = 0
    for room in members(g.fire):
        if g.counters[room]:
            g.counters = put(g.counters, room, 0)
            g.tell("counter", "The Item Counter of {room} falls to {n}", room, 0)
        reached |= neighbours(room, g.closed_doors)
    _burn_all(g, reached)


def _coolant_leak(g: State) -> None:
    room = g.rooms_with(COOLING_SYSTEM)
    if room & g.malfunction:
        facility.start_autodestruction(g)
    else:
        _break_all(g, room)


def _damage(g: State) -> None:
    _break_all(g, rooms_holding(g, FIGURES_OF[ADULT] | FIGURES_OF[BREEDER] | FIGURES_OF[QUEEN]))


def _egg_protection(g: State, c: Character) -> None:
    if _in_nest(g, c) or c.kinds & EGG:
        encounter(g, c, NONE)


def _scorch(g: State, c: Character) -> None:
    if g.tile_at(c.room) & POD_ROOMS and not c.hand:
        serious_wound(g, c, BY_EVENT)


def _hatching(g: State) -> None:
    if g.nest_eggs:
        discard_object(g, lowest(g.nest_eggs))
        g.tell("egg_hatches", "The Nest loses an Egg")
    infested = False
    for c in g.in_turn_order(g.seats_in(g.rooms_with(NEST))):
        if not c.hand:
            infest(g, c)
            infested = True
    if not infested:
        add_token(g, LARVA)


def _kickstopper(g: State) -> None:
    facility.set_power(g, g.powered & ~bit(ELEVATOR))
    _break_all(g, ELEVATOR_ROOMS)


def _leaving_the_shell(g: State, c: Character) -> None:
    if c.larva:
        if scan(g, c, gain_contamination(g, c)) & INFECTED:
            infect(g, c)
        return
    cards = take_from_deck(g, c, 4)
    if scan(g, c, cards) & INFECTED:
        gain_larva(g, c)
    c.discards |= cards
    c.exposed &= ~cards
    g.tell("discard", "{seat} turns over and discards {cards}", c.seat, cards)


def _attack_darkened(g: State, rooms: i64) -> None:
    attack_with_all(g, figures_in(g, rooms), NONE, FROM_THE_DARK)


def _noise_in_corridors(g: State) -> None:
    if has(g.noise, TECHNICAL):
        g.fire_markers = max(g.fire_markers - 1, count(g.fire))
        g.malfunction_markers = max(g.malfunction_markers - 1, count(g.malfunction))
        template = "The game now has {n} Fire and {total} Malfunction markers"
        g.tell("markers_lost", template, g.fire_markers, g.malfunction_markers)
    facility.add_noise(g, bit(TECHNICAL))


def _can_panic(g: State, c: Character) -> bool:
    return c.hand != 0 and c.kinds & ALL_ITEMS != 0


def _panic(g: State, c: Character) -> None:
    if total_ammo(g, c, WEAPONS) >= 2:
        g.push(LoseAmmo(c.seat))
        g.push(LoseAmmo(c.seat))
    else:
        g.push(LoseItem(c.seat))


def _panic_if_empty_handed(g: State, c: Character) -> None:
    if not c.hand:
        _panic(g, c)


class LoseAmmo(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(ITEM, loaded(g, g.crew[self.seat], WEAPONS))

    def choose(self, g: State, action: i64) -> None:
        weapon = labelled(g, g.crew[self.seat].items, action - ITEM)
        use_ammo(g, weapon)
        g.tell("lose_ammo", "{seat} loses 1 Ammo from the {item}", self.seat, weapon)


class LoseItem(Choice):
    def offer(self, g: State) -> None:
        g.offer_each(ITEM, labels(g.crew[self.seat].items, ALL_ITEMS))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        drop(g, c, labelled(g, c.items, action - ITEM))


def _power_surge(g: State) -> None:
    g.backup_power = False
    g.tell("backup_power", "The Time token is inactive")


def _summon_adults(g: State, rooms: i64) -> None:
    for room in members(rooms):
        place(g, ADULT, room)


_STIRS_IN_THE_DARK: Final = "Noise fills the corridors of each Character's Room"

EVENT_EFFECTS: Final = {
    "blood_trace": EventEffect(
        "In each Section, Intruders out of Combat go to the lowest-numbered Room with a bleeding, "
        "empty-handed Character",
        dark_text="Bleeding Characters with cards in hand count too",
        threatens=_traceable,
        dark=_blood_trace,
        also=_rooms_of_easy_prey,
    ),
    "blue_screen": EventEffect(
        "The lowest-numbered working, powered Computer Room gets a Malfunction", _blue_screen
    ),
    "bulkheads_open": EventEffect(
        "Every Closed Door opens",
        lambda g: reopen_doors(g, ALL_CORRIDORS),
        dark_text=_STIRS_IN_THE_DARK,
        threatens=_has_quiet_corridor,
        dark=_stirs,
    ),
    "consuming_fire": EventEffect(
        "Burning Rooms lose their Items, and Fire spreads next door, except past a Closed Door",
        _consuming_fire,
    ),
    "coolant_leak": EventEffect(
        "The Cooling System gets a Malfunction; if it had one, Autodestruction starts",
        _coolant_leak,
    ),
    "damage": EventEffect(
        "Each Room with an Adult, Breeder or Queen gets a Malfunction",
        _damage,
        dark_text="Each Character's Room gets a Malfunction",
        threatens=lambda g, c: facility.can_malfunction(g, c.room),
        dark=_break_all,
    ),
    "egg_protection": EventEffect(
        "Each Character in the Nest or carrying an Egg has an Encounter",
        each=_egg_protection,
        dark_text="Each Character gains 1 Contamination card",
        threatens=lambda g, c: g.contamination_deck.size() > 0,
        dark_each=contaminate,
    ),
    "fire_in_the_hole": EventEffect(
        "The Cargo Sending Systems catch Fire; empty-handed Characters there take 1 Serious Wound",
        lambda g: _burn_all(g, g.rooms_with(POD_ROOMS)),
        _scorch,
    ),
    "hatching": EventEffect(
        "The Nest loses an Egg; empty-handed Characters there are Infested, "
        "or else a Larva token goes into the bag",
        _hatching,
        dark_text="Empty-handed Characters outside the Nest are Infested",
        threatens=lambda g, c: not c.hand and not _in_nest(g, c),
        dark_each=infest,
    ),
    "kickstopper": EventEffect(
        "The Elevator loses Power and its three Rooms get a Malfunction", _kickstopper
    ),
    "leaving_the_shell": EventEffect(
        "With a Larva: gain and scan a Contamination card, and die if it is Infected. "
        "Without: discard 4 cards off your deck, and gain a Larva if one is Infected",
        each=_leaving_the_shell,
    ),
    "lurking": EventEffect(
        "Intruders out of Combat hide",
        lambda g: hide_all(g, out_of_combat(g)),
        dark_text="Intruders in Combat attack",
        threatens=lambda g, c: g.in_combat(c),
        dark=_attack_darkened,
    ),
    "nest": EventEffect(
        "Noise fills the corridors of the Nest",
        lambda g: _stirs(g, g.rooms_with(NEST)),
        dark_text=_STIRS_IN_THE_DARK,
        threatens=_has_quiet_corridor,
        dark=_stirs,
    ),
    "noise_in_corridors": EventEffect(
        "The Technical Corridors get Noise; if they had it, the Fire and Malfunction pools lose 1",
        _noise_in_corridors,
        dark_text="Characters at a Technical Corridor entrance take 1 Light Wound",
        threatens=lambda g, c: has(ENTRANCE_ROOMS, c.room),
        dark_each=lambda g, c: light_wound(g, c, BY_EVENT),
    ),
    "panic": EventEffect(
        "Empty-handed Characters lose 2 Ammo, or an Item if they have less",
        each=_panic_if_empty_handed,
        dark_text="So do Characters with cards in hand",
        threatens=_can_panic,
        dark_each=_panic,
    ),
    "power_surge": EventEffect("The Time token turns inactive", _power_surge),
    "sanitary_network_failure": EventEffect(
        "Each green Room gets a Malfunction", lambda g: _break_all(g, g.rooms_with(GREEN_TILES))
    ),
    "scent_of_blood": EventEffect(
        "Noise fills the corridors of each bleeding Character's Room",
        lambda g: _stirs(g, g.rooms_of(_bleeding(g))),
        dark_text="An Adult appears with each bleeding Character who is out of Combat",
        threatens=lambda g, c: c.undressed != 0 and not g.in_combat(c),
        dark=_summon_adults,
    ),
    "short_circuit": EventEffect(
        "Each working, powered Computer Room catches Fire",
        lambda g: _burn_all(g, facility.powered_computers(g)),
    ),
    "thats_hot": EventEffect(
        "The Backup Power Supply and the Power Generator catch Fire",
        lambda g: _burn_all(g, g.rooms_with(POWER_ROOMS)),
    ),
}
