"""What to run once a run has ended."""

import shlex

from v2r.specs.run import Run


def next_command(run: Run) -> str:
    if run.is_cut_over:
        return f"{run.branch} is cut over: merge it, or go back with `v2r finalize --undo`"
    if not run.head or any(page.status == "pending" for page in run.pages):
        return f"run the same `v2r migrate {shlex.quote(run.source)}` again to go on"
    if any(page.needs_attention for page in run.pages):
        return f"v2r review --run {run.id}"
    if run.errors or run.advice or not run.checkout:
        return f"v2r report --run {run.id}"
    steps = f"git switch {run.branch} && cd react && npm install && npm run dev"
    return f"cd {shlex.quote(run.source)} && {steps}"
