"""Reads a component again as one object of options, with its `setup`, composables and bases in it.

The later phases then judge all that code together. `Definition.mixins` says which members came from
where, so that they can be written as a custom hook.
"""

from collections.abc import Mapping

from v2r.migrators.compiler.flatten.copies import Copies, NotFlatError
from v2r.migrators.compiler.flatten.data import list_fields
from v2r.migrators.compiler.flatten.mixins import merge
from v2r.migrators.compiler.flatten.setup import Setup
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.reader import find_definition
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.project import Project

__all__ = ["NotFlatError", "first_part", "flatten"]


def first_part(source: Source) -> Member | None:
    """The first option that flattening would take apart."""
    definition = source.definition
    if definition is None or definition.is_functional or source.inline:
        return None
    options, setup = definition.options, definition.hooks.get("setup")
    base = options.get("extends") if definition.template is not None else None
    return base or options.get("mixins") or setup or definition.data_function


def flatten(source: Source, project: Project, sources: Mapping[str, Source]) -> Source:
    """`source` is used up. `sources` are the modules that it may take code from."""
    written = source.definition
    assert written
    copies = Copies(source, project, sources)
    if (listed := written.options.get("mixins")) and listed.node.type != "array":
        raise NotFlatError(source, listed.node, "Its mixins are only known when it runs.")
    for each in source.script.of_type("super")[:1]:
        raise NotFlatError(source, each, "It calls a member of its base class through `super`.")
    for each in written.bases:
        copies.add_mixin(each)
    setup = Setup(source, copies) if "setup" in written.hooks else None
    flat = copies.applied(setup.edits if setup else {})
    definition = flat.definition = find_definition(flat)
    definition.template, definition.name = written.template, copies.name or written.name
    definition.options |= {name: e for name, e in written.options.items() if name == "i18n"}
    definition.options.pop("mixins", None)
    definition.options.pop("extends", None)
    list_fields(flat)
    if setup:
        setup.complete(definition, flat)
    merge(flat, copies.mixins)
    return flat
