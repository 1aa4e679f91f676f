"""A person's seat at the table. Like a bot, it is given views and never the game."""

from collections.abc import Sequence
from typing import Any

from nemesis_env.cli.screen import Screen
from nemesis_env.replay.guides import GUIDES
from nemesis_env.replay.scene import Corridor, Panel, Room, Scene
from nemesis_env.replay.staging import plain

RECAP = 12  # Events shown on resuming, and from the end of a game that went on without the seat.
_COMMANDS = {
    "map": "the map",
    "table": "every Character, and the state of the Facility",
    "cards": "what your cards, Items and Room do",
    "log": "all that you have seen happen",
    "back": "take back a choice that has had no effect yet",
    "help": "this, and how to win",
    "quit": "save and leave",
}


class Back(Exception):  # noqa: N818 - a signal, not an error
    """The person takes back their last choice."""


class Person:
    """`act` raises KeyboardInterrupt when they leave."""

    def __init__(self, game: str, seat: int, names: Sequence[str]) -> None:
        self.guide, self.seat, self.names = GUIDES[game], seat, names
        self.screen = Screen(seat)
        self.told = 0  # Events shown so far.
        self.asked = False
        self.mapped: Scene = ()
        self.briefed: object = None

    def welcome(self, view: Any, resumed: bool) -> None:
        self.screen.title(f"{view.game.title()}: you are seat {self.seat}")
        self.screen.say(", ".join(f"seat {n}: {name}" for n, name in enumerate(self.names)))
        self._help()
        if resumed:
            self.told = max(len(view.history) - RECAP, 0)

    def act(self, view: Any, can_go_back: bool) -> int:
        scene = self.guide.scene(view, self.names, False)
        menu = view.decision == "act"
        layout = tuple(part for part in scene if isinstance(part, Room | Corridor))
        if menu and layout != self.mapped:
            self.mapped = layout
            self.screen.board(scene)
        self._news(view)
        if view.me.name is None or (menu and self.briefed != self.told):
            self.briefed = self.told
            self._brief(view, scene)
        self._question(view)
        self.asked, legal = True, view.legal_actions
        numbers = {str(number): action for number, action in enumerate(legal, 1)}
        while True:
            answer = self._read(f"1-{len(legal)}, or map, table, cards, back, help, quit> ")
            if answer in numbers:
                return int(numbers[answer])
            command = "help" if answer == "?" else _command(answer)
            if command == "quit":
                raise KeyboardInterrupt
            if command == "back" and can_go_back:
                raise Back
            if command == "back":
                self.screen.say("There is nothing to take back here.")
            elif command:
                self._look(command, view, scene)
                self._question(view)
            elif answer:
                self.screen.say(
                    f"{answer!a} is not a choice. Type a number from 1 to {len(legal)}."
                )

    def farewell(self, view: Any) -> None:
        scene = self.guide.scene(view, self.names, False)
        events = self.guide.entries(view.history[self.told :])
        # Once the seat is out, the others may play for pages, which would hide how it went.
        mine = [n for n, event in enumerate(events[:-RECAP]) if event.seat == self.seat]
        cut = mine[-1] + 1 if mine else 0
        self.screen.title("Since your last decision")
        if len(events) - cut > 3 * RECAP:
            self.screen.events(events[:cut])
            self.screen.say(f"… {len(events) - cut - RECAP} more events, in the replay …", "dim")
            events = events[-RECAP:]
        self.screen.events(events)
        self.screen.board(scene, final=True)
        self.screen.table(scene)
        fate = view.fates[self.seat]
        died = f"You left by {plain(fate.way_out)}, but died" if fate.way_out else "You died"
        verdict = {
            "won": "You won",
            "died": f"{died}: {plain(fate.cause_of_death)}",
            "objective_failed": "You survived, but an Objective was not met",
            "beaten_to_safety": "You met your Objective, but another reached safety first",
        }
        self.screen.title(verdict.get(fate.result, "The game is over"))
        self.screen.lines(self.guide.reasons(view))

    def _read(self, prompt: str) -> str:
        try:
            return input(prompt).strip().lower()
        except EOFError:
            raise KeyboardInterrupt from None
        except UnicodeDecodeError:  # Some terminals rub out only half of an accented letter.
            return "\N{REPLACEMENT CHARACTER}"

    def _news(self, view: Any) -> None:
        if events := self.guide.entries(view.history[self.told :]):
            self.screen.title("Since your last decision" if self.asked else "Lately")
            self.screen.events(events)
        self.told = len(view.history)

    def _brief(self, view: Any, scene: Scene) -> None:
        self.screen.title("You")
        mine = next(p for p in scene if isinstance(p, Panel) and p.seat == self.seat)
        if view.me.name is not None:
            lines = tuple(line for line in mine.lines if line.label != "Goal")
            self.screen.panel(mine._replace(player="", lines=lines))
        self.screen.lines(self.guide.goals(view), "  ")
        if view.me.name is not None:
            self.screen.lines(self.guide.surroundings(view), "  ")

    def _question(self, view: Any) -> None:
        self.screen.title(self.guide.question(view))
        self.screen.lines(self.guide.context(view))
        if hint := self.guide.hints.get(view.decision):
            self.screen.say(hint, "dim")
        self.screen.options([self.guide.option(view, action) for action in view.legal_actions])

    def _look(self, command: str, view: Any, scene: Scene) -> None:
        if command == "map":
            self.screen.board(scene)
        elif command == "table":
            self.screen.table(scene)
        elif command == "cards":
            self.screen.lines(self.guide.notes(view))
        elif command == "log":
            self.screen.events(self.guide.entries(view.history))
        else:
            self._help()

    def _help(self) -> None:
        self.screen.say()
        self.screen.say(self.guide.primer)
        self.screen.say()
        self.screen.say("Type a choice's number. Or type one of these, or its first letter:")
        for command, meaning in _COMMANDS.items():
            self.screen.say(meaning, lead=f"  {command:<7}")


def _command(answer: str) -> str | None:
    return next((name for name in _COMMANDS if answer in (name, name[0])), None)
