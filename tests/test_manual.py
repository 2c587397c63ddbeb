import re

import pytest
from typer.main import get_command

from scripts.reference import DOCS, pages
from v2r.cli import app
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


def commands(command, name="v2r"):
    """Each command's name, with its flags."""
    found = {name: {each for p in command.params for each in p.opts if each.startswith("--")}}
    for word, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {word}")
    return found


FLAGS = commands(get_command(app))


def uses(text):
    """Each command that the text shows, with its flags there. `a\\|b` stands for both."""
    blocks = "\n".join(re.findall(r"```sh\n(.*?)```", text, flags=re.DOTALL))
    inline = re.findall(r"`(v2r [^`]*)`", text)
    for line in [*inline, *re.findall(r"(?m)^v2r [^#\n]*", blocks)]:
        _, first, *rest = line.split()
        seconds = rest[0].strip("[]").split("\\|") if rest else []
        inner = [f"v2r {first} {each}" for each in seconds if f"v2r {first} {each}" in FLAGS]
        for name in inner or ["v2r eval run" if first == "eval" else f"v2r {first}"]:
            yield name, set(re.findall(r"(?<![\w-])--[a-z-]+", line))


@pytest.mark.parametrize("page", [*PAGES, DOCS.parent / "CHANGELOG.md"], ids=lambda page: page.name)
def test_commands_and_their_flags_exist(page):
    for name, flags in uses(page.read_text(encoding="utf-8")):
        assert flags <= FLAGS["v2r" if name.startswith("v2r --") else name] | {"--help"}, name


def test_every_command_and_flag_is_documented():
    text = (DOCS / "commands.md").read_text(encoding="utf-8")
    shown = {(name, flag) for name, flags in uses(text) for flag in (None, *flags)}
    common = {"--run", "--jobs", "--json"}
    groups = {"v2r", "v2r eval", "v2r lessons", "v2r schedules"}
    wanted = {(e, flag) for e in FLAGS.keys() - groups for flag in (None, *FLAGS[e] - common)}
    assert wanted - shown == set()
