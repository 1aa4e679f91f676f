"""Reading a training run's config from TOML, and saying what is wrong with one."""

import difflib
import tomllib
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from nemesis_env.bots.built_in import built_in
from nemesis_env.files import KIB, check_file
from nemesis_env.games import configure
from nemesis_training.settings import MAX_ROLLOUT, Config, Section, Settings

MAX_BYTES = 64 * KIB
MAX_LINE = 1000  # Reading a dotted key takes time and memory as the square of its length.
MAX_FAULTS = 3  # Named in one error.


def presets() -> dict[str, Path]:
    files = sorted(
        Path(str(file)) for file in resources.files("nemesis_training.configs").iterdir()
    )
    return {file.stem: file for file in files if file.suffix == ".toml"}


def load_config(name: str | Path, overrides: Mapping[str, Any] | None = None) -> Config:
    """Read a preset or a TOML file. Raises ValueError, naming the file and the key at fault.

    `overrides` replaces single values, as in `{"ppo.n_envs": 64}`.
    """
    file = presets().get(str(name), Path(name))
    try:
        keys = _toml(check_file(file, MAX_BYTES).read_text(encoding="utf-8-sig"))
        return parse_config(overridden(keys, overrides or {}))
    except FileNotFoundError:
        raise ValueError(
            f"{name} is neither a file nor a preset; presets: {', '.join(presets())}"
        ) from None
    except UnicodeDecodeError as error:
        raise ValueError(f"{name}: it is not text in UTF-8, as TOML must be") from error
    except RecursionError:
        raise ValueError(f"{name}: it is nested too deeply") from None
    except (OSError, ValueError) as error:
        raise ValueError(f"{name}: {error}") from error


def _toml(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise ValueError(f"line {number} is longer than {MAX_LINE:,} characters")
    return tomllib.loads(text)


def overridden(keys: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(keys)
    for key, value in overrides.items():
        name, _, inner = key.partition(".")
        table = merged.get(name)
        below = table if isinstance(table, dict) else {}
        merged[name] = overridden(below, {inner: value}) if inner else value
    return merged


def parse_assignment(text: str) -> tuple[str, Any]:
    """`key=value`, where the value is TOML, or a word that needs no quotes."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        raise ValueError(f"--set takes key=value, as in ppo.n_envs=64, not {text!r}")
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return key, {"True": True, "False": False}.get(value, value)


def parse_config(keys: Mapping[str, Any]) -> Config:
    game = keys.get("game", "lockdown")
    option_names = list(configure(game, {})[1].options.as_dict())
    try:
        settings = Settings.model_validate({k: keys[k] for k in keys if k not in option_names})
    except ValidationError as error:
        problems = [_explain(problem, option_names) for problem in error.errors()[:MAX_FAULTS]]
        raise ValueError("; ".join(problems)) from None
    options = {k: keys[k] for k in keys if k in option_names and k != "game"}
    for name in ("characters", "objectives"):
        if isinstance(ids := options.get(name), list):  # TOML has no None.
            options[name] = [None if id_ == "any" else id_ for id_ in ids]
    config = Config(**dict(settings), options=configure(game, options)[1].options)
    if config.minutes is None and config.decisions is None:
        raise ValueError("the run has no length: set minutes or decisions")
    if config.ppo.n_envs * config.ppo.n_steps > MAX_ROLLOUT:
        raise ValueError(f"ppo.n_envs times ppo.n_steps must be at most {MAX_ROLLOUT:,}")
    _check_opponents(config)
    return config


def _check_opponents(config: Config) -> None:
    league, game = config.league, config.options.game
    if league.past + sum(league.bots.values()) > 1 + 1e-9:
        raise ValueError("league.past and league.bots are shares, and add up to more than 1")
    named = [("league.bots", bot) for bot in league.bots]
    for key, bot in [*named, ("imitation.bot", config.imitation.bot)]:
        try:
            if bot is not None:
                built_in(bot, game)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None


def _explain(problem: Mapping[str, Any], option_names: list[str]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "model_type":
        return f"{key} must be a table, [{key}], not {problem['input']!r}"
    if key == "device":
        return f"device must be auto, cpu, cuda or cuda:N, not {problem['input']!r}"
    if problem["type"] != "extra_forbidden":
        return f"{key}: {problem['msg'].replace('Input', 'it')}, not {problem['input']!r}"
    # Last parts are compared, so that a key in the wrong table is sent to the right one.
    # Where tables share a key, its own table comes first, and then the earliest.
    valid = {name: name for name in option_names}
    for name, value in sorted(Settings(), key=lambda entry: entry[0] != problem["loc"][0]):
        valid[name] = name
        if isinstance(value, Section):
            valid = {inner: f"{name}.{inner}" for inner, _ in value} | valid
    nearest = difflib.get_close_matches(problem["loc"][-1], valid, n=1, cutoff=0)[0]
    return f"unknown key {key!r}; the nearest valid one is {valid[nearest]!r}"
