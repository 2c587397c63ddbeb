"""What a run has found so far. The report, the summary and `--json` are all made from this."""

import hashlib
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from v2r.specs.answers import DataSource
from v2r.specs.builds import Build
from v2r.specs.end_to_end import SuiteResult
from v2r.specs.evidence import Verdict
from v2r.specs.libraries import LibraryOutcome
from v2r.specs.plain import PlainShare
from v2r.specs.plan import Plan
from v2r.specs.scenarios import Scenarios
from v2r.specs.spec import Spec
from v2r.specs.translation import Diagnostic

Status = Literal["verified", "needs_review", "unverified", "accepted", "skipped", "pending"]
Outcome = Literal["accepted", "rejected", "undone"]


def short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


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
    findings: tuple[str, ...] | None = None
    """The hashes of the keys of the findings that it is about. None for the whole page."""
    group: str | None = None
    """Shared by what was decided in one go, and by what undoes that."""

    @property
    def id(self) -> str:
        return self.group or short_hash(self.when.isoformat(), self.who, self.why, self.outcome)

    def covers(self, finding: str | None) -> bool:
        return self.findings is None or finding in self.findings

    def __str__(self) -> str:
        return f"{self.outcome.title()} by {self.who}, {self.when:%Y-%m-%d %H:%M} UTC: {self.why}"


class Listing(BaseModel, frozen=True):
    """A Vue source, and the module that replaces it on the branch. Either text can be empty."""

    vue: str
    output: str
    react: str


class Origin(BaseModel, frozen=True):
    """Lines on the branch that cause a difference."""

    kind: Literal["edit", "rule", "stack"]
    file: str
    line: int
    last_line: int
    why: str
    source: str | None = None
    """The Vue file that `file` comes from."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" + f"-{self.last_line}" * (self.last_line > self.line)

    def __str__(self) -> str:
        return f"{self.place}: {self.why}"


class AddedRoute(BaseModel, frozen=True):
    """A route that only the React app has. It is opened, and compared with nothing."""

    route: str
    url: str
    errors: list[str] = []


class Download(BaseModel, frozen=True):
    """The bytes of a build's scripts and stylesheets, each compressed with gzip."""

    first: int
    """Those that its HTML page names."""
    total: int


def error_key(error: Diagnostic) -> str:
    return f"{error.code} {error.file} {error.message}"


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

    passed_at: str | None = None
    """The last commit at which it was verified, if it is not now."""

    # These are filled in from the decisions each time that a run is read.
    decisions: list[Decision] = []
    upheld: list[str] = []
    """The ids of the accepted differences that stand, although this page's code has changed."""
    waiting: bool = False
    """Verified, but the spec's high risk wants a person's word."""
    spot_check: bool = False

    @property
    def coverage(self) -> float | None:
        measured = self.verdict and self.verdict.coverage
        return round(measured.share, 4) if measured else None

    @property
    def data(self) -> list[DataSource]:
        return self.verdict.data if self.verdict else []

    @property
    def checkpoints(self) -> int:
        return len(self.verdict.frames) if self.verdict else 0

    @property
    def needs_attention(self) -> bool:
        return self.waiting or self.status not in ("verified", "accepted", "skipped")

    @property
    def decision(self) -> Decision | None:
        """The one in force: any finding's rejection, or the last acceptance once all have one."""
        if not self.decisions:
            return None
        each = [self.decision_on(short_hash(key)) for key in self.findings]
        held = [*filter(None, each or [self.decision_on(None)])]
        rejections = [decision for decision in held if decision.outcome == "rejected"]
        standing = rejections or (held if all(each) else [])
        return self.rejection or max(standing, key=self.decisions.index, default=None)

    @property
    def rejection(self) -> Decision | None:
        """Of the whole page. To accept one of its differences does not answer that."""
        whole = self.decision_on(None)
        return whole if whole and whole.outcome == "rejected" else None

    def decision_on(self, finding: str | None) -> Decision | None:
        """The one in force for the hash of a finding's key, or with None for the whole page."""
        about = [e for e in self.decisions[::-1] if e.covers(finding) and not self.is_undone(e)]
        if about and about[0].id in self.upheld:
            return about[0]
        last = next((each for each in about if each.fingerprint == self.fingerprint), None)
        return last if last and not self.has_lapsed(last) else None

    @property
    def history(self) -> list[Decision]:
        """With one entry for what was decided in one go."""
        return [*{(each.id, each.outcome): each for each in self.decisions}.values()]

    def is_undone(self, decision: Decision) -> bool:
        return any(each.outcome == "undone" and each.id == decision.id for each in self.decisions)

    def has_lapsed(self, decision: Decision) -> bool:
        """A rejection outlasts changes that end an acceptance, such as a newer runtime."""
        has_other_basis = decision.outcome == "accepted" and decision.basis != self.basis
        has_changed = decision.fingerprint != self.fingerprint or has_other_basis
        return has_changed and decision.id not in self.upheld

    @property
    def findings(self) -> dict[str, str]:
        """All that speaks against the page, in words, under keys that other pages can share."""
        verdict = self.verdict
        found = {error_key(error): str(error) for error in self.errors}
        differences: dict[str, str] = {}
        for frame in verdict.frames if verdict else []:
            for signature, words in frame.differences.items():
                differences.setdefault(signature, words)
        if not differences and (doubt := verdict.reason if verdict else self._reason_for_no_visit):
            found[doubt] = doubt
        return found | differences

    @property
    def _reason_for_no_visit(self) -> str | None:
        is_doubted = self.status in ("unverified", "accepted") and not self.errors
        return self.reason if is_doubted else None

    def document(self) -> dict[str, Any]:
        keys = ("id", "route", "url", "status", "reason", "coverage", "bridged", "attempts", "data")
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
    """By Vue source. A file that has none goes by its own path."""
    origins: dict[str, list[Origin]] = {}
    """By the first signature of each difference, the likeliest first."""
    libraries: list[LibraryOutcome] = []
    vue_kept_by: list[str] | None = None
    """What brings Vue into the React build. None if that is not known."""
    plain: PlainShare | None = None
    added_routes: list[AddedRoute] = []
    suite: SuiteResult | None = None
    """None if the app has no end-to-end tests."""
    downloads: dict[str, Download] = {}
    """Of Vue and of React."""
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
    """Of the last command."""
    seconds_before: float = 0
    """Of the commands before it."""
    is_cut_over: bool = Field(default=False, exclude=True)
    """Filled in from the repository each time that a run is read."""

    @property
    def report(self) -> Path:
        return self.folder / "report" / "index.html"

    @property
    def total_seconds(self) -> float:
        return self.seconds_before + self.seconds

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
            "libraries": [each.model_dump() for each in self.libraries],
            "vue_kept_by": self.vue_kept_by,
            "plain": self.plain and self.plain.document(),
            "added_routes": [each.model_dump() for each in self.added_routes],
            "suite": self.suite and self.suite.model_dump(),
            "downloads": {app: each.model_dump() for app, each in self.downloads.items()},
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
