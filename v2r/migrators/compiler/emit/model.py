"""The `model` shape: a class for the state and logic, and a function for the markup."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.emit.functions import Function, as_expression
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.jsx import object_of
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import key, words
from v2r.migrators.compiler.parse.definition import SPECIAL_METHODS, Member
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import FUNCTIONS, text

_STATICS = words("props inject mixins components directives filters model inheritAttrs")
_ASSETS = words("components directives filters")
_NOT_METHODS = {*SPECIAL_METHODS, "constructor", "initialState", "watchers"}


@dataclass
class ModelClass:
    component: Component
    module: Module
    rule: syntax.Rule
    keeps: set[str] = field(default_factory=lambda: {*_ASSETS})
    """The tables of components, directives and filters that are looked up while the app runs."""

    def write(self, name: str) -> str:
        self._check_bases()
        definition = self.component.definition
        groups = ["\n".join(self._statics()), "\n".join(definition.declarations), self._data()]
        groups += [*self._computed(), self._watchers()]
        groups += [self._method(each) for each in definition.hooks.values()]
        groups += [self._method(each) for each in definition.methods.values() if self._fits(each)]
        body = "\n\n".join(filter(None, groups))
        return f"class {name} extends {self.module.helper('Model')} {{\n{body}\n}}"

    def _check_bases(self) -> None:
        app, source = self.module.app, self.module.source
        for base in self.component.definition.bases:
            origin = app.origin(text(base), source)
            # A library's mixin works on a model. Its component brings markup that only Vue renders.
            library = app.library_behind(base, source) if not self._is_mixin(base) else None
            if library or (
                origin and origin[0].path.endswith(".vue") and origin[0].path in app.opaque
            ):
                holder = library or "a file that stays Vue"
                raise UntranslatableError(
                    "extends-library", source.line(base), name=text(base), library=holder
                )

    def _is_mixin(self, base: Node) -> bool:
        definition = self.component.definition
        extended = definition.options.get("extends")
        return bool(definition.template) and not (extended and extended.node == base)

    def _code(self, node: Node) -> str:
        return as_expression(node, self.rule)

    def _entry(self, member: Member) -> str:
        if member.node.type == "method_definition":
            return member.comments + Function.of(member.node, self.rule).method(key(member.name))
        return member.comments + object_of([(member.name, self._code(member.node))])[2:-2]

    def _leftovers(self, option: str) -> list[str]:
        nodes = self.component.definition.leftovers.get(option, [])
        is_entry = ("spread_element", "pair", "method_definition", "shorthand_property_identifier")
        return [
            "..." * (each.type not in is_entry) + syntax.rewrite(each, self.rule) for each in nodes
        ]

    def _statics(self) -> Iterator[str]:
        definition, app = self.component.definition, self.module.app
        is_asked = app.names_matter or app.mentions(
            r"\$options\.name|Ctor\.options|componentOptions"
        )
        if definition.name and (
            is_asked
            or self.component.is_open
            or self.component.is_inherited
            or "components" in self.keeps
        ):
            yield f"static componentName = {quote(definition.name)};"
        options = []
        for name, option in definition.options.items():
            if name not in _STATICS:
                options.append(self._entry(option))
            elif name not in _ASSETS or name in self.keeps:
                yield f"{option.comments}static {name} = {self._code(option.node)};"
        if spreads := [each.removeprefix("...") for each in self._leftovers("")]:
            options.append(f"extends: {{ mixins: [{', '.join(spreads)}] }}")
        uses_h = (
            "render" in definition.hooks
            or "$createElement" in self.module.source.text
            or "setup" in definition.hooks
        )
        if (
            self.module.source.is_scoped
            and uses_h
            and (definition.template is None or "$createElement" in self.module.source.text)
        ):
            options.append("scopeId: __SCOPE_ID__")
        if "useCssModule" in self.module.source.text:
            options.append(f"cssModules: {object_of([*self.module.style_modules.items()])}")
        uncached = [
            f"{key(n)}: {{ cache: false, get: {self._code(m.node)} }}"
            for n, m in definition.computed.items()
            if _is_ref(m)
        ]
        unfit = [
            self._entry(m)
            for m in definition.methods.values()
            if not self._fits(m) and not m.is_mapped
        ]
        tables = {"computed": [*self._leftovers("computed"), *uncached]}
        tables |= {"methods": [*self._leftovers("methods"), *unfit], "options": options}
        for name, entries in tables.items():
            if entries:
                lines = ",\n".join(entries)
                yield f"static {name} = {{{chr(10) * ('//' in lines or len(entries) > 2)}{lines}\n}};"

    def _fits(self, method: Member) -> bool:
        """Whether it can be a method of the class."""
        is_shared = (
            method.name in self.component.definition.computed
            or method.name in self.component.definition.props
        )
        return (
            method.is_function
            and not method.is_mapped
            and method.name not in _NOT_METHODS
            and not is_shared
        )

    def _data(self) -> str:
        definition = self.component.definition
        if definition.data_function:
            given = definition.data_function
            written = given.comments + Function.of(given.node, self.rule).method("initialState")
            return "\n".join([written, *map(self._field, definition.data.values())])
        others = {*definition.props, *definition.computed, *definition.methods, *_NOT_METHODS}
        if any(name in others or name[0] in "_$" for name in definition.data):
            entries = "".join(
                f"{self._entry(each)},{each.trailing}\n" for each in definition.data.values()
            )
            return f"initialState() {{\nreturn {{\n{entries}}};\n}}"
        return "\n".join(map(self._field, definition.data.values()))

    def _field(self, member: Member) -> str:
        name = key(member.name) + (f": {member.annotation}" if member.annotation else "")
        return f"{member.comments}{name} = {self._code(member.node)};{member.trailing}"

    def _computed(self) -> Iterator[str]:
        for name, member in self.component.definition.computed.items():
            if member.is_mapped:
                continue
            yield member.comments + Function.of(member.node, self.rule).method(f"get {key(name)}")
            if member.setter:
                setter = Function.of(member.setter, self.rule).method(f"set {key(name)}")
                yield setter.replace(f"set {key(name)}()", f"set {key(name)}(value)", 1)
        for name, local in self.module.style_modules.items():
            if any(use.element is None for use in self.component.uses_of(name)):
                yield f"get {key(name)}() {{ return {local}; }}"

    def _watchers(self) -> str:
        lines = []
        for watcher in self.component.definition.watchers:
            handler, name = watcher.handler, syntax.string_value(watcher.handler)
            if handler.type in FUNCTIONS:
                callback = Function.of(handler, self.rule).arrow()
            else:
                callback = (
                    f"this.{name}"
                    if name in self.component.definition.methods
                    else self._code(handler)
                )
            options = ", ".join(syntax.rewrite(each, self.rule) for each in watcher.options)
            settings = f", {{ {options} }}" if options else ""
            lines.append(
                f"{watcher.comments}this.$watch({quote(watcher.path)}, {callback}{settings});"
            )
        return "watchers() {\n" + "\n".join(lines) + "\n}" if lines else ""

    def _method(self, member: Member) -> str:
        written = Function.of(member.node, self.rule).method(key(member.name))
        return member.comments + written + member.trailing


def _is_ref(member: Member) -> bool:
    return member.is_mapped and "$refs" in text(member.node)
