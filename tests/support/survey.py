"""Plays seeded games under the invariants, and counts what they reached."""

import traceback
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import islice

import nemesis_env
from nemesis_env.core.ledger import Ledger
from support.census import BAG, agreement, draws
from support.contests import ADVERSARIES, BOTS, MIXED, Contest
from support.kits import KITS

LONGEST_GAME = 20_000  # Decisions: many times the longest that these players produce.
WATCHED = 40  # One fuzzed game in so many keeps a log, which makes it several times slower.


def _tallies():
    return defaultdict(Counter)


@dataclass
class Survey:
    game: str = "lockdown"
    seeds: list = field(default_factory=list)  # Ranges.
    answers: Counter = field(default_factory=Counter)  # By decision and action.
    counts: dict = field(default_factory=_tallies)  # By title, then name, like the next two.
    observed: dict = field(default_factory=_tallies)  # The rolls and draws whose odds are known,
    expected: dict = field(default_factory=_tallies)  # and the sums of those odds.
    effects: set = field(default_factory=set)
    legal: set = field(default_factory=set)
    failures: dict = field(default_factory=dict)  # Tracebacks by seed.

    def merge(self, other):
        if other.game != self.game:
            raise ValueError(f"cannot add games of {other.game} to games of {self.game}")
        for mine in self.seeds:
            for theirs in other.seeds:
                if (first := max(mine.start, theirs.start)) < min(mine.stop, theirs.stop):
                    raise ValueError(f"seed {first} would be counted twice")
        self.seeds += other.seeds
        for name in ("answers", "effects", "legal", "failures"):
            getattr(self, name).update(getattr(other, name))
        for name in ("counts", "observed", "expected"):
            for title, tally in getattr(other, name).items():
                getattr(self, name)[title].update(tally)

    @property
    def kit(self):
        return KITS[self.game]

    @property
    def endings(self):
        return self.counts["Endings"]

    @property
    def fates(self):
        return self.counts["Fates"]

    def tables(self):
        """By title, how often each thing that should occur did, even if that is never."""
        census, names = self.kit.census, nemesis_env.action_names(self.game)
        decisions, plays = Counter(), Counter()
        for (decision, action), number in self.answers.items():
            decisions[decision] += number
            if decision in census.playing:
                plays[names[action]] += number
        wanted = {
            "Endings": census.endings,
            "Fates": census.fates,
            "Objectives kept": census.objectives,
            "Objectives won": census.objectives,
            "Items gained": census.items,
            **{source.title: source.copies for source in census.sources},
            BAG: census.species,
        }
        return {
            "Styles": dict(sorted(self.counts["Styles"].items())),
            "Decisions": {name: decisions[name] for name in sorted(self.kit.decisions)},
            **{title: {name: plays[name] for name in each} for title, each in census.plays.items()},
            **{
                title: dict.fromkeys(each, 0) | self.counts[title] for title, each in wanted.items()
            },
        }

    def odds(self):
        """By title, how many rolls or draws were compared with their odds, and the p-value."""
        return {
            title: (observed.total(), agreement(observed, self.expected[title]))
            for title, observed in sorted(self.observed.items())
        }

    def missed_decisions(self):
        return sorted(self.kit.decisions - {decision for decision, _ in self.answers})

    def missed_effects(self):
        return [f"{e.name}: {e.text}" for e in self.kit.effects if e.index not in self.effects]

    def never_legal(self):
        names = nemesis_env.action_names(self.game)
        legal = self.legal | {action for _, action in self.answers}
        return [name for action, name in enumerate(names) if action not in legal]

    def play(self, match, every, closely=True):
        """Check the invariants at one decision in `every`, and at the end.

        Only a game that is followed `closely` adds to `effects` and `legal`.
        """
        game = match.game
        ledger = Ledger(game, game.options.reward == "shaped")
        positions = self._watching(match) if closely else match
        for _ in islice(positions, match.seed % every, None, every):
            if not game.is_over:
                self._check(match, ledger)
        self._check(match, ledger)
        self._count(match)
        if game.table.log is not None:
            self._read_log(game, fair=isinstance(match, Contest))  # A gift may draw unseen.

    def _watching(self, match):
        watch = self.kit.watch_effects(self.effects)
        for game in match:
            watch(game.table)
            self.legal.update(game.legal_actions())
            yield game

    def _check(self, match, ledger):
        game, decisions = match.game, len(match.answers)
        assert decisions < LONGEST_GAME, "the game does not end"
        self.kit.check(game)
        _check_a_copy(self.kit, game, hash((match.seed, decisions)) % game.players)
        assert all(abs(ledger.collect(seat)) < 4 for seat in range(game.players)), "a wild reward"

    def _count(self, match):
        game, counts = match.game, self.counts
        self.answers.update(match.answers)
        counts["Styles"][match.style_name] += 1
        self.endings[self.kit.ending(game.table)] += 1
        for fate in map(game.fate, range(game.players)):
            self.fates[f"result: {fate.result}"] += 1
            if fate.way_out:
                self.fates[f"way out: {fate.way_out}"] += 1
            if fate.cause_of_death:
                self.fates[f"death: {fate.cause_of_death}"] += 1
        for objective, won in self.kit.census.goals(game):
            counts["Objectives kept"][objective] += 1
            counts["Objectives won"][objective] += won

    def _read_log(self, game, fair):
        census = self.kit.census
        gained = [dict(e.fields)["item"] for e in game.table.log if e.kind == census.gaining]
        self.counts["Items gained"].update(gained)
        for title, name, odds in draws(census, game):
            self.counts[title][name] += 1
            if odds and fair:
                assert odds[name] > 0, f"{title}: {name} was not there to be drawn"
                self.observed[title][name] += 1
                total, expected = odds.total(), self.expected[title]
                for each, copies in odds.items():
                    expected[each] += copies / total


def _check_a_copy(kit, game, seat):
    copy = game.determinize(1, seat)
    assert copy.observe(seat).tobytes() == game.observe(seat).tobytes(), "the copy looks different"
    if game.table.log is not None:
        kit.check(copy)
        assert str(game.view(seat)), "the view has no text"


def _each(seeds, game, play):
    result = Survey(game, [seeds])
    for seed in seeds:
        try:
            play(result, seed)
        except Exception:
            result.failures[seed] = traceback.format_exc()
    return result


def survey(seeds, every, game="lockdown"):
    """Only the styles that are meant to reach far, each followed closely."""

    def play(result, seed):
        result.play(result.kit.Match(seed, log=seed % 20 == 0), every)

    return _each(seeds, game, play)


def fuzz(seeds, every, game):
    """Every style in turn. A game depends on its seed alone."""
    kit = KITS[game]
    styles = [*BOTS * 6, *ADVERSARIES * 2, *[MIXED] * 5, *kit.Match.styles]

    def play(result, seed):
        lap, place = divmod(seed, len(styles))
        style, log = styles[place], lap % WATCHED == 0
        if style in kit.Match.styles:
            result.play(kit.Match(seed, style, log=log), every, closely=log)
        else:
            result.play(Contest(kit, seed, style, log=log), every, closely=log)

    return _each(seeds, game, play)
