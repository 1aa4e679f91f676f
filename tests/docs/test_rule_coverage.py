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
from nemesis_env.retaliation.content import (
    characters,
    events,
    exertion,
    exploration,
    intruders,
    items,
    objectives,
    robots,
    rooms,
    wounds,
)

NO_EFFECT_ON_PLAY = {
    "L-SETUP-12": "A seat's number is its player number; the Help and reference cards do nothing.",
    "L-NOISE-8": "No card puts Noise in one particular corridor that already has some.",
    "L-OOT-15": "Nothing closes a Door outside an Action.",
    "L-OOT-16": "No card, Item or Room dresses or heals another player's Wound.",
    "L-INFO-27": "Table talk changes no game state, and is not modelled.",
    "R-GEN-8": "It guides rulings, and nothing evaluates it in play.",
    "R-INFO-3": "Table talk changes no game state, and is not modelled.",
}

LOCKDOWN = {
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
RETALIATION = {
    "character": characters.ROLE_IDS,
    "card": characters.CARD_IDS,
    "item": items.ITEM_IDS,
    "room": rooms.TILE_IDS,
    "exploration": exploration.EXPLORATION_IDS,
    "robot": robots.ROBOT_IDS,
    "event": events.EVENT_IDS,
    "attack": intruders.ATTACK_IDS,
    "queen": intruders.QUEEN_CARD_IDS,
    "wound": wounds.WOUND_IDS,
    "exertion": exertion.EXERTION_IDS,
    "objective": objectives.OBJECTIVE_IDS,
    "mission": objectives.MISSION_TASK_IDS,
    "task": objectives.COOP_TASK_IDS,
}
# By the letter that the game's rule ids begin with. Some cards have one name in both games.
IDS = {
    letter: {"rule": {id_ for id_ in rule_definitions() if id_[0] == letter}}
    | {kind: {f"{kind}:{id_}" for id_ in ids} for kind, ids in content.items()}
    for letter, content in (("L", LOCKDOWN), ("R", RETALIATION))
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
    found = {letter: set() for letter in IDS}
    for path in (ROOT / "tests").rglob("test_*.py"):
        found["R" if path.parent.name == "retaliation" else "L"] |= marked_ids(read(path), path)
    return found


@pytest.mark.parametrize(("game", "kind"), [(game, kind) for game in IDS for kind in IDS[game]])
def test_each_has_a_test(game, kind, covered):
    missing = sorted(IDS[game][kind] - covered[game] - set(NO_EFFECT_ON_PLAY))
    assert IDS[game][kind]
    assert not missing, f"no test covers: {' '.join(missing)}"


@pytest.mark.parametrize("game", IDS)
def test_no_mark_or_exemption_names_an_unknown_id(game, covered):
    exempt = {id_ for id_ in NO_EFFECT_ON_PLAY if id_[0] == game}
    assert (covered[game] | exempt).difference(*IDS[game].values()) == set()
    assert covered[game] & exempt == set()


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
