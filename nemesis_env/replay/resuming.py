"""From a replay back to a game."""

from typing import Any

from nemesis_env.core.game import Game
from nemesis_env.core.options import integer
from nemesis_env.games import GAMES, new_game
from nemesis_env.replay.format import Replay, digest


def resimulate(replay: Replay, decisions: int | None = None) -> Game:
    """The game at the replay's end, or after so many decisions. It logs, and is being recorded.

    Raises ValueError unless the installed rules play the whole of it as it was recorded.
    """
    options: dict[str, Any] = dict(replay.options)
    name, total = str(options.pop("game", "")), len(replay.actions)
    wanted = total if decisions is None else integer("decisions", decisions, 0, total)
    refusal = "this replay can be viewed, but not continued or re-simulated"
    if name not in GAMES:
        raise ValueError(f"{refusal}: it is of {name!r}, and this release has {', '.join(GAMES)}")
    if replay.rules != GAMES[name].version:
        raise ValueError(
            f"{refusal}: it was played under version {replay.rules} of {name}'s rules, "
            f"and version {GAMES[name].version} is installed"
        )
    if replay.seed is None:
        raise ValueError(f"{refusal}: it began from a position, which its seed does not deal")
    try:
        if {"seed", "log"} & set(options):
            raise ValueError("its options are damaged")
        game = then = new_game(name, seed=replay.seed, log=True, **options)
        game.record(replay.players)
        for number, action in enumerate(replay.actions):
            if number == wanted:
                then, game = game, game.clone()
            game.step(game.action_id(action))
        if replay.forfeited:
            game.forfeit()
    except ValueError as error:
        raise ValueError(f"{refusal}: the installed rules do not play it ({error})") from error
    if digest(game.history(None)) != replay.digest:
        raise ValueError(f"{refusal}: under the installed rules its actions give another game")
    return then
