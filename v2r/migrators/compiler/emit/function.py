"""The `function` and `hooks` shapes: the whole component as one function."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from v2r.migrators.compiler.analyse.shapes import LIFECYCLE_HOOKS
from v2r.migrators.compiler.analyse.tracking import needs_observer
from v2r.migrators.compiler.emit.functions import Function, accessors, as_expression
from v2r.migrators.compiler.emit.locals import SERVICES, LocalAccess
from v2r.migrators.compiler.emit.signature import parameters, props_type
from v2r.migrators.compiler.emit.template.jsx import entry_of, object_of
from v2r.migrators.compiler.emit.template.structure import write_markup
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import capitalize
from v2r.migrators.compiler.parse.definition import Member, Watcher, returned
from v2r.migrators.js import syntax
from v2r.migrators.js.names import is_identifier, quote
from v2r.migrators.js.syntax import text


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
        markup, forwarded = write_markup(view)
        groups = [self._data(), *self._functions(), *self._effects()]
        # What runs on creation may change what the derived values are made of.
        runs_first = "created" in self.definition.hooks or self.definition.watchers
        groups.insert(len(groups) if runs_first else 1, self._derived())
        body = "\n\n".join(filter(None, [self._services(), *groups, f"return ({markup});"]))
        given, declared = parameters(self.access, self.rule, forwarded), ""
        if given and self.module.is_typed:
            type_name = self.module.claim(f"{name}Props", f"{name}Inputs")
            given += f": {type_name}"
            declared = props_type(type_name, [*self.definition.props.values()], self.module)
        function = f"({given}) {{\n{body}\n}}"
        has_observable = {*self.access.homes.values()} & {"field", "getter"}
        if has_observable or needs_observer(self.component, view.app, view.passed):
            exported = export_wrapped(view, function, "observer", self._options())
        else:
            exported = f"export default function {name}{function}"
        return f"{declared}\n\n{exported}".strip()

    def _options(self) -> str:
        app, name, options = self.view.app, self.definition.name, []
        is_asked = self.component.is_open and app.facts.reads_names
        if name and (is_asked or app.names_matter):
            options.append(("name", quote(name)))
        if "model" in self.definition.options:
            options.append(("model", text(self.definition.options["model"].node)))
        return object_of(options) if options else ""

    def _services(self) -> str:
        access, helper = self.access, self.module.helper
        made = {local: f"{helper(*SERVICES[name])}()" for name, local in access.services.items()}
        for local in access.refs.values():
            loose = f"<{helper('type Loose')}>" if self.module.is_typed else ""
            made[local] = f"{helper('useRef', 'react')}{loose}(null)"
        return "\n".join(f"const {local} = {code};" for local, code in made.items())

    def _data(self) -> str:
        homes, data = self.access.homes, self.definition.data.values()
        lines = [self._variable(each) for each in data if homes[each.name] != "field"]
        fields = [self._field(each) for each in data if homes[each.name] == "field"]
        inside = self.access.rule_around(self.view.script, keeps_this=True)
        for name, each in self.definition.computed.items():
            if homes[name] == "getter":
                fields += [f"{code}," for code in accessors(each, inside)]
        if fields:
            made = self.view.call("useObservable", "() => ({\n" + "\n".join(fields) + "\n})")
            lines.append(f"const {self.access.state} = {made};")
        return "\n".join(lines)

    def _field(self, data: Member) -> str:
        value = as_expression(data.node, self.rule)
        value = f"({value}) as {data.annotation}" if data.annotation else value
        return f"{data.comments}{entry_of(data.name, value)},{data.trailing}"

    def _variable(self, data: Member) -> str:
        name, value = self.access.names[data.name], as_expression(data.node, self.rule)
        if setter := self.access.setters.get(data.name):
            is_literal = data.node.type == "string" or not re.search(r"[(`]", value)
            hook = self._state_hook() + (f"<{data.annotation}>" if data.annotation else "")
            name, value = f"[{name}, {setter}]", f"{hook}({'' if is_literal else '() => '}{value})"
        return f"{data.comments}const {name} = {value};{data.trailing}"

    def _state_hook(self) -> str:
        if not self.access.sets_at_once:
            return self.module.helper("useQueuedState")
        return self.module.helper("useState", "react")

    def _derived(self) -> str:
        lines = []
        for name in self.access.timing.computed_order():
            each = self.definition.computed[name]
            if self.access.homes[name] != "derived" or not self.component.uses_of(name):
                continue
            result, local = returned(each.node), self.access.names[name]
            if result:
                around = syntax.walk(each.node, result.__ne__)
                notes = "".join(f"{text(e)}\n" for e in around if e.type == "comment")
                lines.append(
                    f"{each.comments}{notes}const {local} = {syntax.rewrite(result, self.rule)};"
                )
            else:
                getter = self.module.claim(f"get{capitalize(name)}", f"compute{capitalize(name)}")
                declared = Function.of(each.node, self.rule).declaration(getter)
                lines.append(f"\n{each.comments}{declared}\nconst {local} = {getter}();\n")
        return "\n".join(lines).strip()

    def _functions(self) -> Iterator[str]:
        access, definition = self.access, self.definition
        called = [e for name, e in definition.computed.items() if access.homes[name] == "call"]
        handlers = {syntax.string_value(each.handler) for each in definition.watchers}
        for each in (*called, *definition.methods.values()):
            is_used = self.component.uses_of(each.name) or each.name in handlers
            if each.is_function and (is_used or not each.is_mapped):
                declared = Function.of(each.node, self.rule).declaration(access.names[each.name])
                yield each.comments + declared + each.trailing

    def _effects(self) -> Iterator[str]:
        yield from map(self._watcher, self.definition.watchers)
        for name in LIFECYCLE_HOOKS:
            hook = self.definition.hooks.get(name)
            if hook and text(syntax.field(hook.node, "body")).strip("{} \n\t"):
                callback = Function.of(hook.node, self.rule).arrow()
                yield f"{hook.comments}{self.view.call(f'use{capitalize(name)}', callback)};"

    def _watcher(self, watcher: Watcher) -> str:
        first, *path = watcher.path.split(".")
        steps = (step if is_identifier(step) else f"[{quote(step)}]" for step in path)
        source = "?.".join([self.access.read(first), *steps])
        name = syntax.string_value(watcher.handler)
        callback = (
            self.access.names[name] if name else Function.of(watcher.handler, self.rule).arrow()
        )
        options = ", ".join(syntax.rewrite(each, self.rule) for each in watcher.options)
        call = self.view.call(
            "useWatch", f"() => {source}", callback, options and f"{{ {options} }}"
        )
        return f"{watcher.comments}{call};"


def export_wrapped(
    view: View, function: str, wrapper: str, argument: str, *, as_type: bool = False
) -> str:
    """`function` is its parameters and body. With `as_type`, the name stands for the class too."""
    name = view.own_name
    if not view.is_recursive and not as_type:
        return f"function {name}{function}\n\nexport default {view.call(wrapper, name, argument)};"
    # One that renders itself must render the wrapper.
    inner = view.module.claim(f"{name}View")
    lines = [
        f"function {inner}{function}\n",
        f"const {name} = {view.call(wrapper, inner, argument)};",
    ]
    lines += [f"type {name} = {argument};"] if as_type else []
    return "\n".join([*lines, f"export default {name};"])
