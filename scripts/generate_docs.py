"""Write the card lists and the encoding pages from the engine's own tables.

Run from the repository root: PYTHONPATH=. python scripts/generate_docs.py
"""

from pathlib import Path

from docgen import cards, components, encoding, retaliation_cards, retaliation_encoding

DOCS = Path(__file__).resolve().parents[1] / "docs"
CARDS = DOCS / "rules" / "lockdown" / "cards"
RETALIATION_CARDS = DOCS / "rules" / "retaliation" / "cards"


def pages() -> dict[Path, str]:
    return {
        CARDS / "characters.md": cards.characters_page(),
        CARDS / "items.md": cards.items_page(),
        CARDS / "rooms.md": cards.rooms_page(),
        CARDS / "intruders.md": cards.intruders_page(),
        CARDS / "objectives.md": cards.objectives_page(),
        CARDS / "tokens.md": components.tokens_page(),
        CARDS / "board.md": components.board_page(),
        DOCS / "encoding.md": encoding.encoding_page(),
        **{RETALIATION_CARDS / name: text for name, text in retaliation_cards.pages().items()},
        DOCS / "encoding-retaliation.md": retaliation_encoding.encoding_page(),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
