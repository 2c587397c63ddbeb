"""Sorts the statements of `setup`, or of a composable, into the options that they stand for."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.flatten.copies import NotFlatError, runs_code
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.definition import comments_around, returned
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.names import is_hook_name, quote
from v2r.migrators.js.scopes import (
    IDENTIFIERS,
    binding_of,
    declared_in,
    is_local,
    outermost,
    parameters,
    references,
    this_owner,
)
from v2r.migrators.js.syntax import FUNCTIONS, LITERALS, arguments, items, key_read, text, unwrap

_PACKAGES = words("vue vue-demi @vue/composition-api vue-router/composables")
_HOOKS = {
    "onBeforeMount": "beforeMount",
    "onMounted": "mounted",
    "onBeforeUpdate": "beforeUpdate",
    "onUpdated": "updated",
    "onActivated": "activated",
    "onDeactivated": "deactivated",
    "onBeforeUnmount": "beforeDestroy",
    "onUnmounted": "destroyed",
}
_SERVICES = {"useRouter": "$router", "useRoute": "$route"}


@dataclass(frozen=True)
class Variable:
    kind: Literal["ref", "element", "reactive", "props", "value"]
    member: str = ""
    """What it is called on the instance."""


@dataclass
class Statements:
    source: Source
    function: Node
    elements: Collection[str] = ()
    """The names of the template's refs."""
    exported: Collection[str] = ()
    """Those of its constants that must be members."""
    is_result_used: Callable[[str], bool] = lambda _: True
    variables: dict[Node, Variable] = field(default_factory=dict)
    """By the name that declares each."""
    unreactive: set[str] = field(default_factory=set)
    constants: list[str] = field(default_factory=list)
    """Declarations for the top of the module."""
    has_effects: bool = False

    def __post_init__(self) -> None:
        self._entries: dict[str, list[Callable[[], str]]] = defaultdict(list)
        self._methods: set[Node] = {self.function}
        """The functions in which `this` is the instance."""
        self._run: list[Node] = []
        self._has_acted = False

    def refusal(self, at: Node, what: str) -> NotFlatError:
        return NotFlatError(self.source, at, f"{what} has no counterpart among the hooks.")

    def api(self, name: Node | None) -> str:
        """What Vue calls the function that a name stands for."""
        imported = self.source.imports.get(text(name)) if name else None
        is_ours = name and imported and not is_local(text(name), name)
        return imported.name if imported and is_ours and imported.specifier in _PACKAGES else ""

    def variable(self, mention: Node) -> Variable | None:
        binding = binding_of(mention) if mention.type in IDENTIFIERS else None
        return self.variables.get(binding) if binding else None

    def add(self, statement: Node) -> None:
        first = next(iter(items(statement)), statement)
        api = self.api(syntax.field(first, "function"))
        if statement.type == "function_declaration":
            self._add_method(first, statement, statement)
        elif statement.type.endswith(("lexical_declaration", "variable_declaration")):
            for each in items(statement):
                self._declare(each, statement)
        elif statement.type.endswith("declaration") or _leaves(statement):
            raise self.refusal(statement, "This statement")
        elif api == "watch" or api in _HOOKS:
            self._add_effect(api, first, statement)
        elif statement.type != "empty_statement":
            self._run.append(statement)
            self.has_effects = self._has_acted = True

    def add_written(self, option: str, entry: str) -> None:
        self._entries[option].append(lambda: f"\n{entry},")

    def _entry(self, option: str, statement: Node, code: Callable[[], str]) -> None:
        above, trailing = comments_around(statement)
        mark = lines.mark(syntax.line(statement))
        self._entries[option].append(lambda: f"\n{above}{mark}{code()},{trailing}")

    def _declare(self, declarator: Node, statement: Node) -> None:
        name, value = items(declarator)[0], syntax.field(declarator, "value")
        inner = value and unwrap(value)
        api = self.api(syntax.field(inner, "function"))
        given = arguments(inner) if inner and api else []
        if name.type != "identifier":
            raise self.refusal(name, "This pattern")
        if inner and inner.type in FUNCTIONS:
            self._add_method(name, inner, statement)
        elif api in _SERVICES:
            self.variables[name] = Variable("value", _SERVICES[api])
        elif api == "computed" and len(given) == 1:
            self._add_computed(name, unwrap(given[0]), statement)
        elif api == "ref" and text(name) in self.elements:
            self.variables[name] = Variable("element", f"$refs.{text(name)}")
        elif api in ("ref", "reactive"):
            self.variables[name] = Variable("ref" if api == "ref" else "reactive", text(name))
            kinds = items(syntax.field(inner, "type_arguments"))
            self._add_field(name, next(iter(given), None), "".join(map(text, kinds)), statement)
        elif self._is_constant(name, inner, statement):
            self.constants.append(comments_around(statement)[0] + f"const {text(declarator)};")
        else:
            self.variables[name] = Variable("value", text(name))
            self.unreactive.add(text(name))
            self._add_field(name, value, text(syntax.field(declarator, "type"))[1:], statement)

    def _is_constant(self, name: Node, value: Node | None, statement: Node) -> bool:
        is_free = text(name) not in (*self.source.module_names, *self.exported)
        is_literal = value is not None and value.type in LITERALS
        return is_free and is_literal and text(statement.children[0]) == "const"

    def _add_field(self, name: Node, value: Node | None, kind: str, statement: Node) -> None:
        if value and self._has_acted and (runs_code(value) or _reads_a_member(value)):
            raise NotFlatError(self.source, value, "This value may depend on the code before it.")
        cast = f" as {kind}{'' if value else ' | undefined'}" if kind else ""

        def code() -> str:
            written = self.code(value) if value else "undefined"
            is_bare = not (cast and value) or value.type in (*LITERALS, "array", "object")
            return f"{text(name)}: {written if is_bare else f'({written})'}{cast}"

        self._entry("data", statement, code)

    def _add_method(self, name: Node, function: Node, statement: Node) -> None:
        self.variables[name] = Variable("value", text(name))
        self._methods.add(function)
        gives = self.is_result_used(text(name))
        self._entry("methods", statement, lambda: f"{text(name)}: {self._method(function, gives)}")

    def _add_computed(self, name: Node, given: Node, statement: Node) -> None:
        parts = {"get": given} if given.type in FUNCTIONS else syntax.members(given)
        if "get" not in parts or any(each.type not in FUNCTIONS for each in parts.values()):
            raise self.refusal(given, "This computed value")
        self.variables[name] = Variable("ref", text(name))
        self._methods.update(parts.values())

        def code() -> str:
            written = (f"{key}: {self._method(each, key == 'get')}" for key, each in parts.items())
            return f"{text(name)}: {{ {', '.join(written)} }}"

        self._entry("computed", statement, code)

    def _add_effect(self, api: str, call: Node, statement: Node) -> None:
        given, self.has_effects = [*map(unwrap, arguments(call))], True
        if api in _HOOKS and len(given) == 1 and not self._entries[_HOOKS[api]]:
            self._methods.add(given[0])
            self._entry(_HOOKS[api], statement, lambda: f"{_HOOKS[api]}: {self._hook(given[0])}")
            return
        options = syntax.members(given[2]) if api == "watch" and len(given) == 3 else {}
        is_known = options.keys() <= {"deep", "immediate"} and len(given) == 2 + bool(options)
        is_known &= all(len(items(each)) == len(options) for each in given[2:])
        is_immediate = "immediate" in options
        if api != "watch" or not is_known or (is_immediate and self._run):
            raise self.refusal(call, f"This use of `{api}`")
        self._has_acted |= is_immediate
        self._methods.add(given[1])
        self._entry("watch", statement, lambda: self._watcher(given[0], given[1], options))

    def _hook(self, callback: Node) -> str:
        if callback.type in FUNCTIONS:
            return self._method(callback, gives=False)
        return f"function () {{ return {self.code(callback)}() }}"

    def _watcher(self, watched: Node, callback: Node, options: dict[str, Node]) -> str:
        variable, result = self.variable(watched), returned(watched)
        path = self.code(result) if result and watched.type == "arrow_function" else ""
        given = {name: text(each) for name, each in options.items()}
        if variable and variable.kind in ("ref", "reactive"):
            path = f"this.{variable.member}"
            given |= {"deep": "true"} if variable.kind == "reactive" else {}
        first, *keys = path.split(".")
        is_path = first == "this" and keys and all(e.lstrip("$").isidentifier() for e in keys)
        method = self.variable(callback)
        is_followed = "$refs" not in keys and keys != ["$route"]
        function = declared_in(syntax.field(self.function, "body"), text(callback)) or callback
        # A third parameter is for a function that cleans up.
        is_simple = function.type in FUNCTIONS and len(parameters(function)) < 3
        if not (is_path and is_followed and is_simple):
            raise self.refusal(watched, "This watcher")
        handler = quote(method.member) if method else self._method(callback, gives=False)
        entries = ", ".join(
            f"{key}: {each}" for key, each in ({"handler": handler} | given).items()
        )
        return f"{quote('.'.join(keys))}: {{ {entries} }}"

    def _method(self, function: Node, gives: bool) -> str:
        """Unless it `gives` its result, an arrow's one assignment becomes a statement."""
        marks, body = {each.type for each in function.children}, syntax.field(function, "body")
        assert body
        head = f"{'async ' * ('async' in marks)}function{'*' * ('*' in marks)} "
        head += text(syntax.field(function, "type_parameters"))
        head += f"({', '.join(map(self.code, parameters(function)))})"
        head += text(syntax.field(function, "return_type"))
        if body.type == "statement_block":
            return f"{head} {self.code(body)}"
        is_write = unwrap(body).type.endswith(("assignment_expression", "update_expression"))
        is_statement = is_write and not gives and not syntax.field(function, "return_type")
        code = self.code(unwrap(body)) if is_statement else f"return {self.code(body)}"
        return f"{head} {{ {code} }}"

    def code(self, node: Node) -> str:
        return syntax.rewrite(node, self._on_this)

    def _on_this(self, node: Node) -> str | None:
        holder = syntax.field(node, "object")
        held = self.variable(unwrap(holder)) if holder else None
        variable, key = self.variable(node), key_read(node)
        if held and held.kind == "props" and key and key.isidentifier():
            return self._member(key, node)
        if held and held.kind in ("ref", "element") and key == "value":
            return self._member(held.member, node)
        if variable and variable.kind in ("value", "reactive"):
            return self._keyed(node, self._member(variable.member, node))
        if node.type in IDENTIFIERS and self.api(node) == "nextTick":
            return self._keyed(node, self._member("$nextTick", node))
        is_hook = is_hook_name(text(node)) if node.type == "identifier" else False
        is_of_vue = node.type in IDENTIFIERS and self.api(node) not in ("", "default")
        if variable or is_hook or is_of_vue or self._is_assigned_in_a_pattern(node):
            raise self.refusal(node, f"This use of `{text(node)}`")
        if node.type == "this" and this_owner(node) in self._methods:
            raise self.refusal(node, "`this`")
        return None

    def _is_assigned_in_a_pattern(self, node: Node) -> bool:
        is_shorthand = node.type == "shorthand_property_identifier_pattern"
        return is_shorthand and binding_of(node) in self.variables

    def _keyed(self, mention: Node, code: str) -> str:
        return code if mention.type == "identifier" else f"{text(mention)}: {code}"

    def _member(self, name: str, at: Node) -> str:
        around = (e for e in syntax.ancestors(at) if e.type in FUNCTIONS)
        owner = next((e for e in around if e in self._methods or e.type != "arrow_function"), None)
        if owner not in self._methods:
            raise NotFlatError(self.source, at, "This is in a function that has its own `this`.")
        return f"this.{name}"

    def options(self) -> str:
        """The entries of an object, with no comma after the last."""
        written = {name: "".join(e() for e in each) for name, each in self._entries.items()}
        data, methods = written.pop("data", ""), written.pop("methods", "")
        tables = [f"{e}: {{{written.pop(e, '')}\n}}," for e in ("computed", "watch")]
        run = "".join(map(self._statement, self._run))
        tables += [f"created() {{{run}\n}},"] if run else []
        opening = f"data() {{ return {{{data}\n}} }},"
        return "\n".join([opening, *tables, *written.values(), f"methods: {{{methods}\n}}"])

    def _statement(self, statement: Node) -> str:
        above, trailing = comments_around(statement)
        # It has another statement after it than it had.
        code = self.code(statement).removesuffix(";") + ";"
        return f"\n{above}{lines.mark(syntax.line(statement))}{code}{trailing}"

    def is_only_read(self, name: Node) -> bool:
        """For a ref: whether nothing is assigned to its `value`."""
        reads = (outermost(outermost(each).parent or each) for each in references(name))
        around = ((each, each.parent or each) for each in reads)
        return not any(
            holder.type == "update_expression"
            or (holder.type.endswith("assignment_expression") and items(holder)[0] == each)
            for each, holder in around
        )


def _leaves(statement: Node) -> bool:
    inner = syntax.walk(statement, lambda each: each.type not in FUNCTIONS)
    return any(each.type in ("return_statement", "variable_declaration") for each in inner)


def _reads_a_member(value: Node) -> bool:
    inner = syntax.walk(value, lambda each: each.type not in FUNCTIONS)
    return any(each.type in IDENTIFIERS or each.type == "member_expression" for each in inner)
