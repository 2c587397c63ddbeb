"""The commands that bring the React app to its users."""

from pathlib import Path
from textwrap import wrap
from typing import Annotated

from typer import Exit, Option

from v2r.cli.arguments import AsJson, Repo, RunName, SpecFile
from v2r.cli.terminal import progress, say, say_json, say_list
from v2r.specs.errors import V2RError


def rollout(
    out: Annotated[Path, Option(help="The folder to write to.")],
    run: RunName = None,
    vue: Annotated[Path | None, Option(help="Your own build of the Vue app.")] = None,
    react: Annotated[Path | None, Option(help="Your own build of the React app.")] = None,
    accepted: Annotated[bool, Option("--accepted", help="Accepted pages go to React too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write one site that serves verified routes from React, and the rest from Vue."""
    from v2r.flows.runs import find_run
    from v2r.flows.shipping.rollout import roll_out

    found = find_run(run, finished=True)
    with progress() as show:
        result = roll_out(found, out, show, vue=vue, react=react, with_accepted=accepted)
    if as_json:
        say_json(result.model_dump(mode="json"))
        return
    say_list("Served by React", result.react)
    say_list("Served by Vue", result.vue)
    say_list("Notes", result.notes, "yellow")
    say(f"Site:        {result.dist}\nSwitch back: {result.switch_back_list}")


def finalize(
    run: RunName = None,
    allow: Annotated[
        list[str] | None, Option(help="Waive one kind of objection, as the refusal names it.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Waive every kind.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Say what would change.")] = False,
    undo: Annotated[bool, Option("--undo", help="Revert the cut-over.")] = False,
    push: Annotated[bool, Option("--push", help="Push v2r's branch when done.")] = False,
    as_json: AsJson = False,
) -> None:
    """Commit the React app in the Vue app's place, on v2r's branch."""
    from v2r.flows.runs import find_run

    if dry_run and (undo or push):
        raise V2RError("--dry-run does not go with --undo or --push.", "Leave one out.")
    found = find_run(run, finished=True)

    from v2r.flows.shipping import finalize as cutting
    from v2r.flows.shipping.objections import WAIVERS

    if unknown := [each for each in allow or [] if each not in WAIVERS]:
        raise V2RError(f"--allow does not know {unknown[0]}.", f"It takes {', '.join(WAIVERS)}.")
    waived = WAIVERS if force else allow or []
    with progress() as show:
        result = (
            cutting.undo(found, pushing=push)
            if undo
            else cutting.finalize(found, show, waived=waived, dry_run=dry_run, pushing=push)
        )
    if as_json:
        say_json(result.model_dump(mode="json"))
    else:
        say_list("Scripts", [f"{name}: {command}" for name, command in result.scripts.items()])
        say_list("Removed", result.removed)
        say_list("Mended", result.mended)
        say_list(
            "Packages dropped", wrap(" ".join(result.dropped_packages), break_on_hyphens=False)
        )
        say_list("Still needs Vue", result.needs_vue, "yellow")
        say_list("To do", result.to_do, "red")
        say_list("Notes", result.notes)
        if result.commit:
            say(f"Branch: {result.branch} at {result.commit[:10]}")
            say(f"Next:   {'v2r migrate' if undo else 'merge it, without squashing'}", "bold")
    raise Exit(int(bool(result.to_do)))


def update(
    repo: Repo,
    spec: SpecFile = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Say what would change.")] = False,
    push: Annotated[bool, Option("--push", help="Push the update's branch when done.")] = False,
    as_json: AsJson = False,
) -> None:
    """After the cut-over, update the app's runtime, kits and libraries on a new branch."""
    if dry_run and push:
        raise V2RError("--dry-run does not go with --push.", "Leave one out.")

    from v2r.flows.migration.intake import left_out, read_spec
    from v2r.flows.shipping.update import update as update_runtime

    repository, settings = read_spec(repo, spec)
    with progress() as show:
        result = update_runtime(repository, settings, show, dry_run=dry_run, pushing=push)
    result.notes += left_out(repository)
    if as_json:
        say_json(result.model_dump(mode="json"))
    else:
        changes = {"Added": result.added, "Replaced": result.replaced, "Removed": result.removed}
        for title, paths in (changes | {"Merged with your edits": result.merged}).items():
            say_list(title, paths)
        say_list("To do", result.to_do, "red")
        say_list("Notes", result.notes)
        if result.commit:
            say(f"Branch: {result.branch} at {result.commit[:10]}")
            say("Next:   run your tests on it, and merge it", "bold")
        elif not (any(changes.values()) or result.merged or result.to_do):
            say(f"The runtime is that of v2r {result.after} already.")
    raise Exit(int(bool(result.to_do)))
