"""Showing a game in the terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from nemesis_env.replay import terminal
from nemesis_env.replay.format import Entry
from nemesis_env.replay.guide import Option
from nemesis_env.replay.scene import Facts, Line, Panel, Scene
from nemesis_env.replay.staging import plain

_WIDEST = 100


class Screen:
    """`seat` is picked out on the map."""

    def __init__(self, seat: int | None = None) -> None:
        self.seat = seat
        self.console = Console(soft_wrap=True)

    def say(self, words: str = "", style: str = "", lead: str = "", hang: int = 0) -> None:
        """Wrapped, with `lead` in bold before it."""
        width = max(min(self.console.width, _WIDEST), 40)
        text = Text(textwrap.fill(lead + words, width, subsequent_indent=" " * hang), style)
        text.stylize("bold", 0, len(lead))
        self.console.print(text)

    def title(self, words: str) -> None:
        self.console.print(Text("\n" + f"── {words} ".ljust(terminal.COLUMNS - 1, "─"), "bold"))

    def lines(self, lines: Iterable[Line], indent: str = "") -> None:
        for label, words in lines:
            self.say(plain(words), lead=f"{indent}{plain(label)}: ", hang=len(indent) + 2)

    def events(self, events: Sequence[Entry]) -> None:
        for event in events:
            style = "bold" if event.kind in ("round", "turn") else ""
            style = "cyan" if event.seat == self.seat and not style else style
            indent = "" if event.kind in ("round", "turn") else "  "
            note = (
                f" (@{event.seat})"
                if event.kind == "turn"
                else " (in private)" * bool(event.viewers)
            )
            self.say(indent + event.text + note, style, hang=4)

    def board(self, scene: Scene, final: bool = False) -> None:
        heading, *status = terminal.status_lines(scene, final)
        self.title(heading)
        for line in terminal.map_lines(scene):
            text = Text(line)
            text.highlight_regex(r"[┌┐└┘│─/\\]", "dim")
            text.highlight_regex(r"[!#]|(?<=[─\dF])[FM]", "bold yellow")
            text.highlight_regex(r"(?<![a-z] )\d?[QBACDL](?![a-z])", "bold red")
            text.highlight_regex(rf"@[\d,]*{self.seat}[\d,]*", "bold reverse")
            self.console.print(text)
        for line in terminal.KEY:
            self.say(line, "dim")
        for line in status:
            self.say(line, hang=2)

    def panel(self, panel: Panel) -> None:
        self.say(terminal.panel_title(panel), "bold", hang=2)
        self.lines(panel.lines, "  ")

    def table(self, scene: Scene) -> None:
        """Every Character, and the state of the Facility."""
        self.say()
        for part in scene:
            if isinstance(part, Panel):
                self.panel(part)
            elif isinstance(part, Facts):
                self.lines(part.lines)

    def options(self, options: Sequence[Option]) -> None:
        for number, (label, meaning) in enumerate(options, 1):
            self.say(meaning and f": {meaning}", lead=f"{number:>3}  {label}", hang=7)
