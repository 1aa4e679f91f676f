"""A seeded sample of what scripts/fuzz.py plays, and proof that the invariants bite."""

import pytest
from support import invariants
from support.kits import STYLES
from support.survey import Survey, survey

import nemesis_env
from nemesis_env.core.bits import put
from nemesis_env.lockdown.content import items
from nemesis_env.lockdown.content.fates import CAUSES


@pytest.fixture(scope="module")
def sample():
    return survey(range(1500), every=40 if nemesis_env.COMPILED else 1000)


def test_no_game_fails(sample):
    assert sample.failures == {}


def test_the_sample_reaches_the_whole_game(sample):
    assert sample.missed_decisions() == []
    assert sample.missed_effects() == []
    assert set(sample.endings) == set(sample.kit.census.endings)
    ways_out = [f"way out: {way}" for way in ("pod", "bunker", "isolation")]
    deaths = [f"death: {cause}" for cause in CAUSES if cause != "failed_launch"]  # That is rare.
    assert {"result: won", *ways_out, *deaths} <= set(sample.fates)


@pytest.mark.parametrize(("name", "style"), STYLES)
def test_the_invariants_hold_at_every_decision(name, style):
    result, first = Survey(name), 10_000 + 10 * STYLES.index((name, style))
    games = 6 if nemesis_env.COMPILED else 1
    for seed in range(first, first + games):
        result.play(result.kit.Match(seed, style), every=1)
    assert result.counts["Styles"] == {style: games}


def test_the_dead_are_revived_in_some_coop_games(kit):
    games = [kit.Match(seed, "reviving", log=True, players=4, mode="coop") for seed in range(5)]
    assert any(event.kind == "revive" for match in games for event in [*match][-1].history(None))


def changed(owner, field, change):
    return lambda g: setattr(owner(g), field, change(getattr(owner(g), field)))


def of_table(field, change):
    return changed(lambda g: g, field, change)


def of_player(field, change):
    return changed(lambda g: g.crew[0], field, change)


def one_less(cards):
    return cards & cards - 1


def repeated(row):
    return put(row, 1, row[2])


FAULTS = {
    "Action cards": of_player("deck", one_less),
    "Contamination": changed(lambda g: g.contamination_deck, "pile", one_less),
    "Events": changed(lambda g: g.event_deck, "discards", lambda _: 1),
    "Attack cards": changed(lambda g: g.attack_deck, "pile", one_less),
    "Serious Wounds": of_player("wounds", lambda _: 1),
    "Computer cards": changed(lambda g: g.computer_deck, "pile", one_less),
    "green Items": changed(lambda g: g.item_decks[2], "under", lambda _: b"\0"),
    "Objects": of_table("nest_eggs", one_less),
    "Contingency token": of_table("contingency_faces", repeated),
    "CSS token": of_table("css_faces", repeated),
    "a tile": of_table("tiles", lambda row: put(row, 0, row[2])),
    "Blank": of_table("bag", lambda bag: bag & ~(1 << 26)),
    "Fire": of_table("fire", lambda _: 2**13 - 1),
    "Doors": of_table("closed_doors", lambda _: 2**12 - 1),
    "miniatures": of_table("figures", lambda _: 1),
    "Light Wounds": of_player("light_wounds", lambda _: 3),
    "Knowledge": of_player("knowledge", lambda _: 9),
    "Ammo": of_table("ammo", lambda row: put(row, items.piece("smg"), 6)),
    "`kinds`": of_player("kinds", lambda _: 0),
    "`lit`": of_table("lit", lambda lit: lit ^ 1),
    "mask is empty": changed(lambda g: g.offers, "size", lambda _: 0),
    "actions_left": of_table("actions_left", lambda _: 3),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_game_is_caught(fault):
    game = nemesis_env.new_game(players=2, characters=["sentry", "hacker"], seed=0)
    invariants.check(game)
    FAULTS[fault](game.table)
    with pytest.raises(AssertionError, match=fault):
        invariants.check(game)


def test_overfull_hands_are_caught(scene):
    s = scene("sentry")
    s.g.weaknesses_revealed = 1
    s.give("sentry", "egg")
    invariants.check(s.game)
    s.give("sentry", "egg")
    with pytest.raises(AssertionError, match="Hand slots"):
        invariants.check(s.game)
