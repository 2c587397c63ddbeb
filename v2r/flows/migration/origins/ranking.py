"""Ranks the edits by hand by how well each explains a difference."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.flows.migration.origins.edits import Edit
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.js import syntax
from v2r.migrators.project.files import CODE, SCRIPTS, STYLES, language
from v2r.reports.review.differences import DistinctDifference
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Origin

_WORD = re.compile(r"\w+")
_OUR_WORDS = re.compile(r"^\w+: |(only )?(Vue|React) (has|throws|logs)")
_NEAR = 3
# What each kind of evidence adds to an edit's score.
_NAMED_BY_BROWSER = 8
_IN_CALLED_FUNCTION = 4
_SAME_PAGES = 4
_SHARED_WORD = 2
_MOST_SHARED_WORDS = 2
_FITTING_KIND = 2
_NEAR_THE_ELEMENT = 2


@dataclass(frozen=True)
class Ranked:
    edit: Edit
    score: float
    is_confirmed: bool
    """The browser's evidence itself points at it."""


@dataclass
class Ranking:
    draft: Draft
    pages: Sequence[PlannedPage]
    files: Mapping[str, bytes]
    _users: dict[Edit, set[str]] = field(default_factory=dict)

    def of(
        self, edits: list[Edit], difference: DistinctDifference, seen: list[Origin]
    ) -> list[Ranked]:
        """The likeliest first. Those that reach all its pages are preferred to all others."""
        pages = {page.id for page in difference.pages}
        reaching = [each for each in edits if pages <= self._reach(each.file)]
        # Another page's module can act as it loads, and edited code can import anything.
        others = edits if difference.pages[0].passed_at else []
        ranked = (self._ranked(each, difference, seen) for each in reaching or others)
        return sorted(ranked, key=lambda each: -each.score)

    def _ranked(self, edit: Edit, difference: DistinctDifference, seen: list[Origin]) -> Ranked:
        here = [each for each in seen if each.file == f"react/{edit.file}"]
        is_named = any(edit.line <= each.line <= edit.last_line for each in here)
        shared = (_words(edit.before) ^ _words(edit.after)) & _changed_words(difference)
        pages, users = {page.id for page in difference.pages}, self._likely_users(edit)
        element = difference.shows_at[1]
        is_near = bool(element and element.file == f"react/{edit.file}") and bool(
            element and edit.line - _NEAR <= element.line <= edit.last_line + _NEAR
        )
        score = (
            _NAMED_BY_BROWSER * is_named
            + _IN_CALLED_FUNCTION * any(self._share_a_function(edit, each.line) for each in here)
            + _SAME_PAGES * len(pages & users) / len(pages | users)
            + _SHARED_WORD * min(len(shared), _MOST_SHARED_WORDS)
            + _FITTING_KIND * _fit(edit, difference)
            + _NEAR_THE_ELEMENT * is_near
        )
        return Ranked(edit, score, is_named or bool(shared))

    def _reach(self, path: str) -> set[str]:
        """A global stylesheet can change any page, and so can a file without a Vue source."""
        source = self.draft.source_of(path)
        is_global = not source or (path.endswith(STYLES) and ".scoped." not in path)
        return {page.id for page in self.pages if is_global or source in page.uses}

    def _likely_users(self, edit: Edit) -> set[str]:
        """In a module that many pages load, the pages whose own code names what was edited."""
        if edit not in self._users:
            source = self.draft.source_of(edit.file)
            users = {page.id for page in self.pages if not source or source in page.uses}
            by_name = (
                {page for page in users if name in self._own_words[page]}
                for name in self._names(edit)
            )
            self._users[edit] = next((each for each in by_name if set() < each < users), users)
        return self._users[edit]

    @cached_property
    def _own_words(self) -> dict[str, set[str]]:
        return {
            page.id: _words(
                " ".join(map(self._text, self.draft.files_of(page.components + page.files)))
            )
            for page in self.pages
        }

    def _names(self, edit: Edit) -> list[str]:
        """Of the functions, members or selectors around an edit, the innermost first."""
        if not edit.file.endswith(SCRIPTS):
            above = "\n".join(self._text(edit.file).split("\n")[: edit.line])
            return re.findall(r"[.#]([A-Za-z]\w*)[^;{}]*\{", above)[-1:]
        names = (_name_of(node) for node in self._around(edit.file, edit.line))
        return [name for name in names if name]

    def _share_a_function(self, edit: Edit, line: int) -> bool:
        if not edit.file.endswith(SCRIPTS):
            return False
        functions = (
            e for e in self._around(edit.file, line) if re.search("function|method", e.type)
        )
        inner = next(functions, None)
        return bool(inner and inner.start_point.row < edit.line <= inner.end_point.row + 1)

    def _around(self, path: str, line: int) -> list[Node]:
        """The nodes that hold the start of a line, the innermost first."""
        text = self._text(path)
        written = "".join(text.split("\n")[line - 1 : line])
        start = line - 1, len(written) - len(written.lstrip())
        node, found = (
            syntax.parse(text, language(path)).descendant_for_point_range(start, start),
            [],
        )
        while node:
            found.append(node)
            node = node.parent
        return found

    def _text(self, path: str) -> str:
        return self.files.get(path, b"").decode(errors="replace")


def _name_of(node: Node) -> str | None:
    """Also of what is registered by name, as in `filter('money', …)`."""
    node = syntax.field(node, "declaration") or node
    node = node.named_children[0] if node.type == "lexical_declaration" else node
    if node.type == "call_expression":
        return syntax.string_value(next(iter(syntax.arguments(node)), None))
    if node.type == "assignment_expression":
        return syntax.text(syntax.field(node, "left")).rpartition(".")[2].lstrip("$")
    name = syntax.field(node, "name") or syntax.field(node, "key")
    return syntax.text(name).strip("'\"") if name else None


def _words(text: str) -> set[str]:
    return {*_WORD.findall(text)}


def _changed_words(difference: DistinctDifference) -> set[str]:
    found = {word for name, values in difference.styles.items() for word in _words(name)}
    for vue, react in difference.styles.values():
        found |= _words(vue) ^ _words(react)
    for words in (each for each in difference.words if not each.startswith("pixels")):
        vue, _, react = words.partition(", React has ")
        found |= _words(_OUR_WORDS.sub("", vue)) ^ _words(react)
    return found


def _fit(edit: Edit, difference: DistinctDifference) -> int:
    """A stylesheet or a picture changes looks, and code changes mostly the rest."""
    is_of_looks = all(words.startswith("pixels") for words in difference.words)
    return int(is_of_looks != edit.file.endswith((*CODE, ".json", ".html")))
