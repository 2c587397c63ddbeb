"""The other forms that the code behind a difference can take, from the mildest to the bridge."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from v2r.flows.migration.recovery.causes import Failure
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.ladders import can_demote, can_stay_vue
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.libraries.ways import way_asked
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.keeping import after_page_errors

_DIFFERED = "A page differed in the browser with its translation."
_WHOLE = " (also where it has a kit)"


@dataclass(frozen=True)
class Retry:
    words: str
    """What is tried, such as "as models"."""
    fits: Callable[[Versions, Failure], set[str]]
    """What it could change for these pages."""
    apply: Callable[[Versions, Choices, Collection[str]], Choices]
    tries: Callable[[Versions, Failure, set[str]], list[set[str]]] = lambda _b, _f, fit: [fit]
    """Which of those to change, in turn, to learn whether it helps at all."""
    explain: Callable[[Versions, Choices, Collection[str], Failure], Choices] | None = None
    """Notes the failure for which those have to change."""
    is_counted: bool = True
    """Against `runtime.max_retries`. The bridge is where a page ends up when those are spent."""


def _simple_components(versions: Versions, failure: Failure) -> set[str]:
    return {each for each in failure.reach if can_demote(each, versions.adopted.draft)}


def _users_of_a_kit(versions: Versions, failure: Failure) -> set[str]:
    results = versions.adopted.draft.results
    used = (results[source] for source in failure.reach & results.keys())
    return {each.source for each in used if any("@v2r/kits/" in e for e in each.files.values())}


def _translated_components(versions: Versions, failure: Failure) -> set[str]:
    return {each for each in failure.reach if can_stay_vue(each, versions.adopted.draft)}


def _translated_libraries(versions: Versions, failure: Failure) -> set[str]:
    results, asked = versions.adopted.draft.results, versions.run.spec.libraries
    used = {
        name for source in failure.reach & results.keys() for name in results[source].translated
    }
    # A page can differ both with the kit and with the translation that takes its place.
    with_kit = {each.name for each in versions.adopted.draft.libraries if each.way == "kit"}
    whole = with_kit if _users_of_a_kit(versions, failure) else set()
    free = {name for name in used | whole if way_asked(name, asked) is None}
    return (used & free) | {name + _WHOLE for name in whole & free}


def _on_the_bridge(versions: Versions, choices: Choices, names: Collection[str]) -> Choices:
    if any(each.endswith(_WHOLE) for each in names):
        choices = choices.leaving_the_kit(versions.original.project.entries)
    return _bridging(choices, names, _DIFFERED)


def _bridged_for(
    versions: Versions, choices: Choices, names: Collection[str], failure: Failure
) -> Choices:
    """A difference inside a library has no line in the app, so its import is named."""
    project, libraries = versions.original.project, {e.removesuffix(_WHOLE) for e in names}
    imports = (
        f"{path}:{each.line}"
        for path in sorted(failure.reach)
        for each in project.imports(path)
        if package_name(each.specifier) in libraries
    )
    seen = failure.sighting(next(imports, ""))
    return _bridging(choices, names, f"With its translation, {seen}")


def _bridging(choices: Choices, names: Collection[str], why: str) -> Choices:
    return choices.bridging({each.removesuffix(_WHOLE): why for each in sorted(names)})


def _packages_not_strict(versions: Versions, failure: Failure) -> set[str]:
    kept = versions.choices.kept
    return {*after_page_errors(versions.original.project, kept, failure.errors).packages} - {
        *kept.packages
    }


RETRIES = (
    Retry(
        "as classic scripts",
        _packages_not_strict,
        lambda _, choices, names: choices.keeping(choices.kept.adding("packages", *names)),
    ),
    Retry("as models", _simple_components, lambda _, choices, names: choices.demoting(names)),
    Retry(
        "on the runtime's stand-in",
        lambda versions, _failure: versions.adopted.draft.replaced_stand_ins,
        lambda _, choices, names: choices.standing_in(dict.fromkeys(sorted(names), _DIFFERED)),
    ),
    Retry(
        "without the kit",
        _users_of_a_kit,
        lambda _, choices, sources: choices.leaving_the_kit(sources),
        # An entry stands for the whole app, services and directives included.
        lambda versions, _failure, _fit: [{*versions.original.project.entries}],
    ),
    Retry(
        "on the bridge",
        _translated_libraries,
        _on_the_bridge,
        explain=_bridged_for,
        is_counted=False,
    ),
    Retry(
        "as Vue",
        _translated_components,
        lambda _, choices, names: choices.keeping_on_vue(dict.fromkeys(sorted(names), _DIFFERED)),
        # Each file on the bridge can bring a difference of its own, so the fewest come first.
        lambda _versions, failure, fit: [fit & failure.near, fit],
        is_counted=False,
    ),
)
