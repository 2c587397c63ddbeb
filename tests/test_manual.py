import re

import pytest

from scripts.reference import DOCS, pages
from v2r.migrators.diagnostics import catalogue
from v2r.specs.spec_file import known_keys

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("name", pages())
def test_a_generated_page_is_current(name):
    assert (DOCS / name).read_text(encoding="utf-8") == pages()[name], "run make docs"


def test_every_key_and_every_diagnostic_has_a_row_that_says_something():
    rows = re.findall(r"^\| `(\S+)` \|.*\| \S[^|]* \|$", "".join(pages().values()), re.MULTILINE)
    keys = [".".join(key) for key in known_keys()]
    leaves = [key for key in keys if not any(other.startswith(f"{key}.") for other in keys)]
    assert {*leaves, *catalogue()} - {*rows} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
