"""What holds for each game's baselines: legal play from a view alone, alike on every machine."""

import copy
import pickle
import random

import pytest
from support.bot_games import decisions, play_digest, seated, varied_games
from support.kits import KITS
from support.playing import run_from_source

import nemesis_env
from nemesis_env import BatchEnv, load_bot
from nemesis_env.bots.protocol import ask

SEARCH = "search:sims=12"
BOTS = pytest.mark.parametrize("name", ["heuristic", SEARCH])
SCALE = 10 if nemesis_env.COMPILED else 1
OFF_TURN = {"trade", "half_made_choice", "drafted_pair", "item_in_question"}
SECRETS = [
    (name, each) for name, kit in KITS.items() for each in kit.secrets if each not in OFF_TURN
]
DIGESTS = {"lockdown": "705498b4ff250a2c", "retaliation": "7fc7051532bbca0f"}


def some_games(kit, name):
    """Seeds and options. Search is the slower by far."""
    return varied_games(kit, (20 if name == "heuristic" else 1) * SCALE)


@BOTS
def test_the_compiled_loops_choose_as_the_bot_would_from_a_view(kit, name):
    for seed, options in some_games(kit, name):
        twins = None
        for game, _, action in decisions(name, seed, **options):
            twins = twins or seated(name, game, seed)
            seat = game.current_player
            assert twins[seat].act(game.view(seat)) == action, (seed, game)


@BOTS
@pytest.mark.parametrize(("game_name", "secret"), SECRETS)
def test_a_secret_changed_by_hand_never_changes_the_choice(name, game_name, secret):
    """The bots are handed the true games here, as they are in a batch and in the arena."""
    kit, rng = KITS[game_name], random.Random(secret)
    games = [game for game in kit.positions() if not game.is_over]
    if secret != "whispers":  # Which needs the log.
        played = decisions("heuristic", rng.randrange(1000), game=game_name)
        games += [game.clone() for game, _, _ in played if game.decision == "act"]
    rng.shuffle(games)
    tried = 0
    for game in games:
        seat = game.current_player
        twin = kit.altered(game, seat, secret, rng) if tried < 8 * SCALE else None
        if twin is not None:
            tried += 1
            choices = {ask(seated(name, each, 5)[seat], each) for each in (game, twin)}
            assert len(choices) == 1, game
    assert tried


@BOTS
def test_a_bot_can_take_over_at_any_decision(kit, name):
    """As when it labels another player's positions, or steps in halfway through an Action."""
    for seed, options in some_games(kit, name):
        game, rng = nemesis_env.new_game(seed=seed, **options), random.Random(seed)
        bots = seated(name, game, seed)
        while not game.is_over:
            action, legal = ask(bots[game.current_player], game), game.legal_actions()
            assert action in legal, (seed, game)
            game.step(rng.choice(legal) if rng.random() < 0.2 else action)


@BOTS
def test_a_copied_bot_goes_on_alike(kit, name):
    twins = {}
    for game, bot, action in decisions(name, 3, game=kit.name, players=2):
        for twin in twins.get(game.current_player, ()):
            assert ask(twin, game) == action
        twins[game.current_player] = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]


def test_search_depends_on_its_seed(kit):
    played = decisions("heuristic", 0, game=kit.name)
    games = [game.clone() for game, _, _ in played if game.decision == "act"][:30]

    def first_choices(seed):
        return [ask(seated(SEARCH, game, seed)[game.current_player], game) for game in games]

    assert first_choices(1) == first_choices(1) != first_choices(2)


def test_the_bots_play_alike_interpreted(kit):
    runs = [("heuristic", 12, kit.name), (SEARCH, 1, kit.name)]
    calls = ", ".join(f"play_digest{run}" for run in runs)
    code = f"from support.bot_games import play_digest; print({calls})"
    assert run_from_source(code) == [play_digest(*run) for run in runs]


def test_the_heuristic_has_not_changed(kit):
    """Results are measured against it. Different play needs a new name, or new rules."""
    assert nemesis_env.games.GAMES[kit.name].version == 1
    assert play_digest("heuristic", 60, kit.name) == DIGESTS[kit.name]


def test_search_takes_a_budget(kit):
    assert load_bot("search", kit.name).sims == 200
    assert load_bot("search:sims=50", kit.name).sims == 50


@BOTS
def test_a_bot_loaded_for_no_game_plays_as_the_one_loaded_for_this(kit, name):
    own = load_bot(name, kit.name)
    own.reset(0, 4)
    for game, _, action in decisions(name, 4, game=kit.name, players=1):
        assert ask(own, game) == action


def test_a_bot_for_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="game must be one of 'lockdown', 'retaliation'"):
        load_bot("heuristic", "aftermath")


@pytest.mark.parametrize("option", ["", "sims", "sims=0", "sims=1e3", "sim=5", "sims=99999999"])
def test_a_bad_budget_is_refused(option):
    with pytest.raises(ValueError, match="search has one option, sims, from 1 to 1,000,000"):
        load_bot(f"search:{option}")


def test_the_heuristic_takes_no_option():
    with pytest.raises(ValueError, match="heuristic takes no options"):
        load_bot("heuristic:sims=5")


def test_both_play_inside_a_batch(kit):
    batch = BatchEnv(kit.name, num_envs=2, players=3, seed=0, bots={1: "heuristic", 2: SEARCH})
    step = batch.reset()
    while not step.done.any():
        assert step.player.tolist() == [0, 0]
        step = batch.step(batch.sample_actions())
