"""Vuex modules as Zustand stores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services import Services
from v2r.migrators.compiler.analyse.services.places import access_of, around, resolve
from v2r.migrators.compiler.analyse.services.store.hooks import Store
from v2r.migrators.compiler.analyse.services.store.modules import Handler, StoreModule
from v2r.migrators.compiler.analyse.services.store.zustand import is_merge
from v2r.migrators.compiler.emit.functions import Function
from v2r.migrators.compiler.emit.services.edits import Edits
from v2r.migrators.compiler.emit.services.store_uses import called, live, under
from v2r.migrators.compiler.names import entry_of, key, member, object_of
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import references
from v2r.migrators.js.syntax import field, items, key_name, key_read, text

_FUNCTIONS = ("mutations", "actions")


def add_edits(edits: Edits, store: Store, services: Services) -> None:
    """Without obstacles nothing needs Vuex's API, and all that only served it goes."""
    app, module, is_shared = store.app, edits.module, bool(services.obstacles["store"])
    for each in services.converted:
        Conversion(edits, store, each).add(is_shared=is_shared)
    root = store.modules[()]
    if is_shared and root not in services.converted:
        edits.replace(root.at, lambda: "{\n" + "\n".join(_kept_options(edits, root)) + "\n}")
    if not is_shared:
        getters = (
            resolve(app, e.options["getters"])
            for e in store.modules.values()
            if "getters" in e.options
        )
        given = resolve(app, store.service.option)
        made = [given] if around(given.node).type == "variable_declarator" else []
        for at in (
            store.service.creation,
            *made,
            *getters,
            *(e.at for e in store.modules.values()),
        ):
            edits.drop(at)
        if edits.is_here(store.service.option):
            module.spare_imports |= dict.fromkeys(
                module.source.imports.keys()
                & syntax.names_in(given.node if made else store.service.option.node),
                True,
            )
    for use in services.in_scripts.get(module.path, ()):
        edits.replaced[use.node] = partial(live, module, store, use, edits.code)
    if module.path in services.in_scripts:
        module.spare_imports |= {
            text(e.node): False for e in store.touches.imported if edits.is_here(e)
        }


def _kept_options(edits: Edits, module: StoreModule, *others: str) -> list[str]:
    """`strict` would take Zustand's changes for writes outside a mutation."""
    return [edits.entry(e) for e in items(module.at.node) if key_name(e) not in ("strict", *others)]


@dataclass
class Conversion:
    edits: Edits
    store: Store
    module: StoreModule

    def add(self, *, is_shared: bool) -> None:
        edits, store = self.edits, self.store
        for name in (each for each in _FUNCTIONS if each in self.module.options):
            table = resolve(store.app, self.module.options[name])
            if table != self.module.options[name]:
                edits.replace(table, partial(self._slice, name))
        for getter in (each for each in store.selectors if each.module is self.module):
            edits.precede(getter.at, partial(self._selector, getter))
            named = partial(entry_of, getter.name, store.selector_name(getter))
            edits.replace(getter.at.to(getter.entry), named)
        edits.precede(self.module.at, self._creation)
        if is_shared:
            edits.replace(self.module.at, self._for_vuex)

    def _creation(self) -> str:
        edits, options, helper = self.edits, self.module.options, self.edits.module.helper
        parts = [self._state()]
        for name in (each for each in _FUNCTIONS if each in options):
            is_inline = options[name].node.type == "object"
            parts.append(
                self._functions(name) if is_inline else f"...{text(options[name].node)}(set, get),"
            )
        creator, setting = _creator("\n\n".join(filter(None, parts))), ""
        if any(each.module is self.module for each in self.store.facts.drafts):
            creator = f"{helper('immer', 'zustand/middleware/immer')}({creator})"
            setting = "// What a mutation is given may still belong to its caller.\n"
            setting += f"{helper('setAutoFreeze', 'immer')}(false);\n\n"
        name = self.store.hook_name(self.module)
        return (
            f"{setting}export const {name} = {edits.module.helper('create', 'zustand')}({creator});"
        )

    def _state(self) -> str:
        given, literal = self.module.options["state"], self.module.state
        if literal and (literal == given or given.node in syntax.ancestors(literal.node)):
            return "\n".join(map(self.edits.entry, items(literal.node)))
        is_function = resolve(self.store.app, given).node.type in syntax.FUNCTIONS
        return f"...{self.edits.code(given.node)}{'()' * is_function},"

    def _slice(self, table: str) -> str:
        return _creator(self._functions(table))

    def _functions(self, table: str) -> str:
        handlers = self.module.tables[table].values()
        return "\n".join(self.edits.entry(each.entry, self._function(each)) for each in handlers)

    def _function(self, handler: Handler) -> str:
        node, name = handler.at.node, self.store.function_name(handler)
        written = text(field(handler.entry, "key") or field(handler.entry, "name"))
        written = written if name == handler.name else key(name)
        taken = handler.parameter(1)
        payload = syntax.rewrite(taken, self.edits.rule) if taken else ""
        if handler in self.store.facts.drafts:
            return f"{written}: ({payload}) => {self._on_draft(handler)}"
        function = Function.of(node, self._with_set_and_get(handler))
        if node.type == "arrow_function":
            return f"{written}: {function.prefix}({payload}) => {function.body}"
        return f"{function.prefix}{written}({payload}) {function.block}"

    def _on_draft(self, mutation: Handler) -> str:
        module, draft = self.edits.module, self.store.facts.drafts[mutation]
        state, payload = text(mutation.parameter(0)), mutation.parameter(1)
        mentions, lookup = [], ""
        if draft.item_of and payload:
            mentions, path = references(payload), draft.item_of[len(self.module.path) :]
            index = f"{under('get()', path)}.indexOf({text(payload)})"
            taken = syntax.names_in(mutation.at.node) | module.source.module_names
            item = next(
                each for each in ("item", "draft", "itemDraft", "_item") if each not in taken
            )
            lookup = f"const {item} = {under(state, path)}[{index}];\n"

        def rule(node: Node) -> syntax.Edit | None:
            if node in mentions:
                return item if node.type == "identifier" else f"{text(node)}: {item}"
            if node in draft.searched and not _is_given_a_draft(node, mentions):
                return f"{module.helper('current', 'immer')}({syntax.rewrite_inside(node, rule)})"
            return self.edits.rule(node)

        function = Function.of(mutation.at.node, rule)
        body = function.body[1:-1].strip() if function.is_block else f"{function.body};"
        return f"set(({state}) => {{\n{lookup}{body}\n}})"

    def _with_set_and_get(self, handler: Handler) -> syntax.Rule:
        touches = {e.at.node: e for e in self.store.touches.all if e.inside is handler}
        calls = {e.at.node: e for e in self.store.touches.calls.values() if handler.holds(e.at)}

        def code(node: Node) -> str:
            return syntax.rewrite(node, rule)

        def written(node: Node) -> tuple[str, str] | None:
            """The field and its new value, for a write to one."""
            target = (
                items(node)[0]
                if node.type.endswith(("assignment_expression", "update_expression"))
                else None
            )
            if target is None or field(target, "object") not in touches:
                return None
            name, operator = str(key_read(target)), text(field(node, "operator"))
            old = member("get()", name)
            if node.type == "update_expression":
                return name, f"{old} {operator[0]} 1"
            value = code(items(node)[1])
            return name, f"{old} {operator[:-1]} ({value})" if operator else value

        def rule(node: Node) -> syntax.Edit | None:
            if node in calls:
                return called("get()", self.store.call_of(calls[node]), code)
            if node in touches:
                return (
                    "get()"
                    if node.type != "shorthand_property_identifier"
                    else f"{text(node)}: get()"
                )
            if node.type == "statement_block" and (joined := _joined(node, written)):
                return joined
            if change := written(node):
                return f"set({object_of([change])})"
            first = (
                next(iter(syntax.arguments(node)), None) if node.type == "call_expression" else None
            )
            if first and first in touches and is_merge(self.store.app, touches[first], self.module):
                return f"set({code(syntax.arguments(node)[1])})"
            return self.edits.rule(node)

        return rule

    def _selector(self, getter: Handler) -> str:
        store, state = self.store, text(getter.parameter(0))
        reads = (e for e in store.touches.all if e.inside is getter and e.member == "getters")
        others = dict(map(store.touches.getters_at, reads))

        def rule(node: Node) -> syntax.Edit | None:
            if node not in others:
                return self.edits.rule(node)
            if path := store.picked_by(others[node][0]):
                return under(state, path[len(self.module.path) :])
            return f"{store.selector_name(others[node][0])}({state})"

        body = Function.of(getter.at.node, rule).body
        return f"export const {store.selector_name(getter)} = ({state}) => {body};"

    def _for_vuex(self) -> str:
        """The same store as a module of the runtime's, for the code that still has Vuex's API."""
        entries = _kept_options(self.edits, self.module, "state", *_FUNCTIONS)
        for table in _FUNCTIONS:
            names = {
                name: self.store.function_name(e) for name, e in self.module.tables[table].items()
            }
            if any(name != own for name, own in names.items()):
                entries.append(
                    f"{table}: {object_of([(n, quote(own)) for n, own in names.items()])},"
                )
            elif names:
                entries.append(f"{table}: [{', '.join(map(quote, names))}],")
        module, hook = self.edits.module, self.store.hook_name(self.module)
        described = "\n".join(["{", f"zustand: {hook},", *entries, "}"])
        return f"({described}) as {module.helper('type Loose')}" if module.is_typed else described


def _creator(entries: str) -> str:
    used = syntax.names_in(syntax.parse(f"({{{entries}\n}})"))
    given = "set, get" if "get" in used else "set" if "set" in used else ""
    return f"({given}) => ({{\n{entries}\n}})"


def _is_given_a_draft(listed: Node, mentions: list[Node]) -> bool:
    return any(each in mentions for each in syntax.arguments(around(access_of(listed) or listed)))


def _joined(block: Node, written: Callable[[Node], tuple[str, str] | None]) -> str | None:
    """One `set` for a block that does nothing but write fields, none from another."""
    changes = [
        written(items(e)[0]) if e.type == "expression_statement" else None
        for e in block.named_children
    ]
    found = [each for each in changes if each]
    is_apart = not any("(" in value for _, value in found[1:]) and len(dict(found)) == len(found)
    return (
        f"{{\nset({object_of(found)});\n}}" if found[1:] and found == changes and is_apart else None
    )
