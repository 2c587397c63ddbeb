"""The coder/validator loop, as far as it goes without a browser."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce

from v2r.flows.units.coder import Draft, write_draft
from v2r.flows.units.gates import Gated, Gates
from v2r.migrators.project import Project
from v2r.specs.builds import Build
from v2r.specs.plan import PlannedPage
from v2r.specs.spec import Scope


@dataclass(frozen=True)
class Attempt:
    draft: Draft
    gated: Gated


def attempt(
    project: Project, build: Build, scope: Scope, gates: Gates, demote: Collection[str]
) -> Attempt:
    """Write the app, and replace each file that breaks the build until none does."""
    draft = write_draft(project, build, scope, demote)
    while True:
        gated = gates.check(draft.files)
        contained = reduce(Draft.without, gated.build, draft)
        if contained is draft:
            return Attempt(draft, gated)
        draft = contained


def suspects(page: PlannedPage, draft: Draft, *, own_only: bool) -> set[str]:
    """The page's components whose simple shape might be why it differs."""
    sources = [*page.components, *page.files] if own_only else page.uses
    shapes = {source: result.shape for source, result in draft.results.items()}
    return {source for source in sources if shapes.get(source) in ("function", "hooks")}
