"""What people decide about pages. A stored run never changes: decisions are laid over it."""

import getpass
import hashlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from math import ceil

from v2r.environments.git.command import try_git
from v2r.records.runs import Records
from v2r.specs.errors import V2RError
from v2r.specs.run import Decision, Outcome, PageResult, Run

LONGEST_REASON = 2000
_CHANGED = "A run has changed this page since you opened it."
_LOOK_AGAIN = "Look at it again."


def reviewed(run: Run, records: Records) -> Run:
    """The run as it stands after the decisions so far."""
    decisions, sample = records.decisions(run.source), _spot_checks(run)
    pages = []
    for judged in run.pages:
        own = [each for each in decisions if each.page == judged.id]
        page = judged.model_copy(update={"decisions": own})
        decision, is_verified = page.decision, page.status == "verified"
        if not decision:
            page.waiting = is_verified and run.spec.risk == "high"
            page.spot_check = page.id in sample and not page.waiting
        elif decision.outcome == "accepted":
            page.status = "verified" if is_verified else "accepted"
        elif is_verified:
            page.status, page.reason = "needs_review", str(decision)
        pages.append(page)
    return run.model_copy(update={"pages": pages})


def state_of(page: PageResult) -> str:
    """Changes with all that a reviewer must have seen: the evidence, the code, the decisions."""
    return f"{page.id} {page.fingerprint} {page.basis} {len(page.decisions)}"


def current(run: Run, records: Records) -> Run:
    """The run's last result, with its decisions."""
    return reviewed(records.load(run.id, finished=True) or run, records)


def require_latest(run: Run, records: Records) -> None:
    if (latest := records.latest(run.source)) not in (None, run.id):
        raise V2RError(
            f"The run {latest} has replaced {run.id}.", f"Decide there: v2r review --run {latest}"
        )


def decide(
    run: Run, records: Records, seen: Sequence[str], outcome: Outcome, who: str, why: str
) -> None:
    """Record one decision for each page, or none at all. `seen` holds their `state_of`."""
    who, why = who.strip() or reviewer(run), why.strip()
    if not why or len(why + who) > LONGEST_REASON:
        raise V2RError(
            "A decision needs its reason.", f"Give one of at most {LONGEST_REASON} characters."
        )
    when = datetime.now(UTC).replace(microsecond=0)

    def make() -> Iterator[Decision]:
        require_latest(run, records)
        now = current(run, records)
        for state in dict.fromkeys(seen):
            page = page_in(now, state)
            if not page.fingerprint:
                raise V2RError(
                    f"There is nothing to decide on {page.route}: "
                    f"{page.reason or f'it is {page.status}'}",
                    "Only a page of a React app that builds, inside the spec's scope, "
                    "can be decided. `v2r verify` compares one that a run has passed over.",
                )
            held = page.decision
            # A form that is sent twice, or a command that is run twice, decides once.
            if held and (held.outcome, held.who, held.why) == (outcome, who, why):
                continue
            _require_unchanged(page, state)
            yield Decision(
                page=page.id,
                fingerprint=page.fingerprint,
                basis=page.basis,
                outcome=outcome,
                who=who,
                when=when,
                why=why,
            )

    records.add_decisions(run.source, make)


def page_in(run: Run, state: str) -> PageResult:
    if page := next((each for each in run.pages if state.startswith(f"{each.id} ")), None):
        return page
    raise V2RError(_CHANGED, _LOOK_AGAIN)


def _require_unchanged(page: PageResult, state: str) -> None:
    if state.rpartition(" ")[0] != state_of(page).rpartition(" ")[0]:
        raise V2RError(_CHANGED, _LOOK_AGAIN)
    if state != state_of(page):
        news = "".join(f" {each}" for each in page.decisions[-1:])
        raise V2RError(f"{page.route} was decided since you opened it.{news}", _LOOK_AGAIN)


def reviewer(run: Run) -> str:
    """The name under which this user commits, else their login."""
    return try_git(run.checkout or run.folder, "config", "user.name") or getpass.getuser()


def _spot_checks(run: Run) -> set[str]:
    """Seeded by the app, so that later runs offer the same pages."""
    verified = [page.id for page in run.pages if page.status == "verified"]
    verified.sort(key=lambda page: hashlib.sha256(f"{run.branch} {page}".encode()).digest())
    return set(verified[: ceil(round(len(verified) * run.spec.acceptance.spot_check, 6))])
