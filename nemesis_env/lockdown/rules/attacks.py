"""Intruder attacks (L-ATK), their reaction windows, and the Attack cards.

In these steps `seat` is the target, `subject` the attacking figure and `detail` the manner.
"""

from typing import Final

from mypy_extensions import i64

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, count, has
from nemesis_env.lockdown.actions import CARD, ITEM, NO, SEAT
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.characters import FEEL_OF_THE_DARK, INCONSPICUOUS, PHEROMONES
from nemesis_env.lockdown.content.fates import BY_ATTACK
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    ATTACK_DESIGN,
    ATTACKS,
    BREEDER,
    FIGURES,
    FIGURES_OF,
    LARVA,
    SPECIES_OF,
    WARY_OF_SHADOWS,
)
from nemesis_env.lockdown.content.items import SPECIMENS
from nemesis_env.lockdown.rules.cards import play_reaction
from nemesis_env.lockdown.rules.darkness import crack_glowstick, offer_glowstick
from nemesis_env.lockdown.rules.intruders import in_acting_order, place, remove
from nemesis_env.lockdown.rules.items import labelled, labels, spend
from nemesis_env.lockdown.rules.knowledge import exploits
from nemesis_env.lockdown.rules.wounds import (
    contaminate,
    die,
    gain_slime,
    infest,
    light_wound,
    serious_wound,
)
from nemesis_env.lockdown.state import State

PHANTOM: Final = FIGURES  # The unseen Adult of the Technical Corridors (L-ROOM-CAVE).

PLAIN: Final = 0
SURPRISE: Final = 1
ESCAPE: Final = 2
FROM_THE_DARK: Final = 4  # Ordered by an Event's Darkness part, so only at those it affects.


def species_of(attacker: i64) -> i64:
    return ADULT if attacker == PHANTOM else SPECIES_OF[attacker]


def weakest(g: State, seats: i64) -> i64:
    """L-ATK-2: the fewest cards in hand, then turn order. NONE if the set is empty."""
    target: i64 = NONE
    for c in g.in_turn_order(seats):
        if target == NONE or c.hand_size < g.crew[target].hand_size:
            target = c.seat
    return target


def attack_with_all(g: State, figures: i64, seat: i64, manner: i64) -> None:
    """Each attacks once. With NONE for the seat, each picks its own target."""
    order = in_acting_order(g, figures)
    for index in range(len(order) - 1, -1, -1):
        g.push(Attack(seat, order[index], manner))


class Attack(Step):
    def run(self, g: State) -> None:
        attacker = self.subject
        seat = self.seat
        if attacker != PHANTOM:
            if not has(g.figures, attacker):
                return
            present = g.seats_in(bit(g.figure_rooms[attacker]))
            if seat == NONE:
                seat = weakest(g, present & g.darkened if self.detail & FROM_THE_DARK else present)
            if seat == NONE or not has(present, seat):
                return
        template = (
            "{species} attacks {seat}"
            if attacker != PHANTOM
            else "An unseen {species} attacks {seat}"
        )
        g.tell("attack", template, species_of(attacker), seat)
        g.push(Sidestep(seat, attacker, self.detail))


class Sidestep(Choice):
    """L-ATK-1.2: with Inconspicuous, name another Character to take the attack."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        if c.holds_card(INCONSPICUOUS):
            g.offer_each(SEAT, g.relative(g.company(c), c.seat))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        manner = self.detail
        if action != NO:
            play_reaction(g, c, INCONSPICUOUS)
            c = _redirect(g, c, action)
            manner &= ~ESCAPE
        _strike(g, c, self.subject, manner)


def _redirect(g: State, c: Character, action: i64) -> Character:
    target = g.crew[g.seat_after(c.seat, action - SEAT)]
    g.tell("redirect", "The attack falls on {seat}", target.seat)
    return target


def _strike(g: State, c: Character, attacker: i64, manner: i64) -> None:
    species = species_of(attacker)
    if species == LARVA:
        remove(g, attacker)
        infest(g, c)
        return
    card = g.attack_deck.draw(g.chance)
    if has(ATTACKS[ATTACK_DESIGN[card]].hits, species):
        g.tell("attack_card", "{attack} hits", card)
        g.attack = card
        g.attack_cards |= bit(card)
        g.push(_DiscardAttack(NONE, card))
        g.push(Defend(c.seat, attacker, manner))
    else:
        g.tell("attack_miss", "{attack} misses", card)
        g.attack_deck.discard(card)


class _DiscardAttack(Step):
    """`subject` is the card."""

    def run(self, g: State) -> None:
        g.attack = NONE
        g.attack_cards &= ~bit(self.subject)
        g.attack_deck.discard(self.subject)


def _darkness_applies(g: State, c: Character, attacker: i64) -> bool:
    """Would the card's Darkness part do anything, once its main part is resolved?"""
    card = ATTACKS[ATTACK_DESIGN[g.attack]]
    if not card.darkness or not (attacker == PHANTOM or g.in_darkness(c)):
        return False
    wounds = count(c.wounds)
    if card.id == "perched_in_the_dark":
        wary = species_of(attacker) == ADULT and exploits(g, c, WARY_OF_SHADOWS)
        return wounds == 2 and not wary
    if card.id == "piercing_the_heart":
        return wounds in (1, 2)
    if card.id == "evolve":
        return _breeder_is_free(g)
    return card.id != "cut" or wounds < 3


def _breeder_is_free(g: State) -> bool:
    return FIGURES_OF[BREEDER] & ~g.figures != 0


class Defend(Choice):
    """L-ATK-1.5: the card hits, unless the target has an answer."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        surprised_in_the_dark = self.detail & SURPRISE != 0 and g.in_darkness(c)
        if surprised_in_the_dark and c.holds_card(FEEL_OF_THE_DARK):
            g.offer(CARD + FEEL_OF_THE_DARK)
        if c.kinds & SPECIMENS and c.holds_card(PHEROMONES):
            g.offer(CARD + PHEROMONES)
        if _darkness_applies(g, c, self.subject):
            offer_glowstick(g, c)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == CARD + FEEL_OF_THE_DARK:
            play_reaction(g, c, FEEL_OF_THE_DARK)
        elif action == CARD + PHEROMONES:
            play_reaction(g, c, PHEROMONES)
            g.push(PheromoneTarget(c.seat, self.subject, self.detail))
            g.push(PheromoneSource(c.seat))
        else:
            dark = action == NO and _darkness_applies(g, c, self.subject)
            if action != NO:
                crack_glowstick(g, c)
            _apply_card(g, c, self.subject, self.detail, dark)


class PheromoneSource(Choice):
    """Which Object to give up."""

    def offer(self, g: State) -> None:
        g.offer_each(ITEM, labels(g.crew[self.seat].items, SPECIMENS))

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        spend(g, c, labelled(g, c.items, action - ITEM))
        for present in g.characters_in(c.room):
            gain_slime(g, present)


class PheromoneTarget(Choice):
    """With Knowledge 6, who takes the attack instead of its being cancelled."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        g.offer(NO)
        if c.knowledge >= 6:
            g.offer_each(SEAT, g.relative(g.company(c), c.seat))

    def choose(self, g: State, action: i64) -> None:
        if action != NO:
            target = _redirect(g, g.crew[self.seat], action)
            g.push(Defend(target.seat, self.subject, self.detail & ~ESCAPE))


def _apply_card(g: State, c: Character, attacker: i64, manner: i64, dark: bool) -> None:
    card = ATTACKS[ATTACK_DESIGN[g.attack]].id
    if card == "blood_chase":
        light_wound(g, c, BY_ATTACK)
        gain_slime(g, c)
        if manner & ESCAPE and c.active and c.undressed:
            c.chased_by |= bit(attacker)
    elif card == "blood_rage":
        bleeding = c.undressed != 0
        if count(c.wounds) >= 2:
            die(g, c, BY_ATTACK)
        serious_wound(g, c, BY_ATTACK)
        if bleeding:
            serious_wound(g, c, BY_ATTACK)
    elif card == "cut":
        light_wound(g, c, BY_ATTACK)
        contaminate(g, c)
        if dark:
            light_wound(g, c, BY_ATTACK)
    elif card == "evolve":
        if _breeder_is_free(g):
            remove(g, attacker)
            breeder = place(g, BREEDER, c.room)
            if dark:
                g.push(Attack(c.seat, breeder, manner & ESCAPE))
    elif card == "infecting_the_host":
        gain_slime(g, c)
        if dark:
            infest(g, c)
    elif card == "perched_in_the_dark":
        serious_wound(g, c, BY_ATTACK)
        if dark:
            die(g, c, BY_ATTACK)
    elif card == "piercing_the_heart":
        serious_wound(g, c, BY_ATTACK)
        contaminate(g, c)
        if dark:
            die(g, c, BY_ATTACK)
    else:
        raise NotImplementedError(f"the Attack card {card} has no effect")
