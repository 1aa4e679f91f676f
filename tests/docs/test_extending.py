"""The architecture page's examples, applied to an interpreted copy of the source."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from support.docs import ROOT, read


def blocks(heading):
    section = read(ROOT / "docs" / "architecture.md").split(f"\n### {heading}\n")[1]
    return re.findall(r"```(\w+)\n(.*?)```", section.split("\n##")[0], re.DOTALL)


def side(hunk, signs):
    return "\n".join(line[1:] for line in hunk.splitlines() if line[0] in signs)


def patch(folder, diff):
    """The page's diffs have no line numbers, so each hunk must fit in just one place."""
    for part in re.split(r"^--- ", diff, flags=re.MULTILINE)[1:]:
        name, hunks = part.split("\n", 1)
        text = read(folder / name)
        for hunk in hunks.split("@@\n"):
            assert text.count(side(hunk, " -")) == 1, f"{name} does not fit:\n{hunk}"
            text = text.replace(side(hunk, " -"), side(hunk, " +"))
        (folder / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("heading", ["A card", "A bot", "A game"])
def test_an_example_works(heading, tmp_path):
    built = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(ROOT / "nemesis_env", tmp_path / "nemesis_env", ignore=built)
    *changes, (_, trial) = blocks(heading)
    for language, text in changes:
        if language == "diff":
            patch(tmp_path, text)
        else:  # A new file, which its first line names.
            (tmp_path / text.split()[1]).write_text(text, encoding="utf-8")
    path = os.pathsep.join([str(tmp_path), str(ROOT / "tests")])
    run = subprocess.run(
        [sys.executable, "-c", trial],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
