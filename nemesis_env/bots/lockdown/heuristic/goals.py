"""What a Character still wants, and what each step towards it is worth."""

from typing import Final, final

from mypy_extensions import i64

from nemesis_env.bots.lockdown.heuristic.aims import (
    BACKUP_RESTORED,
    CARRYING_EGG,
    ERRANDS,
    EXIT_BUNKER,
    EXPLOSION,
    ITEMS_7,
    KNOWLEDGE_5,
    KNOWLEDGE_8,
    NEST_DESTROYED,
    NOT_LOCKED_IN,
    RESEARCHED_1,
    RESEARCHED_2,
    SIGNAL,
    TOKEN_ACTIVE,
    easier_objective,
    marked_seats,
    racing,
)
from nemesis_env.bots.lockdown.heuristic.beliefs import (
    KILLS_IN_PODS,
    KILLS_LOCKED_IN,
    NEEDS_KNOWLEDGE,
    NEEDS_SIGNAL,
    contingency_odds,
    known_tiles,
    outlives_infection,
    unscanned,
    unscanned_in_hand,
)
from nemesis_env.bots.lockdown.heuristic.clock import Clock
from nemesis_env.bots.lockdown.heuristic.hazards import Hazards
from nemesis_env.bots.lockdown.heuristic.weights import Weights
from nemesis_env.core.bits import NONE, bit, count, has, lowest
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.content.board import ISOLATION_ROOM, distance
from nemesis_env.lockdown.content.characters import MAX_KNOWLEDGE
from nemesis_env.lockdown.content.items import (
    EGG,
    FIRST_OBJECT,
    HEAVY,
    KIND_OF,
    OBJECTS,
    SUITS,
    WEAPONS,
    kinds,
)
from nemesis_env.lockdown.content.objectives import NEEDS
from nemesis_env.lockdown.content.tiles import tiles
from nemesis_env.lockdown.content.wounds import WOUND_DESIGN
from nemesis_env.lockdown.rules.items import free_slots
from nemesis_env.lockdown.rules.objectives import conditions_met
from nemesis_env.lockdown.state import State

SAFE_LEVEL: Final = 5
ANALYSIS_LEVELS: Final = 3
SALVAGED_ITEMS: Final = 7
NEUTRALIZER: Final[i64] = kinds("neutralizer")
_TOOLSET: Final[i64] = kinds("analyze_toolset")
_LABORATORY: Final[i64] = tiles("laboratory")


def rise(before: float, after: float) -> float:
    """From one chance to another: close to the log of their ratio, but never above 2."""
    return 2.0 * (after - before) / (after + before) if after > before else 0.0


@final
class Goals:
    def __init__(self, g: State, c: Character, w: Weights) -> None:
        self.g = g
        self.c = c
        self.w = w
        self.hazards = Hazards(g, c, w)
        self.race = racing(g)
        met = conditions_met(g, c)
        objective = easier_objective(g, c, met)
        self.needs = NEEDS[objective]
        self.unmet = self.needs & ~met
        self.marked = marked_seats(g, c, objective)
        self.clock = Clock(g, c, w, self.hazards.meeting, self.unmet)
        self.objective = w.objective[self.race] * (w.alone if g.solo else 1.0)
        self.tiles_known = known_tiles(g, c)
        found = self.tiles_known & _LABORATORY != 0
        self.laboratory: i64 = g.tiles.index(lowest(_LABORATORY)) if found else NONE
        self.odds = contingency_odds(g, c)
        self.unsent = 0.0 if c.signal else self.odds[NEEDS_SIGNAL]
        self.unlearned = 0.0 if c.knowledge >= SAFE_LEVEL else self.odds[NEEDS_KNOWLEDGE]
        self.healthy = outlives_infection(g, c, c.larva or c.known_infected > 0, unscanned(c))

    def asks(self, condition: i64) -> float:
        """Meeting one of these conditions."""
        return self.keeps(condition & self.unmet)

    def keeps(self, condition: i64) -> float:
        """The same for one that is met now, but can be lost."""
        named = self.needs & condition
        return self.objective * self.w.condition[lowest(named)] if named else 0.0

    def _lifting(self, threat: float, other: float) -> float:
        """Ruling out one Contingency, while another may yet be ruled out too."""
        spared = 1.0 - min(self.odds[KILLS_IN_PODS], self.odds[KILLS_LOCKED_IN])
        spared -= other * min(self.w.anticipation, 1.0)
        return rise(spared - threat, spared)

    def way_out(self, contingency: i64) -> float:
        """The cost of leaving by the way that this Contingency punishes."""
        spared = 1.0 - (self.unsent + self.unlearned) * min(self.w.anticipation, 1.0)
        return self.w.way_contingency * rise(spared - self.odds[contingency], spared)

    def signal(self) -> float:
        safety = self.w.signal[self.race] * self._lifting(self.unsent, self.unlearned)
        return safety + self.asks(SIGNAL)

    def _towards(self, level: i64, levels: i64) -> float:
        lacking = level - self.c.knowledge
        return 1.0 if levels >= lacking else self.w.part_way * float(levels) / float(lacking)

    def knowledge(self, levels: i64) -> float:
        safety = self.w.knowledge[self.race] * self._lifting(self.unlearned, self.unsent)
        gain = (safety + self.asks(KNOWLEDGE_5)) * self._towards(SAFE_LEVEL, levels)
        gain += self.asks(KNOWLEDGE_8) * self._towards(MAX_KNOWLEDGE, levels)
        return gain + self.w.insight * float(min(levels, MAX_KNOWLEDGE - self.c.knowledge))

    def peek(self, positions: i64) -> float:
        """Looking at one of these Contingency tokens."""
        return self.w.peek_token if positions & ~self.c.tokens_seen else 0.0

    def archive(self) -> float:
        if self.c.token_active:
            return 0.0
        return self.knowledge(2) + self.asks(TOKEN_ACTIVE) + self.w.peek_token

    def analysis(self, kind: i64) -> float:
        gain = self.knowledge(ANALYSIS_LEVELS)
        done = self.g.researched
        if done and KIND_OF[FIRST_OBJECT + lowest(done)] == kind:
            return gain
        gain += self.asks(RESEARCHED_2) * (1.0 if done else self.w.first_of_two)
        return gain + self.asks(RESEARCHED_1)

    def spare_objects(self) -> i64:
        """The kinds carried that could be analysed."""
        return self.c.kinds & (OBJECTS & ~EGG if self.needs & CARRYING_EGG else OBJECTS)

    def best_analysis(self) -> float:
        best = 0.0
        held = self.spare_objects()
        while held:
            best = max(best, self.analysis(lowest(held)))
            held &= held - 1
        return best

    def holding(self, kind: i64) -> float:
        """Having an Item or Object."""
        w = self.w
        if has(EGG, kind) and self.needs & CARRYING_EGG:
            return self.keeps(CARRYING_EGG)
        if has(OBJECTS, kind):
            at_hand = self.laboratory != NONE or self.c.kinds & _TOOLSET != 0
            worth = self.analysis(kind) * (w.carry if at_hand else w.carry_to_find)
            return worth - w.egg_risk if has(EGG, kind) else worth
        worth = w.item[kind] + self.salvage()
        if has(WEAPONS, kind) and not self.hazards.armed:
            return worth * w.unarmed
        if has(SUITS, kind) and self.needs & NOT_LOCKED_IN:
            return worth + w.suit * (2.0 if self.needs & EXIT_BUNKER else 1.0)
        return worth + self.cure() if has(NEUTRALIZER, kind) else worth

    def salvage(self) -> float:
        """What one more Item does for the Objective."""
        if not self.needs & ITEMS_7:
            return 0.0
        lacking = SALVAGED_ITEMS - i64(len(self.c.items))
        return self.keeps(ITEMS_7) / float(max(lacking, 1)) if lacking >= 0 else 0.0

    def taking(self, kind: i64) -> float:
        """Getting one, less whatever must be dropped for it."""
        c = self.c
        if has(OBJECTS, kind) and has(c.kinds, kind):
            return 0.0
        gain = self.holding(kind)
        if has(c.kinds, kind):
            gain = 0.5 * self.w.item[kind] + self.salvage()
        elif has(OBJECTS, kind) and self.spare_objects() and not self.unmet & RESEARCHED_2:
            gain = gain if self.unmet & CARRYING_EGG else 0.0
        if has(HEAVY, kind) and free_slots(c) <= 0:
            least = gain
            held = c.kinds & HEAVY
            while held:
                least = min(least, self.holding(lowest(held)))
                held &= held - 1
            return gain - least
        return gain

    def fetching(self, kind: i64, room: i64) -> float:
        """Taking an Object from a Room, which is worth less the further it must be carried."""
        gain = self.taking(kind)
        if gain <= 0.0 or self.c.kinds & _TOOLSET or self.needs & CARRYING_EGG:
            return gain
        if self.laboratory == NONE:
            return gain
        return gain / (1.0 + self.w.walk_to_lab * float(distance(room, self.laboratory)))

    def search(self) -> float:
        return self.w.search * self.clock.remaining + self.salvage()

    def _curing(self, infected: bool, doubtful: i64) -> float:
        after = outlives_infection(self.g, self.c, infected, doubtful)
        return self.w.cure[self.hazards.strict] * rise(self.healthy, after)

    def cure(self) -> float:
        """Losing the Larva and every Infected card."""
        return self._curing(False, 0) + (self.w.larva_inside if self.c.larva else 0.0)

    def decontamination(self) -> float:
        c = self.c
        gain = self._curing(
            c.known_infected > c.infected_in_hand, unscanned(c) - unscanned_in_hand(c)
        )
        return gain + (self.w.larva_inside if c.larva else 0.0) + self.lose_slime()

    def lose_larva(self) -> float:
        c = self.c
        return self._curing(c.known_infected > 0, unscanned(c)) + self.w.larva_inside

    def lose_contamination(self) -> float:
        """Swapping a card of the hand for a new one if it is Infected, or for none."""
        c = self.c
        if c.infected_in_hand:
            return self._curing(c.larva or c.known_infected > 1, unscanned(c) + 1)
        return self._curing(c.larva or c.known_infected > 0, unscanned(c) - unscanned_in_hand(c))

    def lose_slime(self) -> float:
        return self.w.slime * self.clock.remaining if self.c.slime else 0.0

    def dressing(self, wounds: i64) -> float:
        gain = 0.0
        while wounds:
            gain += self.w.wound_effect[WOUND_DESIGN[lowest(wounds)]]
            wounds &= wounds - 1
        return gain * self.w.horizon * self.clock.remaining

    def healing(self) -> float:
        """Losing a dressed Serious Wound."""
        if not self.c.dressed:
            return 0.0
        return self.w.heal * self.w.serious_wound[count(self.c.wounds) - 1] * self.clock.remaining

    def first_aid(self) -> float:
        """Losing the Light Wounds."""
        if count(self.c.wounds) == 3:
            return 0.0
        harm = float(self.c.light_wounds) * self.hazards.light_wound
        return self.w.heal * harm * self.clock.remaining

    def egg_destroyed(self) -> float:
        return self.nest_destroyed() / float(max(count(self.g.nest_eggs), 1))

    def nest_destroyed(self) -> float:
        return self.asks(NEST_DESTROYED)

    def autodestruction(self) -> float:
        if self.g.autodestruction != NONE:
            return 0.0
        early = self.unmet & ERRANDS != 0 and self.clock.rounds_left > 6
        return self.asks(EXPLOSION) * (self.w.premature if early else 1.0)

    def stop_autodestruction(self) -> float:
        g = self.g
        if g.autodestruction == NONE or g.autodestruction_red or self.needs & EXPLOSION:
            return 0.0
        return self.w.stop_autodestruction

    def alert(self) -> float:
        """It opens the Isolation Room, and halves the time that everyone has."""
        g = self.g
        if g.alert != NONE or self.needs & NOT_LOCKED_IN or self.unmet & ERRANDS:
            return 0.0
        rounds = float(g.time - g.time // 2) - self.w.margin
        if rounds * self.w.pace < float(distance(self.c.room, ISOLATION_ROOM)):
            return 0.0
        gain = 0.0 if g.isolation_open else self.w.alert[self.race]
        return gain + (self.w.alert_rivals if self.marked & g.active_seats() else 0.0)

    def backup_power(self) -> float:
        dark = not self.g.backup_power or count(self.g.powered) < 2
        light = self.w.backup_power * self.clock.remaining if dark else 0.0
        return light + self.asks(BACKUP_RESTORED)

    def lighting(self, room: i64) -> float:
        return 0.0 if has(self.g.lit, room) else self.w.lighting * self.clock.remaining

    def strike(self, room: i64) -> float:
        """Giving every Character in a Room a Serious Wound."""
        present = self.g.seats_in(bit(room))
        gain = self.w.strike * float(count(present & self.marked))
        if self.g.coop and present:
            return -self.w.death
        return gain - self.hazards.serious_wound if has(present, self.c.seat) else gain
