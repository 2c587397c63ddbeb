"""Which pages the spec's scope leaves out."""

from v2r.specs.errors import V2RError
from v2r.specs.plan import Plan, PlannedPage
from v2r.specs.spec import Scope


def why_skipped(page: PlannedPage, scope: Scope) -> str | None:
    if not scope.covers_route(page.route):
        return "Outside scope.routes."
    outside = next((source for source in page.uses if not scope.covers_source(source)), None)
    return outside and f"It needs {outside}, which is outside the scope's paths."


def pages_in_scope(plan: Plan, scope: Scope) -> list[PlannedPage]:
    """A run with nothing to verify would look like a success, so it is refused."""
    if not plan.pages:
        raise V2RError(
            "v2r found no page in this app, neither in its source nor in its running router.",
            "`v2r plan` lists what it could not read.",
        )
    pages = [page for page in plan.pages if not why_skipped(page, scope)]
    if not pages:
        reasons = (f"  {page.route}: {why_skipped(page, scope)}" for page in plan.pages[:5])
        raise V2RError(
            "\n".join(["The spec's scope leaves out every page.", *reasons]),
            "Widen `scope`. `v2r plan` lists the routes and their files.",
        )
    return pages
