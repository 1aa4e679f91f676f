"""The compiled loop beneath BatchEnv."""

from typing import Any, Final, NamedTuple, final

from librt.strings import BytesWriter, read_i64_le, write_f32_le, write_f64_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from nemesis_env.bots.built_in import PilotMaker
from nemesis_env.bots.pilots import Pilot
from nemesis_env.bots.protocol import reset_bot
from nemesis_env.core.agenda import Table
from nemesis_env.core.chance import mix, scale
from nemesis_env.core.definition import Dealer, Definition
from nemesis_env.core.errors import IllegalActionError
from nemesis_env.core.game import Game
from nemesis_env.core.ledger import Ledger
from nemesis_env.core.options import Options
from nemesis_env.envs.observer import Observer

_CHUNK: Final = 64  # Games played, then observed: so both their data and the code stay cached.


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
        self.sample_seed = self._draw()
        self.adviser: Pilot | None = None
        self.turned: i64 = 0  # Places that the bots have moved round the table.
        self.ledger = self._deal(loop)
        self.game = self.ledger.game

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
            elif loop.traces:
                game.record()
            for seat, pilot in enumerate(self.pilots):
                if pilot is not None:
                    pilot.reset(seat, luck)
            loop.decisions += self.let_pilots_play(game)
            if not game.table.over:
                return ledger

    def restart(self, loop: "Loop") -> None:
        self.ledger = self._deal(loop)
        self.game = self.ledger.game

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


class Rows(NamedTuple):
    """The fields of a `BatchStep` after the observations, with numbers as little-endian bytes."""

    masks: bytearray
    players: bytearray
    rewards: bytearray
    done: bytearray
    winners: bytearray
    survivors: bytearray
    seeds: bytearray
    finished: Any


@final
@mypyc_attr(serializable=True)
class Loop:
    """Plays `size` of a batch's games, from slot `first`.

    `bots` has what makes the bot of each seat, or None for a seat that the caller plays. `names`
    goes with it if games are recorded, and is otherwise empty.
    """

    def __init__(
        self,
        definition: Definition[Any],
        dealer: Dealer,
        bots: list[Any],
        names: list[str],
        rotates: bool,
        forfeits: bool,
        first: i64,
        size: i64,
    ) -> None:
        self.definition = definition
        self.dealer = dealer
        self.bots = bots
        self.seats_bots = bots.count(None) < len(bots)
        self.names = names
        self.traces = False  # Whether other games keep their actions too.
        self.rotates = rotates
        self.forfeits = forfeits
        self.first = first
        self.size = size
        self.players: i64 = dealer.options.players
        self.actions: i64 = len(definition.action_names)
        self.unpaid = bytes(4 * self.players)
        self.shaped: bool = dealer.options.shaped
        self.slots: list[Slot] = []
        self.observer = Observer(definition, 0)
        self.decisions: i64 = 0
        self.samples: i64 = 0

    @property
    def started(self) -> bool:
        return len(self.slots) > 0

    def pilot(self, maker: Any) -> Pilot | None:
        if maker is None:
            return None
        bot: object = maker()
        return bot if isinstance(bot, Pilot) else Guest(bot, self.definition, self.dealer.options)

    def reset(self, seed: i64, observations: Any) -> Rows:
        self.slots = [Slot(self, mix(seed, self.first + index)) for index in range(self.size)]
        self.observer = Observer(self.definition, self.size)
        self.samples = 0
        return self.step(bytes(8 * self.size), b"\1" * self.size, observations)

    def close(self) -> None:
        self.slots = []
        self.observer = Observer(self.definition, 0)

    def game(self, index: i64) -> Game:
        return self.slots[index - self.first].game

    def check(self, actions: bytes, skip: bytes) -> None:
        for index in range(self.size):
            slot = self.slots[index]
            action = read_i64_le(actions, 8 * index)
            if not slot.game.table.offers.holds(action) and not skip[index]:
                refusal = slot.game.refusal(action)
                raise IllegalActionError(f"in game {self.first + index} of the batch, {refusal}")

    def step(self, actions: bytes, skip: bytes, observations: Any) -> Rows:
        """Play little-endian int64 actions, and write the next observations to a memoryview."""
        if not self.forfeits:
            self.check(actions, skip)
        size = self.definition.observation.size
        masks = bytearray(self.size * self.actions)
        players = BytesWriter()
        rewards = BytesWriter()
        finished: dict[int, Game] = {}
        observer = self.observer
        # If a bot raises, the games stay out of reach: its decision must not pass to the caller.
        slots, self.slots = self.slots, []
        # A vec is far quicker to fill than any buffer that NumPy can own.
        buffer = vec[u8](capacity=_CHUNK * size)
        for first in range(0, self.size, _CHUNK):
            end = min(first + _CHUNK, self.size)
            for index in range(first, end):
                slot = slots[index]
                plays = not skip[index]
                if plays and not self._play(slot, read_i64_le(actions, 8 * index)):
                    observer.forget(index)
                over = slot.game.table.over
                if plays and (self.shaped or over):
                    for seat in range(self.players):
                        write_f32_le(rewards, slot.ledger.collect(seat))
                else:
                    rewards.write(self.unpaid)
                if over:
                    finished[self.first + index] = slot.game
                    slot.restart(self)
            for index in range(first, end):
                observer.refresh(index, slots[index].game.table)
            out = buffer
            for index in range(first, end):
                table = slots[index].game.table
                out = observer.append(out, index, table)
                table.offers.mark(masks, index * self.actions)
                write_i64_le(players, table.decider)
            observations[first * size : end * size] = out
        self.slots = slots
        return self._rows(masks, players.getvalue(), rewards.getvalue(), finished)

    def _play(self, slot: Slot, action: i64) -> bool:
        """Is the position as it was?"""
        game = slot.game
        if self.forfeits and not game.table.offers.holds(action):
            game.forfeit()
            return False
        self.decisions += 1
        if game.play(action):
            return True
        if self.seats_bots:
            self.decisions += slot.let_pilots_play(game)
        return False

    def _rows(
        self, masks: bytearray, players: bytes, rewards: bytes, finished: dict[int, Game]
    ) -> Rows:
        done = bytearray(self.size)
        winners = bytearray(self.size * self.players)
        survivors = bytearray(self.size * self.players)
        seeds = bytearray(b"\xff" * (8 * self.size))
        for slot, game in finished.items():
            index = slot - self.first
            done[index] = 1
            seeds[8 * index : 8 * index + 8] = game.seed.to_bytes(8, "little")
            for seat in game.winners:
                winners[index * self.players + seat] = 1
            for seat in game.survivors:
                survivors[index * self.players + seat] = 1
        return Rows(
            masks, bytearray(players), bytearray(rewards), done, winners, survivors, seeds, finished
        )

    def sample_actions(self) -> bytearray:
        self.samples += 1
        return self.each("sample", self.samples)

    def each(self, method: str, *arguments: object) -> bytearray:
        """What one of the methods below gives for each game."""
        return bytearray(getattr(self, method)(*arguments))

    def reveal(self) -> vec[u8]:
        size = self.definition.state.size
        states = vec[u8](bytes(self.size * size))
        for index in range(self.size):
            table = self.slots[index].game.table
            self.definition.reveal(table, table.decider, states, index * size)
        return states

    def sample(self, draw: i64) -> bytes:
        """`draw` numbers the samples since the reset."""
        actions = BytesWriter()
        for slot in self.slots:
            offers = slot.game.table.offers
            write_i64_le(actions, offers.at(scale(mix(slot.sample_seed, draw), offers.size)))
        return actions.getvalue()

    def advise(self, make: PilotMaker, anew: bool) -> bytes:
        actions = BytesWriter()
        for slot in self.slots:
            adviser = slot.adviser
            if anew or adviser is None:
                slot.adviser = adviser = make()
                adviser.reset(0, mix(slot.seed, 0))
            write_i64_le(actions, adviser.pick(slot.game.table))
        return actions.getvalue()

    def appraise(self, make: Any) -> bytes:
        search = make()
        chances = BytesWriter()
        for slot in self.slots:
            write_f64_le(chances, search.appraise(slot.game.table))
        return chances.getvalue()
