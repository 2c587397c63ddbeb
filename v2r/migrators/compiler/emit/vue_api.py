"""Uses of `Vue` itself, and of the constructors of its router and store."""

import re
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services.router.hooks import old_release
from v2r.migrators.compiler.emit.imports import is_vue, replacement_for
from v2r.migrators.compiler.emit.kit_imports import is_needless_registration
from v2r.migrators.compiler.emit.libraries import as_component, installer
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import IDENTIFIERS, is_local, root_identifier
from v2r.migrators.js.syntax import arguments, field, items, text

_FUNCTIONS = {"set": "set", "delete": "del", "nextTick": "nextTick", "observable": "observe"}
_NO_EFFECT = re.compile(
    r"\w+\.config\.(productionTip|devtools|performance)\s*=|Component\.registerHooks"
)


@dataclass
class VueApi:
    module: Module
    rule: syntax.Rule

    @cached_property
    def _names(self) -> set[str]:
        source = self.module.source
        imported = {name for name, each in source.imports.items() if is_vue(each)}
        declared = text(source.declaration("Vue"))
        # It may also be the global of a script tag.
        is_global = "Vue" not in source.module_names or re.match(r"require\(.vue.\)", declared)
        return imported | ({"Vue"} if is_global else set())

    def is_vue(self, node: Node | None) -> bool:
        name = text(node)
        return node is not None and name in self._names and not is_local(name, node)

    def _package_of(self, node: Node) -> str | None:
        imported = self.module.source.imports.get(text(root_identifier(node)))
        return replacement_for(imported.specifier) if imported else None

    def translate(self, node: Node) -> str | None:
        if node.type in ("expression_statement", "lexical_declaration", "variable_declaration"):
            return self._statement(node)
        if node.type == "call_expression":
            return self._call(node)
        if node.type == "new_expression":
            return self._creation(node)
        if node.type == "member_expression":
            return self._member(node)
        if node.type in IDENTIFIERS and self.is_vue(node):
            prefix = "" if node.type == "identifier" else f"{text(node)}: "
            return prefix + self.module.helper("Runtime")
        if node.type == "type_identifier" and text(node) in self._names:
            return self.module.helper("Model")
        return None

    def _statement(self, node: Node) -> str | None:
        code, first = syntax.bare_text(node), items(node)[0]
        required = re.fullmatch(r"\w+ Vue = require\(.vue.\)(\.default)?;?", code)
        called = self.module.source.imports.get(text(field(field(first, "value"), "function")))
        is_namespace = called and (called.specifier, called.name) == ("vuex-class", "namespace")
        if _NO_EFFECT.match(code) or required or is_namespace:
            return ""
        holder = field(field(first, "function"), "object")
        if self.is_vue(holder) and self._is_needless(first, "component"):
            return ""
        calls: list[Node] = []
        while text(field(field(first, "function"), "property")) == "use" and arguments(first):
            calls.insert(0, first)
            first = field(field(first, "function"), "object") or first
        if not calls or not self._may_be_vue(first):
            return None
        return "\n".join(f"{each};" for call in calls if (each := self._use(call, first)))

    def _is_needless(self, call: Node, method: str) -> bool:
        callee = field(call, "function")
        is_meant = text(field(callee, "property")) == method
        return is_meant and is_needless_registration(call, self.module)

    def _may_be_vue(self, node: Node | None) -> bool:
        """A plugin is given it as a parameter."""
        return self.is_vue(node) or text(node).lower() in ("vue", "_vue")

    def _use(self, call: Node, holder: Node) -> str:
        plugin, app = arguments(call)[0], self.module.app
        given = syntax.rewrite(field(call, "arguments") or call, self.rule)
        package = self._package_of(plugin)
        if self.is_vue(holder) and self._is_needless(call, "use"):
            return ""
        names_links = app.facts.names_router_tags or app.libraries
        if package in ("@v2r/store", "@v2r/composition") or (
            package == "@v2r/router" and not names_links
        ):
            return ""
        if library := app.library_behind(plugin, self.module.source):
            return installer(self.module, library) + given
        return f"{syntax.rewrite(holder, self.rule)}.use{given}"

    def _call(self, node: Node) -> str | None:
        callee, given = field(node, "function"), arguments(node)
        holder, method = field(callee, "object"), text(field(callee, "property"))
        if holder is None or not given or not self._may_be_vue(holder):
            return None
        if method == "compile":
            self.module.report_late_template(node, "Vue.compile")
        if method == "use" and self.module.app.library_behind(given[0], self.module.source):
            return self._use(node, holder)
        if (
            method == "component"
            and given[1:]
            and (library := self.module.app.library_behind(given[1], self.module.source))
        ):
            name, value = (syntax.rewrite(each, self.rule) for each in given[:2])
            bridged = as_component(self.module, library, value)
            return f"{syntax.rewrite(holder, self.rule)}.component({name}, {bridged})"
        return None

    def _member(self, node: Node) -> str | None:
        holder, name = field(node, "object"), text(field(node, "property"))
        if name in _FUNCTIONS and self.is_vue(holder):
            return self.module.helper(_FUNCTIONS[name])
        return None

    def _creation(self, node: Node) -> str | None:
        constructor = field(node, "constructor")
        package = constructor and self._package_of(constructor)
        is_store = package == "@v2r/store" and text(constructor).endswith("Store")
        if not package or not (is_store or package == "@v2r/router"):
            return None
        given = [syntax.rewrite(each, self.rule) for each in arguments(node)]
        if is_store:
            types = text(field(node, "type_arguments"))
            return f"{self.module.helper('createStore', package)}{types}({', '.join(given)})"
        options = given[0] if given else "{}"
        if version := old_release(self.module.project.manifest):
            compat = f"compat: {quote(version)},"
            options = (
                f"{{\n{compat}{options[1:]}"
                if options[0] == "{"
                else f"{{ {compat} ...{options} }}"
            )
        return f"{self.module.helper('createRouter', package)}({options})"
