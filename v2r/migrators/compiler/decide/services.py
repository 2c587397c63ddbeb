"""The router, the store and the translations, and what other plugins give to each component."""

from collections.abc import Iterator

from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide.subject import Subject, root_of
from v2r.migrators.compiler.names import words
from v2r.specs.plain import Obstacle

NAMES = words("$route $router $store $i18n $t $tc $te $d $n")


def needs_class(use: Use, subject: Subject) -> bool:
    return use.name in ("$t", "$tc") and subject.app.facts.has_local_messages


def needs_observer(subject: Subject) -> Iterator[Obstacle]:
    """The runtime's stand-ins are reactive data."""
    for use in subject.rendered:
        if use.name in NAMES:
            yield subject.obstacle("service", use.node, f"It shows what `{use.name}` holds.")
    for each in subject.definition.watchers:
        if root_of(each) in NAMES:
            yield subject.obstacle("service", each.handler, f"It watches `{each.path}`.")
