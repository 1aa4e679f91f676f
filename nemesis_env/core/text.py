"""Small pieces of wording, for logs and for views as plain text."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from nemesis_env.core.bits import members

if TYPE_CHECKING:
    from nemesis_env.core.view import View

RECENT_EVENTS = 15


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "nothing"


def each(name: Callable[[int], str]) -> Callable[[int], str]:
    """Names a set, given how to name a member."""
    return lambda bits: listed([name(member) for member in members(bits)])


def joined(*parts: object) -> str:
    """The parts that apply."""
    return "; ".join(str(part) for part in parts if part)


def counted(names: Iterable[str]) -> str:
    return listed(name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items())


def page(
    view: "View", sections: Mapping[str, list[str]], question: Any, unsaid: Collection[str] = ()
) -> str:
    """The sections, recent events and the open `question`: a record whose `text` asks it."""
    whole = {
        **sections,
        "Lately": [event.text for event in view.history[-RECENT_EVENTS:]],
        "Your decision": [] if question is None else _decision(view, question, unsaid),
    }
    return "\n".join("\n  ".join([title, *lines]) for title, lines in whole.items() if lines)


def details(question: Any, unsaid: Collection[str]) -> dict[str, Any]:
    """The fields of a question that apply."""
    return {
        field: listed(value) if isinstance(value, tuple) else value
        for field, value in question._asdict().items()
        if field not in ("text", *unsaid) and value not in (None, "", ())
    }


def _decision(view: "View", question: Any, unsaid: Collection[str]) -> list[str]:
    about = details(question, unsaid)
    return [
        question.text,
        *(f"{field.replace('_', ' ')}: {value}" for field, value in about.items()),
        *(f"{action:>4}  {view.action_name(action)}" for action in view.legal_actions),
    ]
