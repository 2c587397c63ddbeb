"""What the app's code does anywhere, which matters to components that are far from it.

Each fact is read from the trees. A word in a comment, or in text that a page shows, is none.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, key_read, string_value, text


def letters(name: str) -> str:
    """The same for a name in kebab, camel and Pascal case."""
    return re.sub(r"[\W_]", "", name).lower()


class Facts:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = [*sources]

    @cached_property
    def names(self) -> set[str]:
        """Of every variable and member."""
        return {name for source in self._sources for name in source.names}

    @cached_property
    def members(self) -> set[str]:
        return {name for source in self._sources for name in source.members}

    @cached_property
    def spelt(self) -> set[str]:
        """The `letters` of all that may name a prop, an event or a slot."""
        return {each for source in self._sources for each in spelt_in(source)}

    @cached_property
    def listened_to(self) -> set[str]:
        """The events for which code adds a listener by hand."""
        return {event for source in self._sources for event in _events_heard(source)}

    @cached_property
    def registers_computed_names(self) -> bool:
        given = (arguments(call) for each in self._sources for call in each.code.calls("component"))
        return any(each and string_value(each[0]) is None for each in given)

    @cached_property
    def caches_by_name(self) -> bool:
        """Whether a `<keep-alive>` may be told which components to keep."""
        return any(map(_caches_by_name, self._sources))

    @cached_property
    def reads_options(self) -> bool:
        """Whether code reads the options of some component through its instance or its node."""
        return "$options" in self.names or self._opens_nodes

    @cached_property
    def reads_names(self) -> bool:
        """Whether code may read the `name` of a component's definition, as to register it."""
        named = (node for each in self._sources for node in each.code.accesses("name"))
        return self._opens_nodes or any(map(_is_listed, named))

    @cached_property
    def _opens_nodes(self) -> bool:
        through_constructor = (each.code.has_path("Ctor", "options") for each in self._sources)
        return "componentOptions" in self.names or any(through_constructor)

    @cached_property
    def has_local_messages(self) -> bool:
        """Whether a component brings translations of its own."""
        return any(
            (each.definition and "i18n" in each.definition.options)
            or any(element.tag == "i18n" for element in each.elements)
            or any(value.type == "object" for value in each.script.values("i18n"))
            for each in self._sources
        )

    @cached_property
    def names_router_tags(self) -> bool:
        """Whether a link or a view may be looked up by its name."""
        strings = {string for each in self._sources for string in each.code.strings}
        strings |= {
            e.static(n) or "" for s in self._sources for e in s.elements for n in ("is", "tag")
        }
        return any(re.fullmatch(r"(?i)router-?(link|view)", each) for each in strings)

    @cached_property
    def returns_promises(self) -> bool:
        return any(map(_returns_promises, self._sources))


def spelt_in(source: Source) -> set[str]:
    names = [*source.names, *source.code.strings]
    for element in source.elements:
        names += [each.name for each in element.attributes]
        names += [each.event for each in element.listeners]
        names += [element.slot.name] if element.slot else []
        names += [element.static("name") or ""] if element.tag == "slot" else []
    return {letters(each) for each in names}


def _events_heard(source: Source) -> Iterator[str]:
    for call in source.code.of_type("call_expression"):
        callee = field(call, "function") or call
        if (key_read(callee) or text(callee)) == "addEventListener" or key_read(callee) == "on":
            yield string_value(next(iter(arguments(call)), None)) or ""
    for assignment in source.code.of_type("assignment_expression"):
        if (name := key_read(field(assignment, "left") or assignment) or "").startswith("on"):
            yield name[2:]


def _caches_by_name(source: Source) -> bool:
    for element in (each for each in source.elements if letters(each.tag) == "keepalive"):
        if (
            element.attribute("include")
            or element.attribute("exclude")
            or element.directive("bind")
        ):
            return True
    chooses = not source.names.isdisjoint(("include", "exclude"))
    return chooses and "keepalive" in spelt_in(source)


def _is_listed(node: Node) -> bool:
    """Whether a comma follows it."""
    while node.parent and node.parent.end_byte == node.end_byte:
        node = node.parent
    after = node.next_sibling
    while after and after.type == "comment":
        after = after.next_sibling
    return after is not None and after.type == ","


def added_to_prototypes(source: Source) -> Iterator[tuple[str, Node]]:
    for prototype in source.script.accesses("prototype"):
        around = prototype.parent or prototype
        if around.type == "arguments":
            name, *rest = [*syntax.items(around)[1:], prototype]
            yield string_value(name) or "", rest[0] if rest else name
            yield from syntax.members(name).items()
        elif field(around.parent, "left") == around and (value := field(around.parent, "right")):
            yield key_read(around) or "", value


def _returns_promises(source: Source) -> bool:
    code = source.code
    if any(child.type == "async" for each in code.of_type(*FUNCTIONS) for child in each.children):
        return True
    calls = (*code.calls("then"), *code.calls("dispatch"))
    return any(each.type == "return_statement" for call in calls for each in syntax.ancestors(call))
