"""Why a cut-over should not be made yet. Each objection has its own cure, and its own waiver."""

import shlex
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from v2r.environments.git.branches import pushed_by_others
from v2r.environments.git.command import git
from v2r.environments.git.repository import Repository
from v2r.flows.shipping.cut_over import commits_missing_from
from v2r.reports.review.queue import review_queue
from v2r.reports.wording import first_line, routes_of
from v2r.specs.errors import V2RError
from v2r.specs.run import Run

Waiver = Literal[
    "open-pages", "skipped-pages", "errors", "unjudged", "behind", "other-build", "mock-data"
]
WAIVERS: tuple[Waiver, ...] = get_args(Waiver)
_MOST_LISTED = 10


@dataclass(frozen=True)
class Objection:
    waiver: Waiver
    cause: str
    cure: str

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


def require_none(objections: list[Objection], waived: Collection[str]) -> None:
    if not (standing := [each for each in objections if each.waiver not in waived]):
        return
    more = len(standing) - _MOST_LISTED
    lines = [f"{each.cause}\n  {each.cure}" for each in standing[:_MOST_LISTED]]
    flags = " ".join(dict.fromkeys(f"--allow {each.waiver}" for each in standing))
    raise V2RError(
        "\n".join([*lines, *([f"There are {more} more."] if more > 0 else [])]),
        f"The branch is unchanged. To cut over all the same, pass {flags}.",
    )


def objections_to(run: Run, repository: Repository, start: str) -> list[Objection]:
    """`start` is the commit that would be cut over."""
    return [*_unjudged(run, repository, start), *_open(run)]


def _open(run: Run) -> Iterator[Objection]:
    for item in (each for each in review_queue(run) if not each.is_optional):
        status = "waiting for sign-off" if item.lead.waiting else item.lead.status
        are = "are" if item.pages[1:] else "is"
        cause = f"{routes_of(item.pages)} {are} open: {status}. {first_line(item.cause)}"
        accept = f" Or accept it: `v2r review accept {item.id} --reason TEXT`."
        can_accept = item.can_be_decided and item.id not in item.cure
        yield Objection("open-pages", cause, item.cure + accept * can_accept)
    if pending := [page for page in run.pages if page.status == "pending"]:
        cause = f"The run has not reached {routes_of(pending)}."
        yield Objection("open-pages", cause, f"Run: {_migrate(run)}")
    if skipped := [page for page in run.pages if page.status == "skipped"]:
        cause = f"The spec's scope leaves out {routes_of(skipped)}, so nothing has judged that."
        yield Objection("skipped-pages", cause, f"Widen the scope, and run: {_migrate(run)}")
    charged = {error for page in run.pages for error in page.errors}
    for error in (each for each in run.errors if each not in charged):
        cure = "Mend it on the branch, commit, and run: v2r verify"
        yield Objection("errors", first_line(str(error)), cure)


def _unjudged(run: Run, repository: Repository, start: str) -> Iterator[Objection]:
    between = (str(run.head), start, "--", repository.subfolder or ".")
    edited = git(repository.git_dir, "diff-tree", "-r", "--name-only", *between).splitlines()
    if edited or pushed_by_others(repository):
        files = f" ({', '.join(edited[:3])}{', …' * bool(edited[3:])})" if edited else ""
        cause = f"{run.branch} has changed since it was judged{files}."
        yield Objection("unjudged", cause, "Run: v2r verify")
    if run.outdated:
        cause = "An earlier v2r verified the pages, by laxer checks."
        yield Objection("unjudged", cause, f"Run: {_migrate(run)}")
    if missing := commits_missing_from(start, repository):
        cause = f"{run.branch} lacks {missing} later commits of the Vue app."
        yield Objection("behind", cause, f"Run: {_migrate(run)}")


def _migrate(run: Run) -> str:
    return f"v2r migrate {shlex.quote(run.source)}"
