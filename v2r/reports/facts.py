"""What the first screen, the terminal and the summary say of a run, beside its pages."""

from v2r.reports.wording import counted, routes_of
from v2r.specs.run import Run


def facts_of(run: Run) -> list[str]:
    """A sentence each."""
    facts = []
    if made_up := [e for e in run.pages if e.status == "verified" and "made up" in e.data]:
        facts.append(
            f"Verified on made-up answers: {counted(made_up, 'page')}. "
            "That shows that both apps treat the same data alike, not that it is realistic."
        )
    if run.vue_kept_by:
        more = f" (and {len(run.vue_kept_by) - 1} more)" if run.vue_kept_by[1:] else ""
        facts.append(f"Vue is in the bundle: {run.vue_kept_by[0].rstrip('.')}{more}.")
    elif run.vue_kept_by is not None:
        facts.append("No Vue is in the bundle.")
    if run.plain:
        facts += [run.plain.sentence, *(each.sentence for each in run.plain.services)]
    if run.suite:
        facts.append(run.suite.summary)
    if run.added_routes:
        facts.append(f"Only in React: {routes_of(run.added_routes)}.")
    return facts
