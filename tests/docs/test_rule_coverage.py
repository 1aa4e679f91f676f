"""Every rule, card and Room is named by the `covers` mark of some test."""

import ast

import pytest
from support.docs import ROOT, read, rule_definitions

from nemesis_env.lockdown.content.characters import CARD_IDS, ROLE_IDS
from nemesis_env.lockdown.content.computer import COMPUTER_IDS
from nemesis_env.lockdown.content.intruders import ATTACKS, EVENTS, WEAKNESSES
from nemesis_env.lockdown.content.items import ITEM_IDS
from nemesis_env.lockdown.content.objectives import OBJECTIVE_IDS
from nemesis_env.lockdown.content.tiles import TILE_IDS
from nemesis_env.lockdown.content.tokens import CONTINGENCIES
from nemesis_env.lockdown.content.wounds import WOUNDS

NO_EFFECT_ON_PLAY = {
    "L-SETUP-12": "A seat's number is its player number; the Help and reference cards do nothing.",
    "L-NOISE-8": "No card puts Noise in one particular corridor that already has some.",
    "L-OOT-15": "Nothing closes a Door outside an Action.",
    "L-OOT-16": "No card, Item or Room dresses or heals another player's Wound.",
    "L-INFO-27": "Table talk changes no game state, and is not modelled.",
}

CONTENT = {
    "character": ROLE_IDS,
    "card": CARD_IDS,
    "item": ITEM_IDS,
    "room": TILE_IDS,
    "computer": COMPUTER_IDS,
    "objective": OBJECTIVE_IDS,
    "event": [card.id for card in EVENTS],
    "attack": [card.id for card in ATTACKS],
    "wound": [card.id for card in WOUNDS],
    "weakness": [card.id for card in WEAKNESSES],
    "contingency": [token.id for token in CONTINGENCIES],
}
IDS = {"rule": set(rule_definitions())} | {
    kind: {f"{kind}:{id_}" for id_ in ids} for kind, ids in CONTENT.items()
}
SPELLINGS = {"pytest.mark.covers", "covers"}


def marked_ids(source, filename):
    ids = set()
    for node in ast.walk(ast.parse(source, filename)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in SPELLINGS:
            if not all(isinstance(arg, ast.Constant) for arg in node.args):
                raise ValueError(f"{filename}:{node.lineno}: `covers` takes string literals only")
            ids |= {arg.value for arg in node.args}
    return ids


@pytest.fixture(scope="module")
def covered():
    tests = (ROOT / "tests").rglob("test_*.py")
    return {id_ for path in tests for id_ in marked_ids(read(path), path)}


@pytest.mark.parametrize("kind", IDS)
def test_each_has_a_test(kind, covered):
    missing = sorted(IDS[kind] - covered - set(NO_EFFECT_ON_PLAY))
    assert IDS[kind]
    assert not missing, f"no test covers: {' '.join(missing)}"


def test_no_mark_or_exemption_names_an_unknown_id(covered):
    assert (covered | set(NO_EFFECT_ON_PLAY)).difference(*IDS.values()) == set()


def test_no_exempt_id_has_a_test(covered):
    assert covered & set(NO_EFFECT_ON_PLAY) == set()


def test_marks_are_read_from_decorators_and_parameters_but_not_comments():
    source = """
@pytest.mark.covers("a", "b")
@covers("e")
@pytest.mark.parametrize("x", [pytest.param(1, marks=pytest.mark.covers("c"))])
def test_it(x): ...  # pytest.mark.covers("d")
"""
    assert marked_ids(source, "example.py") == {"a", "b", "c", "e"}


def test_a_computed_mark_is_refused():
    with pytest.raises(ValueError, match=r"example\.py:1: `covers` takes string literals"):
        marked_ids("pytest.mark.covers(f'card:{name}')", "example.py")
