"""Reads a component again as one object of options, with its `setup`, composables and mixins in it.

The later phases then judge all that code together. `Definition.mixins` says which members came from
where, so that they can be written as a custom hook.
"""

from collections.abc import Mapping

from v2r.migrators.compiler.flatten.copies import Copies, NotFlatError
from v2r.migrators.compiler.flatten.mixins import merge
from v2r.migrators.compiler.flatten.setup import Setup
from v2r.migrators.compiler.parse.reader import find_definition
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.project import Project

__all__ = ["NotFlatError", "flatten", "has_parts"]


def has_parts(source: Source) -> bool:
    definition = source.definition
    if definition is None or definition.is_functional or source.inline:
        return False
    return "mixins" in definition.options or "setup" in definition.hooks


def flatten(source: Source, project: Project, sources: Mapping[str, Source]) -> Source:
    """`source` is used up. `sources` are the modules that it may take code from."""
    written = source.definition
    assert written
    copies = Copies(source, project, sources)
    if (listed := written.options.get("mixins")) and listed.node.type != "array":
        raise NotFlatError(source, listed.node, "Its mixins are only known when it runs.")
    for each in source.script.of_type("super")[:1]:
        raise NotFlatError(source, each, "It calls a member of its base class through `super`.")
    for each in syntax.items(listed.node) if listed else ():
        copies.add_mixin(each)
    setup = Setup(source, copies) if "setup" in written.hooks else None
    flat = copies.applied(setup.edits if setup else {})
    definition = flat.definition = find_definition(flat)
    definition.template, definition.name = written.template, written.name
    definition.options |= {name: e for name, e in written.options.items() if name == "i18n"}
    definition.options.pop("mixins", None)
    if setup:
        setup.complete(definition, flat)
    merge(flat, copies.mixins)
    return flat
