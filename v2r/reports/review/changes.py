"""What a command or a decision has changed, in a few sentences."""

from collections import defaultdict
from collections.abc import Collection

from v2r.reports.wording import routes_of
from v2r.specs.run import PageResult, Run


def what_changed(before: Run, after: Run, asked: Collection[str]) -> str:
    """`asked` has the ids of the pages that it was about. They are named even if they stay."""
    earlier = {page.id: page for page in before.pages}
    groups: defaultdict[str, list[PageResult]] = defaultdict(list)
    for page in after.pages:
        then, status = earlier.get(page.id), _standing(page)
        if not then or _standing(then) != status:
            groups[f"Now {status}"].append(page)
        elif then.findings.keys() != page.findings.keys():
            groups[f"Still {status}, with other findings"].append(page)
        elif page.id in asked:
            groups[f"Still {status}"].append(page)
    return " ".join(f"{words}: {routes_of(groups[words])}." for words in sorted(groups))


def what_was_judged(before: Run, after: Run) -> str:
    same = ", the same commit as before" if after.head == before.head else ""
    return f"Judged {after.branch} at {(after.head or '')[:10]}{same}."


def _standing(page: PageResult) -> str:
    words = "in need of review" if page.status == "needs_review" else page.status
    return "waiting for sign-off" if page.waiting else words
