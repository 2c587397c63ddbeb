"""Traces each difference to the lines that cause it: an edit by hand, a style rule, or a call."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.origins.edits import Edit, Edits
from v2r.flows.migration.origins.ranking import Ranking
from v2r.flows.migration.origins.rules import Stylesheets
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.sweep import Sweep
from v2r.reports.review.differences import DistinctDifference, differences_of
from v2r.specs.evidence import Place, StackFrame
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Origin, PageResult, Run

_MOST_EDITS = 4
_MOST_CALLS = 3
_MOST_RULES = 2
_NOT_THE_APPS = ("node_modules/", "v2r/")


def note_last_passes(run: Run, earlier: Run | None) -> None:
    before = {page.id: page for page in earlier.pages} if earlier else {}
    for page in run.pages:
        if earlier and page.status != "verified" and (then := before.get(page.id)):
            page.passed_at = earlier.head if then.status == "verified" else then.passed_at


def trace_origins(migration: Migration, sweep: Sweep) -> dict[str, list[Origin]]:
    """By the first signature of each difference."""
    run, versions = migration.run, sweep.versions
    note_last_passes(run, migration.earlier)
    if not (differences := differences_of(run.pages)):
        return {}
    calls = [*{call: None for each in differences for clue in each.clues for call in clue.stack}]
    if calls:
        migration.say("Tracing errors and requests to their lines")
    draft = versions.adopted.draft
    tracer = _Tracer(
        draft=draft,
        pages={page.id: page for page in versions.pages},
        places=versions.gates.origins(sweep.files, calls) if calls else {},
        stylesheets=Stylesheets(sweep.files, versions.adopted.gated.dist),
        edits=Edits(migration.history, sweep.files),
        ranking=Ranking(draft, versions.pages, sweep.files),
    )
    found = {each.signatures[0]: tracer.origins(each) for each in differences}
    return {signature: origins for signature, origins in found.items() if origins}


@dataclass(frozen=True)
class _Tracer:
    draft: Draft
    pages: Mapping[str, PlannedPage]
    places: Mapping[StackFrame, Place]
    stylesheets: Stylesheets
    edits: Edits
    ranking: Ranking

    def origins(self, difference: DistinctDifference) -> list[Origin]:
        """Once a page has passed, an edit since then is the cause, and the browser says which."""
        page = difference.pages[0]
        seen = [*islice(self._calls(difference), _MOST_CALLS)]
        seen += islice(self._rules(difference, page), _MOST_RULES)
        ranked = self.ranking.of(self.edits.since(page.passed_at), difference, seen)
        likely = [each for each in ranked if page.passed_at or each.is_confirmed]
        doubtful = [each for each in ranked if each not in likely]
        first = [self._of_edit(each.edit, page, seen) for each in likely[:_MOST_EDITS]]
        last = [
            self._of_edit(each.edit, page, seen) for each in doubtful[: _MOST_EDITS - len(first)]
        ]
        rest = [each for each in seen if not any(_holds(edit, each) for edit in (*first, *last))]
        return [*first[:1], *rest, *first[1:], *last]

    def _calls(self, difference: DistinctDifference) -> Iterator[Origin]:
        stack = next((clue.stack for clue in difference.clues if clue.stack), [])
        places = dict.fromkeys(self.places[call] for call in stack if call in self.places)
        own = [place for place in places if not place.file.startswith(_NOT_THE_APPS)]
        is_error = any(words.startswith("errors") for words in difference.words)
        for number, place in enumerate(own or [*places][:1]):
            why = "the error arises here" if is_error else "the request is sent from here"
            yield self._origin("stack", place, "called from here" if number else why)

    def _rules(self, difference: DistinctDifference, page: PageResult) -> Iterator[Origin]:
        own = self.draft.files_of(self.pages[page.id].components)
        used = self.draft.files_of(self.pages[page.id].uses)
        for vue, react in next((clue.rules for clue in difference.clues if clue.rules), []):
            if found := self.stylesheets.find(vue, react, [*own, *used]):
                yield self._origin("rule", *found)

    def _of_edit(self, edit: Edit, page: PageResult, seen: list[Origin]) -> Origin:
        since = f"since the page passed at {page.passed_at[:10]}" if page.passed_at else "by hand"
        place = Place(file=edit.file, line=edit.line)
        origin = self._origin("edit", place, f"{edit.what} {since}", edit.last_line)
        if agreeing := next((each for each in seen if _holds(origin, each)), None):
            return origin.model_copy(update={"why": f"{origin.why}; {agreeing.why}"})
        return origin

    def _origin(self, kind: str, place: Place, why: str, last_line: int = 0) -> Origin:
        lines = {"line": place.line, "last_line": last_line or place.line}
        files = {"file": f"react/{place.file}", "source": self.draft.source_of(place.file)}
        return Origin.model_validate({"kind": kind, "why": why} | files | lines)


def _holds(edit: Origin, other: Origin) -> bool:
    return edit.file == other.file and edit.line <= other.line <= edit.last_line
