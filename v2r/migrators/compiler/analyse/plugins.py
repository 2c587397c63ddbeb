"""What the app's own plugins give to every component: members of the prototype, and mixins."""

from collections import defaultdict
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, global_calls
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.facts import added_to_prototypes
from v2r.migrators.compiler.analyse.modules import declaration_of
from v2r.migrators.compiler.analyse.uses import this_member
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import is_local, this_owner
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, items, key_read, text, unwrap


@dataclass(frozen=True)
class SharedMember:
    source: Source
    value: Node
    asks_for: frozenset[str]
    """The members that it reads of the component that calls it; '' for the whole of it."""
    is_fixed: bool
    """Whether it is only ever this value, which the module imports."""


@dataclass(frozen=True)
class GlobalMixin:
    source: Source
    call: Node
    options: frozenset[str] | None
    """It does nothing in a component that has none of these. None if it acts on all."""
    members: frozenset[str]
    definition: Node | None = None


class Plugins:
    def __init__(self, app: App) -> None:
        self._app = app
        added = defaultdict(list)
        for source in app.sources.values():
            for name, value in added_to_prototypes(source):
                added[name].append((source, value))
        self.members = {name: self._shared(found) for name, found in added.items()}
        calls = ((e, call) for e in app.sources.values() for call in global_calls(e, "mixin"))
        self.mixins = [self._mixin(*each) for each in calls]

    def acting_on(self, component: Component) -> list[GlobalMixin]:
        options, used = component.definition.options, {use.name for use in component.uses}
        return [
            each
            for each in self.mixins
            if each.options is None or each.options & options.keys() or each.members & used
        ]

    def _shared(self, found: list[tuple[Source, Node]]) -> SharedMember:
        asked: set[str] = set()
        for source, value in found:
            is_named = value.type == "identifier" and text(value) in source.module_names
            declared = declaration_of(text(value), source, self._app) if is_named else None
            function = (declared and declared.value) or value
            asked |= _asked_of_this(function) if function.type in FUNCTIONS else set()
            getter = syntax.members(value).get("get")
            is_descriptor = getter and value.parent and value.parent.type != "assignment_expression"
            asked |= _asked_of_this(getter) if getter and is_descriptor else set()
        source, value = found[0]
        is_assigned = value.parent is not None and value.parent.type == "assignment_expression"
        is_imported = text(value) in source.imports and not is_local(text(value), value)
        is_fixed = len(found) == 1 and is_assigned and is_imported
        return SharedMember(source, value, frozenset(asked - {"$root"}), is_fixed)

    def _mixin(self, source: Source, call: Node) -> GlobalMixin:
        given = self._app.options_behind(arguments(call)[0], source)
        if given is None:
            return GlobalMixin(source, call, None, frozenset())
        options: set[str] = set()
        members: set[str] = set()
        for name, value in syntax.members(given).items():
            is_data = name == "data" and value.type in FUNCTIONS
            results = syntax.walk(value) if is_data else ()
            members |= {key for each in results for key in syntax.members(each)}
            is_inert = is_data and returned(value) and not syntax.contains(value, "call_expression")
            if name in ("methods", "computed"):
                members |= {k for k, e in syntax.members(value).items() if _asked_of_this(e)}
            elif name != "filters" and not is_inert:
                guard = _guard_of(value)
                if guard is None:
                    return GlobalMixin(source, call, None, frozenset())
                options |= guard
        return GlobalMixin(source, call, frozenset(options), frozenset(members), given)


def _asked_of_this(function: Node) -> set[str]:
    found = (e for e in syntax.walk(function) if e.type == "this" and this_owner(e) == function)
    return {this_member(each.parent or each) or "" for each in found}


def _guard_of(hook: Node) -> set[str] | None:
    """The options that a hook asks for before it does anything. None if it always acts."""
    first, *rest = [*items(field(hook, "body")), None]
    test = field(first, "condition") if first and first.type == "if_statement" else None
    if first is None or test is None or field(first, "alternative"):
        return None
    branch = field(first, "consequence")
    inner = items(branch) if branch and branch.type == "statement_block" else [branch]
    leaves = syntax.bare_text(inner[0] if inner else None).replace(" ", "").rstrip(";")
    wanted = True if leaves in ("return", "return{}") else False if rest == [None] else None
    if wanted is None or _holds_without(test) is not wanted:
        return None
    options = (e for e in syntax.walk(test) if text(field(e, "object")) == "this.$options")
    return {key_read(each) or "" for each in options}


def _holds_without(test: Node) -> bool | None:
    """For a component that has none of the options and members that the test reads."""
    test = unwrap(test)
    operator, sides = text(field(test, "operator")), items(test)
    if _is_absent(test):
        return False
    if operator == "!":
        return {True: False, False: True, None: None}[_holds_without(sides[0])]
    if operator in ("||", "&&"):
        results, decisive = [*map(_holds_without, sides)], operator == "||"
        return decisive if decisive in results else None if None in results else not decisive
    if test.type != "binary_expression" or not _is_absent(sides[0]):
        return None
    if operator == "instanceof":
        return False
    is_same = text(sides[1]) == "undefined" or (text(sides[1]) == "null" and len(operator) == 2)
    return is_same == (operator[0] == "=") if operator in ("==", "===", "!=", "!==") else None


def _is_absent(node: Node) -> bool:
    is_custom = key_read(node) not in ("name", "props", "data", "methods", "computed", "parent")
    is_option = text(field(node, "object")) == "this.$options" and is_custom
    return is_option or (this_member(node) or "$")[0] not in "$_"
