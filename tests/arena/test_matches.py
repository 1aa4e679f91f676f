import sys

import pytest

from nemesis_env import View
from nemesis_env.arena import Match, Results, play_match
from nemesis_env.arena.match import SeatResult
from nemesis_env.arena.statistics import rate_interval
from nemesis_env.bots.pilots import RandomBot

BOTS = """
import os
import random

class Seeded:
    def reset(self, seat, seed):
        self.random = random.Random(seed)

    def act(self, view):
        return self.random.choice(view.legal_actions)

class Counting:
    moves = 0

    def act(self, view):
        self.moves += 1
        return view.legal_actions[self.moves % len(view.legal_actions)]

class Raises:
    def act(self, view):
        raise RuntimeError("no idea")

class Exits:
    def act(self, view):
        raise SystemExit(3)

class Illegal:
    def act(self, view):
        return view.action_mask.argmin()

class Silent:
    def act(self, view):
        pass

class BadReset(Counting):
    def reset(self, seat, seed):
        raise KeyError(seat)

class Crashes:
    def act(self, view):
        os._exit(1)
"""


@pytest.fixture(autouse=True)
def bots_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots.py").write_text(BOTS)


@pytest.mark.parametrize(
    ("bots", "rotations", "games"),
    [
        ("abcd", {"abcd", "dabc", "cdab", "bcda"}, 12),
        ("abab", {"abab", "baba"}, 10),
        ("ab", {"abbb", "babb", "bbab", "bbba"}, 12),
        ("a", {"aaaa"}, 9),
    ],
)
def test_every_rotation_is_played_and_games_round_up_to_whole_deals(bots, rotations, games):
    match = Match(list(bots), 9)
    assert sorted("".join(seats) for seats in match.rotations) == sorted(rotations)
    assert (match.games, match.deals) == (games, games // len(rotations))


def test_rotations_share_a_deal_and_each_bot_gets_only_its_own_views():
    spies = []

    class Spy:
        def reset(self, seat, seed):
            self.seat, self.seed, self.views = seat, seed, []
            spies.append(self)

        def act(self, view):
            self.views.append(view)
            return view.legal_actions[0]

    match, openings = Match(["a", "b"], 4, players=2), {}
    for deal in range(2):
        for rotation in range(2):
            match.play(deal, rotation, {"a": Spy, "b": Spy})
            openings[deal, rotation] = spies[-2].views[0]
    assert openings[0, 0] == openings[0, 1] != openings[1, 0] == openings[1, 1]
    assert len({spy.seed for spy in spies}) == 8
    assert all(isinstance(v, View) and v.seat == spy.seat for spy in spies for v in spy.views)


def test_results_follow_from_the_seed_whatever_the_number_of_jobs():
    def outcomes(seed, jobs):
        names = ["bots.py:Seeded", "bots.py:Counting", "bots.py:Raises", "random"]
        played = []
        results = play_match(Match(names, 240, seed=seed), jobs, played.append)
        assert sum(played) == 240
        return results.standings(), {bot: n.tolist() for bot, n in results.survivals.items()}

    assert outcomes(1, jobs=1) == outcomes(1, jobs=2) != outcomes(2, jobs=1)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "RuntimeError: no idea"),
        ("Exits", "SystemExit: 3"),
        ("Illegal", "IllegalActionError"),
        ("Silent", "not an integer"),
        ("BadReset", "KeyError: 0"),
    ],
)
def test_a_faulty_bot_forfeits_its_seat_and_the_match_goes_on(bot, reason):
    faulty, sound = play_match(Match([f"bots.py:{bot}", "random"], 8)).standings()
    assert (faulty.games, faulty.forfeits, sound.games, sound.forfeits) == (8, 8, 24, 0)
    assert faulty.first_forfeit.startswith("in deal 0, seat 0: ")
    assert reason in faulty.first_forfeit


def test_a_forfeited_seat_scores_nothing_and_the_others_still_can():
    match = Match(["random", "faulty"] * 2, 800, rules="published")
    makers = {"random": RandomBot, "faulty": lambda: 1 / 0}
    seats = [
        seat for deal in range(400) for turn in (0, 1) for seat in match.play(deal, turn, makers)
    ]
    assert {seat.bot for seat in seats if seat.won} == {"random"}
    assert {seat.bot for seat in seats if seat.survived} == {"random"}


def test_a_bot_that_kills_its_process_is_reported():
    with pytest.raises(ChildProcessError, match="worker process died"):
        play_match(Match(["bots.py:Crashes"], 1), jobs=2)


def test_standings_count_seats_and_group_them_by_deal():
    results = Results(Match(["a", "b"], 6, players=3))  # Two deals; b has six seats in each.
    results.add(
        [
            SeatResult(0, 0, "a", won=True, survived=True, forfeit=None),
            SeatResult(0, 1, "b", won=False, survived=True, forfeit=None),
            SeatResult(0, 2, "b", won=False, survived=True, forfeit=None),
            SeatResult(1, 0, "a", won=False, survived=True, forfeit=None),
        ]
    )
    a, b = results.standings()
    assert (a.games, a.win_rate, a.survival_rate) == (6, 1 / 6, 2 / 6)
    assert (b.games, b.win_rate, b.survival_rate) == (12, 0, 2 / 12)
    assert (a.win_rate_ci, b.survival_rate_ci) == (
        rate_interval([1, 0], 3),
        rate_interval([2, 0], 6),
    )


@pytest.mark.parametrize(
    ("bots", "changes", "message"),
    [
        ([], {}, "from 1 to 4 bots"),
        (["random"] * 3, {"players": 2}, "from 1 to 2 bots for this table, not 3"),
        ("random", {}, "list of names"),
        ([RandomBot()], {}, "list of names"),
        (["random"], {"games": 0}, "games must be an integer from 1"),
        (["random"], {"seed": -1}, "seed must be an integer from 0"),
        (["random"], {"rules": "mine"}, "rules must be one of"),
    ],
)
def test_a_bad_match_is_refused(bots, changes, message):
    with pytest.raises(ValueError, match=message):
        Match(bots, **{"games": 4} | changes)
