"""Checks that the React app starts, and takes out of its way what keeps it from that."""

from v2r.flows.migration.recovery.causes import Failure
from v2r.flows.migration.recovery.mending import Mender
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.faults import line_behind
from v2r.flows.migration.units.ladders import Fault, plainer, replaced
from v2r.flows.migration.units.loop import Attempt
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.libraries.names import library_at
from v2r.migrators.project.resolver import package_name
from v2r.specs.builds import Problem
from v2r.specs.evidence import Place, Startup
from v2r.specs.plan import PlannedPage
from v2r.specs.translation import Diagnostic

_MOST_STEPS = 8


def check_start(mender: Mender, page: PlannedPage, other: PlannedPage) -> Diagnostic | None:
    """The error, if the app still starts at neither page. One page can throw on its own."""
    versions = mender.versions
    first = _failure_of(versions, page, versions.adopted)
    second = first and _failure_of(versions, other, versions.adopted)
    if not (first and second) or _why(first) != _why(second):
        return None
    places = _places(versions, first, versions.adopted)
    if versions.run.spec.runtime.max_retries:
        mender.say("The React app does not start. Looking for the file at fault")
        if choices := _step_down(mender, page, first, places):
            versions.choose(choices)
            return None
        # Where the stack shows only the app's plain modules, no form of a component can help.
        is_plain = places and all(_is_plain_module(versions, each) for each in places)
        if not is_plain or versions.adopted.draft.translated_libraries:
            failure = Failure(("start", _why(first)), [page], errors=[_why(first)])
            if mender.mend([failure], versions.judge_load):
                return None
        versions.choose(versions.choices)
    sources = ((versions.adopted.draft.source_of(each.file), each) for each in places)
    source, place = next((pair for pair in sources if pair[0]), (None, None))
    why = _why(first) + (f" (react/{place})" if place else "")
    line = line_behind(place.file, place.line, versions.adopted.draft) if place else 1
    file = source or versions.original.project.entry or ""
    return diagnostic("does-not-start", file, line, why=why)


def thrown_in_modules(versions: Versions, page: PlannedPage) -> list[Place]:
    """The Vue lines of the stack of an error on loading, if all are in the app's plain modules."""
    version, draft = versions.adopted, versions.adopted.draft
    assert version.gated.dist
    startup = versions.original.verifier.startup(versions.targets.urls(page)[0], version.gated.dist)
    places = _places(versions, startup, version) if len(startup.errors) == 1 else []
    if not all(_is_plain_module(versions, each) for each in places):
        return []
    return [
        Place(file=draft.source_of(e.file) or e.file, line=line_behind(e.file, e.line, draft))
        for e in places
    ]


def _step_down(
    mender: Mender, page: PlannedPage, startup: Startup, places: list[Place]
) -> Choices | None:
    """Choices with which the app starts. One module that throws can hide the next."""
    versions, version = mender.versions, mender.versions.adopted
    for _ in range(_MOST_STEPS):
        if mender.is_late() or not (choices := _next_choices(versions, version, startup, places)):
            return None
        version = versions.trial(choices)
        if not version.gated.dist:
            return None
        if not (again := _failure_of(versions, page, version)):
            return version.draft.choices
        startup, places = again, _places(versions, again, version)
    return None


def _next_choices(
    versions: Versions, version: Attempt, startup: Startup, places: list[Place]
) -> Choices | None:
    draft = version.draft
    common = set.intersection(*({*page.uses} for page in versions.pages))
    # The outermost module is the one that was loading. Those further in only served it.
    modules = [each for each in reversed(places) if _is_plain_module(versions, each)]
    others = [e for e in places if e not in modules and not _is_ours(versions, e)]
    for place in [*others, *modules]:
        problem = Problem(message=_why(startup), file=place.file, line=place.line)
        fault = Fault(problem, "output-does-not-run", "Its translation throws as the app loads")
        if choices := plainer(draft.choices, draft, fault, versions.original.project):
            return choices
        # No page gains from the loss of a file that all of them need.
        if draft.source_of(place.file) not in common and (
            choices := replaced(draft.choices, draft, fault)
        ):
            return choices
    return None


def _failure_of(versions: Versions, page: PlannedPage, version: Attempt) -> Startup | None:
    assert version.gated.dist
    startup = versions.original.verifier.startup(versions.targets.urls(page)[0], version.gated.dist)
    # Without an error, the fault may be this page's alone.
    return startup if startup.errors and not startup.started else None


def _places(versions: Versions, startup: Startup, version: Attempt) -> list[Place]:
    stack = startup.errors[0].stack
    return [*versions.gates.origins(version.draft.files, stack).values()] if stack else []


def _is_ours(versions: Versions, place: Place) -> bool:
    """React and the runtime are in most stacks, and nothing can stand in for them."""
    if not place.file.startswith("node_modules/"):
        return not (library_at(place.file) or versions.adopted.draft.source_of(place.file))
    name = package_name(place.file.removeprefix("node_modules/"))
    # pnpm keeps the packages of packages out of the top folder.
    record = versions.original.project.record
    return name not in {*versions.original.build.versions, *(record.packages if record else ())}


def _is_plain_module(versions: Versions, place: Place) -> bool:
    source = versions.adopted.draft.source_of(place.file)
    return source is not None and not source.endswith(".vue")


def _why(startup: Startup) -> str:
    return startup.errors[0].message.partition("\n")[0]
