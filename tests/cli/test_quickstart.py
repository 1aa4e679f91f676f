import shutil
import subprocess
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts/quickstart"
# Stands in for the install, and for a `nemesis` that prints its arguments and makes --out.
NO_INSTALL = """
make_venv() { :; }
nemesis() { echo "$*"; if [ "$1" = train ]; then mkdir -p "${@: -1}"; fi; }
"""


def test_each_run_of_the_quickstart_trains_and_rates_a_new_folder(tmp_path):
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts/venv.sh").write_text(NO_INSTALL)
    script = shutil.copy(SCRIPT, tmp_path / "scripts")
    for run in ("runs/quickstart-1", "runs/quickstart-2"):
        lines = subprocess.check_output([script, "--seed", "3"], text=True).splitlines()
        assert f"train quickstart --seed 3 --out {run}" in lines
        assert f"arena {run}/policy.safetensors --games 4000 --jobs 2" in lines
        assert "arena random --games 4000 --jobs 2" in lines
