import errno
import json
import os
import pickle

import numpy as np
import pytest
import safetensors.numpy
from scipy.special import softmax
from support.policies import random_layers

import nemesis_env
from nemesis_env.bots.policy import HEADER_KEY, Layer, load_policy, save_policy

GAME = nemesis_env.new_game(seed=0)
INPUTS, ACTIONS = len(GAME.observe(0)), len(nemesis_env.action_names())
FIELDS = nemesis_env.observation_slices()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "policy.safetensors"
    save_policy(path, random_layers(), GAME.options, 7)
    return path


def header_of(file):
    with safetensors.safe_open(file, "numpy") as opened:
        return json.loads(opened.metadata()[HEADER_KEY])


def refused(file, message):
    with pytest.raises(ValueError, match=f"cannot use the policy .*{file.name}: .*{message}"):
        nemesis_env.load_bot(file)


def test_a_policy_explains_itself_by_the_softmax_of_its_legal_logits(file):
    bot, view = nemesis_env.load_bot(file), GAME.view(0)
    probabilities, value = bot.explain(view)
    a, b = view.legal_actions
    logits, worth = as_documented(view)
    assert value == pytest.approx(worth, abs=1e-4)
    first = 1 / (1 + np.exp(logits[b] - logits[a]))
    assert probabilities == pytest.approx({a: first, b: 1 - first}, abs=1e-4)


def test_the_header_says_what_the_policy_plays(file):
    header = header_of(file)
    assert (header["format"], header["game"], header["decisions"]) == (1, "lockdown", 7)
    assert header["encoding"] == GAME.definition.encoding
    assert header["options"] == GAME.options.as_dict()


def as_documented(view):
    """The logits and the value, by the steps in docs/training.md."""
    first, early, late, look, seen, last = random_layers()
    exits = np.array(
        [
            np.concatenate([view.observation[FIELDS[n]] for n in FIELDS if n.startswith(prefix)])
            for prefix in ("exit_0.", "exit_1.", "exit_2.", "exit_3.")
        ]
    )
    x = first(np.concatenate([view.observation, view.action_mask])).clip(0)
    x += early(x).clip(0)
    liking = 0.3 * exits @ look(x)
    x += seen(softmax(liking) @ exits)
    x += late(x).clip(0)
    logits, weights, value = np.split(last(x), [ACTIONS, -1])
    logits[view.action_id("exit:1") + np.arange(4)] += liking + exits @ weights
    return logits, 0.1 * value[0]


@pytest.mark.parametrize("players", [1, 5])
def test_the_bot_plays_the_best_legal_action_at_any_table(file, players):
    bot = pickle.loads(pickle.dumps(nemesis_env.load_bot(str(file))))
    game = nemesis_env.new_game(players=players, seed=1)
    while not game.is_over:
        view = game.view(game.current_player)
        logits, value = as_documented(view)
        found, values = bot.policy.assess(view.observation[None], view.action_mask[None])
        legal, action = view.legal_actions, bot.act(view)
        assert found[0, legal] == pytest.approx(logits[legal], abs=1e-3)
        assert values[0] == pytest.approx(value, abs=1e-3)
        assert logits[action] == pytest.approx(logits[legal].max(), abs=1e-3)
        game.step(action)


@pytest.mark.parametrize("action", [256, ACTIONS - 1])
def test_high_action_ids_survive_the_file(file, action):
    layers = random_layers()
    layers[-1].bias[action] = 1e6
    save_policy(file, layers, GAME.options, 0)
    logits, _ = load_policy(file).assess(GAME.observe(0)[None], np.ones((1, ACTIONS), np.int8))
    assert logits.argmax() == action


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "damaged, or not a safetensors file"),
        (lambda data: data[:-1], "damaged, or not a safetensors file"),
        (lambda data: pickle.dumps({"weights": [1.0]}), "damaged, or not a safetensors file"),
        (lambda data: data[:-4] + bytes([data[-4] ^ 1]) + data[-3:], "do not match their checksum"),
        (lambda data: safetensors.numpy.save({"x": np.zeros(1)}), "no policy header"),
        (lambda data: data.replace(b"layers.5", b"layers.9"), "not the weights and biases"),
        (lambda data: data.replace(b"F32", b"I32", 1), "not finite float32"),
    ],
)
def test_a_damaged_file_is_refused(file, damage, message):
    file.write_bytes(damage(file.read_bytes()))
    refused(file, message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "game": None}, "it has format 2, and this release reads format 1"),
        ({"game": "chess"}, "it plays 'chess'"),
        ({"encoding": 0}, "trained on encoding 0 of lockdown"),
        ({"options": 3}, "header is damaged"),
    ],
)
def test_a_header_that_does_not_fit_is_refused(file, change, message):
    metadata = {HEADER_KEY: json.dumps(header_of(file) | change)}
    file.write_bytes(safetensors.numpy.save(safetensors.numpy.load(file.read_bytes()), metadata))
    refused(file, message)


@pytest.mark.parametrize(
    ("index", "inputs", "outputs"), [(0, INPUTS + ACTIONS, 8), (2, 8, 8), (5, 8, ACTIONS + 31)]
)
def test_layers_of_the_wrong_size_are_refused(file, index, inputs, outputs):
    layers = random_layers()
    layers[index] = Layer(np.zeros((inputs + 1, outputs)), np.zeros(outputs))
    save_policy(file, layers, GAME.options, 0)
    refused(file, f"layer {index} does not have {inputs} inputs and {outputs} outputs")


def test_weights_that_diverged_are_refused(file):
    *hidden, last = random_layers()
    last.bias[0] = np.nan
    save_policy(file, [*hidden, last], GAME.options, 0)
    refused(file, "not finite")


def test_a_policy_for_another_game_is_refused(file):
    assert nemesis_env.load_bot(file, "lockdown").policy.header.game == "lockdown"
    with pytest.raises(ValueError, match="it plays lockdown, not retaliation"):
        nemesis_env.load_bot(file, "retaliation")


def test_a_missing_file_is_refused(tmp_path):
    refused(tmp_path / "gone.safetensors", "No such file")


def test_a_failed_save_leaves_the_old_file_and_no_other(file, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*/policy\.safetensors"):
        save_policy(file, random_layers(width=2), GAME.options, 0)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]
