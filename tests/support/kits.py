"""For each game, what the tests that run over both of them need."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from nemesis_env.lockdown import decisions as lockdown_decisions
from nemesis_env.lockdown.effects import language as lockdown_language
from nemesis_env.retaliation import decisions as retaliation_decisions
from nemesis_env.retaliation.effects import language as retaliation_language
from support import catalogue, invariants, players, playing, reactions, secrets
from support.census import Census
from support.retaliation import catalogue as retaliation_catalogue
from support.retaliation import invariants as retaliation_invariants
from support.retaliation import players as retaliation_players
from support.retaliation import scene as retaliation_scene
from support.retaliation import secrets as retaliation_secrets


class Kit(NamedTuple):
    name: str
    tables: list[dict]  # Options for every size and mode of table.
    characters: list[str]  # Four of them.
    decisions: set[str]  # Those of a true game.
    effects: list
    Match: type
    adversaries: dict  # Weights by style.
    census: Census
    check: Callable
    ending: Callable
    watch_effects: Callable
    positions: Callable
    secrets: dict
    altered: Callable
    winning_position: Callable  # Of three seats. Seat 0 is out and will win, and 1 is to act.
    before_a_reaction: Callable


KITS = {
    "lockdown": Kit(
        "lockdown",
        playing.TABLES,
        ["sentry", "lab_rat", "hacker", "survivor"],
        {row[1] for row in lockdown_decisions.DECISIONS} - {"wait"},
        lockdown_language.EFFECTS,
        players.Match,
        catalogue.ADVERSARIES,
        catalogue.CENSUS,
        invariants.check,
        players.ending,
        players.watch_effects,
        secrets.positions,
        secrets.SECRETS,
        secrets.altered,
        playing.winning_position,
        reactions.before_an_interruption,
    ),
    "retaliation": Kit(
        "retaliation",
        playing.RETALIATION_TABLES,
        ["recon", "officer", "contractor", "medical_support"],
        {decision.name for decision in retaliation_decisions.DECISIONS} - {"wait"},
        retaliation_language.EFFECTS,
        retaliation_players.Match,
        retaliation_catalogue.ADVERSARIES,
        retaliation_catalogue.CENSUS,
        retaliation_invariants.check,
        retaliation_players.ending,
        retaliation_players.watch_effects,
        retaliation_secrets.positions,
        retaliation_secrets.SECRETS,
        retaliation_secrets.altered,
        retaliation_scene.winning_position,
        reactions.before_a_command,
    ),
}
STYLES = [(name, style) for name, kit in KITS.items() for style in kit.Match.styles]


def match_digest(name, games):
    """A digest of how seeded games in every style end, and of all that happened in them."""
    digest = hashlib.sha256()
    for seed in range(games):
        *_, game = KITS[name].Match(seed, log=True)
        digest.update(game.state().tobytes() + repr(game.history(None)).encode())
    return digest.hexdigest()
