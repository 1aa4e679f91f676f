"""Plays seeded games under the invariants, and counts what they reached."""

import traceback
from collections import Counter
from dataclasses import dataclass, field, fields

from nemesis_env.core.bits import NONE
from nemesis_env.core.ledger import Ledger
from nemesis_env.lockdown.content import fates
from nemesis_env.lockdown.decisions import DECISIONS
from nemesis_env.lockdown.effects.language import EFFECTS
from support import invariants
from support.players import NAMES, Match

LONGEST_GAME = 20_000  # Decisions: many times the longest that these players produce.
_DECISION_NAMES = {row[0]: row[1] for row in DECISIONS}


@dataclass
class Survey:
    styles: Counter = field(default_factory=Counter)
    endings: Counter = field(default_factory=Counter)
    fates: Counter = field(default_factory=Counter)
    decisions: Counter = field(default_factory=Counter)
    effects: set = field(default_factory=set)
    legal: set = field(default_factory=set)
    failures: dict = field(default_factory=dict)  # Tracebacks by seed.

    def merge(self, other):
        for part in fields(self):
            getattr(self, part.name).update(getattr(other, part.name))

    def missed_decisions(self):
        return [name for name in _DECISION_NAMES.values() if name not in {*self.decisions, "wait"}]

    def missed_effects(self):
        return [f"{e.name}: {e.text}" for e in EFFECTS if e.index not in self.effects]

    def never_legal(self):
        return [name for action, name in enumerate(NAMES) if action not in self.legal]

    def play(self, match, every):
        """Check the invariants at one decision in `every`, and at the end."""
        game = match.game
        g = game.table
        ledger = Ledger(game, game.options.reward == "shaped")
        steps, declared = [], g.declared
        for number, _ in enumerate(match, match.seed % every):
            # The engine replaces a finished declaration, so the last one still names its effect.
            if declared.announced:
                self.effects.update((declared.effect, declared.lent))
            declared = g.declared
            if not g.over:
                steps.append(type(g.agenda[-1]))
                self.legal.update(game.legal_actions())
            if number % every == 0 or g.over:
                assert len(steps) < LONGEST_GAME, "the game does not end"
                invariants.check(game)
                _check_a_copy(game, number // every % g.players)
                assert all(abs(ledger.collect(s)) < 4 for s in range(g.players)), "a wild reward"
        self.styles[match.style_name] += 1
        self.decisions.update({_DECISION_NAMES[step]: n for step, n in Counter(steps).items()})
        self.endings[_ending(g)] += 1
        for fate in map(game.fate, range(g.players)):
            self.fates[f"result: {fate.result}"] += 1
            if fate.way_out:
                self.fates[f"way out: {fate.way_out}"] += 1
            if fate.cause_of_death:
                self.fates[f"death: {fate.cause_of_death}"] += 1


def _check_a_copy(game, seat):
    copy = game.determinize(1, seat)
    assert copy.observe(seat).tobytes() == game.observe(seat).tobytes(), "the copy looks different"
    if game.table.log is not None:
        invariants.check(copy)
        assert str(game.view(seat)), "the view has no text"


def _ending(g):
    causes = {c.cause_of_death for c in g.crew}
    if fates.BY_LAST_INSIDE in causes:
        return "last_inside"
    if fates.BY_TIME in causes:
        return "alert" if g.alert != NONE and g.time else "time_ran_out"
    if fates.BY_DESTRUCTION in causes:
        return "facility_destroyed"
    return "nobody_inside"


def survey(seeds, every):
    result = Survey()
    for seed in seeds:
        try:
            result.play(Match(seed, log=seed % 20 == 0), every)
        except Exception:
            result.failures[seed] = traceback.format_exc()
    return result
