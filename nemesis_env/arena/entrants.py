"""The bots of a match, each under the name that its results carry."""

import hashlib
import os
import pickle
import re
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cloudpickle

from nemesis_env.bots.built_in import pilot_maker
from nemesis_env.bots.loading import BotMaker, bot_maker, describe, named_file

Source = str | os.PathLike[str] | BotMaker
Bots = Sequence[Source | tuple[str, Source]] | Mapping[str, Source]
# A colon or slash rules a label out, as in search:sims=200 and runs/lr=1/policy.safetensors.
_LABELLED = re.compile(r"([^=:/]+)=(.+)")


class Entrant(NamedTuple):
    name: str
    source: str | bytes  # What `load_bot` takes, or a pickled class or function.

    @property
    def built_in(self) -> bool:
        return isinstance(self.source, str) and pilot_maker(self.source) is not None

    @property
    def file(self) -> str | None:
        return named_file(self.source) if isinstance(self.source, str) else None

    def load(self, game: str) -> BotMaker:
        if isinstance(self.source, str):
            return bot_maker(self.source, game)
        try:
            maker: BotMaker = pickle.loads(self.source)
        except Exception as error:
            raise ValueError(f"a worker cannot load {self.name}: {describe(error)}") from error
        return maker

    def digest(self, maker: BotMaker) -> str | None:
        """Of the file that holds its weights or its class, if it has one."""
        if self.built_in:
            return None
        module = getattr(made_by(maker), "__module__", "")
        path = self.file or getattr(sys.modules.get(module), "__file__", None)
        if path is None or module == "__main__":
            return None
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def made_by(maker: BotMaker) -> object:
    """The class or function behind a maker."""
    return maker.func if isinstance(maker, partial) else maker


def enter(bots: Bots) -> list[Entrant]:
    """One for each bot given, repeats included."""
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or not bots:
        raise ValueError(f"bots must be a list of one or more names, not {bots!r}")
    pairs = list(bots.items() if isinstance(bots, Mapping) else map(_labelled, bots))
    sources: dict[str, Source] = {}
    for name, source in pairs:
        if not isinstance(name, str) or not name or not name.isprintable():
            raise ValueError(f"a bot's name must be printable text, not {name!r}")
        if sources.setdefault(name, source) != source:
            raise ValueError(f"two different bots are named {name!r}")
    return [Entrant(name, _portable(name, source)) for name, source in pairs]


def _labelled(bot: Source | tuple[str, Source]) -> tuple[str, Source]:
    if isinstance(bot, tuple | list):
        label, source = bot
        return label, source
    if isinstance(bot, str) and (parts := _LABELLED.fullmatch(bot)):
        return parts[1], parts[2]
    if isinstance(bot, str | os.PathLike):
        return os.fspath(bot), os.fspath(bot)
    return getattr(bot, "__name__", type(bot).__name__), bot


def _portable(name: str, source: Source) -> str | bytes:
    if isinstance(source, str | os.PathLike):
        if not os.fspath(source).startswith("__main__:"):
            return os.fspath(source)
        source = bot_maker(source)  # A worker has a __main__ of its own.
    if not callable(source) or (hasattr(source, "act") and not isinstance(source, type)):
        raise ValueError(
            "each game needs a new bot, so give a name, a class or a function that makes one, "
            f"not {source!r}"
        )
    try:
        return bytes(cloudpickle.dumps(source))
    except (pickle.PicklingError, TypeError) as error:
        raise ValueError(f"cannot send {name} to a worker: {describe(error)}") from error
