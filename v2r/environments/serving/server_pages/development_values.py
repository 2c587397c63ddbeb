"""The values that the app's development page has where the built page has placeholders."""

import re
from html.parser import HTMLParser
from pathlib import Path

from v2r.environments.serving.dists import files_under
from v2r.environments.serving.server_pages.filling import plain_name, subject
from v2r.environments.serving.server_pages.placeholders import MARK, find_placeholders, with_marks
from v2r.environments.syntax import descendants, field, parse, text

Settings = dict[tuple[str, ...], str]
"""A page's attributes, title and script variables, by where they stand."""

_NAME_AND_VALUE = {
    "assignment_expression": ("left", "right"),
    "variable_declarator": ("name", "value"),
    "pair": ("key", "value"),
}


def development_values(page: str, app: Path) -> dict[str, str]:
    """Each is found by the variable or attribute that it sets, or else by its own name."""
    known: Settings = {}
    for file in _development_pages(app):
        source = file.read_text(encoding="utf-8-sig", errors="replace")
        settings = _settings(with_marks(source, find_placeholders(source)))
        known = {key: each for key, each in settings.items() if not MARK.search(each)} | known

    placeholders = find_placeholders(page)
    names = [subject(each) for each in placeholders]
    values = {
        name: known[named]
        for name in filter(None, names)
        if (named := ("value", plain_name(name))) in known
    }
    for key, setting in _settings(with_marks(page, placeholders)).items():
        is_bare = key[0] == "code" and MARK.fullmatch(setting)
        if key[0] == "code" and not is_bare:
            continue
        parts = MARK.split(setting)
        pattern = "(.*?)".join(map(re.escape, parts[::2]))
        if key in known and (found := re.fullmatch(pattern, known[key], re.DOTALL)):
            marked = (names[int(index)] for index in parts[1::2])
            values |= {
                name: each for name, each in zip(marked, found.groups(), strict=True) if name
            }
    return values


def _development_pages(app: Path) -> list[Path]:
    """The nearest to the app's top first. A template with a branch for development is one too."""
    pages = [
        file
        for file in files_under(app)
        if file.suffix in (".html", ".ejs")
        and re.search("index|dev", file.name)
        and file.parent.relative_to(app).as_posix() in (".", "public", "src", "dev")
    ]
    return sorted(pages, key=lambda file: ("dev" not in file.name, len(file.parts)))


def _settings(page: str) -> Settings:
    found: Settings = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            given = dict(attrs)
            identity = given.get("id") or given.get("name") or given.get("property") or ""
            if identity or tag in ("html", "body", "base"):
                found.update({(tag, identity, name): value or "" for name, value in attrs})

        def handle_data(self, data: str) -> None:
            if self.lasttag == "title" and data.strip():
                found.setdefault(("title",), data.strip())
            elif self.lasttag == "script":
                found.update(_variables(data))

    Reader().feed(page)
    return found


def _variables(code: str) -> Settings:
    """Each as it is written, and as a placeholder in quotes would have to give it."""
    found: Settings = {}
    for node in descendants(parse(code), *_NAME_AND_VALUE):
        name, value = _NAME_AND_VALUE[node.type]
        key = plain_name(field(node, name).rpartition(".")[2])
        if given := node.child_by_field_name(value):
            is_string = given.type in ("string", "template_string")
            found["code", key] = text(given)
            found["value", key] = text(given)[1:-1] if is_string else text(given)
    return found
