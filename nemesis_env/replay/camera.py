"""Following a game, to make its timelines: an all-seeing one, and one for each seat."""

from collections.abc import Sequence
from typing import Any

from nemesis_env.core.game import Game
from nemesis_env.core.log import Event
from nemesis_env.core.view import View
from nemesis_env.replay.format import Decision, Frame
from nemesis_env.replay.guide import Guide
from nemesis_env.replay.guides import GUIDES
from nemesis_env.replay.scene import Heading, Part, Scene

TOP_CHOICES = 5
_MENU = "act"


class _Reel:
    """One timeline in the making."""

    def __init__(self, parts: dict[Part, int]) -> None:
        self.parts = parts
        self.frames: list[Frame] = []
        self.scene: Scene = ()
        self.behind = True  # Its witness has seen events since its last scene.

    def add(self, moment: int, events: int, scene: Scene, decision: Decision | None) -> None:
        before = self.scene or (None,) * len(scene)
        changes = tuple(
            (place, None if part is None else self.parts.setdefault(part, len(self.parts)))
            for place, (old, part) in enumerate(zip(before, scene, strict=True))
            if part is not old and part != old
        )
        self.frames.append(Frame(moment, events, changes, decision))
        self.scene, self.behind = scene, False


class Camera:
    """A seat is asked about a reaction only if it holds one, and a choice with one option is not
    asked at all, so the moments at which a game waits give secrets away. A seat's frames are
    therefore taken only at its own decisions, at the end, and at each turn's menu, where the
    game is made to wait even if there is nothing to choose.
    """

    def __init__(self, game: Game, names: Sequence[str], bots: Sequence[Any]) -> None:
        self.game, self.names, self.bots = game, names, bots
        self.guide: Guide = GUIDES[game.options.game]
        self.events: list[Event] = []
        self.parts: dict[Part, int] = {}
        self.overview = _Reel(self.parts)
        self.reels = [_Reel(self.parts) for _ in names]
        self.moment = 0

    def follow(self, actions: Sequence[int], forfeited: bool) -> None:
        game, waiting = self.game, list(reversed(actions))
        while not game.is_over:
            legal = game.legal_actions()
            # A redrawn position may wait at a choice with one option.
            asked = len(legal) > 1 or not self.moment
            if asked and not waiting:
                break
            action = game.check(waiting.pop()) if asked else None
            self._shoot(action)
            game.table.advance(legal[0] if action is None else action, 0)
        if forfeited:
            game.forfeit()
        self._shoot(None, last=True)

    def _shoot(self, action: int | None, last: bool = False) -> None:
        game = self.game
        self._listen()
        public = game.is_over or game.decision == _MENU
        decision = None
        for seat, reel in enumerate(self.reels):
            asked = seat == game.current_player and (action is not None or last)
            unshown = last and not reel.frames
            # A choice that is still private is taken back in a redrawn copy.
            at_menu = public or (unshown and game.determinize(0, seat).decision == _MENU)
            if asked or game.is_over or (at_menu and reel.behind):
                view = game.view(seat)
                own = self._decision(view, action) if asked and action is not None else None
                decision = decision or own
                stale = reel.behind or game.is_over
                scene = self.guide.scene(view, self.names, False) if stale else reel.scene
                reel.add(self.moment, len(self.events), scene, own)
            elif unshown:
                notice = Heading(game.options.game.title(), "nothing to show yet", f"Seat {seat}")
                reel.add(self.moment, 0, (notice,), None)
        reel = self.overview
        if decision or last or (public and reel.behind):
            scene = self.guide.overview(game, self.names) if reel.behind or last else reel.scene
            reel.add(self.moment, len(self.events), scene, decision)
        self.moment += 1

    def _listen(self) -> None:
        news = self.game.history(None)
        self.game.table.log = []  # Each view would copy it.
        self.events += news
        self.overview.behind |= bool(news)
        for seat, reel in enumerate(self.reels):
            reel.behind |= any(event.seen_by(seat) for event in news)

    def _decision(self, view: Any, action: int) -> Decision:
        odds, value = _opinion(self.bots[view.seat], view)
        named = tuple((self.guide.label(view, choice), round(p, 4)) for choice, p in odds)
        return Decision(
            view.seat, self.guide.question(view), self.guide.label(view, action), named, value
        )


def _opinion(bot: Any, view: View) -> tuple[list[tuple[int, float]], float | None]:
    if not hasattr(bot, "explain"):
        return [], None
    probabilities, value = bot.explain(view)
    odds = [(int(action), float(p)) for action, p in probabilities.items()]
    if not all(action in view.legal_actions and 0 <= p <= 1 for action, p in odds) or not (
        value is None or abs(value) < float("inf")
    ):
        raise ValueError(
            f"{type(bot).__name__}.explain must give probabilities by legal action, "
            f"and a finite value or None, not {probabilities!r} and {value!r}"
        )
    odds.sort(key=lambda pair: -pair[1])
    return odds[:TOP_CHOICES], None if value is None else round(float(value), 4)
