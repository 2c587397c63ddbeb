"""The validator: gives a page its status from the gates and the browser."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path

from v2r.baselines.recording import digest
from v2r.baselines.verifier import Verifier
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.gates import Gated
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.project import Project
from v2r.reports.review.differences import differences_of
from v2r.reports.sources import never_ran
from v2r.specs.evidence import Sources, Target, Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import Listing, PageResult, Run, Status
from v2r.specs.translation import Diagnostic

_MOST_FILES = 8
_LARGEST_LISTING = 500_000


class Browser:
    """Asks the verifier once for each page and build. It keeps its own verdicts between runs."""

    def __init__(self, verifier: Verifier, again: Collection[str]) -> None:
        self._verifier = verifier
        self._again = set(again)
        self._known: dict[tuple[str, str], Verdict] = {}

    def verdict(
        self, page: str, target: Target | None, gated: Gated, sources: Sources, *, trial: bool
    ) -> Verdict | None:
        """Nobody looks through a trial's checkpoints, so it stops at the first difference."""
        if (page, gated.key) in self._known or not (target and gated.dist):
            return self._known.get((page, gated.key))
        again = page in self._again
        verdict = self._verifier.verify(target, gated.dist, sources, again, whole=not trial)
        return verdict if trial else self.keep(page, gated, verdict)

    def keep(self, page: str, gated: Gated, verdict: Verdict) -> Verdict:
        self._known[page, gated.key] = verdict
        return verdict


def sources_of(page: PlannedPage, draft: Draft, project: Project, react_root: Path) -> Sources:
    used = [each for each in shown_by(page, project) if each in draft.results]
    outputs = (draft.results[source].output for source in used)
    return Sources(
        vue={source: project.root / source for source in used},
        react={f"react/{output}": react_root / output for output in outputs},
    )


def shown_by(page: PlannedPage, project: Project) -> list[str]:
    """A script that loads views by name, as for a menu, puts them all in each page's `uses`."""
    if not page.components:
        return page.uses
    used = {*page.uses}

    def loaded(path: str) -> list[str]:
        imports = (
            e for e in project.imports(path) if path.endswith(".vue") or not (e.context and e.lazy)
        )
        return [each.target for each in imports if each.target and each.target in used]

    return [*reachable([*page.components, *page.layouts, *project.entries], loaded)]


def judge(
    page: PlannedPage, draft: Draft, errors: list[Diagnostic], verdict: Verdict | None
) -> PageResult:
    """`errors` are those that reach the page. With any, no verdict can make it verified."""
    status: Status
    reason: str | None
    if errors:
        more = f" ({len(errors) - 1} more in the report)" if len(errors) > 1 else ""
        status, reason = "needs_review", f"{errors[0]}{more}"
    elif verdict:
        status, reason = verdict.status, verdict.reason
    else:
        status = "unverified"
        reason = (
            "No link in the app leads to this route. Give it a URL in the spec: "
            f"acceptance: {{urls: {{{json.dumps(page.route, ensure_ascii=False)}: [PATH]}}}}"
        )
    used = (draft.results[source] for source in page.uses if source in draft.results)
    place = verdict and verdict.difference and verdict.difference.vue_source
    blamed = [each.file for each in (*errors, place) if each]
    return PageResult(
        id=page.id,
        route=page.route,
        url=verdict.url if verdict else page.url,
        status=status,
        reason=reason,
        bridged=sorted({library for result in used for library in result.libraries}),
        sources=page.components,
        verdict=verdict,
        errors=errors,
        files=list(dict.fromkeys([*blamed, *page.components, *page.files]))[:_MOST_FILES],
    )


def listings(
    run: Run, draft: Draft, project: Project, files: Mapping[str, bytes]
) -> dict[str, Listing]:
    """The files that the report shows: each page's own, the blamed, and where code never ran."""

    def text(path: str) -> str:
        content = files.get(path, b"")
        is_text = b"\0" not in content and len(content) < _LARGEST_LISTING
        return content.decode(errors="replace") if is_text else ""

    origins = [each for found in run.origins.values() for each in found]
    sources = [source for page in run.pages for source in (*page.files, *dict(never_ran(page)))]
    sources += [each.source for each in origins if each.source]
    sources += [e.shows_at[0].file for e in differences_of(run.pages) if e.shows_at[0]]
    found = {
        each.source: Listing(
            vue=project.files.peek(each.source),
            output=f"react/{each.output}",
            react=text(each.output),
        )
        for each in map(draft.results.get, dict.fromkeys(sources))
        if each
    }
    others = {each.file for each in origins} - {each.output for each in found.values()}
    return found | {
        path: Listing(vue="", output=path, react=code)
        for path in sorted(others)
        if (code := text(path.removeprefix("react/")))
    }


def fingerprint(result: PageResult, code: Mapping[str, bytes]) -> str:
    """Of all that is wrong with a page. Where the browser shows nothing wrong, of its code too."""
    verdict = result.verdict
    signatures = {each for frame in verdict.frames for each in frame.differences} if verdict else {}
    errors = {f"{each.code} {each.file} {each.message}" for each in result.errors}
    files = () if signatures else (digest(path, code[path]) for path in sorted(code))
    return digest(result.status, *sorted(signatures), *sorted(errors), *files)
