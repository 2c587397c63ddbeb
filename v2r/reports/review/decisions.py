"""What people decide about pages. A stored run never changes: decisions are laid over it."""

import getpass
import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil

from v2r.environments.git import try_git
from v2r.records.runs import Records
from v2r.specs.errors import V2RError
from v2r.specs.run import Decision, Outcome, PageResult, Run

LONGEST_REASON = 2000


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


def decide(
    run: Run, records: Records, pages: Sequence[PageResult], outcome: Outcome, who: str, why: str
) -> None:
    """Record one decision for each of `pages`, or none at all."""
    who, why = who.strip() or reviewer(run), why.strip()
    if not why or len(why + who) > LONGEST_REASON:
        raise V2RError(
            "A decision needs its reason.", f"Give one of at most {LONGEST_REASON} characters."
        )
    when = datetime.now(UTC).replace(microsecond=0)
    decisions = []
    for page in pages:
        if not page.fingerprint:
            raise V2RError(
                f"There is nothing to decide on {page.route}: "
                f"{page.reason or f'it is {page.status}'}",
                "Only a page of a React app that builds, inside the spec's scope, can be decided.",
            )
        decisions.append(
            Decision(
                page=page.id,
                fingerprint=page.fingerprint,
                outcome=outcome,
                who=who,
                when=when,
                why=why,
            )
        )
    records.add_decisions(run.source, decisions)


def reviewer(run: Run) -> str:
    """The name under which this user commits, else their login."""
    return try_git(run.checkout or run.folder, "config", "user.name") or getpass.getuser()


def _spot_checks(run: Run) -> set[str]:
    """Seeded by the app, so that later runs offer the same pages."""
    verified = [page.id for page in run.pages if page.status == "verified"]
    verified.sort(key=lambda page: hashlib.sha256(f"{run.branch} {page}".encode()).digest())
    return set(verified[: ceil(round(len(verified) * run.spec.acceptance.spot_check, 6))])
