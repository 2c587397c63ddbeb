"""Members as the variables of a function component."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases import Aliases
from v2r.migrators.compiler.analyse.app import is_native
from v2r.migrators.compiler.analyse.contexts import injected_by
from v2r.migrators.compiler.analyse.handles import changers_of
from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.analyse.uses import SPELLING, key_read
from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.decide.decisions import Provided
from v2r.migrators.compiler.decide.markup import PASSED
from v2r.migrators.compiler.emit.access import Access, Inner
from v2r.migrators.compiler.emit.contexts import context_of
from v2r.migrators.compiler.emit.services.hooks import Hooks
from v2r.migrators.compiler.emit.shapes.variables import Variables
from v2r.migrators.compiler.emit.shapes.writes import new_value, updater
from v2r.migrators.compiler.names import camelize, capitalize, listener_prop, member, object_of
from v2r.migrators.compiler.parse.definition import Mixin, returned
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import identifier, is_hook_name
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.js.syntax import FUNCTIONS, items, text, unwrap
from v2r.migrators.project import AutoImport

_FUNCTIONS = {"$set": "set", "$delete": "del", "$nextTick": "nextTick"}
_SERVICES = {
    "store": ("useStore", "@v2r/store"),
    "router": ("useRouter", "@v2r/router"),
    "app": ("useApp", "@v2r"),
}
_RUNS = ("call_expression", "await_expression", "update_expression")
_ACCESSES = ("member_expression", "subscript_expression")


@dataclass
class LocalAccess(Access):
    decisions: Decisions = field(default_factory=lambda: Decisions("function"))
    leading: dict[str, str] = field(default_factory=dict)
    """The values that open the function, by name or pattern."""
    listeners: dict[str, str] = field(default_factory=dict)
    read_names: set[str] = field(default_factory=set)
    is_live: bool = False
    """Set while a getter is written, all of whose reads must be current."""

    refs: dict[str, str] = field(default_factory=dict)
    """By the name in the template, the variable of each."""

    def __post_init__(self) -> None:
        self.variables = Variables(self.module, self.component, self.decisions)
        self.names, self.homes = self.variables.members, self.decisions.homes
        self._injected = injected_by(self.component.definition) or {}
        self.services = Hooks(self.module, self.leading)
        self._mentions: dict[Node | None, Node] = {
            each.node: at for at, each in self.decisions.hooks.items() if each.node != at
        }
        self.selected = {name for name in self.homes if self._selects(name)}
        """The members that a `map*` helper gave, and that one call of a store's hook now gives."""

    def _selects(self, name: str) -> bool:
        definition = self.component.definition
        given = definition.computed.get(name) or definition.methods.get(name)
        mention = self._mentions.get(returned(given.node)) if given and given.is_mapped else None
        is_declared = self.homes[name] == "derived" or (
            name in definition.methods and self.component.uses_of(name)
        )
        return bool(
            mention
            and is_declared
            and self.services.select(self.decisions.hooks[mention], self.names[name])
        )

    def state(self, mixin: Mixin | None) -> str:
        """The name of the component's observable, or of that of one of its custom hooks."""
        if mixin is None:
            return self.variables.claim("state", "local")
        return self.variables.claim(f"{mixin.bare_name}State")

    @property
    def mixed_in(self) -> str:
        """The name of what the global mixins give it."""
        return self.variables.claim("mixedIn")

    def lead(self, code: str, *wanted: str) -> str:
        name = self.variables.claim(*wanted)
        self.leading.setdefault(name, code)
        return name

    def hook(self, name: str, *given: str) -> str:
        return f"{self.module.helper(name)}({', '.join(given)})"

    def read(self, name: str, mention: Node | None = None) -> str:
        self.read_names.add(name)
        home, reads = self.homes.get(name), self.decisions.reads
        if mention and mention in reads.named:
            return self._next_names[reads.named[mention]]
        if (self.is_live or mention in reads.live) and name in reads.getters:
            return f"{self.variables.getter(name)}()"
        if holder := self.holder(name):
            return f"{holder}.{name}"
        if home == "inline":
            return self._inlined(name, is_live=self.is_live or mention in reads.live)
        if home:
            is_called = home == "function" and name in self.component.definition.computed
            return self.names[name] + ("()" if is_called else ".current" * (home == "ref"))
        return self._of_vue(name) or self._service(name)

    def _of_vue(self, name: str) -> str | None:
        if name == "$nextTick" and not self.decisions.is_observed:
            return self.lead(self.hook("useNextTick"), "nextTick", "afterRender")
        if name in _FUNCTIONS:
            return self.module.helper(_FUNCTIONS[name])
        if name in PASSED:
            return f"{self.lead(self.hook('usePassed'), 'passed', 'givenByParent')}.{name[1:]}"
        if injected := self._injected.get(name):
            context = context_of(injected.key, self.module)
            call = f"{self.module.helper('useContext', 'react')}({context})"
            own = identifier(f"provided {name}")
            return self.lead(call, own if is_hook_name(name) else name, own)
        if name == "$el":
            return f"{self._ref('$root')}.current"
        if name == "$refs":
            return f"{self._all_refs()}()"
        if name in self.module.style_modules or name in self.component.definition.visible_imports:
            return super().read(name)
        provided = self.decisions.provided.get(name)
        if provided and provided.is_mixed_in:
            return member(self.mixed_in, name)
        return self._provided(provided) if provided else None

    def _provided(self, found: Provided) -> str | None:
        if found.is_absent or not found.specifier:
            return "undefined" if found.is_absent else None
        if found.specifier.startswith("@v2r"):
            return self.module.helper(found.export, found.specifier) + found.path
        return self.module.import_from_app(AutoImport(found.specifier, found.export), found.name)

    def _service(self, name: str) -> str:
        """Through the runtime's stand-ins, and its root model."""
        kind = {"$store": "store", "$router": "router", "$route": "router"}.get(name, "app")
        local = self.lead(
            f"{self.module.helper(*_SERVICES[kind])}()", kind, f"the{capitalize(kind)}"
        )
        if name in ("$store", "$router", "$root"):
            return local
        return f"{local}.currentRoute" if name == "$route" else member(local, name)

    def _inlined(self, name: str, *, is_live: bool) -> str:
        value = returned(self.component.definition.computed[name].node)
        assert value is not None
        before, self.is_live = self.is_live, is_live
        code = syntax.rewrite(value, self.rule_around(lambda _: None))
        self.is_live = before
        return code

    def rule_around(self, outer: syntax.Rule, *, this_is: str = "") -> syntax.Rule:
        """For the author's script: writes `this` out of it, except in an observable's getters."""

        def inner(part: Node) -> str:
            return syntax.rewrite(part, rule)

        def rule(node: Node) -> syntax.Edit | None:
            whole = self.rewrite(node, inner)
            if whole is None and node.type in ("lexical_declaration", "variable_declaration"):
                whole = self._without_this(node, inner)
            if whole is not None:
                return whole
            name = self.component.member_at(node) if node.type in _ACCESSES else None
            if name and this_is and self.holder(name) == this_is:
                return f"this.{name}"
            return self.read(name, node) if name else outer(node)

        return rule

    def _without_this(self, statement: Node, inner: Inner) -> str | None:
        """`const self = this` and `const { a, b } = this`."""
        member_at, kept = self.component.member_at, list[str | Node]()
        for each in items(statement):
            entries = [e for e in items(syntax.field(each, "name")) if member_at(e)]
            for entry in entries:
                target = syntax.field(entry, "value")
                pair = (
                    inner(target) if target else text(entry),
                    self.read(str(member_at(entry)), entry),
                )
                kept += [] if pair[0] == pair[1] else [" = ".join(pair)]
            kept += [] if entries or member_at(each) == SPELLING else [each]
        if kept == items(statement):
            return None
        codes = [each if isinstance(each, str) else inner(each) for each in kept]
        keyword = text(statement.children[0])
        return "\n".join(f"{keyword} {each};" for each in codes) or syntax.in_place_of(statement)

    def rewrite(self, node: Node, inner: Inner) -> str | None:
        member_at = self.component.member_at
        if mention := self._mentions.get(node):
            is_live = self.is_live or mention in self.decisions.reads.live
            return self.services.write(self.decisions.hooks[mention], inner, is_live=is_live)
        if (copy := self.decisions.copies.get(node)) and copy.action not in ("bind", "reset"):
            update = updater(copy, self.names[copy.name], self.module, inner)
            return f"{self.variables.setter(copy.name)}({update})"
        if node.type == "pair" and member_at(value := items(node)[-1]):
            is_named = items(node)[0].type == "property_identifier"
            return name if is_named and (name := inner(value)) == text(items(node)[0]) else None
        if node.type == "call_expression":
            return self._call(node, inner)
        if node.type in _ACCESSES:
            holder, key = member_at(syntax.field(node, "object")), key_read(node)
            if holder == "$refs" and key:
                return (
                    f"{self._ref(key)}.current"
                    if key in self.component.held_elements
                    else "undefined"
                )
            if holder in ("$slots", "$scopedSlots"):
                return self.hook("hasContent", self.slot(str(key)))
        elif node.type.endswith("assignment_expression") or node.type == "update_expression":
            return self._assignment(node, inner)
        return None

    def _call(self, call: Node, inner: Inner) -> str | None:
        callee, given = syntax.field(call, "function") or call, syntax.arguments(call)
        name = self.component.member_at(callee) or ""
        if self.component.member_at(call) == SPELLING:
            return inner(syntax.field(callee, "object") or callee)
        if name == "$emit":
            event, rest = str(syntax.string_value(given[0])), ", ".join(map(inner, given[1:]))
            if unwrap(callee) not in self.decisions.reads.live:
                return f"{self.listener(event)}?.({rest})"
            stable = self.hook("useStableCallback", self.listener(event))
            return f"{self.lead(stable, 'emit' + listener_prop(event)[2:])}({rest})"
        if (provided := self.decisions.provided.get(name)) and provided.takes_refs:
            holder = f"{{ $refs: {self._all_refs()}() }}"
            return f"{self.read(name)}.call({', '.join([holder, *map(inner, given)])})"
        return None

    def _assignment(self, write: Node, inner: Inner) -> str | None:
        target = unwrap(items(write)[0])
        name, reads = self.component.member_at(target) or "", self.decisions.reads
        if not (setter := self.setter(name)):
            return None
        if target in reads.live and self.homes[name] == "state" and name not in reads.getters:
            old = self.names[name]
            return f"{setter}(({old}) => {new_value(write, lambda: old, inner)})"
        value = new_value(write, lambda: self.read(name, target), inner)
        is_guarded = self.holds_function(name) or self.may_be_called(name, items(write)[-1])
        if named := self._next_names.get(write):
            return f"const {named} = {value};\n{setter}({'() => ' * is_guarded}{named})"
        return f"{setter}({'() => ' * is_guarded}{value})"

    def may_be_called(self, name: str, given: Node | None = None) -> bool:
        """Whether a variable, or else an event, may bring a function for a field's state."""
        if self.homes.get(name) not in ("state", "once"):
            return False
        aliases = self.module.app.remembered(Aliases)
        if given is None:
            return aliases.may_be_a_function(self.component, name)
        value = unwrap(given)
        is_path = value.type in (*IDENTIFIERS, *_ACCESSES) and not syntax.contains(value, *_RUNS)
        if not is_path or self.component.kind(value) != "unknown":
            return False
        if (key := key_read(value)) and not self.component.member_at(value):
            return aliases.names_a_function(key) and self._is_passed_whole(name)
        is_imported = text(value) in self.module.source.imports
        return is_imported or aliases.may_be_a_function(self.component, name)

    def _is_passed_whole(self, name: str) -> bool:
        """To a tag that does not say that it wants something other than a function."""
        for use in self.component.uses_of(name):
            if use.element is None or is_native(use.element.tag):
                continue
            child = self.module.app.rendered_by(use.element, self.component)
            for each in (e for e in use.element.attributes if e.bound and e.bound.node == use.node):
                prop = child and child.definition.props.get(camelize(each.name))
                if not (prop and prop.types) or "Function" in prop.types:
                    return True
        return False

    def holds_function(self, name: str) -> bool:
        """React would call it, to get the value."""
        declared, uses = self.component.definition.data.get(name), self.component.uses_of(name)
        given = [items(use.parent)[-1] for use in uses if use.is_write]
        methods = self.component.definition.methods
        return declared is not None and (
            any(use.is_call for use in uses)
            or any(
                unwrap(each).type in FUNCTIONS or self.component.member_at(each) in methods
                for each in (declared.node, *given)
            )
        )

    @cached_property
    def _next_names(self) -> dict[Node, str]:
        """By assignment. Each function starts anew with its numbers."""
        found, writes = {}, {*self.decisions.reads.named.values()}
        counts: Counter[tuple[object, str]] = Counter()
        for use in (
            each for each in self.component.uses if each.is_write and each.parent in writes
        ):
            counts[use.owner, use.name] += 1
            number = counts[use.owner, use.name]
            found[use.parent] = self.variables.claim(
                f"next{capitalize(use.name)}{number if number > 1 else ''}"
            )
        return found

    def listener(self, event: str) -> str:
        prop = listener_prop(event)
        return self.listeners.setdefault(prop, self.variables.claim(prop, f"{prop}Prop"))

    def _ref(self, name: str) -> str:
        loose = f"<{self.module.helper('type Loose')}>" if self.module.is_typed else ""
        if name not in self.refs:
            stem = f"item {name}" if name[:1].isdigit() else name.removesuffix("Ref")
            local = self.module.claim(identifier(f"{stem} ref"), identifier(f"{stem} element ref"))
            self.refs[name] = local
            self.leading[local] = f"{self.module.helper('useRef', 'react')}{loose}(null)"
        return self.refs[name]

    def _all_refs(self) -> str:
        held = [
            (name, f"{self._ref(name)}.current") for name in self.component.held_elements if name
        ]
        loose = f": {self.module.helper('type Props')}" if self.module.is_typed else ""
        return self.lead(f"(){loose} => ({object_of(held)})", "getRefs", "readRefs")

    def ref(self, name: str, *, in_loop: bool) -> str:
        takes_all = any(each.takes_refs for each in self.decisions.provided.values())
        return self._ref(name[1:-1]) if takes_all or self.component.reads_ref(name[1:-1]) else ""

    def is_ref(self, name: str) -> bool:
        return self.sets_at_once and (name in ("$refs", "$el") or self.homes.get(name) == "ref")

    def more_refs(self, element: Element) -> list[str]:
        is_root = self.component.uses_of("$el") and element in root_elements(self.component)
        return [self._ref("$root")] if is_root else []

    def more_props(self, element: Element, prop: str, value: Node) -> list[tuple[str, str]]:
        name, kit = self.component.member_at(value) or "", self.module.app.kits.kit_for(element)
        if not kit or prop not in kit[0].tags[kit[1]].changes.values():
            return []
        found = []
        if name in self.decisions.reads.getters and name in self.decisions.copied:
            found.append((f"get{capitalize(prop)}", self.variables.getter(name)))
        if unwrap(value) in self.decisions.copies:
            changers = changers_of(element, prop, self.component, self.module.app)
            found += [(listener_prop(each), self.variables.setter(name)) for each in changers]
        return found

    def holder(self, name: str) -> str | None:
        home = self.homes.get(name)
        if home == "observed-prop":
            return self.lead(self.hook("useProps"), "props", "ownProps")
        is_held = home in ("observable", "getter")
        return self.state(self.component.definition.mixin_with(name)) if is_held else None

    def setter(self, name: str) -> str | None:
        computed, home = self.component.definition.computed.get(name), self.homes.get(name)
        has_setter = home == "state" or (computed and computed.setter and home != "getter")
        return self.variables.setter(name) if has_setter else None

    def write(self, target: Node, value: str, inner: Inner) -> str | None:
        copy = self.decisions.copies.get(target)
        if copy is None:
            return None
        update = updater(copy, self.names[copy.name], self.module, inner, value)
        return f"{self.variables.setter(copy.name)}({update})"

    @property
    def sets_at_once(self) -> bool:
        return not self.decisions.is_observed
