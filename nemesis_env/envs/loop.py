"""The compiled loop beneath BatchEnv."""

from typing import Any, Final, final

from librt.strings import BytesWriter, read_i64_le, write_f32_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from nemesis_env.bots.built_in import PilotMaker
from nemesis_env.bots.pilots import Pilot, RandomBot
from nemesis_env.core.chance import mix
from nemesis_env.core.definition import Dealer, Definition
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger
from nemesis_env.games import GAMES

_CHUNK: Final = 8
_ZEROS: Final = vec[u8](bytes(_CHUNK * max(game.observation.size for game in GAMES.values())))


@final
@mypyc_attr(serializable=True)
class Slot:
    """One place in the batch. Its games depend on its own seed alone, not on the batch's size."""

    def __init__(self, loop: "Loop", seed: i64) -> None:
        self.seed = seed
        self.draws: i64 = 0
        self.pilots: list[Pilot | None] = [make() if make else None for make in loop.bots]
        self.sampler = RandomBot(self._draw())
        self.adviser: Pilot | None = None
        self.ledger = self._deal(loop)

    def _draw(self) -> i64:
        self.draws += 1
        return mix(self.seed, self.draws)

    def _deal(self, loop: "Loop") -> Ledger:
        # Bots can, very rarely, finish a game before the caller's first decision.
        while True:
            game = Game(loop.definition, loop.dealer.options, loop.dealer.deal(self._draw(), False))
            ledger = Ledger(game, loop.shaped)
            luck = self._draw()
            for seat, pilot in enumerate(self.pilots):
                if pilot is not None:
                    pilot.reset(seat, luck)
            self.let_pilots_play(game)
            if not game.table.over:
                return ledger

    def restart(self, loop: "Loop") -> None:
        self.ledger = self._deal(loop)

    def let_pilots_play(self, game: Game) -> None:
        table = game.table
        while not table.over:
            pilot = self.pilots[table.decider]
            if pilot is None:
                return
            table.play(pilot.pick(table))


@final
@mypyc_attr(serializable=True)
class Loop:
    """`bots` makes the built-in bot of each seat, or is None for a seat that the caller plays."""

    def __init__(
        self,
        definition: Definition[Any],
        dealer: Dealer,
        bots: list[PilotMaker | None],
        forfeits: bool,
    ) -> None:
        self.definition = definition
        self.dealer = dealer
        self.bots = bots
        self.forfeits = forfeits
        self.shaped: bool = dealer.options.shaped
        self.slots: list[Slot] = []

    def reset(self, size: i64, seed: i64) -> None:
        self.slots = [Slot(self, mix(seed, index)) for index in range(size)]

    def game(self, index: int) -> Game:
        return self.slots[index].ledger.game

    def check(self, actions: bytes) -> None:
        for index in range(len(self.slots)):
            game = self.slots[index].ledger.game
            action = read_i64_le(actions, 8 * index)
            if not game.table.offers.holds(action):
                raise IllegalActionError(f"in game {index} of the batch, {game.refusal(action)}")

    def step(self, actions: bytes, finished: dict[int, Game]) -> bytes:
        """Play little-endian int64 actions, and return float32 rewards by game and seat."""
        if not self.forfeits:
            self.check(actions)
        rewards = BytesWriter()
        for index in range(len(self.slots)):
            slot = self.slots[index]
            ledger = slot.ledger
            game = ledger.game
            action = read_i64_le(actions, 8 * index)
            if self.forfeits and not game.table.offers.holds(action):
                game.forfeit()
            else:
                game.table.play(action)
                slot.let_pilots_play(game)
            owed = ledger.may_owe()
            for seat in range(game.table.players):
                write_f32_le(rewards, ledger.collect(seat) if owed else 0.0)
            if game.table.over:
                finished[index] = game
                slot.restart(self)
        return rewards.getvalue()

    def observe(self, observations: Any, masks: bytearray, players: bytearray) -> None:
        """For each deciding seat, into a flat memoryview, and masks that start as zeros."""
        size = self.definition.observation.size
        actions: i64 = len(self.definition.action_names)
        games: i64 = len(self.slots)
        # A vec is far quicker to fill than any buffer that NumPy can own. So a few games at a
        # time go into a vec that fits the processor's cache, and are copied across.
        for first in range(0, games, _CHUNK):
            end = min(first + _CHUNK, games)
            out = _ZEROS[: (end - first) * size]
            for index in range(first, end):
                table = self.slots[index].ledger.game.table
                self.definition.observe(table, table.decider, out, (index - first) * size)
                table.offers.mark(masks, index * actions)
                players[index] = table.decider
            observations[first * size : end * size] = out

    def reveal(self, states: Any) -> None:
        size = self.definition.state.size
        for index in range(i64(len(self.slots))):
            table = self.slots[index].ledger.game.table
            out = self.definition.state.zeros[:]
            self.definition.reveal(table, table.decider, out, 0)
            states[index * size : (index + 1) * size] = out

    def sample(self) -> bytes:
        actions = BytesWriter()
        for slot in self.slots:
            write_i64_le(actions, slot.sampler.pick(slot.ledger.game.table))
        return actions.getvalue()

    def advise(self, make: PilotMaker, anew: bool) -> bytes:
        actions = BytesWriter()
        for slot in self.slots:
            adviser = slot.adviser
            if anew or adviser is None:
                slot.adviser = adviser = make()
                adviser.reset(0, mix(slot.seed, 0))
            write_i64_le(actions, adviser.pick(slot.ledger.game.table))
        return actions.getvalue()


def write_outcomes(finished: dict[int, Game], winners: bytearray, survivors: bytearray) -> None:
    for index, game in finished.items():
        for seat in game.winners:
            winners[index * game.players + seat] = 1
        for seat in game.survivors:
            survivors[index * game.players + seat] = 1
