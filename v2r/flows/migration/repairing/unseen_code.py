"""Finds what a repair changes or removes that the browser never ran, and so cannot vouch for."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from v2r.flows.migration.coverage import Measured
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.gates import Gates
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.agent.checks import ReactFiles
from v2r.migrators.agent.workspace import REACT
from v2r.migrators.counters import Counted, Probe, add_counters
from v2r.migrators.project.files import CODE
from v2r.specs.evidence import Target
from v2r.specs.plan import PlannedPage

_MOST_PAGES = 8
_Files = Mapping[str, Counted]


@dataclass(frozen=True)
class UnseenCode:
    versions: Versions
    translation: Draft
    gates: Gates
    """For the builds with counters."""
    pages: list[PlannedPage]
    """Those on which the browser compares the change, the task's own first."""

    def between(self, before: ReactFiles, after: ReactFiles) -> list[str]:
        """Each with its file and line."""
        paths = sorted(
            path
            for path in {*before, *after}
            if path.endswith(CODE) and before.get(path) != after.get(path)
        )
        old, new = (self._with_counters(files, paths) for files in (before, after))
        gone, added = _only_in(old, new), _only_in(new, old)
        gone += _no_longer_called(old, gone, added)
        entries = self.versions.coverage.entries
        removed = entries(self._never_ran(gone, before, old), REACT)
        gaps = [gap for each in new.values() for gap in each.gaps]
        return [
            *entries(self._never_ran(added, after, new), REACT),
            *(f"{each}, as it was before" for each in removed),
            *(f"{REACT}{gap}" for gap in gaps),
            *(entry for path in paths for entry in self._behind_placeholder(path, before)),
        ]

    def _with_counters(self, files: ReactFiles, paths: list[str]) -> _Files:
        texts = {e: files[e].decode("utf-8-sig", errors="replace") for e in paths if e in files}
        return add_counters(texts, self.versions.original.project.compiler_options)

    def _never_ran(self, probes: list[Probe], files: ReactFiles, counted: _Files) -> list[Probe]:
        if not probes:
            return []
        texts = {path: each.text.encode() for path, each in counted.items()}
        if not (dist := self.gates.check({**files, **texts}, lint=False).dist):
            return probes

        def ran_on(page: PlannedPage, target: Target) -> set[int]:
            counts = self.versions.original.verifier.count(target, dist)
            own = {e.number for e in probes if self.translation.source_of(e.file) in page.files}
            return counts.ran | (counts.ran_elsewhere & own)

        return self._left_by_all(probes, ran_on, [*map(self.translation.source_of, counted)])

    def _behind_placeholder(self, path: str, before: ReactFiles) -> list[str]:
        """A placeholder has none of the code that its successor must stand for."""
        source = self.translation.source_of(path) or ""
        if b"TODO(v2r)" not in before.get(path, b"") or (source != path and source in before):
            return []
        coverage = self.versions.coverage

        def ran_on(page: PlannedPage, target: Target) -> set[int]:
            measured = coverage.measure(page, target)
            return measured.ran if isinstance(measured, Measured) else set()

        if not (counted := coverage.counted(source)):
            return [f"{source}, whose coverage was not measured"]
        return [
            *coverage.entries(self._left_by_all(counted.probes, ran_on, [source])),
            *counted.gaps,
        ]

    def _left_by_all(
        self,
        probes: list[Probe],
        ran_on: Callable[[PlannedPage, Target], set[int]],
        sources: list[str | None],
    ) -> list[Probe]:
        using = [each for each in self.pages[1:] if {*sources} & {*each.uses}]
        for page in [self.pages[0], *using][:_MOST_PAGES]:
            if probes and (target := self.versions.targets.target(page, self.versions.pages)):
                ran = ran_on(page, target)
                probes = [each for each in probes if each.number not in ran]
        return probes


def _only_in(these: _Files, others: _Files) -> list[Probe]:
    known = Counter(_identity(e, file) for file in others.values() for e in file.probes)
    own = Counter(_identity(e, file) for file in these.values() for e in file.probes)
    # Of code that stands there twice, nothing tells which is the new one.
    differing = own - known
    return [e for file in these.values() for e in file.probes if _identity(e, file) in differing]


def _identity(probe: Probe, file: Counted) -> object:
    """A template's probes do not know their markup, so a .vue file changes as a whole."""
    code = file.text if file.file.endswith(".vue") else probe.code
    return probe.file, probe.names, probe.kind, code


def _no_longer_called(old: _Files, gone: list[Probe], added: list[Probe]) -> list[Probe]:
    """To take a handler off its button is to remove it."""
    lost = {word for e in gone for word in e.words} - {word for e in added for word in e.words}
    functions = (each for file in old.values() for each in file.probes if each.kind == "function")
    return [each for each in functions if each not in gone and each.name in lost]
