"""Where white space cannot show, so that the JSX can do without it.

A space at the edge of a block is invisible, unless CSS makes the block inline, puts content beside
the text or preserves white space. Whatever a stylesheet might do that to keeps its spaces.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.css.stylesheets import without_comments
from v2r.migrators.js.syntax import bare_text
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.page_markup import Page

BLOCKS = words("""address article aside blockquote dd div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p section table ul""")
_BOXES = BLOCKS | words("button caption legend option summary td th")
_OPAQUE = r"@include|@extend|@apply|^\s*[.#][\w-]+(\(.*\))?\s*$"
_EFFECTS = {
    "edges": re.compile(rf"(?m)(?<![\w-])content\b|display\W+(inline|contents)(?!-)|{_OPAQUE}"),
    "flow": re.compile(rf"display\W+(inline|contents)|(?<![\w-])content\b|{_OPAQUE}"),
    "runs": re.compile(r"white-space\W+(pre|break)"),
}
_FROM_ELSEWHERE = re.compile(r"""@import\s+(url\()?['"]?(~[^@]|http|//)|@tailwind""")

Outline = dict[str, Any]
"""A rule's `selectors`, its `statements` as text, and the `rules` inside it."""
Outliner = Callable[[str, str], Outline | None]


def _names(selector: str) -> set[str]:
    return set(re.findall(r"[\w-]+", re.sub(r"::?[\w-]+(\([^)]*\))?|\[.*?\]", "", selector)))


def _subject(compound: str, outer: set[str]) -> set[str]:
    """A name that every element matched by the selector has; `*` if there is none."""
    if suffix := re.match(r"&([\w-]+)", compound):
        return {each + suffix[1] for each in outer}
    classes = re.findall(r"[.#]([\w-]+)", re.sub(r"\(.*?\)", "", compound))
    if names := set(classes[:1]) or _names(compound):
        return names
    if "&" in compound:
        return outer
    return set(re.findall(r"=\W*([\w-]+)", compound)) if "[" in compound else {"*"}


def _sheets(project: Project, sources: list[Source], page: Page) -> Iterator[tuple[str, str]]:
    """The text and the language of each."""
    for path in project.files.paths:
        if path.endswith(STYLES) and not path.startswith("dist/"):
            yield project.files.peek(path), path.rpartition(".")[2]
    yield from ((e.content, e.lang or "css") for source in sources for e in source.styles)
    yield from ((each.content, "css") for each in page.named("style"))


class Stylesheets:
    def __init__(self, project: Project, sources: Iterable[Source], outline: Outliner) -> None:
        self.selects_numbers = False
        """Whether a selector names a class that starts with a digit, which CSS must escape."""
        self.selects_values = False
        """Whether one asks for a field's `value` or `checked` attribute."""
        self._affected: dict[str, set[str]] = {effect: set() for effect in _EFFECTS}
        self._keeps_runs: dict[Element, bool] = {}
        self._known: set[str] = set()
        self._has_unseen = False
        sources, page = [*sources], Page(project.files.peek(project.html or ""))
        for css, lang in _sheets(project, sources, page):
            if rules := outline(css, lang):
                self._read(rules, set())
            else:
                self._read_words(without_comments(css))
        imported = (e.specifier for s in sources for e in project.imports(s.path) if not e.target)
        has_packages = any(
            each.endswith(STYLES)
            or (project.is_vue_library(each) and each not in ("vuex", "vue-router"))
            for each in imported
        )
        links = (each.attributes.get("rel", "") for each in page.named("link"))
        self._has_unseen |= has_packages or any("stylesheet" in each for each in links)

    def _read(self, rule: Outline, outer: set[str]) -> None:
        lasts = (re.split(r"[\s>+~]+", each.strip())[-1] for each in rule["selectors"])
        subjects = {name for each in lasts for name in _subject(each, outer)}
        subjects = subjects if rule["selectors"] else outer
        self._note_selectors(" ".join(rule["selectors"]))
        self._note_statements("\n".join(rule["statements"]), subjects)
        for each in rule["rules"]:
            self._read(each, subjects)

    def _read_words(self, sheet: str) -> None:
        """Without its rules, any name in it may be meant."""
        self._note_selectors(sheet)
        names = _names(sheet.replace(":", " "))
        self._note_statements(sheet, names | {"*"} if re.search(r"\*\s*[,{]", sheet) else names)

    def _note_selectors(self, written: str) -> None:
        self._known |= set(re.findall(r"[.#]([\w-]+)", written))
        self.selects_values |= bool(re.search(r"\[\s*(value|checked)\b", written))
        self.selects_numbers |= bool(re.search(r"\.\\0*3\d", written))

    def _note_statements(self, written: str, subjects: set[str]) -> None:
        self._has_unseen |= bool(_FROM_ELSEWHERE.search(written))
        for effect, pattern in _EFFECTS.items():
            if pattern.search(written):
                self._affected[effect] |= subjects

    def _may_have(self, effect: str, element: Element) -> bool:
        classes: set[str] = set()
        for attribute in element.attributes:
            written = attribute.static or (
                bare_text(attribute.bound.node) if attribute.bound else ""
            )
            if attribute.name == "style" and _EFFECTS[effect].search(
                re.sub(r"(?i)whitespace", "white-space", written)
            ):
                return True
            if attribute.name in ("class", "id"):
                classes |= set(re.findall(r"[\w-]+", written))
        is_unseen = effect != "runs" and self._has_unseen and classes - self._known
        is_preformatted = effect == "runs" and any("whitespace-" in each for each in classes)
        return bool(
            is_unseen or is_preformatted or self._affected[effect] & {*classes, element.tag, "*"}
        )

    def keeps_runs(self, element: Element) -> bool:
        if element not in self._keeps_runs:
            is_own = element.tag in ("pre", "textarea") or self._may_have("runs", element)
            self._keeps_runs[element] = is_own or bool(
                element.parent and self.keeps_runs(element.parent)
            )
        return self._keeps_runs[element]

    def hides_edges(self, element: Element) -> bool:
        return element.tag in _BOXES and not self._may_have("edges", element)

    def may_flow(self, element: Element) -> bool:
        return self._may_have("flow", element)

    def is_block(self, element: Element) -> bool:
        return element.tag in BLOCKS and not self.may_flow(element)
