"""What keeps each module from being a Zustand store.

Vuex changes objects in place, and Zustand replaces them. The two agree on a field that is only
replaced whole. One that a mutation changes in depth gets copies from Immer, and then nothing may
keep an object of which a copy is made.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    access_of,
    around,
    call_of,
    is_assigned,
    is_part,
    resolve,
    sole_value,
)
from v2r.migrators.compiler.analyse.services.store.flow import (
    CHANGE,
    Event,
    Flow,
    Value,
    function_around,
    is_callback,
)
from v2r.migrators.compiler.analyse.services.store.modules import (
    Handler,
    Path,
    StoreModule,
    literal_behind,
)
from v2r.migrators.compiler.analyse.services.store.origins import Maker, Origins
from v2r.migrators.compiler.analyse.services.store.touches import Touch, Touches
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, items, key_read, text

Refusals = Iterator[tuple[At, str]]
_ADD = {"push": 0, "unshift": 0, "splice": 2, "fill": 0}
_LITERALS = words("string number true false null undefined template_string")


def starts_with(path: Path, start: Path) -> bool:
    """Whether it may."""
    pairs = zip(path, start, strict=False)
    return len(path) >= len(start) and all(a == b or "*" in (a, b) for a, b in pairs)


@dataclass
class Draft:
    """A mutation that changes the state in depth, and so works on Immer's draft."""

    item_of: Path | None = None
    """The list that holds its payload, if it changes that."""
    searched: set[Node] = field(default_factory=set)
    """The lists in which it looks for an object, which a draft would not find."""


class Facts:
    """What happens to each part of the state, anywhere in the app."""

    def __init__(self, app: App, touches: Touches) -> None:
        self.app, self.touches, self.origins = app, touches, Origins(app, touches)
        self.events_of = {each: self._followed(each) for each in touches.all}
        found = [event for events in self.events_of.values() for event in events]
        self.events = [*dict.fromkeys([*found, *self._out_of_sight()])]
        self.drafts: defaultdict[Handler, Draft] = defaultdict(Draft)
        self._makers: dict[Path, list[Maker]] = {}

    def _followed(self, touch: Touch) -> list[Event]:
        found = []
        for each in Flow(self.app, self.touches).from_touch(touch):
            if each.kind == "put":
                place = self.origins.place_of(each.at.to(items(around(each.at.node))[0]))
                is_back = place and place.path + ("*",) * each.value.wraps == each.path
                found.append(Event("read" if is_back else "escape", each.value, each.at))
            else:
                found.append(each)
        return found

    def _out_of_sight(self) -> Iterator[Event]:
        for at, table, names in self.touches.by_name:
            for module in self.touches.modules if table == "state" else ():
                named = [each for each in module.fields if each in names]
                is_whole = not names or (not named and names & {*module.path[-1:]})
                for each in module.fields if is_whole else named:
                    yield Event("escape", Value((*module.path, each)), at)
            for getter in self.touches.handlers(table, names) if table == "getters" else ():
                results = Flow(self.app, self.touches).of_getter(getter)
                yield from (Event("escape", e.value, at) for e in results if e.kind == "result")

    def of_kind(self, *kinds: str) -> list[Event]:
        return [each for each in self.events if each.kind in kinds]

    def mutation_around(self, at: At) -> Handler | None:
        found = (self.touches.handler_of.get(each) for each in syntax.ancestors(at.node))
        return next((each for each in found if each and each.table == "mutations"), None)

    def depth(self, path: Path) -> int:
        """One for a field of a module."""
        return len(path) - len(self.touches.module_at(path).path)

    @cached_property
    def copied(self) -> list[tuple[Path, At]]:
        """The objects of which Immer makes copies."""
        writes = self.of_kind("write")
        return [(e.path[:-n], e.at) for e in writes for n in range(1, self.depth(e.path))]

    def is_copied(self, path: Path) -> bool:
        return any(len(each) == len(path) and starts_with(each, path) for each, _ in self.copied)

    @cached_property
    def _stored(self) -> list[tuple[Path, At]]:
        """Each expression whose value goes into the state, with its place there."""
        found = [(each.path, each.state) for each in self.touches.modules if each.state]
        for event in self.of_kind("write"):
            node, holder = event.at.node, around(event.at.node)
            if holder.type.endswith("assignment_expression"):
                is_plain = text(syntax.field(holder, "operator")) in ("", "||=", "??=", "&&=")
                found += [(event.path, event.at.to(items(holder)[1]))] if is_plain else []
            elif holder.type == "arguments":
                found += [(event.path[:-1], event.at.to(each)) for each in items(holder)[1:]]
            elif (call := call_of(node)) and (name := key_read(node)) in _ADD:
                for each in arguments(call)[_ADD[str(name)] :]:
                    is_spread = each.type == "spread_element"
                    path = event.path[:-1] if is_spread else event.path
                    found.append((path, event.at.to(items(each)[0] if is_spread else each)))
        return found

    def makers(self, path: Path) -> list[Maker]:
        """All that the value at a path may be, but for itself."""
        if path not in self._makers:
            sites = (each for each in self._stored if starts_with(path, each[0]))
            found = (e for start, at in sites for e in self.origins.makers(at, path[len(start) :]))
            self._makers[path] = [e for e in found if e.kind != "state" or e.path != path]
        return self._makers[path]

    def is_primitive(self, path: Path) -> bool:
        """It starts as a text, a number or a flag, and nothing shows that it may be an object."""
        makers = self.makers(path)
        shown = (
            e
            for e in makers
            if e.kind == "primitive" and e.at.node.type not in ("null", "undefined")
        )
        is_opened = any(
            len(each.path) > len(path)
            and starts_with(each.path, path)
            and each.path[-1] != "length"
            for each in self.events
            if each.kind != "search"
        )
        return any(shown) and not is_opened and all(each.kind != "literal" for each in makers)

    def other_holder(self, path: Path) -> At | None:
        """Code outside the store that may keep the object at a path, and change it."""
        escapes = (e.at for e in self.of_kind("escape") if starts_with(path, e.path))
        shared = (each.at for each in self.makers(path) if each.kind in ("shared", "state"))
        return next(escapes, None) or next(shared, None)


def refusals(facts: Facts, module: StoreModule) -> list[RefusedError]:
    found = []
    try:
        for check in (_definition, _handlers, _writes, _copies):
            for at, message in check(facts, module):
                found.append(RefusedError(at, message))
    except RefusedError as refused:
        found.append(refused)
    return found


def _definition(facts: Facts, module: StoreModule) -> Refusals:
    if module.state is None:
        yield module.options.get("state", module.at), "This state is only known when the app runs."
    parts = [
        module.given,
        *(e for name, e in module.options.items() if name not in ("namespaced", "strict")),
    ]
    for each in parts:
        value = resolve(facts.app, each)
        if value.source.lang != "js":
            yield value, "Vuex's types have no equivalent in Zustand."
        if value.node.type not in syntax.FUNCTIONS:
            sole_value(facts.app, each)
        if (
            around(value.node).type == "variable_declarator"
            and items(around(around(value.node)))[1:]
        ):
            yield value, "This statement declares more than a part of the store."
    if function_around(module.at.node) not in (None, around(around(around(module.at.node)))):
        yield module.at, "This module is made by a function."
    if sum(each.at == module.at for each in facts.touches.modules) > 1:
        yield module.at, "This module is used more than once."


def _handlers(facts: Facts, module: StoreModule) -> Refusals:
    touches = facts.touches
    for handler in (each for each in module.handlers if each.table != "getters"):
        node = handler.at.node
        if handler.entry not in (node, around(node)) or "generator" in node.type:
            yield handler.at, "This handler is written outside of its table."
        elif handler.parameter(2) or syntax.names_in(node) & {"get", "set"} & _variables(node):
            yield handler.at, "This handler has a name or a parameter that Zustand needs."
    for touch in (each for each in touches.all if each.inside and each.inside.module is module):
        if touch.inside and touch.inside.table != "getters":
            yield from _touch_in_handler(facts, touch, module)


def _variables(function: Node) -> set[str]:
    found = (e for e in syntax.walk(function) if e.type != "property_identifier")
    return {text(each) for each in found if "identifier" in each.type}


def _touch_in_handler(facts: Facts, touch: Touch, module: StoreModule) -> Refusals:
    if touch.member in ("commit", "dispatch"):
        call = facts.touches.call_at(touch)
        if not call.is_known or [each.module for each in call.handlers] != [module]:
            yield touch.at, "This does not call one handler of its own module."
    elif touch.member == "getters" or touch.module is not module:
        yield touch.at, "This action reads a getter, or the state of another module."
    elif access := access_of(touch.at.node):
        if key_read(access) not in module.fields:
            yield touch.at, "This is not one of the fields that the state starts with."
    elif (
        not is_merge(facts.app, touch, module)
        and around(touch.at.node).type != "variable_declarator"
    ):
        yield touch.at, "This hands the whole state on."


def is_merge(app: App, touch: Touch, module: StoreModule) -> bool:
    """Whether it is the `state` of `Object.assign(state, fields)`."""
    given = around(touch.at.node)
    call = around(given)
    if text(syntax.field(call, "function")) != "Object.assign" or len(items(given)) != 2:
        return False
    fields = items(given)[0] == touch.at.node and literal_behind(app, touch.at.to(items(given)[1]))
    return bool(fields and syntax.members(fields.node).keys() <= module.fields.keys())


def _own(facts: Facts, module: StoreModule, *kinds: str) -> list[Event]:
    return [each for each in facts.of_kind(*kinds) if facts.touches.module_at(each.path) is module]


def _writes(facts: Facts, module: StoreModule) -> Refusals:
    for each in facts.of_kind("escape", "write"):
        if starts_with(module.path, each.path):
            yield each.at, "This hands the whole state on."
    inside: list[tuple[At, Handler]] = []
    for each in _own(facts, module, "write"):
        mutation, node = facts.mutation_around(each.at), each.at.node
        if mutation is None or mutation.module is not module:
            yield each.at, "This changes the state outside a mutation."
        elif facts.depth(each.path) > 1:
            yield from _write_in_depth(facts, each, mutation)
        elif text(syntax.field(around(node), "operator")) == "delete":
            yield each.at, "This takes a field out of the state."
        elif not _is_statement(node):
            inside.append((each.at, mutation))
    # On a draft, a write stays as it is written.
    yield from (
        (at, "This write is not a statement of its own.")
        for at, e in inside
        if e not in facts.drafts
    )
    for mutation in (each for each in facts.drafts if each.module is module):
        yield from _draft(facts, mutation)


def _is_statement(target: Node) -> bool:
    write = around(around(target)) if around(target).type == "arguments" else around(target)
    is_write = write.type.endswith(
        ("assignment_expression", "update_expression", "call_expression")
    )
    return is_write and (around(write).type == "expression_statement" or is_part(write, "body"))


def _write_in_depth(facts: Facts, event: Event, mutation: Handler) -> Refusals:
    draft, node = facts.drafts[mutation], event.at.node
    is_method = call_of(node) and key_read(node) in CHANGE
    holder = around(node)
    if not is_method and (event.path[-1] in ("*", "length") or holder.type == "unary_expression"):
        yield event.at, "Vue may not notice this write, where React would."
    elif not is_method and holder.type == "assignment_expression":
        # Vue does not notice a new key.
        holders = facts.makers(event.path[:-1])
        is_known = all(each.kind in ("literal", "primitive") for each in holders)
        if not is_known or any(each.kind == "missing" for each in facts.makers(event.path)):
            yield event.at, "This key may be new, which Vue would not notice and React would."
    if event.value.given_to:
        payload = mutation.parameter(1)
        place = payload and payload.type == "identifier" and _payload_place(facts, mutation)
        if not place or place.wraps or "*" in place.path[:-1] or place.path[-1] != "*":
            yield event.at, "This changes its payload, which is not always an item of one list."
        else:
            draft.item_of = place.path[:-1]


def _payload_place(facts: Facts, mutation: Handler) -> Value | None:
    calls = facts.touches.calls_of(mutation)
    found = {facts.origins.place_of(e.at.to(e.payload)) if e.payload else None for e in calls}
    return found.pop() if len(found) == 1 else None


def _draft(facts: Facts, mutation: Handler) -> Refusals:
    """A draft lasts as long as the mutation, and none of its objects is `===` to another."""
    draft, function = facts.drafts[mutation], mutation.at.node
    for node in syntax.walk(function):
        is_late = node != function and node.type in syntax.FUNCTIONS and not is_callback(node)
        gives = (
            node.type == "return_statement" and items(node) and function_around(node) == function
        )
        if is_late or gives or node.type == "await_expression":
            yield mutation.at.to(node), "This mutation changes the state in depth, and does more."
    for each in facts.of_kind("escape", "compare", "search"):
        if not mutation.holds(each.at) or (each.value.given_to and draft.item_of is None):
            continue
        holder = around(each.at.node)
        if each.kind == "search":
            given = arguments(holder)[:1]
            listed = syntax.field(each.at.node, "object")
            if given and _may_be_object(facts, each.at.to(given[0]), each.path):
                if listed is None or each.value.wraps or each.value.given_to:
                    yield each.at, "This looks for an object among drafts."
                else:
                    draft.searched.add(listed)
        elif any(side.type in _LITERALS for side in items(holder)) and each.kind == "compare":
            continue
        elif _may_be_object(facts, each.at, each.path, is_compared=each.kind == "compare"):
            yield each.at, "This needs an object of the state itself, and would get a draft."


def _may_be_object(facts: Facts, at: At, path: Path, *, is_compared: bool = False) -> bool:
    if facts.is_primitive(path) or at.node.type in _LITERALS:
        return False
    # A key of an item that nothing opens, such as an id, is compared as a value.
    is_opened = any(len(e.path) > len(path) and starts_with(e.path, path) for e in facts.events)
    is_key = path[-1] != "*" and not is_opened
    return not (is_compared and is_key and all(e.kind != "literal" for e in facts.makers(path)))


def _copies(facts: Facts, module: StoreModule) -> Refusals:
    for path in dict.fromkeys(e for e, _ in facts.copied if facts.touches.module_at(e) is module):
        name = ".".join(path).replace(".*", "[]")
        if holder := facts.other_holder(path):
            yield holder, f"This may keep `{name}`, which a mutation changes in place."
    for each in _own(facts, module, "hold", "payload"):
        is_current = each.kind == "payload" and facts.origins.is_all_of_a_listener(each.at)
        if not is_current and facts.is_copied(each.path) and not is_assigned(each.at.node):
            yield each.at, "This may use an object after a mutation has replaced it by a copy."
