"""Validates each shared unit on a page that shows it, and charges a failure to the unit."""

from functools import cached_property

from v2r.flows.migration.recovery.causes import cause_of, failures_among, located
from v2r.flows.migration.recovery.mending import Mender
from v2r.migrators.compiler.names import camelize, file_stem
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project.blocks import split_blocks, template_tags
from v2r.specs.plan import PlannedPage, SharedUnit
from v2r.specs.run import PageResult
from v2r.specs.translation import Diagnostic


class SharedUnits:
    def __init__(self, mender: Mender, units: list[SharedUnit], pages: list[PlannedPage]) -> None:
        """`pages` are those that have a baseline."""
        self.warnings: list[Diagnostic] = []
        self._mender, self._versions, self._units = mender, mender.versions, units
        self._pages = sorted(pages, key=lambda page: len(page.uses))
        self._passed: dict[str, PageResult] = {}

    @property
    def witnesses(self) -> list[PlannedPage]:
        """The pages on which the units are validated."""
        return list({pages[0].id: pages[0] for pages in self._showing.values() if pages}.values())

    def validate(self, unit: SharedUnit) -> PageResult | None:
        """The result of the page that shows it, after any retries. None if no page does."""
        if not (pages := self._showing[unit.id][:2]):
            return None
        result = self._judge(pages[0])
        cause, place = cause_of(result), located(result)
        if not cause or cause in self._mender.hopeless:
            return result
        is_elsewhere = any(place in each.files for each in self._units if each is not unit)
        if place not in unit.files and (is_elsewhere or not pages[1:]):
            return result
        results = [(page, self._judge(page)) for page in pages]
        failure = failures_among(results)[0]
        # A difference that one page alone shows, outside this unit, is that page's affair.
        if place not in unit.files and failure.pages != pages:
            return result
        failure.near.update(unit.files)
        if self._mender.mend([failure], self._versions.judge):
            return self._judge(pages[0])
        assert result.verdict and result.verdict.difference
        if (found := result.verdict.difference.vue_source) and found.file in unit.files:
            told = {"route": result.route, "why": result.reason}
            self.warnings.append(diagnostic("shared-unit-differs", found.file, found.line, **told))
        return result

    def _judge(self, page: PlannedPage) -> PageResult:
        """A page that has passed is not replayed after each cure. All pages are, after the last."""
        result = self._passed.get(page.id) or self._versions.judge(page)
        self._mender.standings.note_translation(result)
        if result.status == "verified":
            self._passed[page.id] = result
        return result

    @cached_property
    def _showing(self) -> dict[str, list[PlannedPage]]:
        """By unit, its pages: first those that show it, then those that other units have too."""
        shown = {page.id: self._shown_on(page) for page in self._pages}
        taken: set[str] = set()
        showing = {}
        for unit in self._units:
            users = [page for page in self._pages if unit.files[0] in page.uses]
            users.sort(key=lambda e: (shown[e.id].isdisjoint(unit.files), e.id not in taken))
            showing[unit.id] = users
            taken.update(page.id for page in users[:1])
        return showing

    def _shown_on(self, page: PlannedPage) -> set[str]:
        """What its components import, and the global components whose tags they have."""
        own = self._versions.original.project.reach([*page.layouts, *page.components])
        tags = {tag for source in own for tag in self._tags.get(source, ())}
        return {*own, *(source for source in page.uses if _tag_of(source) in tags)}

    @cached_property
    def _tags(self) -> dict[str, set[str]]:
        project = self._versions.original.project
        return {
            source: {
                camelize(tag).lower()
                for block in split_blocks(project.files.peek(source))
                if block.tag == "template"
                for tag in template_tags(block)
            }
            for source in project.sources
            if source.endswith(".vue")
        }


def _tag_of(source: str) -> str:
    return camelize(file_stem(source)).lower()
