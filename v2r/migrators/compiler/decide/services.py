"""Where hooks can stand for the router, the store and the translations."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services.uses import ServiceUse
from v2r.migrators.compiler.analyse.timing import Owner
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide.subject import Subject, root_of
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.compiler.names import words
from v2r.specs.plain import Obstacle

NAMES = words("$route $router $store $i18n $t $tc $te $d $n")


def needs_class(use: Use, subject: Subject) -> bool:
    return use.name in ("$t", "$tc") and subject.app.facts.has_local_messages


def needs_observer(subject: Subject) -> Iterator[Obstacle]:
    """The runtime's stand-ins are reactive data."""
    for use in (each for each in subject.rendered if each.name in NAMES):
        if subject.writes_to_a_service(use) and not use.is_later:
            why = f"It changes what `{use.name}` holds while it renders."
            yield subject.obstacle("acts-in-render", use.node, why)
        elif not subject.hook_at(use):
            yield _refusal(use.node, f"It shows what `{use.name}` holds.", subject)
    for each in subject.definition.watchers:
        if root_of(each) in NAMES and not isinstance(subject.hooks.get(each.handler), ServiceUse):
            yield _refusal(each.handler, f"It watches `{each.path}`.", subject)
    yield from _reads_after_navigation(subject)


def _refusal(node: Node, otherwise: str, subject: Subject) -> Obstacle:
    found = subject.hooks.get(node)
    return found if isinstance(found, Obstacle) else subject.obstacle("service", node, otherwise)


def taken(subject: Subject) -> dict[Node, ServiceUse]:
    return {node: each for node, each in subject.hooks.items() if isinstance(each, ServiceUse)}


def _reads_after_navigation(subject: Subject) -> Iterator[Obstacle]:
    """vue-router may have the next route at once, and a hook has it only in the next render."""
    component, timing = subject.component, subject.timing
    reads = [each for each in component.uses_of("$route") if subject.hook_at(each)]
    moves = component.uses_of("$router")
    if not (reads and moves):
        return
    callers = reversed_edges({each: timing.called_by(each) for each in timing.owners})

    def running(uses: list[Use]) -> dict[Owner, None]:
        owners = (each.owner for each in uses if not each.is_later)
        return reachable(owners, lambda each: callers.get(each, ()))

    readers, movers = running(reads), running(moves)
    for owner in filter(None, timing.owners):
        uses = component.uses_in(owner)
        moving = [e for e in uses if e.name == "$router" or _calls(e, movers, subject)]
        waits = any(each.name == "$nextTick" for each in uses)
        for use in (e for e in uses if e in reads or _calls(e, readers, subject)):
            if any(_follows(use, each) or (waits and use.is_later) for each in moving):
                why = "It reads the route right after it may have changed it."
                yield subject.obstacle("read-after-write", use.node, why)


def _calls(use: Use, owners: dict[Owner, None], subject: Subject) -> bool:
    callee = subject.timing.callee(use)
    return callee is not None and callee in owners


def _follows(read: Use, move: Use) -> bool:
    call = move.parent if move.is_call else move.parent.parent or move.parent
    return read.node.start_byte >= call.end_byte and (read.is_later or not move.is_later)
