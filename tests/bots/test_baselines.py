"""What holds for both baselines: legal play from a view alone, the same on every machine."""

import copy
import pickle
import random

import pytest
from support.bot_games import decisions, play_digest, seated
from support.playing import TABLES, run_from_source
from support.secrets import SECRETS, altered, positions

import nemesis_env
from nemesis_env import BatchEnv, load_bot
from nemesis_env.bots.protocol import ask

SEARCH = "search:sims=12"
BOTS = pytest.mark.parametrize("name", ["heuristic", SEARCH])
SCALE = 10 if nemesis_env.COMPILED else 1


def some_games(name):
    """Seeds and options. Search is the slower by far."""
    number = (20 if name == "heuristic" else 1) * SCALE
    return [(seed, TABLES[seed * 7 % len(TABLES)]) for seed in range(number)]


@BOTS
def test_the_compiled_loops_choose_as_the_bot_would_from_a_view(name):
    for seed, options in some_games(name):
        twins = None
        for game, _, action in decisions(name, seed, **options):
            twins = twins or seated(name, game, seed)
            seat = game.current_player
            assert twins[seat].act(game.view(seat)) == action, (seed, game)


@BOTS
@pytest.mark.parametrize("secret", sorted(set(SECRETS) - {"trade", "half_made_choice"}))
def test_a_secret_changed_by_hand_never_changes_the_choice(name, secret):
    """The bots are handed the true games here, as they are in a batch and in the arena."""
    rng = random.Random(secret)
    games = [game for game in positions() if not game.is_over]
    if secret != "whispers":  # Which needs the log.
        played = decisions("heuristic", rng.randrange(1000), rules="published")
        games += [game.clone() for game, _, _ in played if game.decision == "act"]
    rng.shuffle(games)
    tried = 0
    for game in games:
        seat = game.current_player
        twin = altered(game, seat, secret, rng) if tried < 8 * SCALE else None
        if twin is not None:
            tried += 1
            choices = {ask(seated(name, each, 5)[seat], each) for each in (game, twin)}
            assert len(choices) == 1, game
    assert tried


@BOTS
def test_a_bot_can_take_over_at_any_decision(name):
    """As when it labels another player's positions, or steps in halfway through an Action."""
    for seed, options in some_games(name):
        game, rng = nemesis_env.new_game(seed=seed, **options), random.Random(seed)
        bots = seated(name, game, seed)
        while not game.is_over:
            action, legal = ask(bots[game.current_player], game), game.legal_actions()
            assert action in legal, (seed, game)
            game.step(rng.choice(legal) if rng.random() < 0.2 else action)


@BOTS
def test_a_copied_bot_goes_on_alike(name):
    twins = {}
    for game, bot, action in decisions(name, 3, players=2):
        for twin in twins.get(game.current_player, ()):
            assert ask(twin, game) == action
        twins[game.current_player] = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]


def test_search_depends_on_its_seed():
    def first_choices(seed):
        games = [nemesis_env.new_game(seed=deal) for deal in range(12)]
        return [ask(seated(SEARCH, game, seed)[game.current_player], game) for game in games]

    assert first_choices(1) == first_choices(1) != first_choices(2)


def test_the_bots_play_alike_interpreted():
    calls = f"play_digest('heuristic', 12), play_digest('{SEARCH}', 1)"
    code = f"from support.bot_games import play_digest; print({calls})"
    assert run_from_source(code) == [play_digest("heuristic", 12), play_digest(SEARCH, 1)]


def test_the_heuristic_has_not_changed():
    """Results are measured against it. Different play needs a new name, or new rules."""
    assert nemesis_env.games.GAMES["lockdown"].version == 1
    assert play_digest("heuristic", 60) == "705498b4ff250a2c"


def test_search_takes_a_budget():
    assert load_bot("search").sims == 200
    assert load_bot("search:sims=50").sims == 50


@pytest.mark.parametrize("option", ["", "sims", "sims=0", "sims=1e3", "sim=5", "sims=99999999"])
def test_a_bad_budget_is_refused(option):
    with pytest.raises(ValueError, match="search has one option, sims, from 1 to 1,000,000"):
        load_bot(f"search:{option}")


def test_the_heuristic_takes_no_option():
    with pytest.raises(ValueError, match="heuristic takes no options"):
        load_bot("heuristic:sims=5")


def test_both_play_inside_a_batch():
    batch = BatchEnv(num_envs=2, players=3, seed=0, bots={1: "heuristic", 2: SEARCH})
    step = batch.reset()
    while not step.done.any():
        assert step.player.tolist() == [0, 0]
        step = batch.step(batch.sample_actions())
