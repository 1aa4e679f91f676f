"""Drawing an Event, and what each does (R-ROUND-6). A sentence finds its targets as it starts."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has, lowest, members, when
from nemesis_env.retaliation.actions import ITEM, NO
from nemesis_env.retaliation.content.board import (
    ALL_ROOMS,
    LANDING_ZONE,
    ORIENTED,
    ROOMS,
    SECTION_GAPS,
    SECTION_ROOMS,
    either_end,
    gaps_around,
    links_of,
    rooms_beyond,
    spread,
)
from nemesis_env.retaliation.content.dice import NOISE_FACES
from nemesis_env.retaliation.content.events import EVENTS
from nemesis_env.retaliation.content.fates import OF_ECLOSION, OF_EVENT
from nemesis_env.retaliation.content.intruders import ADULT, DRONE, LARVA, QUEEN
from nemesis_env.retaliation.content.rooms import (
    COMPUTERS,
    COOLING_SYSTEM,
    LIFE_SUPPORT_CONTROLS,
    NEST,
    REACTOR,
)
from nemesis_env.retaliation.rules.bag import add_queen_tokens, add_tokens
from nemesis_env.retaliation.rules.cards import discard, draw
from nemesis_env.retaliation.rules.contamination import ecloses, infection
from nemesis_env.retaliation.rules.death import die
from nemesis_env.retaliation.rules.exertion import watch_exertion
from nemesis_env.retaliation.rules.facility import noise_value
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.health import contaminate, harm
from nemesis_env.retaliation.rules.intruders import hunt, place, place_in_corridor
from nemesis_env.retaliation.rules.markers import (
    break_robot,
    break_room,
    place_fire,
    place_noise,
    spend_secure,
)
from nemesis_env.retaliation.rules.noise import Hazard, NoiseRoll, resolve_noise
from nemesis_env.retaliation.rules.oxygen import lose_oxygen
from nemesis_env.retaliation.rules.supplies import SpendAmmo, ready_weapons
from nemesis_env.retaliation.rules.systems import can_start_autodestruction, start_autodestruction
from nemesis_env.retaliation.state import State

Deed = Callable[[State], None]


@final
class Sentences:
    def __init__(self, text: str, *deeds: Deed) -> None:
        self.text = text
        self.deeds = list(deeds)


def _burn(g: State, rooms: i64) -> None:
    for room in members(rooms):
        place_fire(g, room)


def _break(g: State, rooms: i64) -> None:
    for room in members(rooms):
        break_room(g, room)


def _infest(g: State, corridors: i64, species: i64, number: i64 = 1) -> None:
    for corridor in members(corridors):
        place_in_corridor(g, species, corridor, number)


def _breathable_rooms(g: State) -> i64:
    rooms: i64 = 0
    for section in members(g.life_support):
        rooms |= SECTION_ROOMS[section]
    return rooms


def _beside_characters(g: State) -> i64:
    return g.corridors & gaps_around(g.character_rooms())


class _ResolveNoise(Step):
    """The markers in the Corridors `subject`, one after another."""

    def run(self, g: State) -> None:
        if self.subject:
            g.push(_ResolveNoise(NONE, self.subject & self.subject - 1))
            resolve_noise(g, lowest(self.subject), NONE)


def _breaking_in(g: State) -> None:
    for room in members(g.secured):
        spend_secure(g, room)


def _damage(g: State) -> None:
    _break(g, g.intruder_rooms)


def _break_burning_rooms(g: State) -> None:
    _break(g, g.fire)


def _spread_by_quietest_corridors(g: State) -> None:
    reached: i64 = 0
    for room in members(g.fire):
        least: i64 = len(NOISE_FACES)
        quietest: i64 = 0
        for corridor in members(g.adjacent(room)):
            if noise_value(g, corridor) < least:
                least = noise_value(g, corridor)
                quietest = 0
            if noise_value(g, corridor) == least:
                quietest |= bit(corridor)
        reached |= rooms_beyond(room, quietest & g.passable(room))
    _burn(g, reached)


def _fill_nest(g: State, species: i64) -> None:
    for room in members(g.rooms_showing(NEST)):
        place(g, species, room, NONE)


def _drone_in_nest(g: State) -> None:
    _fill_nest(g, DRONE)


def _drones_in_section_c(g: State) -> None:
    _infest(g, g.unexplored & SECTION_GAPS[2], DRONE)


def _fire_breath(g: State) -> None:
    open_links = links_of(g.corridors & ~g.unexplored & ~either_end(g.closed_doors))
    _burn(g, spread(g.fire, open_links) & _breathable_rooms(g))


def _generators_overheat(g: State) -> None:
    for room in members(g.rooms_showing(LIFE_SUPPORT_CONTROLS)):
        if g.breathable(room):
            place_fire(g, room)
        else:
            break_room(g, room)


def _larva_in_nest(g: State) -> None:
    _fill_nest(g, LARVA)


def _larvae_beside_characters(g: State) -> None:
    _infest(g, g.unexplored & _beside_characters(g), LARVA)


def _landing_zone_explodes(g: State) -> None:
    place_fire(g, LANDING_ZONE)
    break_room(g, LANDING_ZONE)


def _leaving_the_shell(g: State) -> None:
    hosts: i64 = 0
    for c in g.crew:
        hosts |= when(c.larva, bit(c.seat))
    g.push_for_each(_Examine, g.active_seats() & ~hosts)
    g.push_for_each(_Gestate, g.active_seats() & hosts)


class _Gestate(Step):
    def run(self, g: State) -> None:
        g.push(_Eclose(self.seat))
        watch_exertion(g)
        contaminate(g, g.crew[self.seat])


class _Eclose(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active and ecloses(g, c):
            die(g, c, OF_ECLOSION)
            place(g, ADULT, c.room, NONE)


class _Examine(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            draw(g, c, 4)
            infection(g, c, False)
            discard(g, c, c.hand)


def _life_support_failure(g: State) -> None:
    g.life_support = 0
    _break(g, g.rooms_showing(LIFE_SUPPORT_CONTROLS))


def _no_way_out(g: State) -> None:
    _infest(g, g.adjacent(LANDING_ZONE) & ~g.reinforced, ADULT, 4)


def _overwhelming_enemies(g: State) -> None:
    _infest(g, g.noise & _beside_characters(g), DRONE)


def _panic(g: State) -> None:
    threatened: i64 = 0
    for c in g.crew:
        if c.active and (g.in_combat(c) or g.adjacent(c.room) & g.intruder_corridors):
            threatened |= bit(c.seat)
    g.push_for_each(Panic, threatened)


class Panic(Choice):
    """Spend Ammo from a weapon, or lose Oxygen."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer_each(ITEM, ready_weapons(g, g.crew[self.seat]))

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            lose_oxygen(g, g.crew[self.seat])
        else:
            g.push(SpendAmmo(self.seat, action - ITEM))


def _protect_and_serve(g: State) -> None:
    if not has(g.figures, QUEEN):
        add_tokens(g, DRONE, 2)
        return
    for _ in range(2):
        place(g, DRONE, g.spaces[QUEEN], NONE, False)


def _reactor_overheating(g: State) -> None:
    rooms = g.rooms_showing(COOLING_SYSTEM | REACTOR)
    if rooms & g.malfunction and can_start_autodestruction(g):
        start_autodestruction(g)
    _break(g, rooms)


def _rise_of_the_machine(g: State) -> None:
    break_robot(g)
    break_room(g, g.robot_room)
    harm(g, g.seats_in(bit(g.robot_room)), 2, OF_EVENT)


def _scent_of_prey(g: State) -> None:
    g.push(_ResolveNoise(NONE, g.noise & _beside_characters(g)))


def _short_circuit(g: State) -> None:
    _burn(g, g.malfunction & _breathable_rooms(g))


def _system_failure(g: State) -> None:
    _break(g, g.rooms_showing(COMPUTERS))


def _the_queen_awakens(g: State) -> None:
    if not g.queen_dead:
        add_queen_tokens(g)


MAIN_EFFECTS: Final = {
    "breaking_in": Sentences("Every Room loses 1 Secure token", _breaking_in),
    "damage": Sentences("Malfunction on each Room with an Intruder", _damage),
    "damaging_fire": Sentences(
        "Malfunction on each burning Room. Each then spreads Fire through its Corridors of "
        "lowest value",
        _break_burning_rooms,
        _spread_by_quietest_corridors,
    ),
    "egg_protection": Sentences(
        "2 Drones in the Nest, then 1 in each Unexplored Corridor of Section C",
        _drone_in_nest,
        _drone_in_nest,
        _drones_in_section_c,
    ),
    "fire_breath": Sentences(
        "Fire spreads from every burning Room, to where Life Support is active", _fire_breath
    ),
    "generators_overheat": Sentences(
        "Each Life Support Control gets Fire if its Section is active, or else a Malfunction",
        _generators_overheat,
    ),
    "hatching": Sentences(
        "1 Larva in the Nest, then 1 in each Unexplored Corridor beside a Character",
        _larva_in_nest,
        _larvae_beside_characters,
    ),
    "landing_zone_explodes": Sentences(
        "Fire and a Malfunction on the Landing Zone", _landing_zone_explodes
    ),
    "leaving_the_shell": Sentences(
        "Those with a Larva gain 1 Contamination, shuffle all their cards and face Eclosion. The "
        "others draw 4 cards, do the Infection Procedure and discard their hands",
        _leaving_the_shell,
    ),
    "life_support_failure": Sentences(
        "All Life Support becomes inactive, and each Control gets a Malfunction",
        _life_support_failure,
    ),
    "no_way_out": Sentences(
        "4 Adults in each Corridor of the Landing Zone that is not Reinforced", _no_way_out
    ),
    "overwhelming_enemies": Sentences(
        "Each Noise marker beside a Character becomes a Drone", _overwhelming_enemies
    ),
    "panic": Sentences(
        "Whoever has an Intruder in their Room or beside it loses 1 Oxygen or spends Ammo", _panic
    ),
    "protect_and_serve": Sentences(
        "2 Drones join the Queen without attacking. If she is not on the map, the bag gains 2 "
        "Drone tokens",
        _protect_and_serve,
    ),
    "reactor_overheating": Sentences(
        "Autodestruction starts if the Cooling System or Reactor has a Malfunction. Both then "
        "get one",
        _reactor_overheating,
    ),
    "rise_of_the_machine": Sentences(
        "Malfunctions on the Robot and its Room, where Characters lose 2 Health",
        _rise_of_the_machine,
    ),
    "scent_of_prey": Sentences("Resolve each Noise marker beside a Character", _scent_of_prey),
    "short_circuit": Sentences(
        "Rooms with a Malfunction catch Fire where Life Support is active", _short_circuit
    ),
    "system_failure": Sentences("Malfunction on each Computer Room", _system_failure),
    "the_queen_awakens": Sentences(
        "Unless the Queen is dead, the bag gains all her tokens", _the_queen_awakens
    ),
}


def _roll(g: State) -> None:
    g.push_for_each(NoiseRoll, g.active_seats())


def _hazard(g: State) -> None:
    g.push_for_each(Hazard, g.seats_in(ALL_ROOMS & ~g.secured))


def _resolve(g: State) -> None:
    g.push(_ResolveNoise(NONE, g.noise & g.unexplored))


def _seed(g: State) -> None:
    place_noise(g, g.unexplored)


def _shuffle(g: State) -> None:
    g.event_deck.reshuffle()


SECONDARY_EFFECTS: Final = {
    "roll": Sentences("Each Character makes a Noise roll", _roll),
    "hazard": Sentences("Each Character whose Room has no Secure token meets a Hazard", _hazard),
    "resolve": Sentences("Resolve each Noise marker in an Unexplored Corridor", _resolve),
    "seed": Sentences("Noise in each Unexplored Corridor", _seed),
    "shuffle": Sentences("Reshuffle the Event deck, with this card and the discards", _shuffle),
}

_DEEDS: Final = [
    MAIN_EFFECTS[event.id].deeds + SECONDARY_EFFECTS[event.secondary].deeds for event in EVENTS
]
_MOVING: Final = vec[i64]([sum([ORIENTED[way] for way in event.corridors]) for event in EVENTS])


class DrawEvent(Step):
    def run(self, g: State) -> None:
        card = g.event = g.event_deck.draw(g.chance)
        g.event_deck.discard(card)
        g.tell("event", "The Event is {event}", card)
        g.push(_Sentence(NONE, card))
        if EVENTS[card].rooms:
            g.push(_StirRooms())
        g.push(_Advance(NONE, g.intruder_corridors & _MOVING[card], ROOMS))


class _StirRooms(Step):
    def run(self, g: State) -> None:
        g.push(_Advance(NONE, g.intruder_rooms))


class _Advance(Step):
    """R-IMOVE-6, for the set of Rooms `subject`, or of Corridors if `detail` is ROOMS."""

    def run(self, g: State) -> None:
        if self.subject:
            g.push(_Advance(NONE, self.subject & self.subject - 1, self.detail))
            figures = figures_in(g, self.detail + lowest(self.subject))
            if figures:
                hunt(g, figures, NONE)


class _Sentence(Step):
    """Number `detail` of the Event `subject`."""

    def run(self, g: State) -> None:
        deeds = _DEEDS[self.subject]
        if self.detail == len(deeds):
            g.event = NONE
            return
        g.push(_Sentence(NONE, self.subject, self.detail + 1))
        deeds[self.detail](g)
