import json

from typer.testing import CliRunner

from nemesis_env.bench.timing import Workload, measure
from nemesis_env.cli.main import app


def test_the_benchmark_has_a_row_for_each_interface(kit):
    result = CliRunner().invoke(
        app, ["bench", "--game", kit.name, "--json", "--seconds", "0.01", "--num-envs", "2"]
    )
    rows = {row["name"]: row["per_second"] for row in json.loads(result.stdout)["rows"]}
    names = ("batch", "aec", "gymnasium", "game", "clone", "make_vec", "parallel")
    assert all(rows[name] > 0 for name in names)


def test_a_row_is_compared_only_with_a_peer_that_ran():
    ours, lonely, peer = measure(
        [Workload(name, lambda: (1, 0), rival) for name, rival in ("ac", "bx", ("c", None))], 0.01
    )
    assert ours.peer_ratio == ours.per_second / peer.per_second
    assert lonely.peer_ratio is None
