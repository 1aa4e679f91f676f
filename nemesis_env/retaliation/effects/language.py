"""The words that Actions are written in. Legality comes from the same words that resolve them.

A Use (a card, an Item, a basic action) has alternative Effects, and an Effect is a row of Verbs.
Cards are paid first (R-ACT-1), so a Verb that needs a target asks for it when its time comes.
"""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import LOW_BYTE, NONE, bit, bitset, has, members
from nemesis_env.retaliation.actions import (
    CORRIDOR,
    EXIT,
    INTRUDER,
    ITEM,
    NO,
    ROOM,
    SEAT,
    SECTION,
    TOKEN,
    YES,
)
from nemesis_env.retaliation.character import Character
from nemesis_env.retaliation.content.board import directions_of, gap_towards
from nemesis_env.retaliation.rules.figures import figures_in, targeted, targets_among
from nemesis_env.retaliation.state import State


class Verb:
    """It acts in the user's Room (R-GEN-5), or in the Robot's."""

    def __init__(self, amount: i64 = 0, by_robot: bool = False) -> None:
        self.amount = amount
        self.by_robot = by_robot

    def room(self, g: State, c: Character) -> i64:
        return g.robot_room if self.by_robot else c.room

    def possible(self, g: State, c: Character) -> bool:
        return True

    def run(self, g: State, c: Character) -> None:
        """A Verb that is only a condition does nothing."""


class Aimed(Verb):
    """A Verb with a set of `choices`. Choice i is the action `first() + i`."""

    def choices(self, g: State, c: Character) -> i64:
        raise NotImplementedError

    def take(self, g: State, c: Character, choice: i64) -> None:
        raise NotImplementedError

    def first(self) -> i64:
        raise NotImplementedError

    def possible(self, g: State, c: Character) -> bool:
        return self.choices(g, c) != 0

    def consenter(self, g: State, c: Character, choice: i64) -> i64:
        """The seat that has to agree (R-ITEM-6)."""
        return c.seat

    def offer(self, g: State, c: Character, choices: i64) -> None:
        g.offer_each(self.first(), choices)

    def meaning(self, g: State, c: Character, action: i64) -> i64:
        return action - self.first()


class AtRoom(Aimed):
    def first(self) -> i64:
        return ROOM


class AtCorridor(Aimed):
    def first(self) -> i64:
        return CORRIDOR


class AtSection(Aimed):
    def first(self) -> i64:
        return SECTION


class AtItem(Aimed):
    """Its choices are kinds, or other holders of Gear."""

    def first(self) -> i64:
        return ITEM


class AtExit(Aimed):
    """Its choices are gaps beside its Room, which the player names by direction."""

    def offer(self, g: State, c: Character, choices: i64) -> None:
        g.offer_each(EXIT, directions_of(choices, self.room(g, c)))

    def meaning(self, g: State, c: Character, action: i64) -> i64:
        return gap_towards(self.room(g, c), action - EXIT)


class AtSeat(Aimed):
    def offer(self, g: State, c: Character, choices: i64) -> None:
        g.offer_each(SEAT, g.relative(choices, c.seat))

    def meaning(self, g: State, c: Character, action: i64) -> i64:
        return g.seat_after(c.seat, action - SEAT)


class AtIntruder(Aimed):
    """Its choices are figures: unless it narrows them, all those in the user's Room."""

    def choices(self, g: State, c: Character) -> i64:
        return figures_in(g, c.room)

    def offer(self, g: State, c: Character, choices: i64) -> None:
        g.offer_each(INTRUDER, targets_among(g, choices))

    def meaning(self, g: State, c: Character, action: i64) -> i64:
        return targeted(g, self.choices(g, c), action - INTRUDER)


class AtToken(Aimed):
    """Its choices are slots."""

    def offer(self, g: State, c: Character, choices: i64) -> None:
        g.offer_each(TOKEN, g.gear.labels(choices))

    def meaning(self, g: State, c: Character, action: i64) -> i64:
        return g.gear.labelled(self.choices(g, c), action - TOKEN)


EFFECTS: Final[list["Effect"]] = []  # Steps refer to an Effect by its index here.


@final
class Effect:
    """It is legal if all its `verbs` are possible. The one in `then` follows if it can."""

    def __init__(
        self, name: str, text: str, *verbs: Verb, then: Verb | None = None, cost: i64 = 0
    ) -> None:
        self.name = name
        self.text = text
        self.cost = cost  # In cards, on top of its Use's.
        # Unlike a list, a vec hands out its items with no check of their class.
        self.required = vec[Verb](verbs)
        self.verbs = self.required if then is None else vec[Verb]((*verbs, then))
        self.asking = bitset(
            [n for n in range(len(self.verbs)) if isinstance(self.verbs[n], Aimed)]
        )
        self.index: i64 = len(EFFECTS)
        self.name_index: i64 = NONE  # catalogue.py sets this, and the next if it can be named.
        self.action: i64 = NONE
        EFFECTS.append(self)

    def possible(self, g: State, c: Character) -> bool:
        for verb in self.required:  # noqa: SIM110 - a plain loop compiles to faster code
            if not verb.possible(g, c):
                return False
        return True

    def resolve(self, g: State, c: Character) -> None:
        for position in range(len(self.verbs) - 1, -1, -1):
            if has(self.asking, position):
                g.push(Ask(c.seat, self.index, position))
            else:
                g.push(_Do(c.seat, self.index, position))


def any_possible(g: State, c: Character, effects: list[Effect]) -> bool:
    for effect in effects:  # noqa: SIM110
        if effect.possible(g, c):
            return True
    return False


def named(effects: list[Effect], action: i64) -> Effect:
    for effect in effects:
        if effect.action == action:
            return effect
    raise LookupError(f"no effect has the action id {action}")


ANY_TIME: Final = False
NOT_IN_COMBAT: Final = True


@final
class Use:
    """A way to spend an Action. `hindered_by` is the Serious Wound that makes it cost 1 more."""

    def __init__(self, cost: i64, calm: bool, *effects: Effect, hindered_by: i64 = 0) -> None:
        self.cost = cost
        self.calm = calm
        self.effects = list(effects)
        self.hindered_by = hindered_by


@mypyc_attr(acyclic=True)
class _Do(Step):
    """Verb number `detail` of the Effect `subject`, if it is still possible (R-GEN-15)."""

    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        verb = EFFECTS[self.subject].verbs[self.detail]
        if c.active and verb.possible(g, c):
            verb.run(g, c)


def aimed_verb(effect: i64, detail: i64) -> Aimed:
    return cast(Aimed, EFFECTS[effect].verbs[detail & LOW_BYTE])


@mypyc_attr(acyclic=True)
class Ask(Choice):
    """The same for an Aimed one. Above its number, `detail` has the seats that refused it."""

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        if not c.active:
            return
        verb = aimed_verb(self.subject, self.detail)
        choices = verb.choices(g, c)
        if self.detail >> 8:
            for choice in members(choices):
                if has(self.detail >> 8, verb.consenter(g, c, choice)):
                    choices &= ~bit(choice)
        verb.offer(g, c, choices)

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        verb = aimed_verb(self.subject, self.detail)
        choice = verb.meaning(g, c, action)
        other = verb.consenter(g, c, choice)
        if other == c.seat:
            verb.take(g, c, choice)
        else:
            g.push(Consent(other, c.seat, self.subject | choice << 8 | self.detail << 16))


class Consent(Choice):
    """To help from `subject`. `detail` has the Effect, the choice, and the Ask's own detail."""

    def offer(self, g: State) -> None:
        g.offer(NO)
        g.offer(YES)

    def choose(self, g: State, action: i64) -> None:
        effect = self.detail & LOW_BYTE
        asked = self.detail >> 16
        if action == YES:
            aimed_verb(effect, asked).take(g, g.crew[self.subject], self.detail >> 8 & LOW_BYTE)
        else:
            g.tell("refuse", "{seat} refuses", self.seat)
            g.push(Ask(self.subject, effect, asked | bit(self.seat) << 8))


class Option(Choice):
    """One of several Effects, within an Action that has been paid for."""

    def effects(self, g: State) -> list[Effect]:
        raise NotImplementedError

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        for effect in self.effects(g):
            if c.active and effect.possible(g, c):
                g.offer(effect.action)

    def choose(self, g: State, action: i64) -> None:
        g.tell("option", "{seat} takes the option {action}", self.seat, action)
        named(self.effects(g), action).resolve(g, g.crew[self.seat])


@final
class Maybe(Aimed):
    """The player may go on to another Effect."""

    def __init__(self, effect: Effect) -> None:
        super().__init__()
        self.effect = effect

    def first(self) -> i64:
        return NO

    def choices(self, g: State, c: Character) -> i64:
        return 0b11 if self.effect.possible(g, c) else 0

    def take(self, g: State, c: Character, choice: i64) -> None:
        if choice:
            self.effect.resolve(g, c)
