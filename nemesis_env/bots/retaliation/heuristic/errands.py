"""What each of the things that Rooms can do is worth to a Character now."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from nemesis_env.bots.retaliation.heuristic.aims import (
    BY_DESTRUCTION,
    FACILITY_STANDS,
    NO_LANDER_ESCAPE,
    WITH_AN_EGG,
    WITH_DATA,
    WITH_TWO_EGGS,
    Aims,
)
from nemesis_env.bots.retaliation.heuristic.dangers import Dangers
from nemesis_env.bots.retaliation.heuristic.kit import best_tokens, breath, oxygen_reserve
from nemesis_env.bots.retaliation.heuristic.way_out import WayOut, landing_odds, sleep_odds
from nemesis_env.core.bits import NONE, below, bit, count, has, lowest
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import COUNTDOWN, SECTION_OF
from nemesis_env.retaliation.content.characters import CONTAMINATION
from nemesis_env.retaliation.content.fates import BY_LANDER, BY_SHUTTLE
from nemesis_env.retaliation.content.gear import ANY_SLOTS, GEAR_KINDS, OXYGEN
from nemesis_env.retaliation.content.objectives import conditions
from nemesis_env.retaliation.content.rooms import TILE_IDS
from nemesis_env.retaliation.rules.health import covered
from nemesis_env.retaliation.rules.supplies import FROM_THE_STORE, stocked
from nemesis_env.retaliation.rules.systems import can_start_autodestruction

_HIBERNATORIUM_ACTIVE: Final[i64] = conditions("hibernatorium_active")
_SHUT_DOWN: Final[i64] = conditions("reactor_shut_down")
_ALL_LIFE_SUPPORT: Final[i64] = conditions("all_life_support")
_NO_LIFE_SUPPORT: Final[i64] = conditions("no_life_support")
_NEST_DESTROYED: Final[i64] = conditions("nest_destroyed")
_QUEEN_DEAD: Final[i64] = conditions("queen_dead")
ROBOT_TO_REACTOR: Final[i64] = conditions("robot_was_in_reactor robot_in_reactor")

_NO_PRIZES: Final = vec[float]([0.0] * len(TILE_IDS))
_CONTROLS: Final = vec[i64]([TILE_IDS.index(f"life_support_control_{id_}") for id_ in "abc"])
_SERVER_ROOM: Final[i64] = TILE_IDS.index("server_room")
_COOLING_SYSTEM: Final[i64] = TILE_IDS.index("cooling_system")
_REACTOR: Final[i64] = TILE_IDS.index("reactor")
_NEST: Final[i64] = TILE_IDS.index("nest")
_SURGERY_ROOM: Final[i64] = TILE_IDS.index("surgery_room")
_EMERGENCY_ROOM: Final[i64] = TILE_IDS.index("emergency_room")
_SHELTER: Final[i64] = TILE_IDS.index("shelter")
_LANDING_ZONE: Final[i64] = TILE_IDS.index("landing_zone")


@final
class Errands:
    def __init__(self, dangers: Dangers, aims: Aims, out: WayOut) -> None:
        self.g, self.c, self.w = dangers.g, dangers.c, dangers.w
        self.dangers = dangers
        self.aims = aims
        self.out = out
        self.mode: i64 = 1 if self.g.coop else 0
        self.reserve = oxygen_reserve(self.g, self.c)
        self.breath = breath(self.w, self.reserve)
        # How much it still matters to be fit and well supplied.
        self.ahead = self.w.last_minute if out.open and not aims.unmet else 1.0

    def prizes(self) -> vec[float]:
        """By tile, the worth of a visit."""
        g, c, w = self.g, self.c, self.w
        prize = _NO_PRIZES[:]
        for section in range(i64(3)):
            prize[_CONTROLS[section]] = max(self.toggle(section), 0.0)
        prize[_CONTROLS[1]] += max(self.set_anti_aircraft(False), self.set_anti_aircraft(True))
        prize[_CONTROLS[2]] += self.activate()
        prize[_SERVER_ROOM] = self.take_data()
        prize[_COOLING_SYSTEM] = self.destruct()
        prize[_REACTOR] = self.shut_down()
        prize[_NEST] = max(self.rob_nest(True), self.rob_nest(False))
        prize[_LANDING_ZONE] = w.detour * self.restock(below(GEAR_KINDS) | FROM_THE_STORE)
        prize[_SURGERY_ROOM] = w.detour * (self.operate() + self.treat(c))
        prize[_EMERGENCY_ROOM] = w.detour * max(self.heal(c, 2), self.treat(c))
        if not c.larva and g.rooms_showing(bit(_SHELTER)):
            prize[_SHELTER] = w.detour * self.purge(count(c.hand & CONTAMINATION))
        return prize

    def towards(self, wanted: i64) -> float:
        """The stake, if one of these conditions is still to be met."""
        return self.aims.stake if self.aims.unmet & wanted else 0.0

    def another_way(self, odds: float) -> float:
        """Of opening a second way out, which serves with these odds."""
        return self.w.exit * odds * (1.0 - self.out.odds)

    def set_anti_aircraft(self, active: bool) -> float:
        g, w = self.g, self.w
        if not g.anti_aircraft_in_play:
            return 0.0
        sabotages = self.aims.wanted & NO_LANDER_ESCAPE != 0 and self.aims.stake > w.survival
        if active != sabotages:
            return -w.exit
        if sabotages:
            return self.aims.stake * landing_odds(g, self.c, w)
        return w.disarm[self.mode] * w.exit * max(self.out.lander_use - self.out.odds, 0.0)

    def activate(self) -> float:
        if self.g.hibernatorium_active:
            return 0.0
        gain = self.another_way(sleep_odds(self.g, self.w, self.aims))
        return self.w.activate[self.mode] * gain + self.towards(_HIBERNATORIUM_ACTIVE)

    def toggle(self, section: i64) -> float:
        """Life Support."""
        g, aims = self.g, self.aims
        if g.shut_down:
            return 0.0
        gain = self.ahead * self.w.life_support[section] * self.breath
        if (
            section == i64(SECTION_OF[self.out.room])
            and self.out.way == BY_LANDER
            and not self.out.open
        ):
            gain *= float(1 + g.lander_round - g.round)
        if aims.wanted & _ALL_LIFE_SUPPORT:
            gain += aims.stake
        elif aims.wanted & _NO_LIFE_SUPPORT:
            gain -= aims.stake
        return -gain if has(g.life_support, section) else gain

    def take_data(self) -> float:
        return self.towards(WITH_DATA)

    def _escapes_in_time(self) -> bool:
        out = self.out
        if out.way == BY_LANDER and not out.open:  # It can be shifted a little.
            return out.odds > 0.5 and self.g.lander_round < self.g.round + COUNTDOWN + 2
        return out.way in (BY_LANDER, BY_SHUTTLE)

    def destruct(self) -> float:
        """It kills the Queen and the Nest, and so is the last thing to do."""
        aims = self.aims
        ready = not aims.unmet & ~BY_DESTRUCTION and not aims.wanted & FACILITY_STANDS
        if ready and can_start_autodestruction(self.g) and self._escapes_in_time():
            return self.towards(BY_DESTRUCTION)
        return 0.0

    def shut_down(self) -> float:
        g = self.g
        if g.shut_down or self.aims.wanted & _ALL_LIFE_SUPPORT:
            return 0.0
        gain = self.towards(_SHUT_DOWN | _NO_LIFE_SUPPORT)
        if g.autodestruction != NONE:
            gain += self.w.defuse * self.another_way(self.w.sleep) + self.towards(FACILITY_STANDS)
        return gain

    def rob_nest(self, keeping: bool) -> float:
        if not self.g.eggs:
            return 0.0
        if keeping:
            return self.towards(WITH_AN_EGG | WITH_TWO_EGGS)
        return self.towards(_NEST_DESTROYED) / float(self.g.eggs)

    def hit_queen(self) -> float:
        return self.w.hunt * self.towards(_QUEEN_DEAD)

    def restock(self, source: i64) -> float:
        g, c = self.g, self.c
        slots = count(c.slots & ANY_SLOTS & ~g.gear.filled)
        kinds = stocked(g, source) if slots else 0
        if self.out.open and self.out.room == c.room and self.reserve > 1:
            return 0.0
        worth = best_tokens(g, c, self.w, kinds, slots)[1]
        return self.ahead * (worth + self.w.refill * self.breath if has(kinds, OXYGEN) else worth)

    def operate(self) -> float:
        return self.w.larva + self.w.contamination if self.c.larva else 0.0

    def purge(self, cards: i64) -> float:
        return self.w.purge * self.w.contamination * float(cards)

    def heal(self, patient: Character, health: i64) -> float:
        healed = max(patient.damage - health, covered(patient))
        return self.ahead * self.w.heal * self.dangers.injury(healed, patient.damage)

    def treat(self, patient: Character) -> float:
        """Their worst Serious Wound."""
        worst = 0.0
        wounds = patient.ailments
        while wounds:
            worst = max(worst, self.w.wound + self.w.wound_effect[lowest(wounds)])
            wounds &= wounds - 1
        return self.ahead * worst
