"""A clone, a deep copy and a pickle hold every field, and share nothing that can change."""

import copy
import pickle

import pytest
from support.knowing import differences

import nemesis_env
from nemesis_env.core.agenda import Wait
from nemesis_env.core.game import snapshot

COPIERS = {
    "clone": lambda game: game.clone(),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}
each_copier = pytest.mark.parametrize("copier", COPIERS.values(), ids=list(COPIERS))


def scramble(owner):
    """Give every field of an object, and of its parts, a value that it did not have."""
    kind = type(owner).__name__
    if kind == "Offers":
        owner.add(owner.at(owner.size - 1) + 1)
    elif kind == "Agenda":
        owner.insert(0, owner.top())
    elif kind == "Chance":
        owner.seed += 1
        owner.draw(0, 0b11)
        owner.script = owner.script or {1: []}
        owner.script[1].append(1)
    else:
        for name, value in owner.__getstate__().items():
            if isinstance(value, bool):
                setattr(owner, name, not value)
            elif isinstance(value, int):
                setattr(owner, name, value + len(name))
            elif isinstance(value, bytes):
                setattr(owner, name, value + name.encode())
            elif isinstance(value, tuple):
                setattr(owner, name, (value[0] + len(name), value[1] + 1))
            elif name == "shot":
                owner.shot = Wait(owner.destination)
            elif name == "log":  # Its entries are immutable, and so shared.
                value.append(value[0])
            else:
                for part in value if isinstance(value, list) else [value]:
                    scramble(part)


@each_copier
def test_a_copy_has_every_field(kit, copier):
    game = nemesis_env.new_game(kit.name, players=3, seed=1, log=True)
    scramble(game.table)
    assert not differences(snapshot(game.table), snapshot(copier(game).table))
    assert copier(game) == game


@each_copier
def test_changing_every_field_of_a_copy_leaves_the_original(kit, copier):
    game = nemesis_env.new_game(kit.name, players=3, seed=1, log=True)
    scramble(game.table)
    before, twin = snapshot(game.table), copier(game)
    scramble(twin.table)
    assert not differences(before, snapshot(game.table))
    assert twin != game


@each_copier
def test_a_copy_taken_at_any_kind_of_decision_plays_out_as_the_original_would(kit, copier):
    for number, position in enumerate({game.decision: game for game in kit.positions()}.values()):
        game, before = position.clone(), snapshot(position.table)
        twin = kit.Match(number).play_out(copier(game))
        assert snapshot(game.table) == before
        assert kit.Match(number).play_out(game) == twin
