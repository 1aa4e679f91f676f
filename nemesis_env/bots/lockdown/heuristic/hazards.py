"""What wounds, Intruders and Noise are likely to cost one Character."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.bits import bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import EXITS, NEXT_DOOR, corridor_at
from nemesis_env.lockdown.content.intruders import (
    ADULT,
    ATTACK_COPIES,
    ATTACKS,
    BLANK,
    BLOOD,
    BREEDER,
    LARVA,
    SPECIES_OF,
    TOKENS,
    TOKENS_OF,
)
from nemesis_env.lockdown.content.items import BATTLE_SUIT, FLASHLIGHT, WEAPONS
from nemesis_env.lockdown.content.rule_sets import INFECTION_ALWAYS_KILLS
from nemesis_env.lockdown.content.wounds import EYES
from nemesis_env.lockdown.rules.items import total_ammo
from nemesis_env.lockdown.rules.wounds import reeks
from nemesis_env.lockdown.state import State

SAFE_HAND: Final = 4  # No token surprises so many cards.
_HANDS: Final = SAFE_HAND + 1
EXIT_ODDS: Final = 0.2  # Of each number on the Noise die,
DANGER_ODDS: Final = 0.1  # and of Danger, as of Silence.
_SPECIES_HIT: Final = vec[i64]([card.hits for card in ATTACKS])
_ATTACK_IDS: Final = [card.id for card in ATTACKS]
_CHASE: Final[i64] = _ATTACK_IDS.index("blood_chase")
_RAGE: Final[i64] = _ATTACK_IDS.index("blood_rage")
_CUT: Final[i64] = _ATTACK_IDS.index("cut")
_EVOLVE: Final[i64] = _ATTACK_IDS.index("evolve")
_INFECTING: Final[i64] = _ATTACK_IDS.index("infecting_the_host")
_PERCHED: Final[i64] = _ATTACK_IDS.index("perched_in_the_dark")


def _surprise_odds(species: int, dark: bool, hand: int) -> float:
    numbers = [t.dark if dark else t.light for t in TOKENS if t.species == species]
    return len([number for number in numbers if hand < number]) / len(numbers)


_SURPRISES: Final = vec[float](
    [
        _surprise_odds(species, dark, hand)
        for dark in (False, True)
        for hand in range(_HANDS)
        for species in range(BLANK)
    ]
)


@final
class Hazards:
    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.c = c
        self.w = w
        wounds = count(c.wounds)
        self.strict: i64 = 1 if g.switches & INFECTION_ALWAYS_KILLS else 0
        self.light_wound = w.death if wounds == 3 else w.light_wound[wounds]
        self.serious_wound = w.death if wounds == 3 else w.serious_wound[wounds]
        self.contamination = w.contamination[self.strict]
        self.larva = self.contamination + (0.0 if c.larva else w.larva[self.strict])
        self.burn = 0.0 if c.kinds & BATTLE_SUIT else w.burn * self.light_wound
        self.armed = total_ammo(g, c, WEAPONS) > 0
        self.attack = vec[float]([0.0] * BLANK)  # By species.
        self.expected = vec[float]([0.0] * BLANK)  # The same, times its share of the bag.
        self.meeting = 0.0  # An Encounter, short of its Surprise Attack.
        self.bag_roll = 0.0
        self._weigh_attacks()
        self._weigh_bag()

    def _weigh_attacks(self) -> None:
        left = ~self.g.attack_deck.discards
        if len(BLOOD) == count(self.g.attack_deck.discards):
            left = -1
        cards: i64 = 0
        for design in range(i64(len(_SPECIES_HIT))):
            copies = count(ATTACK_COPIES[design] & left)
            cards += copies
            harm = float(copies) * self._harm(design)
            for species in range(i64(LARVA)):
                if has(_SPECIES_HIT[design], species):
                    self.attack[species] += harm
        for species in range(i64(LARVA)):
            self.attack[species] /= float(cards)
        self.attack[LARVA] = self.larva

    def _harm(self, design: i64) -> float:
        w, c = self.w, self.c
        dark = self.g.in_darkness(c)
        wounds = count(c.wounds)
        slime = 0.0 if c.slime else w.slime
        if design == _CHASE:
            return self.light_wound + slime
        if design == _RAGE:
            return w.death if wounds >= 2 else self.serious_wound * (2.5 if c.undressed else 1.0)
        if design == _CUT:
            return min(self.light_wound * (2.0 if dark else 1.0) + self.contamination, w.death)
        if design == _EVOLVE:
            return self.serious_wound
        if design == _INFECTING:
            return slime + (self.larva if dark else 0.0)
        if design == _PERCHED:
            return w.death if dark and wounds == 2 else self.serious_wound
        return w.death if dark and wounds >= 1 else self.serious_wound + self.contamination

    def _weigh_bag(self) -> None:
        bag = self.g.bag
        size = float(count(bag))
        for species in range(i64(BLANK)):
            share = float(count(bag & TOKENS_OF[species])) / size
            self.expected[species] = share * self.attack[species]
            self.meeting += share * self.presence(species)
        self.bag_roll = float(count(bag & (TOKENS_OF[ADULT] | TOKENS_OF[BREEDER]))) / size

    def presence(self, species: i64) -> float:
        """Sharing a Room with one, until it is killed or left behind."""
        if species == LARVA and self.armed:
            return self.larva * self.w.armed_against_larva
        return self.attack[species] * self.w.presence

    def intruders(self, rooms: i64) -> float:
        """Sharing a Room with all that are in these."""
        g = self.g
        cost = 0.0
        if rooms & g.intruder_rooms:
            figures = g.figures
            while figures:
                figure = lowest(figures)
                figures &= figures - 1
                if has(rooms, g.figure_rooms[figure]):
                    cost += self.presence(SPECIES_OF[figure])
        return cost

    def encounter(self, room: i64, hand: i64) -> float:
        c = self.c
        cost = self.meeting
        if hand < SAFE_HAND:
            lit = (has(self.g.lit, room) or c.kinds & FLASHLIGHT != 0) and not c.undressed & EYES
            row = (hand if lit else _HANDS + hand) * BLANK
            surprise = 0.0
            for species in range(i64(BLANK)):
                surprise += self.expected[species] * _SURPRISES[row + species]
            cost += surprise * self.w.surprise[hand]
        return cost

    def noise_odds(self, room: i64) -> float:
        """That a roll here names a corridor with Noise."""
        noisy: i64 = 0
        for exit_ in range(i64(EXITS)):
            noisy += self.g.noise >> corridor_at(room, exit_) & 1
        return EXIT_ODDS * float(noisy)

    def lurkers(self, room: i64) -> float:
        """The Intruders next door that are free to come in."""
        near = NEXT_DOOR[room] & self.g.intruder_rooms
        if not near:
            return 0.0
        return self.intruders(near & ~self.g.rooms_of(self.g.active_seats() & ~bit(self.c.seat)))

    def noise_roll(self, room: i64, hand: i64, cornered: bool) -> float:
        """`cornered` is having no card left to get away with."""
        again = self.w.cornered if cornered else 0.0
        danger = 2 * DANGER_ODDS if reeks(self.c) else DANGER_ODDS
        cost = self.noise_odds(room) * (self.encounter(room, hand) + again * self.meeting)
        return cost + danger * self.lurkers(room) * (1.0 + again)

    def event_phase(self, room: i64, hand: i64, noise_odds: float) -> float:
        """Passing in a Room that is free of Intruders."""
        w = self.w
        cost = w.bag_roll * self.bag_roll * noise_odds * self.encounter(room, hand)
        if not has(self.g.lit, room):
            cost += w.dark_rest if hand else w.dark_rest + w.empty_hand[self.strict]
        return cost
