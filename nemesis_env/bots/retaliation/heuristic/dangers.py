"""What attacks, Noise rolls and Events are likely to cost a Character as they stand now."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.weights import Weights
from nemesis_env.core.bits import bit, count, has, lowest
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import ROOMS, near_ends
from nemesis_env.retaliation.content.characters import INJURED, SECTION_SLOTS, SKULL
from nemesis_env.retaliation.content.dice import CRITICAL, HAZARD, NOISE_DIE, SHOOT_DIE
from nemesis_env.retaliation.content.intruders import (
    ATTACK_DESIGN,
    BLANK,
    DRONE,
    LARVA,
    LINES,
    QUEEN,
    SPECIES_OF,
    TELLING_HITS,
    TOKENS_OF,
    Line,
)
from nemesis_env.retaliation.content.items import TACTICAL_ARMOR
from nemesis_env.retaliation.content.rooms import SHELTER
from nemesis_env.retaliation.rules.facility import noise_value
from nemesis_env.retaliation.rules.figures import figures_in
from nemesis_env.retaliation.rules.health import covered
from nemesis_env.retaliation.rules.supplies import ready_weapons
from nemesis_env.retaliation.state import State

_NOISE_ODDS: Final = vec[float]([NOISE_DIE.count(face) / len(NOISE_DIE) for face in range(5)])
# By the Intruder's Hits when the Shoot die is thrown.
_KILLING_FACES: Final = [
    [face for face in SHOOT_DIE if face == CRITICAL or 2 <= face <= hits]
    for hits in range(TELLING_HITS + 1)
]
_KILL_ODDS: Final = vec[float]([len(faces) / len(SHOOT_DIE) for faces in _KILLING_FACES])
_UNKNOWN: Final = vec[float]([-1.0] * BLANK)
_OPPORTUNITY_ATTACKS: Final = 3


def kill_odds(hits: i64, shots: i64, hits_a_shot: i64 = 1) -> float:
    """That so many shots kill an Adult or Drone that has these Hits."""
    survives = 1.0
    for _ in range(shots):
        hits = min(hits + hits_a_shot, TELLING_HITS)
        survives *= 1.0 - _KILL_ODDS[hits]
    return 1.0 - survives


@final
class Dangers:
    """`funds` is always the cards that will be left to fight with."""

    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.c = c
        self.w = w
        self.attacks = _UNKNOWN[:]
        self.armed = ready_weapons(g, c) != 0

    def injury(self, before: i64, after: i64) -> float:
        """Of moving up the Health track."""
        if after >= SKULL:
            return self.w.death
        cost = 0.0
        for damage in range(before, after):
            cost += self.w.health[damage // SECTION_SLOTS]
        return cost

    def losing(self, health: i64) -> float:
        return self.injury(self.c.damage, self.c.damage + health)

    def wounding(self, wounds: i64) -> float:
        c = self.c
        after = max(c.damage, covered(c) + SECTION_SLOTS * wounds)
        return self.injury(c.damage, after) + self.w.wound * float(wounds)

    def _suffering(self, line: Line) -> float:
        c = self.c
        if c.damage >= line.kills_from:
            return self.w.death
        if line.wound:
            cost = self.wounding(2 if line.claws and c.damage < INJURED else 1)
        else:
            cost = self.losing(line.health - 1 if c.holds(TACTICAL_ARMOR) else line.health)
        if line.larva and not c.larva:
            cost += self.w.larva
        return cost + self.w.contamination if line.contamination else cost

    def attack(self, species: i64) -> float:
        """The mean over the Attack cards that have not been drawn."""
        if self.attacks[species] < 0.0:
            self.attacks[species] = self._mean_attack(species)
        return self.attacks[species]

    def _mean_attack(self, species: i64) -> float:
        if species == LARVA:
            return self.w.contamination + (0.0 if self.c.larva else self.w.larva)
        cards = self.g.attack_deck.pile
        total = 0.0
        while cards:
            total += self._suffering(LINES[3 * i64(ATTACK_DESIGN[lowest(cards)]) + species])
            cards &= cards - 1
        return total / float(count(self.g.attack_deck.pile))

    def attacks_of(self, figures: i64, limit: i64 = _OPPORTUNITY_ATTACKS) -> float:
        """By the largest of them."""
        cost = 0.0
        while figures and limit:
            cost += self.attack(SPECIES_OF[lowest(figures)])
            figures &= figures - 1
            limit -= 1
        return cost

    def fight(self, species: i64, funds: i64) -> float:
        """Of having one in the Room."""
        if not self.armed or not funds:
            survives = 1.0
        else:
            survives = 0.0 if species == LARVA else 1.0 - kill_odds(0, funds)
        return self.attack(species) * (survives + self.w.fight[species])

    def entry(self, species: i64, secured: bool, funds: i64) -> float:
        return self.fight(species, funds) + (0.0 if secured else self.attack(species))

    def hazard(self, secured: bool, funds: i64) -> float:
        g = self.g
        total = 0.0
        for species in range(i64(BLANK)):
            tokens = count(g.bag & TOKENS_OF[species])
            if tokens and not (species == QUEEN and has(g.figures, QUEEN)):
                comes = DRONE if species == QUEEN and g.queen_dead else species
                total += float(tokens) * self.entry(comes, secured, funds)
        return total / float(count(g.bag))

    def secured(self, room: i64) -> bool:
        return has(self.g.secured, room) or self.g.shows(room, SHELTER)

    def lurker(self, room: i64, corridor: i64, secured: bool, funds: i64) -> float:
        """Of the largest Intruder of a Corridor coming in."""
        g = self.g
        if has(near_ends(g.closed_doors, room), corridor):
            return 0.0
        return self.entry(SPECIES_OF[lowest(figures_in(g, ROOMS + corridor))], secured, funds)

    def disturbance(self, room: i64, corridor: i64, secured: bool, funds: i64) -> float:
        """What one Corridor adds to a Noise roll."""
        g = self.g
        value = noise_value(g, corridor)
        if not value:
            return 0.0
        if has(g.intruder_corridors, corridor):
            return _NOISE_ODDS[value] * self.lurker(room, corridor, secured, funds)
        return _NOISE_ODDS[value] * (self.w.stir if has(g.noise, corridor) else self.w.noise)

    def noise_roll(self, room: i64, secured: bool, funds: i64) -> float:
        cost = _NOISE_ODDS[HAZARD] * self.hazard(secured, funds)
        corridors = self.g.adjacent(room)
        while corridors:
            cost += self.disturbance(room, lowest(corridors), secured, funds)
            corridors &= corridors - 1
        return cost

    def event(self, room: i64, secured: bool) -> float:
        """Of ending the Round here. A full hand follows it."""
        w = self.w
        cost = w.event_roll * self.noise_roll(room, secured, 4)
        if not secured:
            cost += w.event_hazard * self.hazard(False, 4)
        corridors = self.g.adjacent(room) & self.g.intruder_corridors
        while corridors:
            cost += w.event_entry * self.lurker(room, lowest(corridors), secured, 4)
            corridors &= corridors - 1
        return cost

    def lingering(self, room: i64) -> float:
        """What each of the Room's attacks counts for, if the Round ends here."""
        seat = self.c.seat
        shielded = self.g.first_of(self.g.seats_in(bit(room)) | bit(seat)) != seat
        return self.w.linger * (self.w.shielded if shielded else 1.0)

    def combat(self, room: i64) -> float:
        """Of ending the Round with the Intruders of a Room."""
        figures = figures_in(self.g, room)
        return self.lingering(room) * self.attacks_of(figures, count(figures)) if figures else 0.0

    def fire(self, room: i64) -> float:
        return self.w.burn * self.losing(1) if has(self.g.fire, room) else 0.0
