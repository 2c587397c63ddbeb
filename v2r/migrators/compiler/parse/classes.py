"""Reads a component that is a class with the decorators of vue-property-decorator or vuex-class."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import camelize, hyphenate, key
from v2r.migrators.compiler.names import member as dotted
from v2r.migrators.compiler.parse.definition import (
    SPECIAL_METHODS,
    Definition,
    Member,
    Watcher,
    comments_around,
    synthesize,
)
from v2r.migrators.compiler.parse.options import read_options, read_prop
from v2r.migrators.compiler.parse.store_helpers import mapped_function
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import declared_in, parameters, pattern_names
from v2r.migrators.js.syntax import items, string_value, text

CLASSES = ("class", "class_declaration", "abstract_class_declaration")
_STORE = {"State": "mapState", "Getter": "mapGetters"}
_STORE |= {"Action": "mapActions", "Mutation": "mapMutations"}


def decorators(node: Node) -> list[Node]:
    """The expressions of a class's or member's decorators, wherever the grammar puts them."""
    found = [each for each in node.children if each.type == "decorator"]
    before = node.prev_named_sibling
    while before and before.type in ("decorator", "comment"):
        found = [before, *found] if before.type == "decorator" else found
        before = before.prev_named_sibling
    return [items(each)[0] for each in found]


def _callee(decorator: Node) -> str:
    return text(syntax.field(decorator, "function") or decorator)


def is_component_class(node: Node) -> bool:
    return node.type in CLASSES and any(_callee(each) == "Component" for each in decorators(node))


@dataclass
class _Reader:
    definition: Definition
    lang: str
    line_of: Callable[[Node], int]
    entries: dict[str, list[str]] = field(default_factory=dict)
    """What the decorators add to `props`, `inject` and `provide`."""
    unknown: dict[str, list[Node]] = field(default_factory=dict)
    """The other decorators, by member. They run with the app."""

    def read(self, node: Node) -> None:
        name = syntax.key_name(node)
        if name is None or any(each.type == "static" for each in node.children):
            line = self.line_of(node)
            raise UntranslatableError("unsupported-syntax", line, what="This kind of class member")
        value = syntax.field(node, "value")
        is_method = node.type == "method_definition"
        member = Member(name, node if is_method else value or node, *comments_around(node))
        member.annotation = "" if is_method else text(syntax.field(node, "type"))[1:].strip()
        is_taken = [self._decorate(member, each) for each in decorators(node)]
        if is_method:
            self._add_method(member, node)
        elif any(is_taken):
            return
        elif value is None or text(value) == "undefined":
            self._declare(member)
        else:
            self.definition.data[name] = member

    def _declare(self, member: Member) -> None:
        if self.lang != "js" and not member.name.startswith("$"):
            declared = f"declare {key(member.name)}: {member.annotation or 'any'};"
            self.definition.declarations[member.name] = member.comments + declared

    def _add_method(self, member: Member, node: Node) -> None:
        definition, kinds = self.definition, {each.type for each in node.children}
        if "set" in kinds:
            empty = Member(member.name, synthesize("function () {}"))
            definition.computed.setdefault(member.name, empty).setter = node
        elif "get" in kinds:
            member.setter = definition.computed.get(member.name, member).setter
            definition.computed[member.name] = member
        elif member.name == "data":
            definition.data_function = member
        else:
            table = definition.hooks if member.name in SPECIAL_METHODS else definition.methods
            table[member.name] = member

    def _add_prop(self, name: str, options: Node | None, member: Member) -> None:
        written = options or synthesize("null")
        prop = read_prop(camelize(name), written)
        prop.annotation, prop.comments = member.annotation, member.comments
        self.definition.props[prop.name] = prop
        self.entries.setdefault("props", []).append(
            f"{member.comments}{key(name)}: {text(written)}"
        )
        if name == member.name:
            self._declare(Member(name, written, annotation=member.annotation))

    def _add_computed(self, member: Member, read: str, write: str = "") -> None:
        result = f": {member.annotation}" if member.annotation else ""
        getter = synthesize(f"function (){result} {{ return {read} }}", self.lang)
        setter = synthesize(f"function (value) {{ {write} }}") if write else None
        self.definition.computed[member.name] = Member(
            member.name, getter, member.comments, setter=setter
        )

    def _add_synced(self, member: Member, prop: str, event: str, options: Node | None) -> None:
        self._add_prop(prop, options, member)
        self._add_computed(
            member, dotted("this", camelize(prop)), f"this.$emit({quote(event)}, value)"
        )

    def _set_model(self, prop: str, event: str) -> None:
        model = synthesize(f"{{ prop: {quote(prop)}, event: {quote(event)} }}")
        self.definition.options["model"] = Member("model", model)

    def _decorate(self, member: Member, decorator: Node) -> bool:
        """Says whether the decorator stands in for the field."""
        kind, name = _callee(decorator), member.name
        first, second, third, *_ = [*syntax.arguments(decorator), None, None, None]
        given = string_value(first)
        if kind == "Prop":
            self._add_prop(name, first, member)
        elif kind == "PropSync":
            self._add_synced(member, given or name, f"update:{given}", second)
        elif kind == "VModel":
            self._add_synced(member, "value", "input", first)
        elif kind == "Model":
            self._add_prop(name, second, member)
            self._set_model(name, given or name)
        elif kind == "ModelSync":
            self._add_synced(member, given or name, string_value(second) or name, third)
            self._set_model(given or name, string_value(second) or name)
        elif kind == "Ref":
            self._add_computed(member, dotted("this.$refs", given or name))
            self.definition.computed[name].is_mapped = True
        elif kind == "Watch" and given:
            self.definition.watchers.append(Watcher(given, synthesize(quote(name)), items(second)))
        elif kind == "Emit":
            member.node = self._emitting(member.node, given or hyphenate(name))
        elif kind in ("Inject", "InjectReactive", "Provide", "ProvideReactive"):
            return self._share(member, kind, first)
        elif not self._map_store(member, kind, first or synthesize(quote(name)), decorator):
            self.unknown.setdefault(name, []).append(decorator)
            return False
        return True

    def _share(self, member: Member, kind: str, given: Node | None) -> bool:
        name = key(member.name)
        if kind.startswith("Inject"):
            source = text(given) or quote(member.name)
            self.entries.setdefault("inject", []).append(f"{name}: {source}")
            self._declare(member)
            return True
        target, value = f"[{text(given)}]" if given else name, dotted("vm", member.name)
        entry = (
            f"get {target}() {{ return {value} }}" if "Reactive" in kind else f"{target}: {value}"
        )
        self.entries.setdefault("provide", []).append(entry)
        return False

    def _map_store(self, member: Member, kind: str, source: Node, decorator: Node) -> bool:
        owner, _, helper = kind.rpartition(".")
        made = declared_in([*syntax.ancestors(decorator)][-1], owner)
        given = syntax.arguments(made) if made and _callee(made) == "namespace" else []
        namespace = string_value(next(iter(given), None)) or ""
        code = helper in _STORE and mapped_function(_STORE[helper], namespace, source)
        if not code:
            return False
        table = "computed" if helper in ("State", "Getter") else "methods"
        getattr(self.definition, table)[member.name] = Member(member.name, synthesize(code))
        return True

    def _emitting(self, method: Node, event: str) -> Node:
        """The method, followed by an event with its result and its arguments."""
        written, body = text(syntax.field(method, "parameters")), syntax.field(method, "body")
        names = ", ".join(name for each in parameters(method) for name in pattern_names(each))
        emit = f"this.$emit({quote(event)}"
        if not syntax.contains(body, "return_statement", "await_expression"):
            code = f"function {written} {text(body)[:-1]}\n{emit}, {names}) }}"
            return synthesize(code, self.lang, syntax.line(method))
        prefix = "async " if any(each.type == "async" for each in method.children) else ""
        code = f"""function {written} {{
            const result = ({prefix}() => {text(body)})()
            const emit = (value) => {emit}, ...(value === undefined ? [] : [value]), {names})
            if (result instanceof Promise) result.then(emit)
            else emit(result)
            return result }}"""
        return synthesize(code, self.lang)


def read_class(node: Node, lang: str, line_of: Callable[[Node], int]) -> Definition:
    decorator = next(each for each in decorators(node) if _callee(each) == "Component")
    given = syntax.arguments(decorator)
    definition = read_options(syntax.unwrap(given[0])) if given else Definition()
    definition.node = node
    definition.name = definition.name or text(syntax.field(node, "name")) or None
    reader = _Reader(definition, lang, line_of)
    for member in items(syntax.field(node, "body")):
        if member.type in ("method_definition", "field_definition", "public_field_definition"):
            reader.read(member)
    if bases := [*map(text, [*bases_of(node), *definition.bases])]:
        definition.options.pop("extends", None)
        definition.options["mixins"] = Member("mixins", synthesize(f"[{', '.join(bases)}]", lang))
    for option, entries in reader.entries.items():
        add_entries(definition, option, entries, lang)
    if reader.unknown:
        _leave_to_runtime(definition, reader.unknown, lang)
    for each in decorators(node):
        if each != decorator:
            raise UntranslatableError("unknown-decorator", line_of(each), name=_callee(each))
    return definition


def _leave_to_runtime(definition: Definition, unknown: dict[str, list[Node]], lang: str) -> None:
    """They may add or replace any member."""
    listed = (f"{key(name)}: [{', '.join(map(text, each))}]" for name, each in unknown.items())
    first = next(iter(unknown.values()))[0]
    table = synthesize("{\n" + ",\n".join(listed) + "}", lang, syntax.line(first))
    definition.options["memberDecorators"] = Member("memberDecorators", table)
    definition.is_expanded = False


def bases_of(node: Node) -> list[Node]:
    heritage = next((each for each in node.children if each.type == "class_heritage"), None)
    base = next(iter(items(heritage)), None)
    base = syntax.field(base, "value") or base
    if base is None or text(base) == "Vue":
        return []
    is_list = text(syntax.field(base, "function")).lower() == "mixins"
    return syntax.arguments(base) if is_list else [base]


def add_entries(definition: Definition, option: str, entries: list[str], lang: str) -> None:
    if existing := definition.options.get(option):
        names = [f"{text(each)}: null" for each in items(existing.node)]
        entries = [
            *(names if existing.node.type == "array" else map(text, items(existing.node))),
            *entries,
        ]
    literal = "{\n" + ",\n".join(entries) + "}"
    if option == "provide":
        code = f"function () {{ const vm = this\n return {literal} }}"
        definition.hooks[option] = Member(option, synthesize(code, lang))
    else:
        definition.options[option] = Member(option, synthesize(literal, lang))
