"""The homes in a component that `observer` follows. What is simple stays out of its observable."""

from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.timing import Owner
from v2r.migrators.compiler.decide.decisions import Home, Reads
from v2r.migrators.compiler.decide.markup import sorts_attributes
from v2r.migrators.compiler.decide.reads import Freshness
from v2r.migrators.compiler.decide.rendering import of_props
from v2r.migrators.compiler.decide.subject import Subject, root_of


def place_observed(subject: Subject, wanted: dict[str, Home]) -> tuple[dict[str, Home], Reads]:
    """`wanted` holds the homes that they would have without `observer`."""
    homes = {**wanted, **_computed(subject, wanted)}
    definition, component = subject.definition, subject.component
    getters: list[Owner] = [e for e in definition.computed.values() if homes[e.name] == "getter"]
    lasting = subject.timing.reached_from(getters)
    followed = {use.name for each in lasting for use in component.uses_in(each)}
    followed |= {*map(root_of, definition.watchers)}
    early = {use.name for use in subject.timing.uses_run_by(subject.creators)}
    live = Freshness(subject, homes, {}, is_observed=True).decide().live
    stale = {use.name for use in component.uses if use.node in live}
    # React's own state could not keep its turn among the watchers.
    is_ordered = definition.watchers or definition.hooks_named("beforeUpdate", "updated")
    hard = followed | early | stale | {use.name for use in subject.rendered if use.is_write}
    for name in (name for name, home in homes.items() if home == "state"):
        uses = component.uses_of(name)
        is_primitive = uses and component.kind(uses[0].node) in PRIMITIVES
        if is_ordered or name in hard or not is_primitive or definition.mixin_with(name):
            homes[name] = "observable"
    # A function renders for any new prop, and would then show what Vue had not noticed.
    is_unshown = definition.props.keys() - {use.name for use in subject.rendered}
    needs_list = is_unshown or any(of_props(subject)) or sorts_attributes(subject)
    if definition.props.keys() & (followed | stale) or needs_list:
        homes |= dict.fromkeys(definition.props, "observed-prop")
    return homes, Reads()


def _computed(subject: Subject, wanted: dict[str, Home]) -> dict[str, Home]:
    """A value of the render is one that only the template, or another such value, reads."""
    homes: dict[str, Home] = {}
    readers: set[Owner] = {None}
    watched = {*map(root_of, subject.definition.watchers)}
    for member in reversed(subject.timing.computed_order):
        name, uses = member.name, subject.component.uses_of(member.name)
        is_written = member.setter or any(use.is_write or use.is_bound for use in uses)
        only_renders = all(use.owner in readers and not use.is_later for use in uses)
        # A hook has returned before the component's `created` runs.
        only_renders &= member.is_mapped or not subject.definition.mixin_with(name)
        if wanted[name] == "derived" and only_renders and not is_written and name not in watched:
            homes[name] = "derived"
            readers.add(member)
        else:
            homes[name] = "inline" if member.is_mapped and not is_written else "getter"
    return homes
