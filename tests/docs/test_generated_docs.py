import importlib

from support.docs import ROOT, read

from nemesis_env.lockdown.content.objectives import CONDITIONS


def test_the_generated_pages_are_up_to_date(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    generator = importlib.import_module("generate_docs")
    pages = generator.pages()
    stale = [path.name for path, text in pages.items() if not path.exists() or read(path) != text]
    assert not stale, "run: PYTHONPATH=. python scripts/generate_docs.py"
    assert {*generator.CARDS.iterdir(), *generator.RETALIATION_CARDS.iterdir()} <= set(pages)


def test_every_objective_condition_is_explained():
    page = read(ROOT / "docs" / "rules" / "lockdown" / "endings.md")
    within_a_range = {"dead_2", "dead_3", "dead_4"}
    assert {name for name in CONDITIONS if f"`{name}`" not in page} == within_a_range
