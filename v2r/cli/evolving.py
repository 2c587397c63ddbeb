"""The commands that learn from what migrations leave behind."""

import getpass
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from v2r.cli.arguments import DEFAULT_JOBS, AsJson, Jobs, RunName
from v2r.cli.evaluating import DEFAULT_SUITE, TrialCount
from v2r.cli.terminal import progress, say, say_json, say_list
from v2r.specs.errors import V2RError


def evolve(
    suite: Annotated[Path, Argument(help="The suite that judges a change.")] = DEFAULT_SUITE,
    propose: Annotated[bool, Option("--propose", help="Have Claude propose a change.")] = False,
    model: Annotated[
        str | None, Option(help="The model that proposes. Default: the strong one.")
    ] = None,
    change: Annotated[Path | None, Option(help="A diff of your own to try.")] = None,
    mends: Annotated[list[str] | None, Option(help="A task that it will mend.")] = None,
    why: Annotated[str, Option(help="Your reason, for the record.")] = "",
    trials: TrialCount = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Rank the causes of failure, or try one change to a prompt, skill or lesson."""
    if not (propose or change or mends):
        return _show_causes(as_json)
    if propose == bool(change) or bool(change) != bool(mends):
        raise V2RError(
            "A change needs one author and a prediction.",
            "Pass --propose, or else --change DIFF with --mends TASK.",
        )
    from v2r.flows.evaluation import evolution
    from v2r.flows.evaluation.changes import read_change
    from v2r.flows.evaluation.suites import Evaluation, open_suite

    open_suite(suite, mends or ())
    with progress() as show:
        evaluation = Evaluation(suite.resolve(), open_suite(suite), show, jobs, trials)
        guidance = evolution.guidance_of(evaluation)
        if change and mends:
            own = evolution.Proposal(read_change(change, guidance), mends, why, getpass.getuser())
            experiment, folder = evolution.evolve(evaluation, lambda _before: own)
        else:
            from v2r.flows.evaluation.proposer import ask_claude
            from v2r.migrators.agent.model.access import api_key
            from v2r.specs.roles import STRONG_MODEL

            api_key()
            experiment, folder = evolution.evolve(
                evaluation, partial(ask_claude, evaluation, model or STRONG_MODEL)
            )
    if as_json:
        say_json(experiment.model_dump(mode="json") | {"record": str(folder)})
    else:
        say(f"{experiment.file} was to mend {', '.join(experiment.mends)}. {experiment.why}")
        say_list("Against it", experiment.reasons, "red")
        say(f"The change is {experiment.outcome}. Record: {folder}", "bold")
    raise Exit(int(experiment.outcome != "kept"))


def audit(run: RunName = None, as_json: AsJson = False) -> None:
    """List what a migration has left lying around. It changes nothing."""
    from v2r.flows.evaluation.audit import audit as find_unused
    from v2r.flows.runs import find_run

    findings = find_unused(find_run(run, finished=True))
    if as_json:
        say_json({"findings": [each._asdict() for each in findings]})
    else:
        for kind in dict.fromkeys(each.kind for each in findings):
            lines = [f"{each.place}: {each.detail}" for each in findings if each.kind == kind]
            say_list(kind.capitalize(), lines)
        say(f"Findings: {len(findings)}", "bold")
    raise Exit(int(bool(findings)))


def _show_causes(as_json: bool) -> None:
    from v2r.environments.paths import state_home
    from v2r.flows.evaluation.causes import ranked_causes

    groups = ranked_causes(state_home())
    if as_json:
        say_json({"causes": [each.model_dump() for each in groups]})
        return
    for group in groups:
        title = f"{group.cause}: {group.symptom} (pages: {len(group.pages)}, ${group.usd:.2f})"
        say_list(title, [*group.pages[:3], *group.decisions[:3]])
    say("Next: v2r eval add ROUTE, then v2r evolve --propose" if groups else "Nothing has failed.")
