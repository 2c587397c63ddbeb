"""What an acceptance rests on: the page's evidence, and all the code that the page uses."""

import posixpath
from collections.abc import Collection, Mapping
from functools import cached_property

from v2r.baselines.recording import digest
from v2r.flows.migration.reuse.reach import acts_on_load, is_scoped
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.js import syntax
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.files import CODE, SCRIPTS, STYLES, is_test, language
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult


class Code:
    """The React app's `files`, of which the `edited` ones are not as the compiler wrote them."""

    def __init__(self, draft: Draft, files: Mapping[str, bytes], edited: Collection[str]) -> None:
        self._draft, self._edited = draft, set(edited)
        self._files = {
            path: content
            for path, content in files.items()
            if not (is_test(path) or path == "README.md")
        }
        self._digests = {path: digest(path, content) for path, content in self._files.items()}

    def basis(self, page: PlannedPage, result: PageResult) -> str:
        is_seen = bool(result.verdict and result.verdict.status != "unverified")
        code = (self._digests[path] for path in sorted(self.used_by(page, is_seen=is_seen)))
        return digest(*_evidence(result), *code)

    def used_by(self, page: PlannedPage, *, is_seen: bool) -> set[str]:
        """Every file, except those that are known to stay on other pages.

        `is_seen` says that the browser would notice what another page's module does on loading.
        """
        own = {*map(_module, self._draft.files_of(page.uses))}
        others = {*map(_module, self._draft.files_of(self._draft.results))} - own
        apart = {path for path in self._files if _module(path) in others} - self._global_styles
        apart -= set() if is_seen else self._acting
        # The plan knows nothing of what edited code imports.
        unread = (self._edited & self._files.keys()) - apart
        while unread:
            names = self._names_in(unread.pop())
            imported = {path for path in apart if names & {"*", _name(path)}}
            apart -= imported
            unread |= imported
        return self._files.keys() - apart

    @cached_property
    def _global_styles(self) -> set[str]:
        return {path for path in self._files if _has_global_style(path, self._text(path))}

    @cached_property
    def _acting(self) -> set[str]:
        scripts = (path for path in self._files if path.endswith(SCRIPTS))
        return {path for path in scripts if acts_on_load(self._text(path), path)}

    def _names_in(self, path: str) -> set[str]:
        """Of the modules that a file may import. `*` stands for any."""
        text = self._text(path)
        if path.endswith(".vue"):
            text = "\n".join(each.content for each in split_blocks(text) if each.tag == "script")
        if not path.endswith(CODE):
            return set()
        nodes = syntax.walk(syntax.parse(text, language(path)))
        strings = (syntax.string_value(node) for node in nodes if node.type == "string")
        is_computed = "import.meta.glob" in text or "import(`" in text
        return {_name(each) for each in strings if each and "/" in each} | {*"*" * is_computed}

    def _text(self, path: str) -> str:
        return self._files[path].decode(errors="replace")


def _evidence(result: PageResult) -> list[str]:
    frames = result.verdict.frames if result.verdict else []
    places = {
        f"{frame.url} {frame.viewport} {frame.persona} {frame.step} {signature}"
        for frame in frames
        for signature in frame.differences
    }
    return [result.status, *sorted(places), *sorted(result.findings)]


def _has_global_style(path: str, text: str) -> bool:
    if path.endswith(".vue"):
        styles = (each for each in split_blocks(text) if each.tag == "style")
        return any("scoped" not in each.attributes for each in styles)
    return path.endswith(STYLES) and not is_scoped(path, text)


def _module(path: str) -> str:
    """Cart.jsx, Cart.scoped.css and the Cart.vue that it may replace are one module."""
    folder, name = posixpath.split(path)
    return posixpath.join(folder, name.partition(".")[0])


def _name(path: str) -> str:
    return posixpath.basename(_module(path.rstrip("/")).removesuffix("/index"))
