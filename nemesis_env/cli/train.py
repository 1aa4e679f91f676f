"""`nemesis train`: train a policy by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from nemesis_env.cli.console import INTERRUPTED, fail, progress_bar, short_errors

TRAIN_EXTRA = ("torch", "stable_baselines3", "sb3_contrib")
LOG_LINES = 10


def train(
    config: Annotated[str, typer.Argument(help="A preset, such as quickstart, or a TOML file.")],
    out: Annotated[Path, typer.Option(help="A new folder for the run.")],
    minutes: Annotated[float | None, typer.Option(help="Replaces the config's length.")] = None,
    decisions: Annotated[
        int | None, typer.Option(help="A length that the seed can reproduce.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the config's seed.")] = None,
) -> None:
    """Train one policy for every seat by self-play, and write OUT/policy.safetensors."""
    if not all(map(find_spec, TRAIN_EXTRA)):
        fail('training needs the train extra. In the nemesis-env folder: pip install ".[train]"')
    # Imported late, so that other commands need no torch and a bad config is refused quickly.
    from nemesis_training.config import load_config

    overrides: dict[str, Any] = {} if seed is None else {"seed": seed}
    if minutes is not None or decisions is not None:
        overrides |= {"minutes": minutes, "decisions": decisions}
    with short_errors():
        checked = load_config(config, **overrides)

    from nemesis_training import trainer

    policy = out / trainer.POLICY_FILE
    with short_errors(), progress_bar() as bar:
        task = bar.add_task("", total=1)

        def report(status: trainer.Status) -> None:
            text = (
                f"{status.decisions:,} decisions, {status.decisions / status.seconds:,.0f}/s, "
                f"survives {status.survival_rate:.1%}, wins {status.win_rate:.1%}"
            )
            before = bar.tasks[0].completed
            if bar.disable and int(LOG_LINES * status.fraction) > int(LOG_LINES * before):
                typer.echo(f"{status.fraction:4.0%}  {text}", err=True)
            bar.update(task, completed=status.fraction, description=text)

        try:
            status = trainer.train(checked, out, report)
        except KeyboardInterrupt:
            kept = f"The policy so far is in {policy}" if policy.exists() else "Nothing was saved"
            typer.echo(f"Interrupted. {kept}", err=True)
            raise typer.Exit(INTERRUPTED) from None
    typer.echo(
        f"Trained on {status.decisions:,} decisions and {status.games:,} games "
        f"in {status.seconds:.0f} s. Wrote {policy}"
    )
