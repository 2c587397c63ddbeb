"""The validator: gives a page its status from the gates and the browser."""

from collections.abc import Collection
from pathlib import Path

from v2r.baselines.verifier import Verifier
from v2r.flows.coder import Draft
from v2r.flows.gates import Gated
from v2r.specs.evidence import Sources, Target, Verdict
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Status
from v2r.specs.translation import Diagnostic


class Browser:
    """Asks the verifier once for each page and build. It keeps its own verdicts between runs."""

    def __init__(self, verifier: Verifier, again: Collection[str]) -> None:
        self._verifier = verifier
        self._again = set(again)
        self._known: dict[tuple[str, str], Verdict] = {}

    def verdict(self, page: str, target: Target, gated: Gated, sources: Sources) -> Verdict | None:
        if gated.dist and (page, gated.key) not in self._known:
            verdict = self._verifier.verify(target, gated.dist, sources, again=page in self._again)
            self._known[page, gated.key] = verdict
        return self._known.get((page, gated.key))


def sources_of(page: PlannedPage, draft: Draft, vue_root: Path, react_root: Path) -> Sources:
    used = [each for each in dict.fromkeys([*page.components, *page.uses]) if each in draft.results]
    outputs = (draft.results[source].output for source in used)
    return Sources(
        vue={source: vue_root / source for source in used},
        react={f"react/{output}": react_root / output for output in outputs},
    )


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
            f'acceptance: {{urls: {{"{page.route}": [PATH]}}}}'
        )
    used = (draft.results[source] for source in page.uses if source in draft.results)
    return PageResult(
        id=page.id,
        route=page.route,
        url=verdict.url if verdict else page.url,
        status=status,
        reason=reason,
        bridged=sorted({library for result in used for library in result.libraries}),
        attempts=1,
        sources=page.components,
        verdict=verdict,
    )
