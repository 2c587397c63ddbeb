"""The `function` and `hooks` shapes: the whole component as one function."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.shapes import LIFECYCLE_HOOKS
from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.analyse.tracking import needs_observer
from v2r.migrators.compiler.emit.functions import Function, as_expression
from v2r.migrators.compiler.emit.locals import SERVICES, LocalAccess
from v2r.migrators.compiler.emit.template.jsx import object_of
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import capitalize, listener_prop, member, passed_as, slot_prop
from v2r.migrators.compiler.parse.definition import Member, Prop, Watcher, returned
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import FUNCTIONS, text

_TYPES = {"String": "string", "Number": "number", "Boolean": "boolean"}


@dataclass
class FunctionComponent:
    view: View
    access: LocalAccess

    def __post_init__(self) -> None:
        self.module, self.component = self.view.module, self.view.component
        self.definition = self.component.definition
        self.rule = self.access.rule_around(self.view.script)

    def write(self) -> str:
        view, name = self.view, self.view.own_name
        rest = self._plan_forwarding()
        markup = write_template(view)
        markup = view.call("withAttrs", rest, markup) if rest else markup
        groups = [self._data(), *self._functions(), *self._effects()]
        # What runs on creation may change what the derived values are made of.
        runs_first = "created" in self.definition.hooks or self.definition.watchers
        groups.insert(len(groups) if runs_first else 1, self._derived())
        body = "\n\n".join(filter(None, [self._services(), *groups, f"return ({markup});"]))
        parameters = self._parameters(rest)
        declared_type = (
            self._props_type(f"{name}Props") if parameters and self.module.is_typed else ""
        )
        signature = f"({parameters}{f': {name}Props' * bool(declared_type)}) {{\n{body}\n}}"
        if not needs_observer(self.component, view.app, view.passed) and not {
            *self.access.homes.values()
        } & {"field", "getter"}:
            return f"{declared_type}export default function {name}{signature}"
        inner = self.module.claim(f"{name}View") if view.is_recursive else name
        wrapped = view.call("observer", inner, self._observer_options())
        export = (
            f"const {name} = {wrapped};\nexport default {name};"
            if view.is_recursive
            else f"export default {wrapped};"
        )
        return f"{declared_type}function {inner}{signature}\n\n{export}"

    def _plan_forwarding(self) -> str | None:
        """Returns the name of the props that the runtime must sort onto the root, if any."""
        passed, claim = self.view.passed, self.module.claim
        if passed.is_empty:
            return None
        roots = root_elements(self.component)
        if passed.is_irregular or not all(
            is_native(tag_of(e)) and e.tag not in ("template", "slot") and not e.attribute("is")
            for e in roots
        ):
            return claim("attrs", "rootAttrs")
        wanted = {"className": passed.class_name, "style": passed.style, "...": passed.attributes}
        for prop in (prop for prop, is_passed in wanted.items() if is_passed):
            local = "attrs" if prop == "..." else prop
            self.view.forwarded[prop] = claim(local, f"root{capitalize(local)}")
        return None

    def _parameters(self, rest: str | None) -> str:
        access, forwarded = self.access, dict(self.view.forwarded)
        rest = rest or forwarded.pop("...", None)
        read = {*access.read_names}
        entries = [
            self._prop(each) for each in self.definition.props.values() if rest or each.name in read
        ]
        named = {**access.listeners, **access.slots, **forwarded}
        if rest and not self.view.passed.is_irregular:
            unread = {listener_prop(str(each)) for each in self.component.emitted}
            unread |= {
                slot_prop(e.static("name") or "default")
                for e in self.component.elements
                if e.tag == "slot"
            }
            named = {each: each for each in sorted(unread)} | named
        entries += [prop if prop == local else f"{prop}: {local}" for prop, local in named.items()]
        if rest and not entries:
            return rest
        entries += [f"...{rest}"] if rest else []
        return "{ " + ", ".join(entries) + " }" if entries else ""

    def _prop(self, prop: Prop) -> str:
        name, local = passed_as(prop.name), self.access.names[prop.name]
        default = "false" if "Boolean" in prop.types else ""
        if prop.default is not None:
            made = (
                returned(prop.default)
                if prop.default.type in FUNCTIONS and prop.types != ["Function"]
                else None
            )
            default = as_expression(made or prop.default, self.rule)
        entry = name if name == local else f"{name}: {local}"
        comments = "" if self.module.is_typed else prop.comments
        return f"{chr(10) * bool(comments)}{comments}{entry}" + f" = {default}" * (
            default not in ("", "undefined")
        )

    def _props_type(self, name: str) -> str:
        lines = []
        for prop in self.definition.props.values():
            kinds = [_TYPES.get(each) for each in prop.types]
            is_plain = kinds and None not in kinds
            written = prop.annotation or (
                " | ".join(map(str, kinds)) if is_plain else self.module.helper("type Loose")
            )
            lines.append(
                f"{prop.comments}{passed_as(prop.name)}{'' if prop.is_required else '?'}: {written};"
            )
        return (
            f"interface {name} extends {self.module.helper('type Props')} {{\n"
            + "\n".join(lines)
            + "\n}\n\n"
        )

    def _observer_options(self) -> str:
        options = []
        app, name = self.view.app, self.definition.name
        is_asked = app.names_matter or app.mentions(r"\w\.name\s*,|Ctor\.options|componentOptions")
        if name and is_asked and (app.names_matter or self.component.is_open):
            options.append(("name", quote(name)))
        if "model" in self.definition.options:
            options.append(("model", text(self.definition.options["model"].node)))
        return object_of(options) if options else ""

    def _services(self) -> str:
        access, helper = self.access, self.module.helper
        lines = [
            f"const {local} = {helper(*SERVICES[name])}();"
            for name, local in access.services.items()
        ]
        loose = f"<{helper('type Loose')}>" if access.refs and self.module.is_typed else ""
        lines += [
            f"const {local} = {helper('useRef', 'react')}{loose}(null);"
            for local in access.refs.values()
        ]
        return "\n".join(lines)

    def _data(self) -> str:
        access, lines, fields = self.access, [], []
        for name, each in self.definition.data.items():
            value, home = as_expression(each.node, self.rule), access.homes[name]
            if home == "field":
                typed = f"({value}) as {each.annotation}" if each.annotation else value
                fields.append(f"{each.comments}{object_of([(name, typed)])[2:-2]},{each.trailing}")
            elif home == "constant":
                lines.append(f"{each.comments}const {access.names[name]} = {value};{each.trailing}")
            else:
                is_literal = not re.search(r"[(`]", value) or each.node.type == "string"
                hook = self._state_hook() + (f"<{each.annotation}>" if each.annotation else "")
                pair = f"[{access.names[name]}, {access.setters[name]}]"
                lines.append(
                    f"{each.comments}const {pair} = {hook}({'' if is_literal else '() => '}{value});{each.trailing}"
                )
        for name, each in self.definition.computed.items():
            if access.homes[name] == "getter":
                fields.append(
                    each.comments + Function.of(each.node, self.rule).method(f"get {name}") + ","
                )
                if each.setter:
                    setter = Function.of(each.setter, self.rule).method(f"set {name}")
                    fields.append(setter.replace(f"set {name}()", f"set {name}(value)", 1) + ",")
        if fields:
            made = "() => ({\n" + "\n".join(fields) + "\n})"
            has_getters = self.module.is_typed and "getter" in access.homes.values()
            annotation = f": {self.module.helper('type Loose')}" if has_getters else ""
            lines.append(
                f"const {access.state}{annotation} = {self.view.call('useObservable', made)};"
            )
        return "\n".join(lines)

    def _state_hook(self) -> str:
        """React's own renders at once, which only shows to code outside the component."""
        calls_out = any(
            use.name[:1] == "$" or (use.is_write and self.access.timing.is_late(use))
            for use in self.component.uses
        )
        has_children = any(not is_native(tag_of(each)) for each in self.component.elements)
        return (
            self.module.helper("useQueuedState")
            if calls_out or has_children
            else self.module.helper("useState", "react")
        )

    def _derived(self) -> str:
        lines = []
        for name in self.access.timing.computed_order():
            each = self.definition.computed[name]
            if self.access.homes[name] != "derived" or not self.component.uses_of(name):
                continue
            result, local = returned(each.node), self.access.names[name]
            if result and "//" not in text(each.node):
                lines.append(f"{each.comments}const {local} = {syntax.rewrite(result, self.rule)};")
            else:
                getter = self.module.claim(f"get{capitalize(name)}", f"compute{capitalize(name)}")
                declared = Function.of(each.node, self.rule).declaration(getter)
                lines.append(f"\n{each.comments}{declared}\nconst {local} = {getter}();\n")
        return "\n".join(lines).strip()

    def _functions(self) -> Iterator[str]:
        access, definition = self.access, self.definition
        called = [
            each for name, each in definition.computed.items() if access.homes[name] == "call"
        ]
        for each in (*called, *definition.methods.values()):
            if each.is_function and (
                not each.is_mapped or self.component.uses_of(each.name) or definition.watchers
            ):
                declared = Function.of(each.node, self.rule).declaration(access.names[each.name])
                yield each.comments + declared + each.trailing

    def _effects(self) -> Iterator[str]:
        yield from map(self._watcher, self.definition.watchers)
        for name in LIFECYCLE_HOOKS:
            hook: Member | None = self.definition.hooks.get(name)
            if (
                hook
                and syntax.field(hook.node, "body")
                and text(syntax.field(hook.node, "body")).strip("{} \n\t")
            ):
                yield (
                    hook.comments
                    + self.view.call(
                        f"use{capitalize(name)}", Function.of(hook.node, self.rule).arrow()
                    )
                    + ";"
                )

    def _watcher(self, watcher: Watcher) -> str:
        first, *path = watcher.path.split(".")
        source = self.access.read(first, watcher.handler)
        for step in path:
            source += "?" + member("", step).replace("[", ".[", 1)
        name = syntax.string_value(watcher.handler)
        callback = (
            self.access.names[name] if name else Function.of(watcher.handler, self.rule).arrow()
        )
        options = ", ".join(syntax.rewrite(each, self.rule) for each in watcher.options)
        return (
            watcher.comments
            + self.view.call(
                "useWatch", f"() => {source}", callback, options and f"{{ {options} }}"
            )
            + ";"
        )
