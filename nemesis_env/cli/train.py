"""`nemesis train`: train a policy by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from nemesis_env.cli.console import INTERRUPTED, fail, on_stop, progress_bar, short_errors

TRAIN_EXTRA = ("torch", "stable_baselines3", "sb3_contrib", "tensorboard")
LOG_LINES = 10


def train(
    out: Annotated[Path, typer.Option(help="A new folder for the run.")],
    config: Annotated[
        str | None, typer.Argument(help="A preset, such as quickstart, or a TOML file.")
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="Replaces the config's length.")] = None,
    decisions: Annotated[
        int | None, typer.Option(help="A length that the seed can reproduce.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the config's seed.")] = None,
    device: Annotated[str | None, typer.Option(help="auto, cpu, cuda or cuda:N.")] = None,
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Replaces one value. It can be repeated."),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in OUT.")] = False,
) -> None:
    """Train one policy for every seat by self-play, and write OUT/policy.safetensors."""
    if not all(map(find_spec, TRAIN_EXTRA)):
        fail('training needs the train extra. In the nemesis-env folder: pip install ".[train]"')
    if config is None and not resume:
        fail("name a preset or a config file, as in: nemesis train quickstart --out runs/a")
    # Imported late, so that other commands need no torch and a bad config is refused quickly.
    from nemesis_training.config import load_config, overridden, parse_assignment, parse_config
    from nemesis_training.folder import POLICY, saved_config

    with short_errors():
        overrides = dict(map(parse_assignment, assignments or []))
        overrides |= {k: v for k, v in {"seed": seed, "device": device}.items() if v is not None}
        if minutes is not None or decisions is not None:
            overrides |= {"minutes": minutes, "decisions": decisions}
        if config is None:
            checked = parse_config(overridden(saved_config(out).as_dict(), overrides))
        else:
            checked = load_config(config, overrides)

    from nemesis_training.trainer import train as run

    with short_errors(), progress_bar() as bar:
        task = bar.add_task("", total=1)

        def report(status: Any) -> None:
            text = _progress(status, checked.evaluation.against)
            before = bar.tasks[0].completed
            if bar.disable and int(LOG_LINES * status.fraction) > int(LOG_LINES * before):
                typer.echo(f"{status.fraction:4.0%}  {text}", err=True)
            bar.update(task, completed=status.fraction, description=text)

        try:
            with on_stop():
                status = run(checked, out, report, resume=resume)
        except KeyboardInterrupt:
            onward = "The same command with --resume goes on from the last checkpoint"
            typer.echo(f"Interrupted. {onward}.", err=True)
            raise typer.Exit(INTERRUPTED) from None
    typer.echo(
        f"Trained on {status.decisions:,} decisions and {status.games:,} games in "
        f"{status.seconds:.0f} s ({status.cpu_seconds:.0f} s of CPU). Wrote {out / POLICY}"
    )


def _progress(status: Any, opponent: str | None) -> str:
    text = f"{status.decisions:,} decisions, {status.decisions / status.seconds:,.0f}/s"
    figures = status.evaluation
    if not figures:
        return (
            f"{text}; in training wins {status.win_rate:.1%}, survives {status.survival_rate:.1%}"
        )
    text += f"; last evaluated: wins {figures['win_rate']:.1%}"
    if "opponent_win_rate" in figures:
        text += f" ({opponent} {figures['opponent_win_rate']:.1%})"
    return f"{text}, survives {figures['survival_rate']:.1%}"
