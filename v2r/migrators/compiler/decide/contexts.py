"""Which keys of `provide` and `inject` become React contexts: those that no class uses."""

from collections import defaultdict
from collections.abc import Iterator

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.contexts import injected_by, provided_by
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide import classes, markup
from v2r.migrators.compiler.decide.subject import Subject
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.compiler.parse.definition import Watcher
from v2r.specs.plain import Obstacle

_OPTIONS = frozenset({"provide", "inject"})


class Contexts:
    def __init__(self, app: App) -> None:
        self._app = app
        self._providers: dict[str, list[Component]] = defaultdict(list)
        self._defaults: dict[str, set[str]] = defaultdict(set)
        self._keys: dict[Component, set[str]] = {}
        self._followed: set[str] = set()
        hidden: set[str] = set()
        for path, source in app.sources.items():
            component = app.components.get(path)
            if source.names & _OPTIONS and not (component and self._note(component)):
                hidden |= source.members | source.script.strings
        users = defaultdict(list)
        for component, keys in self._keys.items():
            for key in keys:
                users[key].append(component)
        # A library may be the other side of a key that the app only provides, or only injects.
        lone = (e for e in users if e not in self._providers or len(self._defaults[e]) != 1)
        self._refused = reachable(
            [*lone, *sorted(hidden & users.keys())],
            lambda key: (other for each in users[key] for other in sorted(self._keys[each])),
        )

    def _note(self, component: Component) -> bool:
        """False if it needs a class, whatever becomes of its keys."""
        subject, definition = Subject(component, self._app), component.definition
        provided, injected = provided_by(definition), injected_by(definition)
        if provided is None or injected is None or not (provided or injected):
            return False
        if (provided and not _can_provide(subject)) or (injected and not _can_inject(subject)):
            return False
        if any(classes.obstacles(subject)) or any(classes.when_observed(subject)):
            return False
        self._keys[component] = {*provided, *(each.key for each in injected.values())}
        for key in provided:
            self._providers[key].append(component)
        for each in injected.values():
            self._defaults[each.key].add(each.default)
        self._followed.update(injected[use.name].key for use in _following(subject))
        return True

    @property
    def defaults(self) -> dict[str, str]:
        """By key, for each context."""
        keys = sorted(self._providers.keys() - self._refused.keys())
        return {key: min(self._defaults[key]) for key in keys}

    def has(self, component: Component) -> bool:
        return component in self._keys and self._keys[component].isdisjoint(self._refused)

    def is_followed(self, key: str) -> bool:
        """Whether a render may depend on what is inside its value, or on what that one reads."""
        values = ((each, provided_by(each.definition) or {}) for each in self._providers[key])
        is_primitive = all(each.kind(given[key]) in PRIMITIVES for each, given in values)
        return key in self._followed and not is_primitive


def _can_provide(subject: Subject) -> bool:
    """Its root becomes a context, and its values are taken before any watcher has run."""
    is_early = any(isinstance(each, Watcher) for each in subject.creators)
    return not (is_early or markup.sorts_attributes(subject))


def _can_inject(subject: Subject) -> bool:
    """One that is mounted by hand may have a `parent`, which React does not know of."""
    is_written = not {*subject.undeclared}.isdisjoint(injected_by(subject.definition) or ())
    return not (is_written or subject.definition.is_functional or subject.component.is_shown_bare)


def _following(subject: Subject) -> list[Use]:
    """The uses of injected values in a render, in a watcher or as the component is made."""
    injected = injected_by(subject.definition) or {}
    owners = [
        *subject.creators,
        *subject.definition.watchers,
        *subject.definition.computed.values(),
    ]
    uses = (*subject.rendered, *subject.timing.uses_run_by(owners)) if injected else ()
    return [use for use in uses if use.name in injected]


def needs_class(subject: Subject) -> Iterator[Obstacle]:
    given = subject.definition.options | subject.definition.hooks
    for name in sorted(_OPTIONS & given.keys()):
        if not subject.app.remembered(Contexts).has(subject.component):
            why = f"What it has under `{name}` may be shared with a class or a library."
            yield subject.obstacle("provide", given[name].node, why)


def needs_observer(subject: Subject) -> Iterator[Obstacle]:
    places = [*(provided_by(subject.definition) or {}).items()]
    injected = injected_by(subject.definition) or {}
    places += [(injected[use.name].key, use.node) for use in _following(subject)]
    for key, node in places:
        if subject.app.remembered(Contexts).is_followed(key):
            why = f"A component follows what is provided as `{key}`, which may be reactive."
            yield subject.obstacle("provide", node, why)
