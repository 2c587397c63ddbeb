"""Turns failing pages into tasks for Claude, and their results into evidence."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.faults import baseline_errors, errors_reaching
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.agent.governance.policy import protection
from v2r.migrators.agent.workspace import REACT, BothApps
from v2r.migrators.project import Project
from v2r.specs.plan import Plan, PlannedPage
from v2r.specs.repairs import Evidence, Task
from v2r.specs.run import PageResult
from v2r.specs.scenarios import describe
from v2r.specs.spec import Spec

_MOST_LISTED = 12


def why_no_repair(
    page: PlannedPage, result: PageResult, draft: Draft, versions: Versions
) -> str | None:
    """A model is not paid to work on what no change to the React code can get verified."""
    if conflicts := [each for each in result.errors if each.code == "merge-conflict"]:
        return f"a person must settle the conflict in {conflicts[0].file}"
    project = versions.original.project
    lasting = [
        *draft.as_mended({}).diagnostics,
        *baseline_errors(versions.original.build, project, draft),
    ]
    if errors := errors_reaching(page, lasting, project):
        return f"no change to the React code clears {errors[0].code} in {errors[0].file}"
    if not versions.targets.urls(page) or (
        result.verdict and result.verdict.status == "unverified"
    ):
        return "the browser has no baseline to judge a repair by"
    return None


def kept_as_vue(draft: Draft, files: Mapping[str, bytes]) -> list[str]:
    """The components that `files` still run on the bridge, though their pages may be verified."""
    return [
        source
        for source, result in draft.results.items()
        if source.endswith(".vue") and source in result.files and result.diagnostics
        if source in files or b"TODO(v2r)" in files.get(result.output, b"")
    ]


def as_failure(result: PageResult, draft: Draft, kept: str) -> PageResult:
    """For a repair, what keeps a component as Vue is an error."""
    errors = [*draft.results[kept].diagnostics, *result.errors]
    update = {"status": "needs_review", "errors": errors, "reason": str(errors[0])}
    return result.model_copy(update=update)


def unit_of(result: PageResult) -> str:
    return next(_blamed(result), result.route)


def first_in_line(units: Collection[str], plan: Plan | None) -> list[str]:
    """What pages share comes before what uses it, whose failures it may well explain."""
    waiting: set[str] = set()
    ready = []
    for shared in plan.shared if plan else []:
        failing = [each for each in units if each in shared.files]
        if waiting.isdisjoint(shared.needs):
            ready += failing
        if failing or not waiting.isdisjoint(shared.needs):
            waiting.add(shared.id)
    return ready or [each for each in units if plan and each in plan.shell] or list(units)


def task_for(
    page: PlannedPage,
    results: list[PageResult],
    *,
    draft: Draft,
    project: Project,
    app: BothApps,
    spec: Spec,
    hint: str | None,
    is_optional: bool = False,
) -> Task:
    """`results` are of the pages that share a cause, the first being that of `page`."""
    lead = results[0]
    blamed = [each for each in _blamed(lead) if each in draft.results]
    inputs = list(dict.fromkeys([*blamed, *page.components, *page.files]))
    # An error that names no source, such as a failed command, can stem from any file.
    is_anywhere = any(each.file not in draft.results for each in lead.errors)
    imported = (each.target or "" for source in page.uses for each in project.imports(source))
    related = app.vue.paths if is_anywhere else [*page.uses, *imported]
    is_traced = bool(blamed) or lead.status == "verified"
    return Task(
        unit=unit_of(lead),
        route=page.route,
        goal=f"Make the page {page.route} of the React app look and behave as in the Vue app.",
        pages=[each.id for each in results],
        inputs=inputs,
        outputs=_writable(inputs, app) if is_traced else [],
        related=_writable(related, app),
        constraints=[
            "Change only the output files. Each may get a new stylesheet of the same name.",
            "Add no package, host, picture, raw HTML or comment that switches a check off.",
            "Keep every handler of the Vue source, under its name.",
            "Remove a TODO(v2r) only once nothing in its module runs as Vue.",
        ],
        acceptance=[
            "Lint, the build and the unit tests pass.",
            *(f"`{command}` passes." for command in spec.acceptance.commands),
            "The browser finds no difference at any checkpoint of the page.",
            "No other page gets worse.",
            "All changed or removed code has run in the browser, or a person allows it.",
        ],
        risk=spec.risk,
        evidence_required=[
            "The browser's verdict on the changed code",
            "The validator's reading of the change",
            *(["A person's sign-off"] if spec.risk == "high" else []),
        ],
        hint=hint,
        is_optional=is_optional,
    )


def evidence_of(result: PageResult) -> Evidence:
    verdict = result.verdict
    difference = verdict and verdict.difference
    aspect = difference.aspect if difference else ""
    is_unjudged = not result.errors and result.status == "unverified"
    return Evidence(
        passed=result.status == "verified",
        summary=result.reason or "Every gate passes, and the browser finds no difference.",
        details=[*map(str, result.errors[1:_MOST_LISTED]), *_seen(result)],
        kind=result.errors[0].code if result.errors else aspect,
        cause="verifier" if is_unjudged else "model",
        shots=verdict.shots if verdict else None,
        checkpoints=[frame.shots for frame in verdict.frames] if verdict else [],
    )


def _blamed(result: PageResult) -> Iterator[str]:
    yield from (error.file for error in result.errors)
    difference = result.verdict and result.verdict.difference
    if difference and difference.vue_source:
        yield difference.vue_source.file


def _writable(sources: Iterable[str], app: BothApps) -> list[str]:
    """The branch's files that stand for these Vue files, in the same order."""
    order = {source: n for n, source in enumerate(sources) if app.scope.covers_source(source)}
    found = (path for each in sorted(app.react) if app.origin(path := REACT + each) in order)
    allowed = (path for path in found if not protection(app, path))
    return sorted(allowed, key=lambda path: order[app.origin(path)])


def _seen(result: PageResult) -> Iterator[str]:
    if not (result.verdict and (found := result.verdict.difference)):
        return
    steps = ", ".join(map(describe, found.steps)) or "none"
    yield f"First difference at {found.url}, {found.viewport}. Steps: {steps}"
    yield from (f"{found.aspect}: {found.detail}", *found.also)
    yield from [f"Element: {found.element}"] if found.element else []
    for name, (vue, react) in found.styles.items():
        yield f"Style {name}: {vue} in Vue, {react} in React"
    yield from (f"Look at {place}" for place in (found.vue_source, found.react_source) if place)
    yield from (f"Error in React: {error}" for error in found.errors[:_MOST_LISTED])
    differing = [(n, frame) for n, frame in enumerate(result.verdict.frames) if frame.differences]
    for number, frame in differing[:_MOST_LISTED]:
        step = describe(frame.step) if frame.step else f"load {frame.url}"
        persona = f" as {frame.persona}" if frame.persona else ""
        yield f"Checkpoint {number}{persona}, {step}: {'; '.join(frame.differences.values())}"
