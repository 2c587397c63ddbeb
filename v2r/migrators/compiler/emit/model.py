"""A model class: the state and logic of a component or a mixin."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.emit.functions import Function, accessors, as_expression
from v2r.migrators.compiler.emit.libraries import as_base
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import entry_of, key, object_of, words
from v2r.migrators.compiler.names import member as dotted
from v2r.migrators.compiler.parse.definition import SPECIAL_METHODS, Member, Watcher
from v2r.migrators.js import lines as marks
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import FUNCTIONS, text

_STATICS = words("props inject mixins components directives filters model inheritAttrs")
_ASSETS = words("components directives filters")
_ENTRIES = words("spread_element pair method_definition shorthand_property_identifier")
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
        groups = ["\n".join(self._statics()), "\n".join(self._declarations()), self._data()]
        groups += [*self._computed(), self._watchers()]
        groups += [self._method(each) for each in definition.hooks.values()]
        groups += [self._method(each) for each in definition.methods.values() if self._fits(each)]
        body = "\n\n".join(filter(None, groups))
        return f"class {name} extends {self.module.helper('Model')} {{\n{body}\n}}"

    def _declarations(self) -> list[str]:
        """TypeScript lets no field's value read a declared member, so those stay untyped."""
        definition = self.component.definition
        read = {use.name for e in definition.data.values() for use in self.component.uses_in(e)}
        return [code for name, code in definition.declarations.items() if name not in read]

    def _check_bases(self) -> None:
        app, source = self.module.app, self.module.source
        for base in self.component.definition.bases if source.definition else []:
            origin = app.origin(text(base), source)
            # A library's mixin works on a model. Its component brings markup that only Vue renders.
            library = app.library_behind(base, source) if not self._is_mixin(base) else None
            if (library and library not in app.project.translated) or (
                origin and origin[0].path.endswith(".vue") and origin[0].path in app.opaque
            ):
                holder = library or "a file that stays Vue"
                # A class's bases are listed anew, away from their place in the file.
                is_in_file = source.root in syntax.ancestors(base)
                line = source.line(base if is_in_file else self.component.definition.node or base)
                raise UntranslatableError("extends-library", line, name=text(base), library=holder)

    def _is_mixin(self, base: Node) -> bool:
        definition = self.component.definition
        extended = definition.options.get("extends")
        return bool(definition.template) and not (extended and extended.node == base)

    def _code(self, node: Node) -> str:
        return as_expression(node, self.rule)

    def _entry(self, member: Member) -> str:
        if member.node.type == "method_definition":
            return member.comments + Function.of(member.node, self.rule).method(key(member.name))
        return member.comments + entry_of(member.name, self._code(member.node))

    def _leftovers(self, option: str) -> list[str]:
        """Entries that are not plain members, or the whole value if it is not an object."""
        nodes = self.component.definition.leftovers.get(option, [])
        return ["..." * (e.type not in _ENTRIES) + syntax.rewrite(e, self.rule) for e in nodes]

    def _statics(self) -> Iterator[str]:
        definition = self.component.definition
        if definition.name and self._is_name_read():
            yield f"static componentName = {quote(definition.name)};"
        for name, option in definition.options.items():
            if name in _STATICS and (name not in _ASSETS or name in self.keeps):
                yield f"{option.comments}static {name} = {self._code(option.node)};"
        computed = self._leftovers("computed")
        for each in filter(_is_ref, definition.computed.values()):
            computed.append(f"{key(each.name)}: {{ cache: false, get: {self._code(each.node)} }}")
        unfit = (e for e in definition.methods.values() if not self._fits(e) and not e.is_mapped)
        methods = [*self._leftovers("methods"), *map(self._entry, unfit)]
        tables = {"computed": computed, "methods": methods, "options": [*self._other_options()]}
        for name, entries in tables.items():
            if lines := ",\n".join(entries):
                opening = "{\n" if "//" in lines or len(entries) > 2 else "{"
                yield f"static {name} = {opening}{lines}\n}};"

    def _is_name_read(self) -> bool:
        app, component = self.module.app, self.component
        is_asked = app.names_matter or app.facts.reads_options
        return is_asked or component.is_open or component.is_inherited or "components" in self.keeps

    def _other_options(self) -> Iterator[str]:
        definition, source = self.component.definition, self.module.source
        yield from (
            self._entry(e) for name, e in definition.options.items() if name not in _STATICS
        )
        if spreads := [each.removeprefix("...") for each in self._leftovers("")]:
            yield f"extends: {{ mixins: [{', '.join(spreads)}] }}"
        if source.is_scoped and (
            definition.template is None or "$createElement" in source.names or source.script.has_jsx
        ):
            yield "scopeId: __SCOPE_ID__"
        if "useCssModule" in source.names:
            yield f"cssModules: {object_of([*self.module.style_modules.items()])}"

    def _fits(self, method: Member) -> bool:
        """Whether it can be a method of the class."""
        definition = self.component.definition
        taken = (*definition.computed, *definition.props, *_NOT_METHODS)
        return method.is_function and not method.is_mapped and method.name not in taken

    def _data(self) -> str:
        definition = self.component.definition
        if definition.data_function:
            given = definition.data_function
            written = given.comments + Function.of(given.node, self.rule).method("initialState")
            return "\n".join([written, *map(self._field, definition.data.values())])
        others = {*definition.props, *definition.computed, *definition.methods, *_NOT_METHODS}
        if definition.data_locals or any(n in others or n[0] in "_$" for n in definition.data):
            before = "".join(f"{e.comments}{self._code(e.node)}\n" for e in definition.data_locals)
            entries = "".join(
                f"{self._entry(each)},{each.trailing}\n" for each in definition.data.values()
            )
            return f"initialState() {{\n{before}return {{\n{entries}}};\n}}"
        return "\n".join(map(self._field, definition.data.values()))

    def _field(self, member: Member) -> str:
        name = key(member.name) + (f": {member.annotation}" if member.annotation else "")
        mark = marks.mark(syntax.line(member.node))
        return f"{member.comments}{mark}{name} = {self._code(member.node)};{member.trailing}"

    def _computed(self) -> Iterator[str]:
        for member in self.component.definition.computed.values():
            yield from [] if member.is_mapped else accessors(member, self.rule)
        for name, local in self.module.style_modules.items():
            if any(use.element is None for use in self.component.uses_of(name)):
                yield f"get {key(name)}() {{ return {local}; }}"

    def _watchers(self) -> str:
        lines = "\n".join(map(self._watcher, self.component.definition.watchers))
        return lines and f"watchers() {{\n{lines}\n}}"

    def _watcher(self, watcher: Watcher) -> str:
        handler, name = watcher.handler, syntax.string_value(watcher.handler)
        if handler.type in FUNCTIONS:
            callback = Function.of(handler, self.rule).arrow()
        elif name and name in self.component.definition.methods:
            callback = dotted("this", name)
        else:
            callback = self._code(handler)
        options = ", ".join(syntax.rewrite(each, self.rule) for each in watcher.options)
        settings = f", {{ {options} }}" if options else ""
        return f"{watcher.comments}this.$watch({quote(watcher.path)}, {callback}{settings});"

    def _method(self, member: Member) -> str:
        written = Function.of(member.node, self.rule).method(key(member.name))
        return member.comments + written + member.trailing


def _is_ref(member: Member) -> bool:
    return member.is_mapped and "$refs" in text(member.node)


def is_base(node: Node) -> bool:
    """Whether it is the value of `extends`, or listed in `mixins`."""
    parent = node.parent
    if parent and parent.type == "array":
        holder = parent.parent
        # The list that is made from a class's heritage stands alone.
        return bool(holder) and (
            syntax.key_name(holder or parent) == "mixins" or _is_synthesized(parent)
        )
    is_value = parent and parent.type == "pair" and syntax.field(parent, "value") == node
    return bool(parent and is_value and syntax.key_name(parent) == "extends")


def _is_synthesized(node: Node) -> bool:
    around = [each.type for each in syntax.ancestors(node)]
    return around == ["parenthesized_expression", "expression_statement", "program"]


def library_base(node: Node, module: Module) -> str | None:
    """Only the running app knows whether a base brings markup."""
    library = module.app.library_behind(node, module.source) if node.is_named else None
    definition = module.source.definition
    # A `.vue` file that takes its markup from a bridged library stays Vue.
    if not library or (
        definition and (definition.template or library not in module.project.translated)
    ):
        return None
    return as_base(module, library, text(node))
