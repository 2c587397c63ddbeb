"""What people decide. A stored run never changes: decisions are laid over it."""

import getpass
import hashlib
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

from v2r.environments.git.command import try_git
from v2r.records.runs import Records
from v2r.specs.errors import V2RError
from v2r.specs.run import Decision, Outcome, PageResult, Run, short_hash

LONGEST_REASON = 2000
_CHANGED = "A run has changed this page since you opened it."
_LOOK_AGAIN = "Look at it again."


class _Seen(NamedTuple):
    """All that a reviewer must have seen: the evidence, the code, and what others decided."""

    page: str
    version: str
    decisions: str
    findings: tuple[str, ...] | None

    @classmethod
    def of(cls, page: PageResult, findings: tuple[str, ...] | None) -> "_Seen":
        about = [e for e in page.decisions if not findings or any(map(e.covers, findings))]
        return cls(page.id, short_hash(page.fingerprint, page.basis), str(len(about)), findings)

    @classmethod
    def read(cls, state: str) -> "_Seen":
        if len(words := state.split(" ")) < 3:
            raise V2RError(_CHANGED, _LOOK_AGAIN)
        return cls(words[0], words[1], words[2], tuple(words[3:]) or None)


def state_of(page: PageResult, findings: tuple[str, ...] | None = None) -> str:
    """Names some of a page's findings, or the whole page, as they are now."""
    return " ".join([*_Seen.of(page, findings)[:3], *(findings or ())])


def reviewed(run: Run, records: Records) -> Run:
    """The run as it stands after the decisions so far."""
    decisions, sample = defaultdict(list), _spot_checks(run)
    for each in records.decisions(run.source):
        decisions[each.page].append(each)
    pages = [e.model_copy(update={"decisions": decisions[e.id], "upheld": []}) for e in run.pages]
    _uphold(pages)
    for page in pages:
        decision, is_verified = page.decision, page.status == "verified"
        if not decision:
            page.waiting = is_verified and run.spec.risk == "high"
            page.spot_check = page.id in sample and not page.waiting
        elif decision.outcome == "accepted":
            page.status = "verified" if is_verified else "accepted"
        elif is_verified:
            page.status, page.reason = "needs_review", str(decision)
    return run.model_copy(update={"pages": pages})


def _uphold(pages: list[PageResult]) -> None:
    """A difference that pages share is decided once, and outlasts edits to some of those pages.

    While one of them is wholly unchanged, so is the code that makes the difference. On the others
    it is the very same difference, and the browser has compared the rest.
    """
    standing = {
        (each.id, each.findings)
        for page in pages
        for each in page.decisions
        if each.outcome == "accepted" and each.findings
        if not page.has_lapsed(each) and not page.is_undone(each)
    }
    for page in (each for each in pages if each.decisions and each.verdict and each.fingerprint):
        assert page.verdict
        differences = {
            key: words for e in page.verdict.frames for key, words in e.differences.items()
        }
        is_compared_whole = not any(words.startswith("step: ") for words in differences.values())
        shown = {*map(short_hash, differences)} if is_compared_whole else set()
        lapsed = [each for each in page.decisions if page.has_lapsed(each)]
        failing = {
            each.id
            for each in lapsed
            if (each.id, each.findings) not in standing
            # Only differences: an error or a missing baseline leaves the rest unseen.
            or not shown.issuperset(each.findings or ())
        }
        page.upheld = sorted({each.id for each in lapsed} - failing)


def current(run: Run, records: Records) -> Run:
    """The run's last result, with its decisions."""
    return reviewed(records.load(run.id, finished=True) or run, records)


def require_latest(run: Run, records: Records) -> None:
    if (latest := records.latest(run.source)) not in (None, run.id):
        raise V2RError(
            f"The run {latest} has replaced {run.id}.", f"Decide there: v2r review --run {latest}"
        )


def decide(
    run: Run, records: Records, states: Sequence[str], outcome: Outcome, who: str, why: str
) -> str:
    """Record a decision for each of these results of `state_of`, or none at all. Gives its id."""
    who, why = who.strip() or reviewer(run), why.strip()
    if not why or len(why + who) > LONGEST_REASON:
        raise V2RError(
            "A decision needs its reason.", f"Give one of at most {LONGEST_REASON} characters."
        )
    if not states:
        raise V2RError("Nothing is chosen.", "Choose what the decision is about.")
    ids = [secrets.token_hex(4)]
    word = {"outcome": outcome, "who": who, "when": _now(), "why": why, "group": ids[0]}

    def make() -> Iterator[Decision]:
        require_latest(run, records)
        now = current(run, records)
        for seen in map(_Seen.read, dict.fromkeys(states)):
            page = page_in(now, seen.page)
            _require_decidable(page)
            held = [page.decision_on(each) for each in seen.findings or [None]]
            # A form that is sent twice, or a command that is run twice, decides once.
            if all(e and (e.outcome, e.who, e.why) == (outcome, who, why) for e in held):
                ids.extend(each.id for each in held if each)
                continue
            _require_unchanged(page, seen)
            ids.append(ids[0])
            about = {"page": page.id, "fingerprint": page.fingerprint, "basis": page.basis}
            yield Decision.model_validate(word | about | {"findings": seen.findings})

    records.add_decisions(run.source, make)
    return ids[0] if ids[0] in ids[1:] else ids[-1]


def undo(run: Run, records: Records, name: str, who: str, only: Collection[str] = ()) -> None:
    """Withdraw the decision with this id, on all its pages or `only` on some."""
    word = {"outcome": "undone", "who": who.strip() or reviewer(run), "when": _now(), "group": name}

    def make() -> Iterator[Decision]:
        require_latest(run, records)
        pages = (each for each in current(run, records).pages if not only or each.id in only)
        named = [(page, each) for page in pages for each in page.decisions if each.id == name]
        if not named:
            raise V2RError(f"There is no decision {name}.", "`v2r review list` shows them.")
        for page, each in named:
            if not page.is_undone(each):
                yield each.model_copy(update=word | {"why": f"{each.outcome}, “{each.why}”"})

    records.add_decisions(run.source, make)


def in_force(pages: Sequence[PageResult]) -> list[tuple[Decision, list[PageResult]]]:
    """Each decision that holds anywhere, the latest first, with the pages on which it does."""
    found: dict[str, tuple[Decision, list[PageResult]]] = {}
    for page in (each for each in pages if each.decisions):
        hashes = [*map(short_hash, page.findings)]
        held = [*map(page.decision_on, hashes), page.rejection] if hashes else [page.decision]
        for name, decision in {each.id: each for each in held if each}.items():
            found.setdefault(name, (decision, []))[1].append(page)
    return sorted(found.values(), key=lambda each: each[0].when, reverse=True)


def page_in(run: Run, name: str) -> PageResult:
    if page := next((each for each in run.pages if each.id == name), None):
        return page
    raise V2RError(_CHANGED, _LOOK_AGAIN)


def reviewer(run: Run) -> str:
    """The name under which this user commits, else their login."""
    return try_git(run.checkout or run.folder, "config", "user.name") or getpass.getuser()


def _require_decidable(page: PageResult) -> None:
    if not page.fingerprint:
        raise V2RError(
            f"There is nothing to decide on {page.route}: {page.reason or f'it is {page.status}'}",
            "Only a page of a React app that builds, inside the spec's scope, "
            "can be decided. `v2r verify` compares one that a run has passed over.",
        )


def _require_unchanged(page: PageResult, seen: _Seen) -> None:
    now = _Seen.of(page, seen.findings)
    if seen.version != now.version:
        raise V2RError(_CHANGED, _LOOK_AGAIN)
    if seen != now:
        news = "".join(f" {each}" for each in page.decisions[-1:])
        raise V2RError(f"{page.route} was decided since you opened it.{news}", _LOOK_AGAIN)


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _spot_checks(run: Run) -> set[str]:
    """Seeded by the app, so that later runs offer the same pages."""
    verified = [page.id for page in run.pages if page.status == "verified"]
    verified.sort(key=lambda page: hashlib.sha256(f"{run.branch} {page}".encode()).digest())
    return set(verified[: ceil(round(len(verified) * run.spec.acceptance.spot_check, 6))])
