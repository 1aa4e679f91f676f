"""Each key of a training run's config, with its default and its bounds."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from nemesis_env.core.chance import SEED_LIMIT
from nemesis_env.core.options import Options
from nemesis_env.envs.batch import MAX_ENVS

MAX_ROLLOUT = 1 << 24  # Decisions, at about 2 KB each.


def _whole(value: object) -> object:
    """TOML reads 1e6 as a float."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Count = Annotated[int, Field(gt=0, le=10**15), BeforeValidator(_whole)]
Positive = Annotated[float, Field(gt=0, le=10**9)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=10**9)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Network(Section):
    width: Annotated[int, Field(gt=0, le=4096)] = 128
    depth: Annotated[int, Field(gt=0, le=32)] = 4
    precision: Literal["auto", "bfloat16", "float32"] = "auto"
    critic: Literal["observation", "state", "search"] = "observation"


class PPO(Section):
    """The names are Stable-Baselines3's."""

    n_envs: Annotated[int, Field(gt=0, le=MAX_ENVS)] = 512
    n_steps: Annotated[int, Field(ge=8)] = 32  # With fewer, no seat might decide twice.
    batch_size: Annotated[int, Field(ge=2, le=MAX_ROLLOUT)] = 2048
    n_epochs: Count = 1
    learning_rate: Positive = 1e-3
    gamma: Fraction = 1.0  # Any discount pays a seat to run for a way out with its errands undone.
    gae_lambda: Fraction = 0.9
    clip_range: Positive = 0.2
    ent_coef: Weight = 0.04
    vf_coef: Weight = 10.0  # Advantages are normalised, and values are not.
    max_grad_norm: Positive = 0.5


class League(Section):
    """Shares of the tables. At the rest, the learner plays every seat."""

    past: Fraction = 0.0
    snapshots: Annotated[int, Field(gt=0, le=100)] = 8
    bots: dict[str, Fraction] = {}


class Shaping(Section):
    """The weight of the shaped terms falls evenly, until a fraction of the run is done."""

    start: Weight = 1.0
    end: Weight = 1.0
    until: Annotated[float, Field(gt=0, le=1)] = 1.0


class Imitation(Section):
    """Imitation alone for a fraction of the run, then beside PPO with a weight that fades."""

    bot: str | None = None
    alone: Fraction = 0.1
    learning_rate: Positive = 3e-3
    weight: Weight = 0.05
    until: Fraction = 0.3


class Evaluation(Section):
    against: str | None = None  # A table of its own kind.
    games: Annotated[int, Field(gt=0, le=10**6)] = 400
    times: Annotated[int, Field(ge=0, le=10**6)] = 5
    replays: Annotated[int, Field(ge=0, le=100)] = 1  # Wins, and losses, kept from each.


class Settings(Section):
    """Every key of a config file that is not a game option. A run ends at the first limit."""

    minutes: Positive | None = None
    decisions: Count | None = None
    seed: Annotated[int, Field(ge=0, lt=SEED_LIMIT)] = 0
    threads: Count = 1  # Two are a third faster on idle cores, but 20 times slower on busy ones.
    device: Annotated[str, Field(pattern=r"^(auto|cpu|cuda(:[1-9]?[0-9])?)$")] = "auto"
    workers: Annotated[int, Field(ge=0, le=256)] | None = None  # Some with a GPU, else none.
    checkpoint_seconds: Weight = 30.0
    network: Network = Network()
    ppo: PPO = PPO()
    league: League = League()
    shaping: Shaping = Shaping()
    imitation: Imitation = Imitation()
    evaluation: Evaluation = Evaluation()


class Config(Settings):
    options: Options

    def as_dict(self) -> dict[str, Any]:
        """Every key, laid out as in a config file."""
        return self.options.as_dict() | self.model_dump(exclude={"options"})
