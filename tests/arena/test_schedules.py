from collections import Counter
from itertools import combinations, permutations

import pytest

from nemesis_env.arena import Match
from nemesis_env.bots.pilots import RandomBot


def deal(match, number=0):
    size = match.games // match.deals
    return ["".join(match.seating(number * size + game)) for game in range(size)]


@pytest.mark.parametrize(
    ("bots", "options", "seatings", "games"),
    [
        ("abcd", {}, "abcd dabc cdab bcda", 12),
        ("abab", {}, "abab baba", 10),
        ("ab", {}, "abbb babb bbab bbba", 12),
        ("a", {}, "aaaa", 9),
        ("abc", {"players": 1}, "a b c", 9),
        ("abc", {"players": 2}, "ab ba ac ca bc cb", 12),
        ("abc", {"players": 3, "schedule": "field"}, "acc cac cca bcc cbc ccb", 12),
        ("ab", {"players": 1, "schedule": "field"}, "a b", 10),
        ("ab", {"players": 2, "schedule": "field", "mode": "coop"}, "ab ba bb", 9),
        ("ab", {"players": 3, "schedule": "round-robin"}, "aab aba baa abb bab bba", 12),
        ("ab", {"players": 2, "schedule": "round-robin", "mode": "coop"}, "ab ba aa bb", 12),
    ],
)
def test_every_rotation_is_played_and_games_round_up_to_whole_deals(bots, options, seatings, games):
    match = Match(list(bots), 9, **options)
    assert sorted(deal(match)) == sorted(deal(match, 1)) == sorted(seatings.split())
    assert (match.games, match.deals) == (games, games // len(seatings.split()))


@pytest.mark.parametrize("players", range(1, 6))
@pytest.mark.parametrize("bots", ["ab", "abc", "abcdef"])
def test_in_each_deal_of_a_round_robin_bots_share_seats_and_meet_equally(bots, players):
    games = deal(Match(list(bots), 1, schedule="round-robin", players=players))
    seats = Counter((bot, seat) for game in games for seat, bot in enumerate(game))
    assert (len(seats), len(set(seats.values()))) == (len(bots) * players, 1)
    meetings = {sum(a in game and b in game for game in games) for a, b in combinations(bots, 2)}
    assert len(meetings) == 1


def test_a_round_robin_varies_who_sits_after_whom():
    match = Match(list("abcd"), 200, schedule="round-robin")
    assert {match.seating(game) for game in range(200)} == set(permutations("abcd"))


def test_rotations_share_a_deal_but_not_the_bots_luck():
    match = Match(["a", "b"], 4, players=2)
    first, second, third, _ = map(match.new_game, range(4))
    assert first == second != third == Match(["c"], 2, players=2).new_game(1)
    assert first != Match(["a", "b"], 4, players=2, seed=1).new_game(0)
    assert len({first.seed, *map(match.luck, range(4))}) == 5


def test_the_settings_of_the_longest_match_are_accepted_again():
    match = Match(["random", "heuristic"], 10**9, players=3)
    assert Match(**match.settings()).games == match.games == 10**9 - 1


def test_labels_name_bots_and_the_settings_give_the_match_again():
    match = Match(["a=random", "b=mine:size=2", "mine:size=2", "runs/lr=1/p.safetensors"], 5)
    assert match.bots == ["a", "b", "mine:size=2", "runs/lr=1/p.safetensors"]
    assert Match(**match.settings()).entrants == match.entrants
    assert Match({"a": "random"}).entrants["a"] == match.entrants["a"]


@pytest.mark.parametrize(
    ("bots", "changes", "message"),
    [
        ([], {}, "one or more names"),
        ("random", {}, "one or more names"),
        (list("abc"), {"players": 2, "schedule": "lineup"}, "from 1 to 2 bots, not 3"),
        (["a", "a", "b"], {"players": 2}, "names each bot once"),
        (["a=random", "a=other"], {}, "two different bots are named 'a'"),
        (["a\nb=random"], {}, "printable"),
        ([RandomBot()], {}, "each game needs a new bot"),
        ([f"bot{n}" for n in range(100)], {}, "use the field schedule"),
        (["random"], {"schedule": "swiss"}, "schedule must be one of"),
        (["random"], {"games": 0}, "games must be an integer from 1"),
        (["random"], {"seed": -1}, "seed must be an integer from 0"),
        (["random"], {"time_limit": 0}, "time limit must be above 0"),
        (["random"], {"time_limit": float("nan")}, "time limit must be above 0"),
        (["random"], {"rules": "mine"}, "rules must be one of"),
    ],
)
def test_a_bad_match_is_refused(bots, changes, message):
    with pytest.raises(ValueError, match=message):
        Match(bots, **{"games": 4} | changes)
