import pickle
import random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from support.playing import sample

import nemesis_env


def make(game="lockdown", **options):
    return gymnasium.make(f"nemesis/{game}-v0", **options)


def episode(env, rng):
    total, over = 0.0, False
    while not over:
        assert env.game.current_player == env.seat
        _, reward, over, truncated, info = env.step(sample(env.action_masks(), rng))
        assert not truncated
        total += reward
    return total, info


class Recorder:
    def __init__(self):
        self.seats = set()

    def reset(self, seat, seed):
        self.seat, self.seed = seat, seed

    def act(self, view):
        assert isinstance(view, nemesis_env.View)
        self.seats.add(view.seat)
        return view.legal_actions[0]


@pytest.mark.parametrize("options", [{}, {"players": 1}, {"reward": "shaped", "mode": "coop"}])
def test_gymnasiums_own_checker_passes(kit, options):
    check_env(make(kit.name, on_illegal="forfeit", **options))


@pytest.mark.parametrize("seat", range(4))
def test_each_seat_is_paid_its_own_rewards(kit, seat):
    env = make(kit.name, seat=seat, reward="shaped", characters=kit.characters)
    for seed in range(5):
        env.reset(seed=seed)
        first = nemesis_env.new_game(seed=seed, **env.game.options.as_dict())
        total, info = episode(env, random.Random(seed))
        game, progress = env.game, env.game.definition.progress
        score = progress(game.table, seat) + (seat in game.winners)
        assert total == pytest.approx(score - progress(first.table, seat))
        assert (info["seat"], info["result"]) == (seat, game.fate(seat).result)


def test_the_seat_is_drawn_each_game(kit):
    env = make(kit.name)
    env.reset(seed=0)
    assert {env.reset()[1]["seat"] for _ in range(40)} == {0, 1, 2, 3}


def test_listed_opponents_sit_clockwise_and_their_seeds_are_not_the_deals(kit):
    bots = [Recorder(), Recorder(), Recorder()]
    env = make(kit.name, seat=2, opponents=bots)
    env.reset(seed=0)
    episode(env, random.Random(0))
    assert [(bot.seat, bot.seats) for bot in bots] == [(3, {3}), (0, {0}), (1, {1})]
    assert len({env.game.seed, *(bot.seed for bot in bots)}) == 4


def test_the_random_bot_plays_alike_through_a_view_and_in_the_loop(kit):
    class ThroughView:
        def __init__(self):
            self.bot = nemesis_env.load_bot("random")

        def reset(self, seat, seed):
            self.bot.reset(seat, seed)

        def act(self, view):
            return self.bot.act(view)

    direct, viewed = make(kit.name, opponents="random"), make(kit.name, opponents=ThroughView())
    for env in (direct, viewed):
        env.reset(seed=3)
        episode(env, random.Random(0))
    assert direct.game == viewed.game


def test_a_pickled_environment_plays_on_alike(kit):
    env = make(kit.name)
    env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        episode(each, random.Random(0))
    assert env.game == twin.game


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seat": 4}, "seat must be an integer from 0 to 3"),
        ({"opponents": ["random"]}, "one bot or a list of 3"),
        ({"opponents": 3}, "an object with act"),
        ({"opponents": dict}, "an object with act"),
        ({"opponents": lambda view: 0}, "an object with act"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        make(**options)


def test_an_illegal_action_raises_and_changes_nothing(kit):
    env = make(kit.name)
    env.reset(seed=0)
    before = env.game.clone()
    with pytest.raises(nemesis_env.IllegalActionError):
        env.step(env.game.action_id("pass"))
    assert env.game == before


def test_one_object_in_several_seats_is_copied():
    bot = Recorder()
    env = make(seat=0, opponents=[bot] * 3)
    env.reset(seed=0)
    episode(env, random.Random(0))
    assert bot.seats == {1}


def test_an_opponents_illegal_action_is_blamed_on_it():
    class Cheat:
        def act(self, view):
            return view.action_id("pass")

    with pytest.raises(RuntimeError, match=r"the opponent Cheat failed: .* illegal for seat 0"):
        make(seat=1, opponents=Cheat(), on_illegal="forfeit").reset()


def test_from_a_position_the_seat_is_drawn_among_those_still_in_play(kit):
    env, position = make(kit.name, players=3), kit.winning_position()
    seats = {env.reset(seed=seed, options={"game": position})[1]["seat"] for seed in range(20)}
    assert seats == {1, 2}
