"""What is printed of a suite's result."""

from v2r.cli.terminal import say, say_list
from v2r.specs.scores import Comparison, SuiteResult, figures


def show_result(result: SuiteResult, comparison: Comparison | None) -> None:
    rows = [(task.name, task.score, [task]) for task in result.tasks] + [("All", "", result.tasks)]
    width = max(len(name) for name, _, _ in rows) + 1
    columns = "passed  pass@1  pass@n  verified  no Vue  to people  violations    cost    time"
    say(f"{'':{width}}  {columns}", "bold")
    for name, score, tasks in rows:
        found = figures(tasks)
        first, *_, last = [*found["pass_at"].values()] * 2
        shares = (first, last, found["verified"], found["free_of_vue"], found["handed_to_people"])
        cells = [
            *(score, *("-" if share is None else f"{share:.0%}" for share in shares)),
            *(f"{found['violations']:g}", f"${found['usd']:.2f}", f"{found['seconds']:.0f} s"),
        ]
        widths = (8, 8, 8, 10, 8, 11, 12, 8, 8)
        say(f"{name:{width}}" + "".join(map(str.rjust, cells, widths)))
    say()
    for task in result.tasks:
        said = (line for trial in task.trials for line in (trial.error, *trial.failures) if line)
        say_list(task.name, [*dict.fromkeys(said)], "red")
    used = [result.versions, *(task.versions for task in result.tasks)]
    versions = dict.fromkeys(f"{name} {value}" for each in used for name, value in each.items())
    say(f"Versions: {', '.join(versions)}")
    if comparison:
        show_comparison(comparison)


def show_comparison(comparison: Comparison) -> None:
    say_list("Changed", comparison.notes)
    say_list("Better", comparison.improvements, "green")
    say_list("Worse", comparison.regressions, "red")
    say("Regressed." if comparison.regressions else "No regression.", "bold")
