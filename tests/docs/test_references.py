"""Rule ids and links lead somewhere."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from support.docs import ROOT, RULE_ID, read, rule_definitions

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_FOLDERS = ["nemesis_env", "training", "scripts", "examples", "tests"]


def families(ids):
    return {"-".join(id_.split("-")[:2]) for id_ in ids}


def parse(page):
    return MarkdownIt().enable("table").parse(read(page))


def links(page):
    inline = [child for token in parse(page) for child in token.children or []]
    return [t.attrs["href"] for t in inline if t.type == "link_open"] + [
        t.attrs["src"] for t in inline if t.type == "image"
    ]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = parse(page)
    titles = [tokens[i + 1].content for i, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    if not (target.exists() and target.is_relative_to(ROOT)):
        return False
    return not url.fragment or target.suffix != ".md" or url.fragment in anchors(target)


def test_no_rule_is_defined_twice():
    assert [id_ for id_, times in Counter(rule_definitions()).items() if times > 1] == []


def test_every_cited_rule_is_defined():
    defined = set(rule_definitions())
    known = defined | families(defined)
    sources = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*.py")]
    cited = {(id_, path) for path in PAGES + sources for id_ in re.findall(RULE_ID, read(path))}
    assert ("L-TIME-1", ROOT / "nemesis_env/lockdown/content/board.py") in cited
    assert sorted(f"{id_} in {path}" for id_, path in cited if id_ not in known) == []


def test_the_index_lists_every_family_of_rules():
    indexes = "".join(map(read, (ROOT / "docs" / "rules").rglob("README.md")))
    listed = set(re.findall(RULE_ID, indexes))
    assert families(rule_definitions()) - listed == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_resolve(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_a_missing_page_or_heading_is_a_broken_link():
    index = ROOT / "docs" / "rules" / "README.md"
    assert "rulings.md" in links(index)
    assert resolves(index, "rulings.md#who-knows-what")
    assert not resolves(index, "rulings.md#no-such-heading")
    assert not resolves(index, "no-such-page.md")
