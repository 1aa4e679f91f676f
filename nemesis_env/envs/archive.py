"""An environment's `record` option."""

import os
from pathlib import Path

from nemesis_env.core.game import Game
from nemesis_env.files import reserve

Record = bool | str | os.PathLike[str]
CALLER = "agent"  # In a replay, the name of a seat that the environment's user plays.


class Archive:
    """Writes each finished game to a folder, if it has one. It never overwrites a file."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._number = 1
        if folder is not None:
            folder.mkdir(parents=True, exist_ok=True)

    def keep(self, game: Game) -> None:
        if self.folder is None:
            return
        from nemesis_env.replay.format import SUFFIX  # Imported late: few environments draw.
        from nemesis_env.replay.recorder import make_replay

        replay = make_replay(game)
        path, self._number = reserve(self.folder, game.options.game, SUFFIX, self._number)
        replay.save(path)


def archive(record: object) -> Archive | None:
    if isinstance(record, bool):
        return Archive(None) if record else None
    if not isinstance(record, str | os.PathLike) or record == "":
        raise ValueError(f"record must be False, True or a folder for the replays, not {record!r}")
    return Archive(Path(record).absolute())
