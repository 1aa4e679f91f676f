"""Naming an Effect's targets and carrying out its verbs.

In these steps `subject` is the Effect's index and `detail` the position within it.
"""

from mypy_extensions import i64, mypyc_attr

from nemesis_env.core.agenda import Choice, Step
from nemesis_env.core.bits import NONE, bit, has
from nemesis_env.lockdown.actions import NO
from nemesis_env.lockdown.character import Character
from nemesis_env.lockdown.effects.computer import cycle_card, face_up_options
from nemesis_env.lockdown.effects.language import EFFECTS, Effect
from nemesis_env.lockdown.effects.situation import situation
from nemesis_env.lockdown.state import State


def offer_effects(g: State, c: Character, effects: list[Effect]) -> None:
    now = situation(g, c)
    for effect in effects:
        if effect.possible(g, c, now):
            g.offer(effect.action)


def effect_for(effects: list[Effect], action: i64) -> Effect:
    for effect in effects:
        if effect.action == action:
            return effect
    raise LookupError(f"no effect has the action id {action}")


def tell_option(g: State, c: Character, effect: Effect) -> None:
    g.tell("option", "{seat} takes the option {action}", c.seat, effect.action)


def aim(g: State, c: Character, effect: Effect) -> None:
    if len(effect.targets):
        g.push(Aim(c.seat, effect.index))


def resolve(g: State, c: Character, effect: Effect) -> None:
    if effect.verbs:
        g.push(_Resolve(c.seat, effect.index))


@mypyc_attr(acyclic=True)
class Aim(Choice):
    def private(self, g: State) -> bool:
        return not g.declared.announced

    def offer(self, g: State) -> None:
        target = EFFECTS[self.subject].targets[self.detail]
        choices = target.choices(g, g.crew[self.seat])
        if target.declinable or not choices:
            g.offer(NO)
        g.offer_each(target.first(), choices)

    def choose(self, g: State, action: i64) -> None:
        targets = EFFECTS[self.subject].targets
        target = targets[self.detail]
        if action != NO:
            target.take(g, g.crew[self.seat], action - target.first())
        if self.detail + 1 < len(targets):
            g.push(Aim(self.seat, self.subject, self.detail + 1))


@mypyc_attr(acyclic=True)
class _Resolve(Step):
    def run(self, g: State) -> None:
        c = g.crew[self.seat]
        if c.active:
            verbs = EFFECTS[self.subject].verbs
            if self.detail + 1 < len(verbs):
                g.push(_Resolve(self.seat, self.subject, self.detail + 1))
            verbs[self.detail].deed(g, c)


class ExtraComputerOption(Choice):
    """Take one more option of the face-up Computer card, or stop; the card is then cycled.

    `subject` is the positions of the options used so far. Once one is used, only Bypass goes on.
    """

    def offer(self, g: State) -> None:
        c = g.crew[self.seat]
        options = face_up_options(g, c)
        g.offer(NO)
        offer_effects(g, c, [options[i] for i in range(len(options)) if not has(self.subject, i)])

    def choose(self, g: State, action: i64) -> None:
        c = g.crew[self.seat]
        if action == NO:
            if self.subject:
                cycle_card(g, c)
            return
        options = face_up_options(g, c)
        effect = effect_for(options, action)
        used = self.subject | bit(options.index(effect)) if self.subject else NONE
        g.declared.retarget(effect.index, c.room)
        tell_option(g, c, effect)
        g.push(ExtraComputerOption(c.seat, used))
        resolve(g, c, effect)
        aim(g, c, effect)
