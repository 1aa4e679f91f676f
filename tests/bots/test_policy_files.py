import json
import os
import pickle
from itertools import pairwise

import numpy as np
import pytest
import safetensors.numpy

import nemesis_env
from nemesis_env.bots.policy import HEADER_KEY, Layer, load_policy, outputs, save_policy

GAME = nemesis_env.new_game(seed=0)
INPUTS, ACTIONS = len(GAME.observe(0)), len(nemesis_env.action_names())
FIELDS = nemesis_env.observation_slices()
OUTPUTS = outputs("lockdown")


def layers(*widths):
    rng = np.random.default_rng(0)
    shapes = pairwise(widths)
    return [Layer(rng.normal(size=shape), rng.normal(size=shape[1])) for shape in shapes]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "policy.safetensors"
    save_policy(path, layers(INPUTS, 8, 4, OUTPUTS), GAME.options, 7)
    return path


def header_of(file):
    with safetensors.safe_open(file, "numpy") as opened:
        return json.loads(opened.metadata()[HEADER_KEY])


def refused(file, message):
    with pytest.raises(ValueError, match=f"cannot use the policy .*{file.name}: .*{message}"):
        nemesis_env.load_bot(file)


def test_a_policy_explains_itself_by_the_softmax_of_its_legal_logits(file):
    bot, view = nemesis_env.load_bot(file), GAME.view(0)
    probabilities, _ = bot.explain(view)
    a, b = view.legal_actions
    logits = bot.policy.logits(view.observation[None])[0].astype(float)
    first = 1 / (1 + np.exp(logits[b] - logits[a]))
    assert probabilities == pytest.approx({a: first, b: 1 - first}, abs=1e-5)


def test_the_header_says_what_the_policy_plays(file):
    header = header_of(file)
    assert (header["format"], header["game"], header["decisions"]) == (1, "lockdown", 7)
    assert header["encoding"] == GAME.definition.encoding
    assert header["options"] == GAME.options.as_dict()


@pytest.mark.parametrize("players", [1, 5])
def test_the_bot_plays_the_best_legal_action_at_any_table(file, players):
    bot = pickle.loads(pickle.dumps(nemesis_env.load_bot(str(file))))
    a, b, c = layers(INPUTS, 8, 4, OUTPUTS)
    game = nemesis_env.new_game(players=players, seed=1)
    while not game.is_over:
        view = game.view(game.current_player)
        hidden = ((view.observation @ a.weight + a.bias).clip(0) @ b.weight + b.bias).clip(0)
        logits = hidden @ c.weight + c.bias
        for number in range(4):
            names = [name for name in FIELDS if name.startswith(f"exit_{number}.")]
            block = np.concatenate([view.observation[FIELDS[name]] for name in names])
            logits[view.action_id(f"exit:{number + 1}")] += block @ logits[ACTIONS:]
        action = bot.act(view)
        assert logits[action] == pytest.approx(logits[view.legal_actions].max(), abs=1e-2)
        game.step(action)


@pytest.mark.parametrize("action", [256, ACTIONS - 1])
def test_high_action_ids_survive_the_file(file, action):
    first, last = layers(INPUTS, 4, OUTPUTS)
    last.bias[action] = 1e6
    save_policy(file, [first, last], GAME.options, 0)
    assert load_policy(file).logits(GAME.observe(0)[None]).argmax() == action


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "damaged, or not a safetensors file"),
        (lambda data: data[:-1], "damaged, or not a safetensors file"),
        (lambda data: pickle.dumps({"weights": [1.0]}), "damaged, or not a safetensors file"),
        (lambda data: data[:-4] + bytes([data[-4] ^ 1]) + data[-3:], "do not match their checksum"),
        (lambda data: safetensors.numpy.save({"x": np.zeros(1)}), "no policy header"),
        (lambda data: data.replace(b"layers.2", b"layers.9"), "not the weights and biases"),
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


@pytest.mark.parametrize("widths", [(INPUTS + 1, 4, OUTPUTS), (INPUTS, 4, OUTPUTS - 1)])
def test_layers_of_the_wrong_size_are_refused(file, widths):
    save_policy(file, layers(*widths), GAME.options, 0)
    refused(file, f"{INPUTS} observation values to its {OUTPUTS} outputs")


def test_weights_that_diverged_are_refused(file):
    first, last = layers(INPUTS, 4, OUTPUTS)
    first.bias[0] = np.nan
    save_policy(file, [first, last], GAME.options, 0)
    refused(file, "not finite")


def test_a_policy_for_another_game_is_refused(file):
    assert nemesis_env.load_bot(file, "lockdown").policy.header.game == "lockdown"
    with pytest.raises(ValueError, match="it plays lockdown, not retaliation"):
        nemesis_env.load_bot(file, "retaliation")


def test_a_missing_file_is_refused(tmp_path):
    refused(tmp_path / "gone.safetensors", "No such file")


def test_a_failed_save_leaves_the_old_file_and_no_other(file, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_policy(file, layers(INPUTS, 2, OUTPUTS), GAME.options, 0)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]
