"""What the fuzzer counts in a game, and whether the dice and draws keep to their odds."""

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from scipy.stats import chisquare

BAG = "Bag tokens"


class Source(NamedTuple):
    """A die, a deck or a row of tokens. `copies` says how many faces or cards bear each name."""

    title: str
    copies: Counter
    told: tuple = ()  # The kinds of event that show it, each with the field that names the cards.
    cue: str = ""  # Tells it from others of those kinds: in the event, or in the one before them.
    die: bool = False
    dealt: Callable | None = None  # In place of `told`: reads one of the deal's secrets.


class Census(NamedTuple):
    """The things of one game that should all occur, sooner or later."""

    plays: dict[str, list[str]]  # Action names, by title.
    playing: set[str]  # The decisions at which naming one is to play it.
    endings: list[str]
    fates: list[str]
    objectives: list[str]
    goals: Callable  # A finished game's Objectives, each with whether it brought a win.
    items: list[str]
    gaining: str  # The kind of event that names an Item gained.
    sources: list[Source]
    species: list[str]
    bag_draws: Callable  # Each species drawn in a log, with what the bag should then have held.


def named(namer, size):
    return Counter(map(namer, range(size)))


def fate_names(results, ways, causes):
    parts = {"result": results, "way out": ways, "death": causes}
    return [f"{part}: {name}" for part, names in parts.items() for name in names]


def held_objectives(game):
    for seat in range(game.players):
        if objective := game.definition.role(game.table, seat).objective:
            yield objective, seat in game.winners


def draws(census, game):
    """For each roll and draw in the log: the title, the name, and its odds if they are known.

    They are for every roll and bag token, and for the first cards that leave a full deck.
    """
    history, opened, before = game.history(None), set(), ""
    sources = defaultdict(list)
    for source in census.sources:
        for kind, field in source.told:
            sources[kind].append((source, field))
    for kind, events in groupby(history, lambda event: event.kind):
        run = list(events)
        for source, field in sources.get(kind, ()):
            odds = source.copies if source.die or source.title not in opened else None
            for event in run:
                names = dict(event.fields).get(field)
                if names and (source.cue in event.text or source.cue in before):
                    opened.add(source.title)
                    yield from ((source.title, name, odds) for name in names.split(", "))
        before = run[-1].text
    for source in census.sources:
        if source.dealt:
            yield source.title, source.dealt(game.table), source.copies
    for species, bag in census.bag_draws(history, game.players):
        yield BAG, species, bag


def agreement(observed, expected):
    """The p-value of these counts. Odds that vary from draw to draw only make it larger."""
    if any(not expected[name] for name in observed):
        return 0.0
    names = list(+expected)
    return chisquare([observed[n] for n in names], [expected[n] for n in names]).pvalue
