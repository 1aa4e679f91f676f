"""A seat's page holds nothing that the seat did not know."""

import random
from itertools import product

import pytest
from support.replays import SEED, play_on, recorded
from typer.testing import CliRunner

import nemesis_env
from nemesis_env.cli.main import app
from nemesis_env.core.bits import bit
from nemesis_env.lockdown.content.characters import CONTAMINATION, INTERRUPTION, copies_of
from nemesis_env.replay import make_replay, replay_html, save_replay
from nemesis_env.replay.witness import account

# These last only until another seat has decided, so their games are saved at once.
FLEETING = {"trade", "half_made_choice", "drafted_pair", "item_in_question"}


def page(game, seat):
    return replay_html(make_replay(game), seat)


def in_step(games, seat, rng, steps):
    """Play two recorded games alike for as long as the seat cannot tell them apart, and return
    them as they were at its last decision. Where only one offers a reaction, it is declined."""
    last = None
    for _ in range(steps):
        a, b = games
        if a.history(seat) != b.history(seat):
            break
        mine = [g.is_over or (g.current_player == seat and g.legal_actions()[1:]) for g in games]
        if all(mine):
            if a.view(seat) != b.view(seat):
                break
            last = [a.clone(), b.clone()]
        moves = {}
        if (a.current_player, a.decision) == (b.current_player, b.decision):
            if common := sorted(set(a.legal_actions()) & set(b.legal_actions())):
                moves = dict.fromkeys((0, 1), rng.choice(common))
        elif not any(mine):
            moves = {n: 0 for n, game in enumerate(games) if 0 in game.legal_actions()}
        if not moves:
            break
        for number, action in moves.items():
            game = games[number]
            if game.legal_actions()[1:]:
                game.recording.actions.append(action)
            game.table.advance(action, 0)
    return last


def test_no_kind_of_secret_reaches_the_page(kit):
    rng, tried = random.Random(0), set()
    for game, seat, secret in product(kit.positions(), range(3), kit.secrets):
        if secret in tried or game.is_over or seat >= game.players:
            continue
        twin = kit.altered(game, seat, secret, rng)
        if twin is None:
            continue
        games = [game.clone(), twin]
        if secret not in FLEETING:
            twin.table.reopen()  # The secret may be the decider's.
        for each in games:
            each.record()
        if secret not in FLEETING:
            games = twin.legal_actions()[1:] and in_step(games, seat, rng, 12)
        if games and games[0] != games[1]:
            assert page(games[0], seat) == page(games[1], seat), secret
            tried.add(secret)
    assert tried == set(kit.secrets)


def lockdown_pair(change):
    """Seat 1 is about to act beside seat 2. The second game has a changed hand."""
    roles = ["survivor", "janitor", "sentry"]
    game = nemesis_env.new_game(players=3, seed=2, characters=roles, log=True)
    for name in ("pass", "done"):
        game.step(game.action_id(name))
    twin = game.clone()
    change(game.table, twin.table)
    for each in (game, twin):
        each.table.reopen()
        each.record()
    return game, twin


def play(game, *names):
    for name in names:
        game.step(game.action_id(name))
    return game


def test_a_declined_reaction_looks_like_one_never_held():
    def change(holding, lacking):
        card, cards = copies_of(INTERRUPTION), holding.crew[2].cards
        others = [bit(n) for n in range(64) if cards & ~card & bit(n)]
        for table, hand in ((holding, card + sum(others[:4])), (lacking, sum(others[:5]))):
            table.crew[2].hand, table.crew[2].deck = hand, cards & ~hand

    holding, lacking = lockdown_pair(change)
    for game in (holding, lacking):
        play(game, "do:careful_move", "exit:1")
        while game.decision == "pay":
            game.step(game.legal_actions()[0])
    assert (holding.decision, lacking.decision) == ("interrupt", "place_noise")
    assert page(holding, 0) == page(lacking, 0)  # Even if the game is saved just then.
    play(holding, "no")
    for game in (holding, lacking):
        play(game, "exit:1", "pass", "done")
    assert len(holding.recording.actions) == len(lacking.recording.actions) + 1
    assert page(holding, 0) == page(lacking, 0)
    assert page(holding, 2) != page(lacking, 2)


def test_a_brief_replay_saved_during_a_pause_does_not_show_it(kit, tmp_path):
    game, action = kit.before_a_reaction(True)
    game.record()
    game.step(action)
    paused = make_replay(game, brief=True)
    assert not account(paused, 2).events
    assert [len(account(paused, seat).scene()) > 1 for seat in range(3)] == [False, True, False]
    paused.save(tmp_path / "paused")
    printed = CliRunner().invoke(app, ["replay", str(tmp_path / "paused"), "--seat", "0"])
    assert "nothing to show yet" in printed.output


def test_a_forced_pass_looks_like_a_free_one():
    def change(free, forced):
        for table in (free, forced):
            c = table.crew[2]
            c.items, c.kinds = b"", 0
            dirt, cards = CONTAMINATION & -CONTAMINATION, c.cards
            table.contamination_deck.pile &= ~1
            c.hand = dirt if table is forced else cards & -cards
            c.deck = (cards | dirt) & ~c.hand

    free, forced = lockdown_pair(change)
    play(free, "pass", "done", "pass", "done")
    play(forced, "pass", "done", "done")
    assert len(account(make_replay(free), 0).frames) >= 3
    assert page(free, 0) == page(forced, 0)


def test_two_whole_games_that_differ_in_a_rivals_objective_give_one_page(kit, tmp_path):
    mine, *theirs = {
        "lockdown": ["corp_specimen", "pers_expert", "pers_queen"],
        "retaliation": ["ulterior_motive", "the_great_hunt", "veni_vidi_vici"],
    }[kit.name]
    pages = {}
    for objective in theirs:
        game = nemesis_env.new_game(kit.name, players=2, seed=4, objectives=[mine, objective])
        game.record()
        assert 1 not in play_on(game).survivors  # So it is never shown.
        save_replay(game, tmp_path / objective)
        for seat in "01":
            out = tmp_path / f"{objective}{seat}.html"
            command = ["replay", str(tmp_path / objective), "--html", str(out), "--seat", seat]
            assert CliRunner().invoke(app, command).exit_code == 0
            pages.setdefault(seat, set()).add(out.read_text(encoding="utf-8"))
    assert (len(pages["0"]), len(pages["1"])) == (1, 2)


def test_the_seed_the_actions_and_other_seats_opinions_are_left_out(kit):
    game, replay = recorded(kit.name)
    assert str(SEED) in replay_html(replay)
    blank = replay._replace(seed=1, actions=(), overview=(), seats=(replay.seats[0], (), ()))
    assert replay_html(replay, 0) == replay_html(blank, 0)
    for seat in range(3):
        known = account(replay, seat)
        assert {frame.decision.seat for frame in known.frames if frame.decision} == {seat}
        assert [frame.moment for frame in known.frames] == list(range(len(known.frames)))
        heard = [(event.kind, event.viewers) for event in game.history(seat)]
        assert [(event.kind, event.viewers) for event in known.events] == heard


def test_a_seat_that_was_not_at_the_table_is_refused():
    with pytest.raises(ValueError, match="seat must be an integer from 0 to 2"):
        replay_html(recorded("lockdown")[1], 3)
