"""Write the card lists and the environment pages from the engine's own tables.

Run from the repository root: PYTHONPATH=. python scripts/generate_docs.py
"""

from pathlib import Path

from docgen import (
    lockdown_cards,
    lockdown_components,
    lockdown_environment,
    retaliation_cards,
    retaliation_environment,
)

DOCS = Path(__file__).resolve().parents[1] / "docs"
CARDS = DOCS / "rules" / "lockdown" / "cards"
RETALIATION_CARDS = DOCS / "rules" / "retaliation" / "cards"


def pages() -> dict[Path, str]:
    return {
        CARDS / "characters.md": lockdown_cards.characters_page(),
        CARDS / "items.md": lockdown_cards.items_page(),
        CARDS / "rooms.md": lockdown_cards.rooms_page(),
        CARDS / "intruders.md": lockdown_cards.intruders_page(),
        CARDS / "objectives.md": lockdown_cards.objectives_page(),
        CARDS / "tokens.md": lockdown_components.tokens_page(),
        CARDS / "board.md": lockdown_components.board_page(),
        DOCS / "lockdown.md": lockdown_environment.environment_page(),
        **{RETALIATION_CARDS / name: text for name, text in retaliation_cards.pages().items()},
        DOCS / "retaliation.md": retaliation_environment.environment_page(),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
