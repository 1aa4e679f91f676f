"""The agenda: a stack of small immutable steps, and the loop that works through it."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, mypyc_attr

from nemesis_env.core.bits import NONE, has, lowest, members, when
from nemesis_env.core.chance import Chance
from nemesis_env.core.deck import PUBLIC
from nemesis_env.core.log import Event, narrate
from nemesis_env.core.options import MAX_PLAYERS

NO: Final = 0  # Action 0 of every game declines.
_EMPTY_OFFERS: Final = vec[i16]([0] * 96)


class GameOver(Exception):  # noqa: N818 - a signal, not an error
    """Raised by the rules to abandon whatever was being resolved.

    Its argument, if it has one, is a step that settles what is left and then raises it again.
    """


@mypyc_attr(acyclic=True)
class Step:
    """Work still to do. Each subclass says what its `subject` and `detail` are, and gives `g` its
    own game's type. A generic class would be far slower to make.

    Steps that wait below the open decision are public: they must not depend on a secret.
    """

    def __init__(self, seat: i64 = NONE, subject: i64 = 0, detail: i64 = 0) -> None:
        self.seat = seat
        self.subject = subject
        self.detail = detail

    def run(self, g: Any) -> None:
        raise NotImplementedError

    def choose(self, g: Any, action: i64) -> None:
        raise NotImplementedError

    def private(self, g: Any) -> bool:
        """Is this part of a choice that the other seats have not yet seen being made?

        Until it is seen, nothing may change but the fields of the observation from `decision` on.
        """
        return False


@mypyc_attr(acyclic=True)
class Choice(Step):
    """A decision for `seat`. With no option it is skipped, and with one the engine takes it."""

    def run(self, g: Any) -> None:
        self.offer(g)

    def offer(self, g: Any) -> None:
        """Offer the legal actions, and change nothing."""
        raise NotImplementedError


@final
class Wait(Choice):
    """Holds a determinized game at a decision that the redraw left without options."""

    def offer(self, g: "Table") -> None:
        g.offer(NO)

    def choose(self, g: "Table", action: i64) -> None:
        pass

    def private(self, g: "Table") -> bool:
        return True


def by_seat(step: type[Step]) -> vec[Step]:
    """Each seat's own, made once: for the steps that nearly every turn pushes."""
    return vec[Step]([step(seat) for seat in range(MAX_PLAYERS)])


@final
@mypyc_attr(acyclic=True)
class Agenda:
    """A stack of steps. Unlike a list, it hands them out with no check of their class."""

    def __init__(self) -> None:
        self.steps = vec[Step]()
        self.size: i64 = 0  # Any steps beyond these are spent.

    def push(self, step: Step) -> None:
        if self.size < len(self.steps):
            self.steps[self.size] = step
        else:
            self.steps = append(self.steps, step)
        self.size += 1

    def pop(self) -> Step:
        step = self.top()
        self.size -= 1
        return step

    def top(self, depth: i64 = 0) -> Step:
        """The next step, or the one so far beneath it."""
        if depth >= self.size:
            raise IndexError("the agenda has no such step")
        return self.steps[self.size - 1 - depth]

    def insert(self, place: i64, step: Step) -> None:
        """Put a step where it would lie, had it been pushed when `size` was `place`."""
        self.push(step)
        for index in range(self.size - 1, place, -1):
            self.steps[index] = self.steps[index - 1]
        self.steps[place] = step

    def copy_to(self, twin: "Agenda") -> None:
        twin.steps = self.steps[: self.size]
        twin.size = self.size

    def to_list(self) -> list[Step]:
        return list(self.steps[: self.size])

    def __getstate__(self) -> dict[str, list[Step]]:
        return {"steps": self.to_list()}

    def __setstate__(self, state: dict[str, list[Step]]) -> None:
        self.steps = vec[Step](state["steps"])
        self.size = len(self.steps)


@final
@mypyc_attr(acyclic=True)
class Offers:
    """The legal actions of the open decision, ascending."""

    def __init__(self) -> None:
        self.actions = _EMPTY_OFFERS[:]
        self.size: i64 = 0

    def add(self, action: i64) -> None:
        actions = self.actions
        place = self.size
        while place and i64(actions[place - 1]) > action:
            actions[place] = actions[place - 1]
            place -= 1
        actions[place] = i16(action)
        self.size += 1

    def at(self, index: i64) -> i64:
        return i64(self.actions[index])

    def holds(self, action: i64) -> bool:
        for index in range(self.size):  # noqa: SIM110 - a plain loop compiles to faster code
            if self.at(index) == action:
                return True
        return False

    def to_list(self) -> list[int]:
        return [self.at(index) for index in range(self.size)]

    def mark(self, mask: bytearray, start: i64) -> None:
        for index in range(self.size):
            mask[start + self.at(index)] = 1

    def __getstate__(self) -> dict[str, list[int]]:
        return {"actions": self.to_list()}

    def __setstate__(self, state: dict[str, list[int]]) -> None:
        self.actions = _EMPTY_OFFERS[:]
        self.size = 0
        for action in state["actions"]:
            self.add(action)


class Table:
    """The part of a game's state that does not depend on which game it is."""

    def __init__(self, players: i64, chance: Chance) -> None:
        self.players = players
        self.chance = chance
        self.agenda = Agenda()
        self.offers = Offers()
        self.first_player: i64 = 0  # Turn order starts here.
        self.decider: i64 = NONE
        self.over = False
        self.winners: i64 = 0
        self.survivors: i64 = 0
        self.forfeiter: i64 = NONE
        self.fate_changes: i64 = 0  # Lets environments rebuild `info` only when it changes.
        self.log: list[Event] | None = None

    def copy_table(self, twin: "Table") -> None:
        self.agenda.copy_to(twin.agenda)
        for index in range(self.offers.size):
            twin.offers.add(self.offers.at(index))
        twin.first_player = self.first_player
        twin.decider = self.decider
        twin.over = self.over
        twin.winners = self.winners
        twin.survivors = self.survivors
        twin.forfeiter = self.forfeiter
        twin.fate_changes = self.fate_changes
        if self.log is not None:
            twin.log = self.log.copy()

    def push(self, step: Step) -> None:
        """Do this next: before everything that was pushed earlier."""
        self.agenda.push(step)

    def push_for_each(self, step: type[Step], seats: i64) -> None:
        """Queue a step for each of the seats, to run in turn order."""
        for steps in range(self.players - 1, -1, -1):
            seat = self.seat_after(self.first_player, steps)
            if has(seats, seat):
                self.push(step(seat))

    def seat_after(self, seat: i64, steps: i64) -> i64:
        """The seat so many places clockwise; `steps` is at most the number of players."""
        seat += steps
        return seat - when(seat >= self.players, self.players)

    def relative(self, seats: i64, viewer: i64) -> i64:
        """A set of seats as places clockwise from the viewer."""
        return (seats >> viewer | seats << (self.players - viewer)) & ((1 << self.players) - 1)

    def offer(self, action: i64) -> None:
        self.offers.add(action)

    def offer_each(self, first: i64, options: i64) -> None:
        """Offer action `first + i` for each member i of the set."""
        while options:
            self.offers.add(first + lowest(options))
            options &= options - 1

    def play(self, action: i64) -> bool:
        """Answer the open decision (NONE if there is none), and run on to the next.

        Returns whether only private steps followed, and so the position is as it was.
        """
        return self.advance(action, 1)

    def advance(self, action: i64, forced: i64) -> bool:
        """The same. With `forced` at 0, it stops at a choice that has one option too."""
        agenda, offers = self.agenda, self.offers
        unseen = True
        try:
            offers.size = 0
            if action != NONE:
                agenda.pop().choose(self, action)
            while True:
                step = agenda.pop()
                unseen = unseen and step.private(self)
                step.run(self)
                if offers.size > forced:
                    agenda.push(step)
                    self.decider = step.seat
                    return unseen
                if offers.size:
                    offers.size = 0
                    step.choose(self, offers.at(0))
        except GameOver as ending:
            agenda.size = 0
            for step in ending.args:
                agenda.push(step)
        if agenda.size:
            self.advance(NONE, forced)
        else:
            self.finish()
        return False

    def finish(self) -> None:
        self.over = True
        self.agenda.size = 0
        self.offers.size = 0
        self.decider = NONE
        self.fate_changes += 1

    def rewind(self) -> None:
        """Take back what the decider has chosen so far but not yet shown."""
        while self.agenda.top().private(self):
            self.agenda.pop()

    def reopen(self) -> None:
        """Work out the open decision's options afresh, without moving the game on."""
        self.offers.size = 0
        self.agenda.top().run(self)
        if not self.offers.size:
            self.push(Wait(self.decider))
            self.offer(NO)

    def name(self, field: str, value: int) -> str:
        """How the log writes a value that fills the given field of a template."""
        raise NotImplementedError

    def tell(self, kind: str, template: str, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> None:
        """Log something that everyone sees."""
        if self.log is not None:
            self.whisper(PUBLIC, kind, template, a, b, c)

    def whisper(
        self, viewers: i64, kind: str, template: str, a: i64 = 0, b: i64 = 0, c: i64 = 0
    ) -> None:
        """Log something that only a set of seats sees."""
        if self.log is not None:
            seats = None if viewers == PUBLIC else tuple(members(viewers))
            self.log.append(narrate(kind, template, (a, b, c), self.name, seats))
