"""The other forms that the code behind a difference can take, from the mildest to the bridge."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from v2r.flows.migration.recovery.causes import Failure
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.ladders import can_demote, can_stay_vue
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.libraries.ways import way_asked
from v2r.migrators.scaffold.keeping import after_page_errors

_DIFFERED = "A page differed in the browser with its translation."


@dataclass(frozen=True)
class Retry:
    words: str
    """What is tried, such as "as models"."""
    fits: Callable[[Versions, Failure], set[str]]
    """What it could change for these pages."""
    apply: Callable[[Choices, Collection[str]], Choices]
    tries: Callable[[Versions, Failure, set[str]], list[set[str]]] = lambda _b, _f, fit: [fit]
    """Which of those to change, in turn, to learn whether it helps at all."""
    explain: Callable[[Choices, Collection[str], Failure], Choices] = lambda choices, _n, _f: (
        choices
    )
    """Notes the failure for which those have to change."""


def _simple_components(versions: Versions, failure: Failure) -> set[str]:
    return {each for each in failure.reach if can_demote(each, versions.adopted.draft)}


def _users_of_a_kit(versions: Versions, failure: Failure) -> set[str]:
    results = versions.adopted.draft.results
    used = (results[source] for source in failure.reach & results.keys())
    return {each.source for each in used if "@v2r/kits/" in each.files.get(each.output, "")}


def _translated_components(versions: Versions, failure: Failure) -> set[str]:
    return {each for each in failure.reach if can_stay_vue(each, versions.adopted.draft)}


def _translated_libraries(versions: Versions, failure: Failure) -> set[str]:
    results, asked = versions.adopted.draft.results, versions.run.spec.libraries
    used = {
        name for source in failure.reach & results.keys() for name in results[source].translated
    }
    return {name for name in used if way_asked(name, asked) != "translation"}


def _bridged_for(choices: Choices, names: Collection[str], failure: Failure) -> Choices:
    seen = failure.sighting or f"the app did not start: {failure.cause[1]}"
    return choices.bridging(dict.fromkeys(sorted(names), f"With its translation, {seen}"))


def _packages_not_strict(versions: Versions, failure: Failure) -> set[str]:
    kept = versions.choices.kept
    return {*after_page_errors(versions.original.project, kept, failure.errors).packages} - {
        *kept.packages
    }


RETRIES = (
    Retry(
        "as classic scripts",
        _packages_not_strict,
        lambda choices, names: choices.keeping(choices.kept.adding("packages", *names)),
    ),
    Retry("as models", _simple_components, Choices.demoting),
    Retry(
        "without the kit",
        _users_of_a_kit,
        Choices.leaving_the_kit,
        # An entry stands for the whole app, services and directives included.
        lambda versions, _failure, _fit: [{*versions.original.project.entries}],
    ),
    Retry(
        "on the bridge",
        _translated_libraries,
        lambda choices, names: choices.bridging(dict.fromkeys(sorted(names), _DIFFERED)),
        explain=_bridged_for,
    ),
    Retry(
        "as Vue",
        _translated_components,
        lambda choices, sources: choices.keeping_on_vue(dict.fromkeys(sorted(sources), _DIFFERED)),
        # Each file on the bridge can bring a difference of its own, so the fewest come first.
        lambda _versions, failure, fit: [fit & failure.near, fit],
    ),
)
