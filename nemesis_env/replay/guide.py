"""What a game provides so that people can watch and play it."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from nemesis_env.core.game import Game
from nemesis_env.core.log import Event
from nemesis_env.core.text import details
from nemesis_env.replay.format import Entry
from nemesis_env.replay.scene import Line, Scene
from nemesis_env.replay.staging import plain

_DRAWS = re.compile(r"draws \d+$")
_SEAT_FIELDS = ("other_party", "other_seat", "target_seat")
_FIELD_WORDS = {
    "effect_text": "for",
    "effect": "for",
    "other_party": "with",
    "other_seat": "with",
    "cost": "cards to pay in all",
}
_AMOUNTS = {
    "pay": "cards still to pay",
    "keep_item": "Items that you may keep",
    "share_hits": "Hits left",
    "steer_robot": "Moves left",
}
CARD_HINTS = {
    "pay": "Paying discards it. Pay for several in the order listed.",
    "discard_on_passing": "You draw back up next round. Discard in the order listed.",
}
_TARGETS = {
    **dict.fromkeys(("exit", "here"), "Where?"),
    **dict.fromkeys(("intruder", "eggs"), "Which Intruder?"),
    **{group: f"Which {group.title()}?" for group in ("room", "corridor", "item", "section")},
    **{group: f"Which {group}?" for group in ("card", "deck", "token", "wound")},
    "seat": "Whom?",
    "yes": "Do you want to?",
}
_TURN_WORDS = {
    "pass": "Take no more turns this round. You may discard cards as you do",
    "done": "End your turn",
    "drop": "Give up something that you carry. It is not an Action",
}


class Option(NamedTuple):
    label: str
    meaning: str = ""


def priced(cost: int, text: str) -> str:
    return f"{text} [{cost} card{'s' * (cost != 1)}]" if cost else text


class Guide:
    """Apart from `uncover`, it reads views alone, so it can tell a seat nothing secret."""

    primer: ClassVar[str]  # How the game is won, for someone who sits down to it.
    hints: ClassVar[dict[str, str]]  # By decision, where its question and choices say too little.

    def scene(self, view: Any, names: Sequence[str], all_seeing: bool) -> Scene:
        raise NotImplementedError

    def uncover(self, table: Any) -> None:
        """Let seat 0 know every secret that is drawn. The game cannot be played on."""
        raise NotImplementedError

    def name(self, view: Any, group: str, name: str) -> str:
        """What to call the action `group:name`."""
        raise NotImplementedError

    def meaning(self, view: Any, group: str, name: str) -> str:
        """What that action does in the open decision."""
        raise NotImplementedError

    def goals(self, view: Any) -> list[Line]:
        """The seat's Objectives, with the conditions that hold now."""
        raise NotImplementedError

    def reasons(self, view: Any) -> list[Line]:
        """Why a seat that got out has lost, once the game is over."""
        return self.goals(view) if view.fates[view.seat].result == "objective_failed" else []

    def surroundings(self, view: Any) -> list[Line]:
        """The seat's Room, and what lies behind each of its exits."""
        raise NotImplementedError

    def notes(self, view: Any) -> list[Line]:
        """What each of the seat's cards, Items and wounds does."""
        raise NotImplementedError

    def unsaid(self, view: Any) -> Collection[str]:
        """The fields of the open question that would not help a person."""
        return ()

    def tell(self, text: str) -> str:
        """An event's text, with ids put into words."""
        return _DRAWS.sub(r"\g<0> from their deck", plain(text))

    def entries(self, log: Iterable[Event]) -> tuple[Entry, ...]:
        return tuple(Entry(e.kind, e.seat, self.tell(e.text), e.viewers) for e in log)

    def overview(self, game: Game, names: Sequence[str]) -> Scene:
        copy = Game(game.definition, game.options, game.definition.copy(game.table))
        self.uncover(copy.table)
        return self.scene(game.definition.view(copy, 0), names, True)

    def label(self, view: Any, action: int) -> str:
        group, _, name = view.action_name(action).rpartition(":")
        if group == "seat":
            return who(view, (view.seat + (0 if name == "self" else int(name))) % view.players)
        label = self.name(view, group, name)
        if view.decision == "act" and group in ("card", "item", "exertion", "objective"):
            label = f"{({'item': 'use', 'objective': 'keep'}).get(group, 'play')} {label}"
        return plain(label)

    def option(self, view: Any, action: int) -> Option:
        group, _, name = view.action_name(action).rpartition(":")
        if view.decision == "act" and not group:
            return Option(name, _TURN_WORDS[name])
        return Option(self.label(view, action), plain(self.meaning(view, group, name)))

    def question(self, view: Any) -> str:
        group = view.action_name(view.legal_actions[-1]).partition(":")[0]
        asked: str = view.question.text
        return _TARGETS.get(group, asked) if view.decision == "target" else asked

    def context(self, view: Any) -> list[Line]:
        """What the open question is about."""
        about = details(view.question, self.unsaid(view))
        for field in set(about) & set(_SEAT_FIELDS):
            about[field] = who(view, about[field])
        if (room := about.pop("target_room", view.me.room)) != view.me.room:
            about["room"] = f"{room:03}"
        words = _FIELD_WORDS | {"amount": _AMOUNTS.get(view.decision, "amount")}
        return [
            Line(words.get(field, plain(field)), plain(value))
            for field, value in about.items()
            if value != 0
        ]


def who(view: Any, seat: int) -> str:
    name = "yourself" if seat == view.seat else view.characters[seat].name
    return f"{plain(name)} (seat {seat})"


def goal_text(ways: Sequence[Sequence[str]], words: dict[str, str], met: Collection[str]) -> str:
    """Alternative sets of conditions. Those in `met` are marked."""

    def said(condition: str) -> str:
        return words[condition] + " (true now)" * (condition in met)

    return "; or else ".join(" and ".join(map(said, way)) for way in ways)
