"""What a run has found so far. The report, the summary and `--json` are all made from this."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from v2r.specs.builds import Build
from v2r.specs.evidence import Verdict
from v2r.specs.plan import Plan
from v2r.specs.scenarios import Scenarios
from v2r.specs.spec import Spec
from v2r.specs.translation import Diagnostic

Status = Literal["verified", "needs_review", "unverified", "accepted", "skipped", "pending"]
Outcome = Literal["accepted", "rejected"]


class Decision(BaseModel, frozen=True):
    """What a person decided about a page. It holds while the page has this fingerprint."""

    page: str
    fingerprint: str
    outcome: Outcome
    who: str
    when: datetime
    why: str
    basis: str | None = None
    """An acceptance also needs the page to have this basis."""

    def __str__(self) -> str:
        return f"{self.outcome.title()} by {self.who}, {self.when:%Y-%m-%d %H:%M} UTC: {self.why}"


class Listing(BaseModel, frozen=True):
    """A Vue source, and the module that replaces it on the branch."""

    vue: str
    output: str
    react: str


class PageResult(BaseModel):
    id: str
    route: str
    url: str | None = None
    status: Status = "pending"
    reason: str | None = None
    bridged: list[str] = []
    attempts: int = 0
    sources: list[str] = []
    """The Vue files of the route's own components."""
    verdict: Verdict | None = None
    """What the browser saw. A failed gate can make `status` worse than this, never better."""
    errors: list[Diagnostic] = []
    """The errors that reach the page."""
    tried: list[str] = []
    """Each version of the code that was judged, with its outcome."""
    files: list[str] = []
    """The Vue files to look at, the likeliest cause first."""
    fingerprint: str | None = None
    """Of what a reviewer decides on. None while there is no built page to decide on."""
    basis: str | None = None
    """Of its evidence and of all the code that it uses. None in a run of an earlier v2r."""

    # These are filled in from the decisions each time that a run is read.
    decisions: list[Decision] = []
    waiting: bool = False
    """Verified, but the spec's high risk wants a person's word."""
    spot_check: bool = False

    @property
    def coverage(self) -> float | None:
        measured = self.verdict and self.verdict.coverage
        return round(measured.share, 4) if measured else None

    @property
    def checkpoints(self) -> int:
        return len(self.verdict.frames) if self.verdict else 0

    @property
    def needs_attention(self) -> bool:
        return self.waiting or self.status not in ("verified", "accepted", "skipped")

    @property
    def decision(self) -> Decision | None:
        """The one in force."""
        last = next((e for e in self.decisions[::-1] if e.fingerprint == self.fingerprint), None)
        return last if last and not self.has_lapsed(last) else None

    def has_lapsed(self, decision: Decision) -> bool:
        """A rejection outlasts changes that end an acceptance, such as a newer runtime."""
        has_other_basis = decision.outcome == "accepted" and decision.basis != self.basis
        return decision.fingerprint != self.fingerprint or has_other_basis

    @property
    def findings(self) -> dict[str, str]:
        """All that speaks against the page, in words, under keys that other pages can share."""
        verdict = self.verdict
        found = {f"{e.code} {e.file} {e.message}": str(e) for e in self.errors}
        differences: dict[str, str] = {}
        for frame in verdict.frames if verdict else []:
            for signature, words in frame.differences.items():
                differences.setdefault(signature, words)
        if not differences and (doubt := verdict.reason if verdict else self._reason_for_no_visit):
            found[doubt] = doubt
        return found | differences

    @property
    def _reason_for_no_visit(self) -> str | None:
        return self.reason if self.status == "unverified" else None

    def document(self) -> dict[str, Any]:
        keys = ("id", "route", "url", "status", "reason", "coverage", "bridged", "attempts")
        decision = self.decision and self.decision.model_dump(mode="json")
        review = {"waiting": self.waiting, "decision": decision}
        return {key: getattr(self, key) for key in keys} | review


class Run(BaseModel):
    """One app, at one commit, under one spec."""

    id: str
    source: str
    """The app's path or URL."""
    checkout: Path | None = None
    commit: str
    branch: str
    spec: Spec
    scenarios: Scenarios = {}
    folder: Path
    app_dir: Path
    head: str | None = None
    """The commit that the statuses describe. None until the run has finished."""
    plan: Plan | None = None
    pages: list[PageResult] = []
    listings: dict[str, Listing] = {}
    """By Vue source."""
    original: Build | None = None
    react_dist: Path | None = None
    diagnostics: list[Diagnostic] = []
    demoted: list[str] = []
    """Components that match only in the `model` shape. Each is a fault of the compiler."""
    fallen_back: list[str] | None = None
    """The sources that match only without a kit. None for a branch from before there were kits."""
    notes: list[str] = []
    asides: list[str] = []
    """Those of the notes that concern the last command, and not the result."""
    conditions: str | None = None
    """A hash of what the verdicts depend on besides the commits, such as v2r's own version."""
    advice: str | None = None
    """What the user must do to get the branch, if anything."""
    seconds: float = 0
    is_cut_over: bool = Field(default=False, exclude=True)
    """Filled in from the repository each time that a run is read."""

    @property
    def report(self) -> Path:
        return self.folder / "report" / "index.html"

    @property
    def errors(self) -> list[Diagnostic]:
        """Those that no accepted page answers for."""
        accepted = {
            each for page in self.pages if page.status == "accepted" for each in page.errors
        }
        found = (each for each in self.diagnostics if each.severity == "error")
        return [each for each in found if each not in accepted]

    @property
    def outdated(self) -> list[PageResult]:
        """The pages that an earlier v2r verified, by laxer checks than today's."""
        verified = (page for page in self.pages if page.status == "verified")
        return [page for page in verified if page.verdict and page.verdict.is_outdated]

    @property
    def needs_attention(self) -> bool:
        pages = any(page.needs_attention for page in self.pages)
        return pages or bool(self.errors) or not self.head

    def document(self) -> dict[str, Any]:
        return {
            "run": self.id,
            "source": self.source,
            "branch": self.branch,
            "commit": self.head,
            "app_dir": str(self.app_dir),
            "report": str(self.report),
            "vue_dist": self.original and str(self.original.dist),
            "react_dist": self.react_dist and str(self.react_dist),
            "pages": [page.document() for page in self.pages],
            "diagnostics": [each.model_dump() for each in self.diagnostics],
            "notes": [*self.notes, *filter(None, [self.advice])],
            "seconds": self.seconds,
        }


class Failure(BaseModel, frozen=True):
    """A repository, among several, that could not be migrated."""

    source: str
    error: str
    cure: str


def tally(pages: list[PageResult]) -> str:
    """Such as "8 of 10 pages verified, 2 needs review"."""
    counts = Counter(page.status for page in pages)
    verified = counts.pop("verified", 0)
    others = (f"{count} {status.replace('_', ' ')}" for status, count in sorted(counts.items()))
    waiting = sum(page.waiting for page in pages)
    sign_off = [f"{waiting} waiting for sign-off"] if waiting else []
    return ", ".join([f"{verified} of {len(pages)} pages verified", *others, *sign_off])
