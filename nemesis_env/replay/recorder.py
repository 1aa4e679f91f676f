"""Making a replay of a recorded game, by playing it through again."""

import os
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from nemesis_env.core.agenda import Table
from nemesis_env.core.game import Game, snapshot
from nemesis_env.replay.camera import Camera
from nemesis_env.replay.format import Replay, digest


def save_replay(game: Game, path: str | os.PathLike[str]) -> None:
    make_replay(game).save(path)


def make_replay(game: Game, *, brief: bool = False) -> Replay:
    """Of a game that is being recorded, as far as it has got.

    A `brief` one is quick to make, for it shows only the last position. Its game must keep a log.
    """
    recording = game.recording
    if recording is None:
        raise ValueError(
            "this game was not recorded; call game.record() before playing it, "
            "or make its environment with record=True"
        )
    for name in recording.names:
        if not isinstance(name, str) or not name.isprintable() or len(name) > 1000:
            raise ValueError(f"a player's name must be short, printable text, not {name!r}")
    start, seed = _start(game, recording.start)
    forfeited = game.table.forfeiter >= 0
    camera = Camera(game.clone() if brief else start, recording.names, recording.bots)
    camera.follow(() if brief else recording.actions, forfeited and not brief)
    if _state(game, camera.game.table) != _state(game, game.table):
        raise ValueError("this game was changed while it was recorded, so it cannot be replayed")
    return Replay(
        rules=game.definition.version,
        options=game.options.as_dict(),
        seed=seed,
        players=tuple(recording.names),
        actions=tuple(map(game.action_name, recording.actions)),
        forfeited=forfeited,
        digest=digest(camera.events),
        events=camera.guide.entries(camera.events),
        parts=tuple(camera.parts),
        overview=tuple(camera.overview.frames),
        seats=tuple(tuple(reel.frames) for reel in camera.reels),
    )


def explained_replay(game: Game, names: Sequence[str], bots: Iterable[Any]) -> Replay:
    """With what the bots explain. If one fails, that costs their probabilities, not the game."""
    game = game.clone()
    try:
        game.record(names, list(bots))
        return make_replay(game)
    except Exception as error:
        game.record(names)
        replay = make_replay(game)
        print(f"a replay is kept without probabilities: {error!r}", file=sys.stderr)
        return replay


def _state(game: Game, table: Table) -> Any:
    bare = game.definition.copy(table)
    bare.log = None
    return snapshot(bare)


def _start(game: Game, table: Table) -> tuple[Game, int | None]:
    """The first position, with a log, and the seed if that alone deals it."""
    options = game.options.as_dict()
    del options["game"]
    dealt = game.definition.dealer(options).deal(table.chance.seed, True)
    if _state(game, dealt) == _state(game, table):
        return Game(game.definition, game.options, dealt), table.chance.seed
    position = game.definition.copy(table)
    position.log = position.log or []
    return Game(game.definition, game.options, position), None
