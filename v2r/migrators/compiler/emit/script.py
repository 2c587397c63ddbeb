"""The rule that translates any piece of the author's script."""

from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.internals import InternalUse, vue_only_options
from v2r.migrators.compiler.analyse.usage import name_read
from v2r.migrators.compiler.emit import bundler
from v2r.migrators.compiler.emit.access import Access
from v2r.migrators.compiler.emit.filters import move_filters
from v2r.migrators.compiler.emit.imports import replacement_for
from v2r.migrators.compiler.emit.kit_imports import changes_of_defaults
from v2r.migrators.compiler.emit.model import ModelClass, is_base, library_base
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.render_jsx import JSX_ELEMENTS, translate_jsx
from v2r.migrators.compiler.emit.roots import create_root, mounted_creation
from v2r.migrators.compiler.emit.services import service_edits
from v2r.migrators.compiler.emit.services.edits import Edits
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.vue_api import VueApi
from v2r.migrators.compiler.parse.classes import CLASSES, is_component_class, read_class
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import field, items, key_name, text


@dataclass
class Script:
    module: Module

    @cached_property
    def _api(self) -> VueApi:
        return VueApi(self.module, self.rule)

    @cached_property
    def _vue_only(self) -> dict[Node, InternalUse]:
        return vue_only_options(self.module.source)

    @cached_property
    def _for_kits(self) -> dict[Node, syntax.Parts]:
        return changes_of_defaults(self.module)

    @cached_property
    def _moved(self) -> dict[Node, str]:
        return move_filters(self.module)

    @cached_property
    def edits(self) -> Edits:
        return service_edits(self.module, self.rule)

    def rule(self, node: Node) -> syntax.Edit | None:
        """Translates what is Vue's, ports what is the bundler's, and marks the other lines."""
        if node.type == "expression_statement" and node in self._for_kits:
            return self._for_kits[node]
        code = self._translate(node)
        if code is None:
            ported = bundler.port(node, self.module)
            return lines.with_marks(node) if ported is None else ported
        self.module.is_translated |= lines.unmarked(code).split() != text(node).split()
        if not code:
            self.module.dropped.add(node)
        return code or syntax.in_place_of(node)

    def _translate(self, node: Node) -> str | None:
        module, kind = self.module, node.type
        if kind == "expression_statement" and node in self._moved:
            return self._moved[node]
        if kind == "member_expression" and (name := name_read(node, module.source, module.app)):
            return quote(name)
        if self.edits.replaced and node in self.edits.replaced:
            return self.edits.replaced[node]()
        specifier = field(node, "source") if kind == "export_statement" else None
        if package := specifier and replacement_for(syntax.string_value(specifier) or ""):
            return syntax.rewrite(node, {specifier: quote(package)}.get)
        if is_base(node) and (code := library_base(node, module)):
            return code
        if kind in IDENTIFIERS and text(node) in module.renamed and not is_local(text(node), node):
            prefix = "" if kind == "identifier" else f"{text(node)}: "
            return prefix + module.renamed[text(node)]
        if kind in JSX_ELEMENTS:
            return translate_jsx(node, module, self.rule)
        if module.has_jsx and (code := self._unlike_jsx(node)):
            return code
        if kind == "object":
            return self._options(node)
        if kind in (*CLASSES, "export_statement") and (code := self._class(node)):
            return code
        if kind not in ("call_expression", "new_expression"):
            return self._api.translate(node)
        creation, target = (kind == "call_expression" and mounted_creation(node)) or (node, None)
        is_root = self._api.is_vue(field(creation, "constructor"))
        if is_root and (code := create_root(creation, target, module, self.rule)):
            return code
        return self._api.translate(node)

    def _unlike_jsx(self, node: Node) -> str | None:
        """TypeScript's `<T>value` and `<T>() => …` would open an element in a `.tsx` file."""
        if node.type == "type_assertion":
            asserted, value = items(node)
            return f"({syntax.rewrite(value, self.rule)} as {text(asserted)[1:-1]})"
        is_generic = (
            node.type == "type_parameters" and node.parent and node.parent.type == "arrow_function"
        )
        return text(node)[:-1].rstrip(", ") + ",>" if is_generic else None

    def _options(self, node: Node) -> str | None:
        """Options with a template of their own get a `render` in its place."""
        module = self.module
        if use := self._vue_only.get(node):
            module.report("bridged-options", use.line, what=use.name)
            module.libraries.add("vue")
            options = syntax.rewrite_inside(node, self.rule)
            return f"{module.helper('vueOnly', '@v2r/bridge')}({options})"
        definition = module.source.inline.get(node.id)
        if definition is None:
            if module.source.has_late_template(node):
                template = syntax.members(node)["template"]
                module.report_late_template(template, "This `template` option")
            return None
        component = Component(module.source, definition, is_open=True, is_inherited=True)
        view = View(Access(module, component, "this", takes_slots=False, is_inline=True), self.rule)
        kept = [each for each in items(node) if key_name(each) not in ("template", "delimiters")]
        entries = [syntax.rewrite(each, self.rule) for each in kept]
        return (
            "{\n" + ",\n".join([*entries, f"render() {{ return ({write_template(view)}); }}"]) + "}"
        )

    def _class(self, node: Node) -> str | None:
        """A class component outside a `.vue` file, which is a mixin as a rule."""
        declared = (
            field(node, "declaration") or field(node, "value")
            if node.type == "export_statement"
            else node
        )
        if declared is None or not is_component_class(declared):
            return None
        source = self.module.source
        definition = read_class(declared, source.lang, source.line)
        component = Component(source, definition, is_open=True, is_inherited=True)
        written = ModelClass(component, self.module, self.rule).write(text(field(declared, "name")))
        marks = [each.type for each in node.children if each.type in ("export", "default")]
        return " ".join([*marks, written])
