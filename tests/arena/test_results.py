"""The figures, from rows that are made up so that the answers are known."""

import tracemalloc
from html.parser import HTMLParser

import numpy as np
import pytest
from rich.console import Console

from nemesis_env.arena import Match, Results
from nemesis_env.arena.page import render
from nemesis_env.arena.rows import SeatResult
from nemesis_env.arena.statistics import Sums, rate_interval
from nemesis_env.arena.terminal import report

LOST = SeatResult(
    0, 0, 0, 0, "", False, False, "died", "hacker", "", "", "fire", 10, 500, 1, "", ""
)
WON = {"won": True, "survived": True, "result": "won", "way_out": "pod", "cause_of_death": ""}


def games(match, changes):
    """`changes(game, seat, bot)` says how a row differs from LOST."""
    for game in range(match.games):
        yield [
            LOST._replace(
                game=game, deal=match.deal(game), seat=seat, bot=bot, **changes(game, seat, bot)
            )
            for seat, bot in enumerate(match.seating(game))
        ]


def results_of(match, changes):
    results = Results(match)
    for rows in games(match, changes):
        results.add(rows)
    return results


@pytest.fixture
def small():
    """Two deals of three games. In each deal, a has three seats and b six."""
    special = {
        (0, 0): WON | {"character": "janitor"},
        (0, 1): {"survived": True, "result": "objective_failed"},
        (0, 2): {"survived": True, "result": "beaten_to_safety"},
        (3, 0): {"survived": True, "result": "objective_failed"},
        (4, 0): {"forfeit": "crash", "traceback": "first", "result": "forfeit"},
        (5, 0): {"forfeit": "error", "traceback": "second", "result": "forfeit"},
    }
    return results_of(Match(["a", "b"], 6, players=3), lambda g, s, _: special.get((g, s), {}))


def test_standings_count_seats_and_group_them_by_deal(small):
    a, b = small.standings()
    assert (a.games, a.win_rate, a.survival_rate) == (6, 1 / 6, 2 / 6)
    assert (b.games, b.win_rate, b.survival_rate) == (12, 0, 2 / 12)
    assert a.win_rate_ci == rate_interval(Sums(2, 6, 1, 18, 1, 3))
    assert b.survival_rate_ci == rate_interval(Sums(2, 12, 2, 72, 4, 12))
    (difference,) = small.differences()
    assert (difference.a, difference.win_rate, difference.win_ratio) == ("a", 1 / 6, None)


def test_the_figures_count_games_decisions_time_and_forfeits(small):
    figures = small.as_dict()
    assert (figures["winner_rate"], figures["decisions_per_game"]) == (1 / 6, 30)
    assert figures["timing"]["b"] == {"seconds_per_decision": pytest.approx(50e-9)}
    a, b = figures["bots"]
    assert (a["forfeits"], a["first_forfeit"], a["decisions_per_game"]) == (0, None, 10)
    assert (b["forfeits"], b["forfeits_by_kind"]) == (2, {"crash": 1, "error": 1})
    assert b["first_forfeit"] == "in game 4, seat 0:\nfirst"


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("character", {"hacker": (5, 0), "janitor": (1, 1)}),
        ("objective", {"none": (6, 1)}),
        ("seat", {"0": (2, 1), "1": (2, 0), "2": (2, 0)}),
        ("way_out", {"none": (5, 0), "pod": (1, 1)}),
        ("cause_of_death", {"none": (1, 1), "fire": (5, 0)}),
        ("result", {"died": (4, 0), "objective_failed": (1, 0), "won": (1, 1)}),
    ],
)
def test_a_breakdown_splits_a_bots_seats(small, by, expected):
    assert {part.name: (part.games, part.wins) for part in small.breakdown("a", by)} == expected


def test_ratings_recover_the_odds_of_winning_whatever_the_order_of_deals():
    rng, rates = np.random.default_rng(0), {"a": 1 / 11, "b": 1 / 2, "c": 10 / 11}
    match = Match(list(rates), 6000, players=1)
    played = list(games(match, lambda g, s, bot: WON if rng.random() < rates[bot] else {}))
    forwards, backwards = Results(match), Results(match)
    forwards.add([row for rows in played for row in rows])
    for rows in reversed(played):
        backwards.add(rows)
    assert forwards.ratings() == pytest.approx({"a": -400, "b": 0, "c": 400}, abs=30)
    assert forwards.as_dict() == backwards.as_dict()


def test_coop_rates_teams():
    match = Match(["a", "b"], 40, players=2, mode="coop", schedule="round-robin")
    results = results_of(match, lambda g, s, bot: WON if bot == "a" else {})
    teams = {team.name: (team.games, team.win_rate) for team in results.teams()}
    assert teams == {"a + b": (40, 0.5), "2 x a": (20, 1), "2 x b": (20, 0)}
    assert sorted(teams, key=results.ratings().get) == ["2 x b", "a + b", "2 x a"]
    differences = [(d.a, d.b, d.win_rate) for d in results.team_differences()]
    assert differences == [("a + b", "2 x b", 0.5), ("2 x a", "2 x b", 1)]
    assert [bot["rating"] for bot in results.as_dict()["bots"]] == [None, None]
    assert "2 x a vs 2 x b" in render(results.as_dict())


def test_memory_does_not_grow_with_the_match():
    results, sizes = Results(Match(["a"], 6000)), []
    tracemalloc.start()
    for rows in games(results.match, lambda *_: {}):
        results.add(rows)
        if results.games in (1000, 6000):
            sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 5000  # A byte a game.


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, text):
        self.texts.append((self.lasttag, text))


def test_names_and_tracebacks_stay_text_and_the_page_needs_no_other_file():
    names = ["<script>alert(1)</script>", "_[/red] $\\x$ 名"]
    forfeit = {"forfeit": "error", "traceback": "</pre><img src=x>"}
    results = results_of(
        Match(dict.fromkeys(names, "random"), 8), lambda g, *_: [WON, forfeit][g % 2]
    )
    page = Page(render(results.as_dict()))
    assert not {"script", "img", "link"} & set(page.tags)
    assert page.tags.count("svg") == 8
    assert all(link.startswith("#") for link in page.links)
    assert {(tag, name) for tag in ("td", "text") for name in names} <= set(page.texts)
    console = Console(width=200, record=True)
    console.print(report(results.as_dict(), 200, breakdowns=True))
    assert " vs ".join(names) in console.export_text()
