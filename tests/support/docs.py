"""Where the project's text lies, and the rule ids that the docs define."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RULE_ID = r"\b[LR]-[A-Z]+(?:-[A-Z0-9]+)?\b"
# A rule's id is in bold where it is defined, or is the first cell of its row.
_DEFINITION = re.compile(rf"\*\*({RULE_ID})\*\*|^\| ({RULE_ID}) \|", re.MULTILINE)


def read(path):
    return path.read_text(encoding="utf-8")


def rule_definitions():
    pages = sorted((ROOT / "docs" / "rules").rglob("*.md"))
    return [bold or cell for page in pages for bold, cell in _DEFINITION.findall(read(page))]
