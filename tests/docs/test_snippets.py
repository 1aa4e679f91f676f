import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SNIPPETS = [
    pytest.param(code, id=f"{page}-{number}")
    for page in ("README.md", "docs/environments.md")
    for number, code in enumerate(
        re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    )
]


@pytest.mark.parametrize("code", SNIPPETS)
def test_a_snippet_runs_and_finishes_a_game(code):
    names = {}
    exec(code, names)
    if "batch" in names:
        assert names["step"].observation.shape[0] == names["batch"].num_envs
    else:
        assert (names.get("game") or names["env"].game).is_over
