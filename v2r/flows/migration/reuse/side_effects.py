"""Whether a change to components changed anything else in the Vue build, as a plugin can."""

from collections.abc import Collection
from html.parser import HTMLParser
from pathlib import Path

from v2r.environments.serving.dists import files_under
from v2r.specs.build_record import BuildRecord
from v2r.specs.builds import Build

_BUNDLES = (".js", ".mjs", ".css", ".map", ".gz", ".br")


def is_otherwise_the_same(before: Build, after: Build, components: Collection[str]) -> bool:
    records = BuildRecord.read(before.record), BuildRecord.read(after.record)
    if not (records[0] and records[1]):
        return False
    same_record = _without(records[0], components) == _without(records[1], components)
    return same_record and _other_files(before.dist) == _other_files(after.dist)


def _without(record: BuildRecord, components: Collection[str]) -> object:
    sheets = (e for e in record.stylesheets if (e.component or e.file) not in components)
    return (
        record.constants,
        record.pages,
        sorted((each.file, each.code) for each in record.loaded if each.file not in components),
        sorted((each.file, each.css) for each in sheets),
        {file: meant for file, meant in record.imports.items() if file not in components},
    )


def _other_files(dist: Path) -> dict[Path, object]:
    """Bundles' names hold hashes of their code, so a page counts without those names."""
    return {
        file.relative_to(dist): _Page.of(file) if file.suffix == ".html" else file.read_bytes()
        for file in files_under(dist)
        if file.suffix not in _BUNDLES
    }


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[object] = []

    @classmethod
    def of(cls, file: Path) -> list[object]:
        page = cls()
        page.feed(file.read_text(encoding="utf-8", errors="replace"))
        return page.parts

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        loads_a_bundle = any((value or "").split("?")[0].endswith(_BUNDLES) for _, value in attrs)
        self.parts.append(tag if loads_a_bundle else (tag, attrs))

    def handle_data(self, data: str) -> None:
        # webpack's inlined runtime lists the bundles' hashes.
        self.parts.append("" if "webpackJsonp" in data or "webpackChunk" in data else data)
