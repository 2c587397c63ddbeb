"""Where white space cannot show, so that the JSX can do without it.

A space at the edge of a block is invisible, unless CSS makes the block inline, puts content beside
the text or preserves white space. Whatever a stylesheet might do that to keeps its spaces.
"""

import re
from collections.abc import Iterable

from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.css.stylesheets import without_comments
from v2r.migrators.js.syntax import bare_text
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES

BLOCKS = words("""address article aside blockquote dd div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p section table ul""")
_BOXES = BLOCKS | words("button caption legend option summary td th")
_OPAQUE = r"@include|@extend|@apply|^\s*[.#][\w-]+(\(.*\))?\s*$"
_EFFECTS = {
    "edges": re.compile(rf"(?m)(?<![\w-])content\b|display\W+(inline|contents)(?!-)|{_OPAQUE}"),
    "flow": re.compile(rf"display\W+(inline|contents)|(?<![\w-])content\b|{_OPAQUE}"),
    "runs": re.compile(r"white-space\W+(pre|break)"),
}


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


class Stylesheets:
    def __init__(self, project: Project, sources: Iterable[Source]) -> None:
        sheets = [
            project.files.peek(p)
            for p in project.files.paths
            if p.endswith(STYLES) and not p.startswith("dist/")
        ]
        imported: list[str] = []
        for source in sources:
            sheets += [block.content for block in source.styles]
            imported += [each.specifier for each in project.imports(source.path) if not each.target]
        page = project.files.peek(project.html or "")
        page = re.sub(r"(?s)<!--.*?-->", "", page)
        sheets += re.findall(r"(?s)<style[^>]*>(.*?)</style>", page)
        sheets = [*map(without_comments, sheets)]
        self.selects_numbers = any(re.search(r"\.\\0*3\d", each) for each in sheets)
        """Whether a selector names a class that starts with a digit, which CSS must escape."""
        self._affected: dict[str, set[str]] = {effect: set() for effect in _EFFECTS}
        self._keeps_runs: dict[Element, bool] = {}
        self._known: set[str] = set()
        for sheet in sheets:
            self._read(sheet)
        has_package_imports = any(
            re.search(r"""@import\s+(url\()?['"]?(~[^@]|http|//)|@tailwind""", s) for s in sheets
        )
        has_packages = any(
            each.endswith(STYLES)
            or (project.is_vue_library(each) and each not in ("vuex", "vue-router"))
            for each in imported
        )
        self._has_unseen = bool(has_package_imports or has_packages or "stylesheet" in page)

    def _read(self, sheet: str) -> None:
        self._known |= set(re.findall(r"[.#]([\w-]+)", sheet))
        if "{" not in sheet:  # Indented syntax: any name in it may be meant.
            for effect, pattern in _EFFECTS.items():
                self._affected[effect] |= (
                    _names(sheet.replace(":", " ")) if pattern.search(sheet) else set()
                )
            return
        stack: list[set[str]] = []
        for content, mark in re.findall(r"([^{};]*)([{};])", sheet):
            if mark == "{":
                stack.append(self._subjects(content.strip(), stack[-1] if stack else set()))
                continue
            for effect, pattern in _EFFECTS.items():
                if stack and pattern.search(content):
                    self._affected[effect] |= stack[-1]
            if mark == "}" and stack:
                stack.pop()

    @staticmethod
    def _subjects(selectors: str, outer: set[str]) -> set[str]:
        if selectors.startswith("@"):
            return outer
        lasts = (re.split(r"[\s>+~]+", each.strip())[-1] for each in selectors.split(","))
        return {name for each in lasts for name in _subject(each, outer)}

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
