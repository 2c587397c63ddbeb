"""What a repair may do only once a person has allowed it."""

import shlex
from datetime import UTC, datetime

from v2r.records.repairs import RepairRecords
from v2r.reports.review.decisions import reviewer
from v2r.specs.errors import V2RError
from v2r.specs.repairs import Permission
from v2r.specs.run import Run


def waiting_requests(run: Run, records: RepairRecords) -> list[Permission]:
    """Once its page is mended or accepted, one waits only if the run's own repair made it."""
    routes = {page.route for page in run.pages if page.needs_attention}
    told = " ".join(line for page in run.pages for line in page.tried)
    asked = (each for each in records.permissions(run.source).all() if each.answer == "waiting")
    return [each for each in asked if each.route in routes or each.id in told]


def answer(run: Run, records: RepairRecords, name: str, who: str, *, allow: bool) -> Permission:
    """It holds for this effect in this unit of the app, until another answer replaces it."""
    shelf = records.permissions(run.source)
    if not (asked := shelf.get(name)):
        raise V2RError(f"There is no request {name}.", "`v2r review list` shows those that wait.")
    update = {
        "answer": "allowed" if allow else "refused",
        "who": who.strip() or reviewer(run),
        "when": datetime.now(UTC).replace(microsecond=0),
    }
    shelf.put(name, answered := asked.model_copy(update=update))
    return answered


def told(answered: Permission) -> list[str]:
    return [
        f"{answered.answer.title()}: {answered.effect}",
        f"To go on: v2r rerun {shlex.quote(answered.route)} --coder claude",
    ]
