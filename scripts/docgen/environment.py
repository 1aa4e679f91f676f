"""The parts that every game's environment page has, after PettingZoo's own pages."""

from collections.abc import Iterable, Sequence

from docgen.layouts import codes
from docgen.markdown import code, table
from nemesis_env.core.options import MAX_PLAYERS
from nemesis_env.games import GAMES


def summary(name: str) -> str:
    game = GAMES[name]
    actions, observation = len(game.action_names), game.observation
    return table(
        ["Import", code(f'nemesis_env.env("{name}")')],
        [
            ["Registered id", f"{code(f'nemesis/{name}-v0')}, in PettingZoo and Gymnasium"],
            ["Actions", "Discrete, masked, one agent at a time"],
            ["Parallel API", "[Yes](integrations.md#pettingzoo-parallel), turn by turn"],
            ["Manual control", "[`nemesis play`](replays.md)"],
            ["Agents", f"1 to {MAX_PLAYERS}: `player_0` onwards"],
            ["Action space", code(f"Discrete({actions})")],
            ["Observation space", f"A `Dict` of `observation`, `uint8[{observation.size}]`, and "
             f"`action_mask`, `int8[{actions}]`"],
            ["Observation values", f"0 to {max(observation.highs())}; each byte has "
             "[its own bound](#observation)"],
            ["State space", code(f"uint8[{game.state.size}]")],
            ["Versions", f"Rules {game.version}, encoding {game.encoding}"],
        ],
    )  # fmt: skip


def options(rows: Iterable[Sequence[str]]) -> list[str]:
    return [
        "## Options",
        "These come on top of the [options of every game](environments.md#options). No option "
        "changes the spaces.",
        table(["Option", "Values, default first", "Meaning"], rows),
    ]


def rewards(terms: Iterable[Sequence[object]]) -> list[str]:
    return [
        "## Rewards",
        'A win pays 1. With [`reward="shaped"`](environments.md#rewards), a seat is also paid the '
        "change in the sum of these terms.",
        table(["Term", "Score", "Applies"], terms),
    ]


def fates(
    statuses: Iterable[str], ways_out: Iterable[str], causes: Iterable[str], losses: Iterable[str]
) -> list[str]:
    return [
        "## Fates",
        "The values that say [how a seat ended](environments.md#how-a-seat-ended).",
        table(
            ["Key", "Values"],
            [
                ["`status`", codes(statuses)],
                ["`way_out`", codes(ways_out)],
                ["`cause_of_death`", codes(causes)],
                ["`result`", codes(["won", "died", *losses, "forfeit", "abandoned"])],
            ],
        ),
    ]


def view(rows: Iterable[tuple[str, str]]) -> list[str]:
    return [
        "## View",
        "Beside the [fields of every view](environments.md#views), a bot is given these.",
        table(["Field", "Meaning"], [[codes(fields.split()), text] for fields, text in rows]),
    ]
