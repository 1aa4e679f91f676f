"""Built-in bots, which can also play inside the compiled loop without a view being built."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Table
from nemesis_env.core.chance import mix, scale


@mypyc_attr(serializable=True)
class Pilot:
    """`pick` is handed the true state, and is trusted to choose exactly as `act` would."""

    def reset(self, seat: i64, seed: i64) -> None:
        raise NotImplementedError

    def act(self, view: Any) -> int:
        return self.pick(view.sample_game(0).table)

    def pick(self, table: Table) -> i64:
        raise NotImplementedError


@final
@mypyc_attr(serializable=True)
class ByGame(Pilot):
    """For a bot that was named with no game: each game's own, by the class of its state."""

    def __init__(self, pilots: dict[type, Pilot]) -> None:
        self.pilots = pilots

    def reset(self, seat: i64, seed: i64) -> None:
        for pilot in self.pilots.values():
            pilot.reset(seat, seed)

    def pick(self, table: Table) -> i64:
        return self.pilots[type(table)].pick(table)


@final
@mypyc_attr(serializable=True)
class RandomBot(Pilot):
    """Any legal action, each as likely as the next."""

    def __init__(self, seed: i64 = 0) -> None:
        self.seed = seed
        self.draws: i64 = 0

    def reset(self, seat: i64, seed: i64) -> None:
        self.seed = mix(seed, seat)
        self.draws = 0

    def _index(self, size: i64) -> i64:
        self.draws += 1
        return scale(mix(self.seed, self.draws), size)

    def act(self, view: Any) -> int:
        legal: list[int] = view.legal_actions
        return legal[self._index(len(legal))]

    def pick(self, table: Table) -> i64:
        return table.offers.at(self._index(table.offers.size))
