"""Where mixins and `setup`, read as one object of options, would behave differently."""

from collections.abc import Iterator, Mapping

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import returned_values
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.traits import Trait, Traits
from v2r.migrators.compiler.decide.decisions import Home
from v2r.migrators.compiler.decide.fields import may_be_changed
from v2r.migrators.compiler.decide.subject import (
    CREATION,
    REMOVAL,
    Subject,
    has_option,
    root_of,
)
from v2r.migrators.compiler.parse.definition import Member, Watcher
from v2r.specs.plain import Obstacle

Found = Iterator[tuple[Node | None, str]]


def obstacles(
    subject: Subject, homes: Mapping[str, Home], *, is_observed: bool
) -> Iterator[Obstacle]:
    definition = subject.definition
    found = [*_of_mixins(subject)] if definition.mixins else []
    if definition.is_from_setup:
        found += _of_variables(subject, homes)
        found += _of_watchers(subject, is_observed=is_observed)
    for at, why in found:
        yield subject.obstacle("custom-hook", at, why)


def _of_mixins(subject: Subject) -> Found:
    """Vue runs the hooks of one name together. Custom hooks each run all of theirs in turn."""
    definition, mixins = subject.definition, subject.definition.mixins

    def turn(owner: Member | Watcher) -> int:
        return next((n for n, each in enumerate(mixins) if owner in each.owners), len(mixins))

    first: list[Member | Watcher] = [*definition.watchers, *definition.hooks_named(*CREATION)]
    for owners in (first, [*definition.hooks_named(*REMOVAL)]):
        if (turns := [*map(turn, owners)]) != sorted(turns):
            yield None, "Its own hooks and watchers run in between those of what it mixes in."
    for name in sorted(name for each in mixins for name in each.module_names):
        if subject.aliases.is_variable_changed(subject.component.source, name):
            yield None, f"`{name}` holds state that all users of its module share."


def _of_variables(subject: Subject, homes: Mapping[str, Home]) -> Found:
    definition, component = subject.definition, subject.component
    for name in sorted(definition.unreactive):
        if homes[name] in ("state", "observable"):
            yield definition.data[name].node, f"Vue does not follow `{name}`, which changes."
    # Such code may make refs of its own, or ask for the instance that is being set up.
    early = subject.timing.run_by([*subject.values, *subject.creators])
    for each in early:
        code = each.handler if isinstance(each, Watcher) else getattr(each, "node", None)
        if code and subject.traits(code) & Trait.COMPOSES:
            yield code, "This may use the Composition API in another module."
    traits = subject.app.remembered(Traits)
    for use in (each for each in component.uses if each.element):
        is_imported = use.name in definition.visible_imports and not definition.declares(use.name)
        if is_imported and traits.of_name(use.node, component.source) & ~Trait.VARIES:
            yield use.node, f"`{use.name}` may be reactive."
    for use in component.uses_of("$refs"):
        if use.owner in subject.rendering or use.owner in definition.computed.values():
            yield use.node, "A template's ref is reactive in `setup`, and this follows it."


def _of_watchers(subject: Subject, *, is_observed: bool) -> Found:
    """Those of `setup` heed only a new value, and its own writes wake them at another time."""
    definition, component, timing = subject.definition, subject.component, subject.timing
    written = {use.name for use in timing.uses_run_by(subject.creators) if subject.writes(use)}
    for each in definition.watchers:
        name = root_of(each)
        computed = definition.computed.get(name)
        sources = timing.uses_run_by([computed] if computed else [])
        if written & {name, *(use.name for use in sources)}:
            yield each.handler, f"`setup` writes to what `{each.path}` is made of, and watches it."
        if not is_observed or has_option(each, "deep"):
            continue
        if computed:
            results = returned_values(computed.node)
            is_same = all(e is None or component.kind(e) in PRIMITIVES for e in results)
        else:
            is_same = not (may_be_changed(name, subject) or name in subject.changes.values())
        if not is_same:
            yield each.handler, f"`{each.path}` may change in place, which `watch` does not heed."
