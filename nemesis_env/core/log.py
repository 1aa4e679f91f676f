"""The event log's entries."""

from collections.abc import Callable
from string import Formatter
from typing import NamedTuple


class Event(NamedTuple):
    """Something that happened, as told to the seats that saw it."""

    kind: str
    seat: int | None  # Whom it is about.
    text: str
    fields: tuple[tuple[str, str], ...]  # The named parts of the text.
    viewers: tuple[int, ...] | None  # None: everyone.

    def seen_by(self, seat: int) -> bool:
        return self.viewers is None or seat in self.viewers

    def told_to(self, seat: int) -> "Event":
        """Who else saw it may itself be a secret."""
        return self if self.viewers is None else self._replace(viewers=(seat,))

    def __str__(self) -> str:
        return self.text


def narrate(
    kind: str,
    template: str,
    values: tuple[int, ...],
    name: Callable[[str, int], str],
    viewers: tuple[int, ...] | None,
) -> Event:
    """Fill the template's fields, in order, with the names of the values."""
    raw = dict(zip((f for _, f, _, _ in Formatter().parse(template) if f), values, strict=False))
    fields = {field: name(field, value) for field, value in raw.items()}
    return Event(kind, raw.get("seat"), template.format_map(fields), tuple(fields.items()), viewers)
