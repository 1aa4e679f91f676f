"""Print constraints.txt, with each of the package's own dependencies at its lower bound instead."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]

required = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
pinned = re.findall(r"^([\w.-]+)==(.+)$", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
oldest = re.findall(r"^([\w.-]+)>=([^,\n]+)", "\n".join(required), re.MULTILINE)
for name, version in dict(pinned + oldest).items():
    print(f"{name}=={version}")
