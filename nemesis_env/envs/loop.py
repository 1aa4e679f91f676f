"""The compiled loop beneath BatchEnv."""

from typing import Any, Final, final

from librt.strings import BytesWriter, read_i64_le, write_f32_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from nemesis_env.bots.built_in import PilotMaker
from nemesis_env.bots.pilots import Pilot, RandomBot
from nemesis_env.bots.protocol import reset_bot
from nemesis_env.core.agenda import Table
from nemesis_env.core.chance import mix, scale
from nemesis_env.core.definition import Dealer, Definition
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger
from nemesis_env.core.options import Options
from nemesis_env.games import GAMES

_CHUNK: Final = 8
_ZEROS: Final = vec[u8](bytes(_CHUNK * max(game.observation.size for game in GAMES.values())))


@final
@mypyc_attr(serializable=True)
class Guest(Pilot):
    """Any other bot in the loop. It is given a view, and its action is checked."""

    def __init__(self, bot: Any, definition: Definition[Any], options: Options) -> None:
        self.bot = bot
        self.definition = definition
        self.options = options

    def reset(self, seat: i64, seed: i64) -> None:
        reset_bot(self.bot, seat, mix(seed, seat))

    def pick(self, table: Table) -> i64:
        game = Game(self.definition, self.options, table)
        action = self.bot.act(game.view(game.current_player))
        try:
            return game.check(action)
        except IllegalActionError as error:
            raise RuntimeError(f"the opponent {type(self.bot).__name__} failed: {error}") from None


@final
@mypyc_attr(serializable=True)
class Slot:
    """One place in the batch. Its games depend on its own seed alone, not on the batch's size."""

    def __init__(self, loop: "Loop", seed: i64) -> None:
        self.seed = seed
        self.draws: i64 = 0
        self.pilots: list[Pilot | None] = [loop.pilot(maker) for maker in loop.bots]
        self.sampler = RandomBot(self._draw())
        self.adviser: Pilot | None = None
        self.turned: i64 = 0  # Places that the bots have moved round the table.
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
            if loop.rotates:
                places = scale(self._draw(), game.table.players)
                self.pilots = self.pilots[places:] + self.pilots[:places]
                self.turned = (self.turned + places) % game.table.players
            if loop.names:
                game.record(
                    loop.names[self.turned :] + loop.names[: self.turned],
                    [pilot.bot if isinstance(pilot, Guest) else None for pilot in self.pilots],
                )
            for seat, pilot in enumerate(self.pilots):
                if pilot is not None:
                    pilot.reset(seat, luck)
            loop.decisions += self.let_pilots_play(game)
            if not game.table.over:
                return ledger

    def restart(self, loop: "Loop") -> None:
        self.ledger = self._deal(loop)

    def let_pilots_play(self, game: Game) -> i64:
        table = game.table
        decisions: i64 = 0
        while not table.over:
            pilot = self.pilots[table.decider]
            if pilot is None:
                break
            game.play(pilot.pick(table))
            decisions += 1
        return decisions


@final
@mypyc_attr(serializable=True)
class Loop:
    """`bots` has what makes the bot of each seat, or None for a seat that the caller plays."""

    def __init__(
        self,
        definition: Definition[Any],
        dealer: Dealer,
        bots: list[Any],
        rotates: bool,
        forfeits: bool,
    ) -> None:
        self.definition = definition
        self.dealer = dealer
        self.bots = bots
        self.rotates = rotates
        self.forfeits = forfeits
        self.shaped: bool = dealer.options.shaped
        self.names: list[str] = []  # Of the players, in the order of `bots`, if games are recorded.
        self.slots: list[Slot] = []
        self.decisions: i64 = 0

    def pilot(self, maker: Any) -> Pilot | None:
        if maker is None:
            return None
        bot: object = maker()
        return bot if isinstance(bot, Pilot) else Guest(bot, self.definition, self.dealer.options)

    def reset(self, size: i64, seed: i64) -> None:
        self.slots = [Slot(self, mix(seed, index)) for index in range(size)]

    def game(self, index: int) -> Game:
        return self.slots[index].ledger.game

    def check(self, actions: bytes, skip: bytes) -> None:
        for index in range(len(self.slots)):
            game = self.slots[index].ledger.game
            action = read_i64_le(actions, 8 * index)
            if not game.table.offers.holds(action) and not skip[index]:
                raise IllegalActionError(f"in game {index} of the batch, {game.refusal(action)}")

    def step(self, actions: bytes, skip: bytes, finished: dict[int, Game]) -> bytes:
        """Play little-endian int64 actions, and return float32 rewards by game and seat."""
        if not self.forfeits:
            self.check(actions, skip)
        rewards = BytesWriter()
        # If a bot raises, the games stay out of reach: its decision must not pass to the caller.
        slots, self.slots = self.slots, []
        for index in range(len(slots)):
            slot = slots[index]
            ledger = slot.ledger
            game = ledger.game
            action = read_i64_le(actions, 8 * index)
            plays = not skip[index]
            if plays and self.forfeits and not game.table.offers.holds(action):
                game.forfeit()
            elif plays:
                game.play(action)
                self.decisions += 1 + slot.let_pilots_play(game)
            owed = plays and ledger.may_owe()
            for seat in range(game.table.players):
                write_f32_le(rewards, ledger.collect(seat) if owed else 0.0)
            if game.table.over:
                finished[index] = game
                slot.restart(self)
        self.slots = slots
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
