"""Replays of each bot's first wins and losses."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from nemesis_env.arena.match import Match
from nemesis_env.arena.rows import Played, SeatResult
from nemesis_env.bots.protocol import reset_bot
from nemesis_env.core.chance import mix
from nemesis_env.core.options import integer
from nemesis_env.files import write_whole

MAX_EACH = 1000


class Sample(NamedTuple):
    row: SeatResult
    file: Path


class Samples:
    """Keeps `each` wins and as many losses of each of `bots`, by default all, in a folder.

    Which games those are follows from the rows, so it depends on neither jobs nor resuming.
    """

    def __init__(
        self, folder: str | os.PathLike[str], each: int = 1, bots: Sequence[str] | None = None
    ) -> None:
        self.folder, self.bots = Path(folder), bots
        self.each = integer("replays", each, 0, MAX_EACH)
        self.kept: list[Sample] = []
        self.explaining: Sequence[str] = ()  # The bots that have `explain`.
        self._counts: Counter[tuple[str, bool]] = Counter()
        self._makers: dict[str, Any] = {}

    def wanted(self, match: Match) -> bool:
        """Is any still missing? Until then the workers must send each game's actions."""
        return len(self.kept) < 2 * self.each * len(self.bots or match.bots)

    def note(self, rows: Sequence[SeatResult]) -> Path | None:
        """Take in one game's rows, and return its file if it is a sample."""
        file = None
        for row in {(row.bot, row.won): row for row in reversed(rows) if not row.forfeit}.values():
            if self._counts[row.bot, row.won] < self.each and row.bot in (self.bots or [row.bot]):
                self._counts[row.bot, row.won] += 1
                file = self.folder / f"game-{row.game}.replay"
                self.kept.append(Sample(row, file))
        return file

    def offer(self, match: Match, played: Played) -> None:
        file = self.note(played.seats)
        if file is None:
            return
        # Imported late: most matches draw nothing.
        from nemesis_env.replay.recorder import explained_replay

        assert played.actions is not None
        game = match.new_game(played.seats[0].game)
        names = [row.bot + " (forfeited)" * bool(row.forfeit) for row in played.seats]
        game.record(names)
        for action in played.actions:
            game.step(action)
        # The bots are made lazily, so that a fault in making one does not cost the match either.
        replay = explained_replay(game, names, (self._explainer(match, r) for r in played.seats))
        self.folder.mkdir(parents=True, exist_ok=True)
        replay.save(file)

    def _explainer(self, match: Match, row: SeatResult) -> Any:
        if row.bot not in self.explaining or row.forfeit:
            return None
        if row.bot not in self._makers:
            self._makers[row.bot] = match.entrants[row.bot].load(match.options.game)
        bot = self._makers[row.bot]()
        reset_bot(bot, row.seat, mix(match.luck(row.game), row.seat))
        return bot

    def write_pages(self) -> Mapping[Sample, Path]:
        """One beside each replay. A resumed match may have been begun without some."""
        there = [sample for sample in self.kept if sample.file.exists()]
        for file in dict.fromkeys(sample.file for sample in there):
            from nemesis_env.replay import load_replay, replay_html

            write_whole(file.with_suffix(".html"), replay_html(load_replay(file)).encode())
        return {sample: sample.file.with_suffix(".html") for sample in there}
