"""Replay files: what they keep, and what is refused."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.replays import NAMES, SEED, Opinionated, play_on, recorded, rewritten

import nemesis_env
from nemesis_env.replay import load_replay, make_replay, replay_html, resimulate, terminal
from nemesis_env.replay.board import scene_of
from nemesis_env.replay.format import MAX_BYTES
from nemesis_env.replay.witness import account


def test_a_file_gives_back_the_replay_and_the_replay_the_game(kit, tmp_path):
    game, replay = recorded(kit.name)
    replay.save(tmp_path / "a.replay")
    loaded = load_replay(tmp_path / "a.replay")
    assert loaded == replay
    assert (loaded.seed, loaded.players, loaded.options["players"]) == (SEED, tuple(NAMES), 3)
    assert resimulate(loaded) == game
    assert (tmp_path / "a.replay").stat().st_size < 100_000


def test_each_decision_is_shown_at_the_position_where_it_was_taken(kit):
    game, replay = recorded(kit.name)
    known = account(replay)
    decisions = [n for n, frame in enumerate(known.frames) if frame.decision]
    assert len(decisions) == len(replay.actions)
    then = nemesis_env.new_game(kit.name, players=3, seed=SEED)
    for index, action in zip(decisions, replay.actions, strict=True):
        assert known.frames[index].decision.seat == then.current_player
        assert known.scene(index) == tuple(filter(None, scene_of(then, NAMES)))
        then.step(then.action_id(action))
    assert known.scene() == tuple(filter(None, scene_of(game, NAMES)))
    assert len(known.events) == len(game.history(None))


def test_a_game_goes_on_from_any_decision(kit):
    game, replay = recorded(kit.name)
    middle = resimulate(replay, 30)
    for action in replay.actions[30:]:
        middle.step(middle.action_id(action))
    assert middle == game
    assert middle.recording.actions == game.recording.actions


def test_a_game_from_a_position_can_be_viewed_but_not_continued(kit):
    game = play_on(nemesis_env.new_game(kit.name, seed=1), 20).determinize(5)
    game.record()
    replay = make_replay(play_on(game, 5))
    assert (replay.seed, len(replay.actions)) == (None, 5)
    assert "<svg" in replay_html(replay)
    with pytest.raises(ValueError, match="began from a position"):
        resimulate(replay)


def test_a_position_that_waits_at_a_single_option_is_replayed(kit):
    game = nemesis_env.new_game(kit.name, seed=1)
    while len(game.legal_actions()) > 1:
        game.table.advance(game.legal_actions()[-1], 0)
    game.record()
    replay = make_replay(play_on(game, 5))
    assert sum(frame.decision is not None for frame in replay.overview) == 5


def test_a_forfeit_is_replayed(kit):
    game = nemesis_env.new_game(kit.name, seed=1, log=True)
    game.record()
    play_on(game, 9).forfeit()
    assert resimulate(make_replay(game)) == game


def test_other_rules_can_be_viewed_without_the_engine_but_not_continued(kit, tmp_path, monkeypatch):
    _, replay = recorded(kit.name)
    old = load_replay(rewritten(replay, tmp_path / "a", rules=0, actions=["long_gone"]))
    with pytest.raises(ValueError, match=r"viewed, but not continued.*version 0 .* is installed"):
        resimulate(old)
    page = replay_html(replay)
    monkeypatch.delitem(nemesis_env.GAMES, kit.name)
    assert replay_html(old) == page


def test_a_replay_never_plays_back_as_another_game(kit):
    _, replay = recorded(kit.name)
    for changed in (
        replay._replace(seed=SEED + 1),
        replay._replace(actions=replay.actions[:-9]),
        replay._replace(actions=("fly",)),
        replay._replace(options=replay.options | {"mode": "coop"}),
        replay._replace(options=replay.options | {"players": 2}),
        replay._replace(options=replay.options | {"seed": 2}),
        replay._replace(options=replay.options | {"game": "chess"}),
    ):
        with pytest.raises(ValueError, match="can be viewed, but not continued"):
            resimulate(changed, 0)


def test_a_game_must_be_recorded_and_left_alone():
    game = nemesis_env.new_game(seed=1)
    with pytest.raises(ValueError, match="was not recorded"):
        make_replay(game)
    with pytest.raises(ValueError, match="one entry a seat"):
        game.record(["alone"])
    game.record(["a\x1b[2J", "b", "c", "d"])
    with pytest.raises(ValueError, match="printable"):
        make_replay(game)
    game.record()
    play_on(game, 6).table.crew[0].knowledge += 1
    with pytest.raises(ValueError, match="was changed while it was recorded"):
        make_replay(game)


def test_a_clone_records_on_its_own_and_a_view_keeps_no_recording():
    game = nemesis_env.new_game(seed=1)
    game.record()
    twin = play_on(play_on(game, 3).clone(), 2)
    assert (len(game.recording.actions), len(twin.recording.actions)) == (3, 5)
    assert game.view(0)._sample.recording is None


def test_a_bot_that_explains_itself_has_its_likeliest_choices_kept(kit):
    _, replay = recorded(kit.name)
    decisions = [frame.decision for frame in replay.overview if frame.decision]
    assert {(d.seat == 1, d.value) for d in decisions} == {(True, 0.625), (False, None)}
    longest = max((d.odds for d in decisions), key=len)
    assert [p for _, p in longest] == [0.5, 0.25, 0.125, 0.0625, 0.0312]


def test_a_senseless_explanation_is_refused(monkeypatch):
    monkeypatch.setattr(Opinionated, "explain", lambda self, view: ({}, float("nan")))
    game = nemesis_env.new_game(players=1, seed=1)
    game.record(["a"], [Opinionated()])
    with pytest.raises(ValueError, match="explain must give"):
        make_replay(play_on(game, 1))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda whole: b"", "not a replay"),
        (lambda whole: b"some text", "damaged, or not a replay"),
        (lambda whole: whole[:-40], "damaged"),
        (lambda whole: whole[:900] + bytes([whole[900] ^ 1]) + whole[901:], "damaged"),
        (lambda whole: gzip.compress(b'{"a": 1}'), "not a replay"),
        (lambda whole: gzip.compress(b"[" * 100_000), "not a replay"),
        (lambda whole: gzip.compress(bytes(MAX_BYTES + 1), 1), "larger than 16 MiB"),
        (lambda whole: whole + bytes(MAX_BYTES), "larger than 16 MiB"),
    ],
)
def test_a_damaged_or_oversized_file_is_refused(tmp_path, damage, complaint):
    path = tmp_path / "a.replay"
    recorded("lockdown")[1].save(path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ValueError, match=f"cannot read the replay .*a.replay: .*{complaint}"):
        load_replay(path)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"nemesis_replay": 2}, "format 2, and this release reads format 1"),
        ({"players": ["\x1b[2J", "b", "c"]}, "damaged, at 'players.0'"),
        ({"players": ["one"]}, "do not fit"),
        ({"parts": []}, "do not fit"),
        ({"events": []}, "do not fit"),
        ({"overview": []}, "damaged, at 'overview'"),
        ({"overview": [[0, 5, [], None], [1, 4, [], None]]}, "out of order"),
        ({"overview": [[1, 4, [], None], [0, 5, [], None]]}, "out of order"),
    ],
)
def test_a_file_with_wrong_contents_is_refused(tmp_path, changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        load_replay(rewritten(recorded("lockdown")[1], tmp_path / "a", **changes))


@pytest.mark.parametrize("key", ["actions", "events", "parts", "overview", "seats"])
def test_reading_stops_at_the_first_fault(tmp_path, key):
    with pytest.raises(ValueError, match=f"damaged, at '{key}.0'") as refusal:
        load_replay(rewritten(recorded("lockdown")[1], tmp_path / "a", **{key: [0] * 1000}))
    assert refusal.value.__cause__.__cause__.error_count() < 100


def test_any_one_changed_value_is_refused_or_can_be_shown(kit, tmp_path):
    game = nemesis_env.new_game(kit.name, players=1, seed=1)
    game.record()
    replay = make_replay(play_on(game, 8))

    @given(st.randoms(), st.sampled_from([None, -1, 0, 4, 99, 1280, 10**30, "", "<", [], True]))
    def check(rng, value):
        holder = record = json.loads(json.dumps(replay._asdict()))
        key = rng.choice(["parts"] * 12 + list(record))
        while isinstance(holder[key], list) and holder[key]:
            holder, key = holder[key], rng.randrange(len(holder[key]))
        holder[key] = value
        try:
            loaded = load_replay(rewritten(replay, tmp_path / "a", **record))
        except ValueError as error:
            refusal = str(error)
        else:
            assert replay_html(loaded).count("<script") == 2
            assert terminal.map_lines(account(loaded, 0).scene())
            return
        assert "damaged" in refusal

    check()
