"""Turning a bot's name into a bot."""

import hashlib
import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from nemesis_env.bots.built_in import PILOTS, pilot_maker
from nemesis_env.bots.protocol import Bot

BotMaker = Callable[[], Bot]
ENTRY_POINTS = "nemesis_env.bots"
PRETRAINED = "pretrained"
PRETRAINED_FILE = Path(__file__).parent / "lockdown" / "pretrained.safetensors"


def load_bot(name: str | os.PathLike[str], game: str | None = None) -> Bot:
    """A new bot from a built-in or installed name, a policy file, module:Class or file.py:Class.

    Raises ValueError if there is none, or it is a policy for another game than `game`.
    A Python bot's code runs with the user's rights.
    """
    make = bot_maker(name, game)
    try:
        return make()
    except Exception as error:
        raise ValueError(f"cannot create the bot {name}: {describe(error)}") from error


def bot_maker(name: str | os.PathLike[str], game: str | None = None) -> BotMaker:
    """Read the named bot once, and return a function that makes new ones."""
    if not isinstance(name, str | os.PathLike):
        raise ValueError(f"a bot's name must be a string or a path, not {name!r}")
    name = os.fspath(name)
    if built_in := pilot_maker(name, game):
        return built_in
    if policy := _policy_file(name):
        # Imported late: only policies need pydantic and safetensors.
        from nemesis_env.bots.policy import PolicyBot, load_policy

        return partial(PolicyBot, load_policy(Path(policy), game))
    source, _, class_name = name.rpartition(":")
    if source and class_name.isidentifier():
        return _bot_class(source, class_name)
    installed = entry_points(group=ENTRY_POINTS)
    if name in installed.names:
        return _bot_class(installed[name].module, installed[name].attr)
    if os.path.isdir(name):
        raise ValueError(f"{name} is a folder; a run's bot is the policy.safetensors in it")
    names = ", ".join(map(repr, [*PILOTS, PRETRAINED, *sorted(installed.names)]))
    raise ValueError(
        f"unknown bot {name!r}; a bot must be one of {names}, "
        "a .safetensors policy file, module:Class or file.py:Class"
    )


def named_file(name: str) -> str | None:
    """The file of a policy, or of `file.py:Class`."""
    if pilot_maker(name):
        return None
    source = name.rpartition(":")[0]
    return _policy_file(name) or (source if source.endswith(".py") else None)


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _policy_file(name: str) -> str | None:
    if name == PRETRAINED:
        return str(PRETRAINED_FILE)
    is_policy = name.endswith(".safetensors") or (os.path.isfile(name) and not name.endswith(".py"))
    return name if is_policy else None


def _bot_class(source: str, class_name: str | None) -> BotMaker:
    try:
        module = _import_file(source) if source.endswith(".py") else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot import {source}: {describe(error)}") from error
    found = getattr(module, class_name or "", None)
    if not isinstance(found, type):
        raise ValueError(f"{source} has no class named {class_name}")
    name = f"{source}:{class_name}"
    if not issubclass(found, Bot):
        raise ValueError(f"{name} is not a bot: it has no act(view) method")
    if inspect.isfunction(found.__init__):  # A compiled class has no signature to check.
        try:
            inspect.signature(found).bind()
        except TypeError as error:
            raise ValueError(f"cannot create the bot {name}: {describe(error)}") from error
    return found


def _import_file(source: str) -> ModuleType:
    """Run the file once, under a name of its own, so that two called bot.py do not clash."""
    path = Path(source).resolve(strict=True)
    name = f"nemesis_bot_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # Like a script, it can import its neighbours.
        loader = SourceFileLoader(name, str(path))
        spec = importlib.util.spec_from_loader(name, loader)
        assert spec is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
