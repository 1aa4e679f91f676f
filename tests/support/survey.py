"""Plays seeded games under the invariants, and counts what they reached."""

import traceback
from collections import Counter
from dataclasses import dataclass, field, fields

import nemesis_env
from nemesis_env.core.ledger import Ledger
from support.kits import KITS

LONGEST_GAME = 20_000  # Decisions: many times the longest that these players produce.


@dataclass
class Survey:
    game: str = "lockdown"
    styles: Counter = field(default_factory=Counter)
    endings: Counter = field(default_factory=Counter)
    fates: Counter = field(default_factory=Counter)
    decisions: Counter = field(default_factory=Counter)
    effects: set = field(default_factory=set)
    legal: set = field(default_factory=set)
    failures: dict = field(default_factory=dict)  # Tracebacks by seed.

    def merge(self, other):
        for part in fields(self)[1:]:
            getattr(self, part.name).update(getattr(other, part.name))

    @property
    def kit(self):
        return KITS[self.game]

    def missed_decisions(self):
        return sorted(self.kit.decisions - set(self.decisions))

    def missed_effects(self):
        return [f"{e.name}: {e.text}" for e in self.kit.effects if e.index not in self.effects]

    def never_legal(self):
        names = nemesis_env.action_names(self.game)
        return [name for action, name in enumerate(names) if action not in self.legal]

    def play(self, match, every):
        """Check the invariants at one decision in `every`, and at the end."""
        game = match.game
        g = game.table
        ledger = Ledger(game, game.options.reward == "shaped")
        steps, watch = [], self.kit.watch_effects(self.effects)
        for number, _ in enumerate(match, match.seed % every):
            watch(g)
            if not g.over:
                steps.append(game.decision)
                self.legal.update(game.legal_actions())
            if number % every == 0 or g.over:
                assert len(steps) < LONGEST_GAME, "the game does not end"
                self.kit.check(game)
                _check_a_copy(self.kit, game, number // every % g.players)
                assert all(abs(ledger.collect(s)) < 4 for s in range(g.players)), "a wild reward"
        self.styles[match.style_name] += 1
        self.decisions.update(steps)
        self.endings[self.kit.ending(g)] += 1
        for fate in map(game.fate, range(g.players)):
            self.fates[f"result: {fate.result}"] += 1
            if fate.way_out:
                self.fates[f"way out: {fate.way_out}"] += 1
            if fate.cause_of_death:
                self.fates[f"death: {fate.cause_of_death}"] += 1


def _check_a_copy(kit, game, seat):
    copy = game.determinize(1, seat)
    assert copy.observe(seat).tobytes() == game.observe(seat).tobytes(), "the copy looks different"
    if game.table.log is not None:
        kit.check(copy)
        assert str(game.view(seat)), "the view has no text"


def survey(seeds, every, game="lockdown"):
    result = Survey(game)
    for seed in seeds:
        try:
            result.play(result.kit.Match(seed, log=seed % 20 == 0), every)
        except Exception:
            result.failures[seed] = traceback.format_exc()
    return result
