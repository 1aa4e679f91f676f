"""Venting and the Event Phase: steps 3a to 10 of a round (L-ROUND-1)."""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has, lowest, members, put
from nemesis_env.lockdown.actions import CARD, NO
from nemesis_env.lockdown.content.board import (
    BLUE_THRESHOLDS,
    ISOLATION_OPENS,
    RED_THRESHOLDS,
    SECTION_CORRIDORS,
    SECTIONS,
    corridors_touching,
)
from nemesis_env.lockdown.content.characters import FEEL_OF_THE_DARK, INCONSPICUOUS, MAX_KNOWLEDGE
from nemesis_env.lockdown.content.fates import (
    ACTIVE,
    BY_FAILED_LAUNCH,
    BY_VENTING,
    EVACUATED,
    IN_POD,
)
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    BLANK,
    BREEDER,
    CREEPER,
    EVENTS,
    FIGURES_OF,
    FIRE_WEAKNESS,
    LARVA,
    QUEEN,
    TOKEN_SPECIES,
)
from nemesis_env.lockdown.content.items import EGG_TOKENS
from nemesis_env.lockdown.content.tiles import NEST
from nemesis_env.lockdown.content.tokens import BAG_STREAM, CSS_DESIGN, CSS_TOKENS
from nemesis_env.lockdown.rules import ending, facility, intruders
from nemesis_env.lockdown.rules.attacks import PLAIN, attack_with_all, weakest
from nemesis_env.lockdown.rules.cards import play_reaction
from nemesis_env.lockdown.rules.darkness import crack_glowstick, offer_glowstick
from nemesis_env.lockdown.rules.events import EVENT_EFFECTS
from nemesis_env.lockdown.rules.fighting import destroy_eggs
from nemesis_env.lockdown.rules.knowledge import exploits
from nemesis_env.lockdown.rules.noise import encounter, roll_noise
from nemesis_env.lockdown.rules.wounds import lay_down, serious_wound
from nemesis_env.lockdown.state import State

_EFFECT_OF: Final = [EVENT_EFFECTS[card.id] for card in EVENTS]


class EventPhase(Step):
    def run(self, g: State) -> None:
        if g.venting != NONE:
            _vent(g, g.venting)
        g.event_phase = True
        g.tell("event_phase", "Event Phase")
        g.push(DevelopBag())
        g.push(DrawEvent())
        g.push(FireDamage())
        g.push(IntrudersAttack())
        g.push(AdvanceTime())
        if g.time in g.css_slots:
            _launch_pods(g, g.css_slots.index(g.time))


def _vent(g: State, room: i64) -> None:
    g.venting = NONE
    g.tell("vent", "{room} is vented", room)
    for figure in intruders.lined_up(g, room):
        intruders.kill(g, figure)
    for c in g.characters_in(room):
        lay_down(g, c, BY_VENTING)
    ending.check_who_is_left(g)


def _launch_pods(g: State, token: i64) -> None:
    """L-CSS-3."""
    face: i64 = g.css_faces[token]
    g.css_slots = put(g.css_slots, token, 0)
    g.tell("launch", "The CSS token shows {css}", face)
    for c in g.crew:
        c.css_seen |= bit(token)
    waiting = g.in_turn_order(g.seats_with_status(IN_POD))
    # Within one launch, the higher Knowledge reaches safety first.
    for knowledge in range(MAX_KNOWLEDGE, 0, -1):
        for c in waiting:
            if (
                c.knowledge == knowledge
                and g.tile_at(c.room) & CSS_TOKENS[CSS_DESIGN[face]].launches
            ):
                g.tell("evacuate", "{seat} is evacuated", c.seat)
                ending.reach_safety(g, c, EVACUATED)
    for c in waiting:
        if c.status == IN_POD:
            g.tell("return", "{seat} comes back from the Pod to {room}", c.seat, c.room)
            c.status = ACTIVE
            g.fate_changes += 1
    for c in waiting:
        serious_wound(g, c, BY_FAILED_LAUNCH)
    ending.check_who_is_left(g)


class AdvanceTime(Step):
    """L-TIME-2, then L-NOISE-7."""

    def run(self, g: State) -> None:
        left = g.time
        g.time -= 1
        g.tell("time", "Time moves to {n}", g.time)
        if g.autodestruction == left and g.autodestruction_red:
            ending.destroy_facility(g)
        if g.alert == left or not g.time:
            g.tell("end", "Time has run out")
            ending.run_out_of_time(g)
        if g.autodestruction == left:
            g.autodestruction = max(left - 3, 0)
            g.autodestruction_red = True
            g.tell("autodestruction_red", "Autodestruction turns red, on {n}", g.autodestruction)
            facility.open_gate(g)
        if has(BLUE_THRESHOLDS, left) or (has(RED_THRESHOLDS, left) and not g.backup_power):
            facility.cut_power(g)
        if g.time == ISOLATION_OPENS:
            facility.open_isolation_room(g)
        watched = corridors_touching(g.character_rooms())
        for section in range(i64(SECTIONS)):
            if has(g.powered, section):
                facility.remove_noise(g, SECTION_CORRIDORS[section] & ~watched)


class IntrudersAttack(Step):
    """L-ATK-4."""

    def run(self, g: State) -> None:
        attack_with_all(g, intruders.figures_in(g, g.character_rooms()), NONE, PLAIN)


class FireDamage(Step):
    """L-FIRE-3."""

    def run(self, g: State) -> None:
        for figure in intruders.in_acting_order(g, intruders.figures_in(g, g.fire)):
            injuries: i64 = 1
            for c in g.characters_in(g.figure_rooms[figure]):
                if exploits(g, c, FIRE_WEAKNESS):
                    injuries = 2
            g.tell("burn", "Fire burns in {room}", g.figure_rooms[figure])
            intruders.injure(g, figure, injuries, None)
        for room in members(g.fire):
            destroy_eggs(g, room, 1)


class DrawEvent(Step):
    """L-EVENT-1."""

    def run(self, g: State) -> None:
        g.event = g.event_deck.draw(g.chance)
        g.tell("event", "Event: {event}", g.event)
        card = EVENTS[g.event]
        movers: i64 = 0
        for species in members(card.movers):
            movers |= FIGURES_OF[species]
        for number in card.numbers:
            intruders.move_by_number(g, movers & intruders.out_of_combat(g), number)
        effect = _EFFECT_OF[g.event]
        g.push(_DiscardEvent())
        if effect.threatens is not None:
            g.push(_Darken())
        if effect.each is not None:
            g.push_for_each(_AffectCharacter, g.active_seats())
        if effect.main is not None:
            effect.main(g)


class _AffectCharacter(Step):
    def run(self, g: State) -> None:
        each = _EFFECT_OF[g.event].each
        if each is not None and g.crew[self.seat].active:
            each(g, g.crew[self.seat])


class _Darken(Step):
    def run(self, g: State) -> None:
        threatens = _EFFECT_OF[g.event].threatens
        also = _EFFECT_OF[g.event].also
        for c in g.crew:
            if c.active and g.in_darkness(c) and threatens is not None and threatens(g, c):
                g.darkened |= bit(c.seat)
        # Settled now, since a reaction may empty a hand.
        g.push(_ApplyDarkness(NONE, 0 if also is None else also(g)))
        g.push_for_each(IgnoreDarkness, g.darkened)


class IgnoreDarkness(Choice):
    """L-OOT-9, for an Event."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        if c.holds_card(FEEL_OF_THE_DARK):
            g.offer(CARD + FEEL_OF_THE_DARK)
        offer_glowstick(g, c)

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            return
        if action == CARD + FEEL_OF_THE_DARK:
            play_reaction(g, g.crew[self.seat], FEEL_OF_THE_DARK)
        else:
            crack_glowstick(g, g.crew[self.seat])
        g.darkened &= ~bit(self.seat)


class _ApplyDarkness(Step):
    """`subject` is the Rooms that the card's main part adds."""

    def run(self, g: State) -> None:
        dark = _EFFECT_OF[g.event].dark
        if g.darkened:
            g.tell("darkness", "The Darkness part affects {seats}", g.darkened)
        if dark is None:
            g.push_for_each(_DarkenCharacter, g.darkened)
        else:
            dark(g, self.subject | g.rooms_of(g.darkened))


class _DarkenCharacter(Step):
    def run(self, g: State) -> None:
        dark_each = _EFFECT_OF[g.event].dark_each
        if dark_each is not None and g.crew[self.seat].active:
            dark_each(g, g.crew[self.seat])


class _DiscardEvent(Step):
    def run(self, g: State) -> None:
        if EVENTS[g.event].removed:
            g.removed_events |= bit(g.event)
            g.event_deck.reshuffle()
        else:
            g.event_deck.discard(g.event)
        g.event = NONE
        g.darkened = 0


class DevelopBag(Step):
    """L-BAG-3."""

    def run(self, g: State) -> None:
        token = g.chance.draw(BAG_STREAM, g.bag)
        species: i64 = TOKEN_SPECIES[token]
        g.tell("bag", "Bag development: {token}", token)
        if species in (LARVA, CREEPER):
            intruders.set_token_aside(g, token)
            intruders.add_token(g, ADULT if species == LARVA else BREEDER)
        elif species == BLANK:
            intruders.add_token(g, ADULT)
        elif species == QUEEN:
            _queen_stirs(g, token)
        else:
            g.push_for_each(SkipNoiseRoll, g.active_seats())


def _queen_stirs(g: State, token: i64) -> None:
    seat = weakest(g, g.seats_in(g.rooms_with(NEST)))
    spare = g.spare_objects & EGG_TOKENS
    if seat != NONE:
        encounter(g, g.crew[seat], token)
    elif g.nest_eggs and spare:
        g.nest_eggs |= bit(lowest(spare))
        g.spare_objects &= ~g.nest_eggs
        g.tell("egg_laid", "The Nest gains an Egg")


class SkipNoiseRoll(Choice):
    """The bag's Noise roll, which Inconspicuous can skip in Darkness (L-OOT-13)."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active and not g.in_combat(c):
            g.offer(NO)
            if g.in_darkness(c) and c.holds_card(INCONSPICUOUS):
                g.offer(CARD + INCONSPICUOUS)

    def choose(self, g: State, action: i64) -> None:
        if action == NO:
            roll_noise(g, g.crew[self.seat])
        else:
            play_reaction(g, g.crew[self.seat], INCONSPICUOUS)
