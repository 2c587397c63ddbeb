"""The declarations of a function component's members, each in its home."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import SPELLING
from v2r.migrators.compiler.emit.functions import Function, accessors, as_expression, short_arrow
from v2r.migrators.compiler.emit.shapes.members import LocalAccess
from v2r.migrators.compiler.graphs import ordered
from v2r.migrators.compiler.names import capitalize, entry_of
from v2r.migrators.compiler.parse.definition import Member, Mixin, returned
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.scopes import declared_names, outer_names
from v2r.migrators.js.syntax import items, text


@dataclass(frozen=True)
class Declaration:
    name: str
    code: str
    is_function: bool = False
    mixin: Mixin | None = None
    """The custom hook that it belongs in."""

    @cached_property
    def _root(self) -> Node:
        return syntax.parse(lines.unmarked(self.code), "tsx")

    @cached_property
    def mentions(self) -> list[str]:
        return outer_names(self._root)

    @cached_property
    def names(self) -> list[str]:
        return [name for each in items(self._root) for name in declared_names(each)]


@dataclass
class Declarations:
    access: LocalAccess
    script: syntax.Rule

    def __post_init__(self) -> None:
        self.module, self.component = self.access.module, self.access.component
        self.definition, self.decisions = self.component.definition, self.access.decisions
        self.homes, self.variables = self.decisions.homes, self.access.variables
        self.rule = self.access.rule_around(self.script)

    def in_order(self) -> tuple[list[Declaration], list[Declaration]]:
        """The fields and then the rest. A function goes before the first thing that names it."""
        functions = {each.name: each for each in self._functions()}
        fields = [*self._prop_getters(), *self._fields()]
        local = [
            Declaration(e.name, e.comments + self._code(e.node), mixin=self._home_of(e.name))
            for e in self.definition.data_locals
        ]
        names = functions.keys() | {each.name for each in local}
        first = [each for each in fields if names.isdisjoint(each.mentions)]
        values = [*first, *local, *(each for each in fields if each not in first)]
        derived = [*self._derived()]

        def needs(each: Declaration) -> list[Declaration]:
            return [functions[name] for name in each.mentions if name in functions]

        found = ordered([*values, *derived, *functions.values()], needs)
        split = found.index(values[-1]) + 1 if values else 0
        return found[:split], found[split:]

    def _home_of(self, name: str) -> Mixin | None:
        """What a `map*` helper gave is declared wherever it is needed."""
        definition, uses = self.definition, self.component.uses_of(name)
        given = definition.computed.get(name) or definition.methods.get(name)
        if given and given.is_mapped:
            return None
        if self.homes.get(name) == "ref" and name not in definition.data:
            return next(
                (e for e in definition.mixins if any(u.owner in e.owners for u in uses)), None
            )
        return definition.mixin_with(name)

    def _code(self, node: Node) -> str:
        return as_expression(node, self.rule)

    def _react(self, name: str) -> str:
        return self.module.helper(name, "react")

    def _prop_getters(self) -> Iterator[Declaration]:
        for name in self.decisions.named("prop"):
            if name in self.decisions.reads.getters:
                yield self._getter_of_render(name)

    def _getter_of_render(self, name: str) -> Declaration:
        getter, value = self.variables.getter(name), self.access.read(name)
        code = f"const {getter} = {self.access.hook('useLiveValue', value)};"
        return Declaration(
            getter, code, mixin=None if self.homes[name] == "prop" else self._home_of(name)
        )

    def _fields(self) -> Iterator[Declaration]:
        for name in self.decisions.named("constant", "module", "once", "state", "ref"):
            member, local = self.definition.data.get(name), self.access.names[name]
            if member is None and self.homes[name] == "ref":
                loose = f"<{self.module.helper('type Loose')}>" if self.module.is_typed else ""
                code = f"const {local} = {self._react('useRef')}{loose}(undefined);"
                yield Declaration(local, code, mixin=self._home_of(name))
            elif member and self.homes[name] == "module":
                self.module.constants[local] = self._variable(member)
            elif member:
                yield Declaration(local, self._variable(member), mixin=self._home_of(name))
        for mixin in (*self.definition.mixins, None):
            yield from self._observable(mixin)

    def _observable(self, mixin: Mixin | None) -> Iterator[Declaration]:
        definition, held = self.definition, self.decisions.named("observable", "getter")
        names = [name for name in held if definition.mixin_with(name) is mixin]
        entries = [self._entry(definition.data[name]) for name in names if name in definition.data]
        for name, each in definition.computed.items():
            if name in names:
                uses = (
                    *self.component.uses_in(each),
                    *self.component.uses_in(each.as_setter or each),
                )
                keeps_this = all(use.name != SPELLING and not use.is_later for use in uses)
                this_is = self.access.state(mixin) if keeps_this else ""
                inside = self.access.rule_around(self.script, this_is=this_is)
                entries += [f"{code}," for code in accessors(each, inside)]
        first = () if mixin else definition.data_statements
        statements = "".join(f"{e.comments}{self._code(e.node)}{e.trailing}\n" for e in first)
        if entries or statements:
            value = "{\n" + "\n".join(entries) + "\n}"
            body = f"{{\n{statements}return {value};\n}}" if statements else f"({value})"
            made = self.access.hook("useObservable", f"() => {body}")
            state = self.access.state(mixin)
            yield Declaration(state, f"const {state} = {made};", mixin=mixin)

    def _entry(self, data: Member) -> str:
        value = self._code(data.node)
        value = f"({value}) as {data.annotation}" if data.annotation else value
        mark = lines.mark(syntax.line(data.node))
        return f"{data.comments}{mark}{entry_of(data.name, value)},{data.trailing}"

    def _variable(self, data: Member) -> str:
        name, home, start = data.name, self.homes[data.name], self.decisions.starts.get(data.name)
        node = items(start)[1] if start else data.node
        target, value = self.access.names[name], self._code(node)
        if home in ("constant", "module"):
            target += f": {data.annotation}" if data.annotation else ""
        elif home == "ref":
            value = f"{self._react('useRef')}{self._type(data)}({value})"
        else:
            is_lazy = self.access.holds_function(name) or _is_costly(node)
            is_lazy = is_lazy or self.access.may_be_called(name, node)
            first = f"() => ({value})" if is_lazy else value
            value = f"{self._state_hook(name)}{self._type(data)}({first})"
            more = [self.variables.setter(name)] if home == "state" else []
            more += [self.variables.getter(name)] if name in self.decisions.reads.getters else []
            target = f"[{', '.join([target, *more])}]"
        mark = lines.mark(syntax.line(node))
        return f"{data.comments}{mark}const {target} = {value};{data.trailing}"

    def _type(self, data: Member) -> str:
        """TypeScript would take an empty value for the only one."""
        is_empty = re.fullmatch(r"null|undefined|\[\s*\]|\{\s*\}", text(data.node))
        if data.annotation or not (self.module.is_typed and is_empty):
            return f"<{data.annotation}>" if data.annotation else ""
        return f"<{self.module.helper('type Loose')}{'[]' * (data.node.type == 'array')}>"

    def _state_hook(self, name: str) -> str:
        if name in self.decisions.reads.getters:
            return self.module.helper("useLiveState")
        is_queued = self.decisions.is_observed and self.homes[name] == "state"
        return self.module.helper("useQueuedState") if is_queued else self._react("useState")

    def _derived(self) -> Iterator[Declaration]:
        reads = self.decisions.reads
        for each in Timing(self.component).computed_order:
            name, home = each.name, self.homes[each.name]
            if home not in ("derived", "memo"):
                continue
            if name not in self.access.selected:
                code = self._memo(each) if home == "memo" else self._value(each)
                yield Declaration(self.access.names[name], code, mixin=self._home_of(name))
            if name in reads.recomputed:
                self.access.is_live = True
                getter, code = (
                    self.variables.getter(name),
                    self._code(returned(each.node) or each.node),
                )
                self.access.is_live = False
                yield Declaration(
                    getter, f"const {getter} = () => ({code});", mixin=self._home_of(name)
                )
            elif name in reads.getters:
                yield self._getter_of_render(name)

    def _value(self, each: Member) -> str:
        result, local = returned(each.node), self.access.names[each.name]
        if result is None:
            name = self.variables.claim(f"compute{capitalize(each.name.lstrip('_$'))}")
            declared = Function.of(each.node, self.rule).declaration(name)
            return f"\n{each.comments}{declared}\nconst {local} = {name}();\n"
        around = syntax.walk(each.node, result.__ne__)
        notes = "".join(f"{text(e)}\n" for e in around if e.type == "comment")
        mark = lines.mark(syntax.line(result))
        return f"{each.comments}{notes}{mark}const {local} = {self._code(result)};"

    def _memo(self, each: Member) -> str:
        function = short_arrow(each.node, self.rule)
        homes = {local: self.homes[name] for name, local in self.access.names.items()}
        own = {local for local, home in homes.items() if home not in ("module", "ref")}
        own |= {
            name.strip() for each in self.access.leading for name in re.split(r"[{}\[\],]", each)
        }
        own |= {
            *self.access.listeners.values(),
            *map(self.variables.getter, self.decisions.reads.getters),
        }
        needed = ", ".join(name for name in Declaration("", function).mentions if name in own)
        made = f"{self._react('useMemo')}({function}, [{needed}])"
        return f"{each.comments}const {self.access.names[each.name]} = {made};"

    def _functions(self) -> Iterator[Declaration]:
        definition, names = self.definition, self.access.names
        for name, each in definition.computed.items():
            if self.homes[name] == "function":
                yield self._function(names[name], each)
            if each.as_setter and (setter := self.access.setter(name)):
                yield self._function(setter, each.as_setter)
        handlers = {syntax.string_value(each.handler) for each in definition.watchers}
        for name, each in definition.methods.items():
            is_used = self.component.uses_of(name) or name in (
                *handlers,
                *(self.decisions.exposed or ()),
            )
            is_spare = name in self.access.selected or (each.is_mapped and not is_used)
            if is_spare or not each.is_function:
                continue
            if self.homes[name] == "module":
                self.module.constants[names[name]] = self._function(names[name], each).code
            elif self.homes[name] == "stable":
                made = self.access.hook(
                    "useStableCallback", Function.of(each.node, self.rule).arrow()
                )
                code = f"{each.comments}const {names[name]} = {made};{each.trailing}"
                yield Declaration(names[name], code, True, self._home_of(name))
            else:
                yield self._function(names[name], each)

    def _function(self, name: str, member: Member) -> Declaration:
        declared = Function.of(member.node, self.rule).declaration(name)
        code = member.comments + declared + member.trailing
        return Declaration(name, code, True, self._home_of(member.name))


def _is_costly(value: Node) -> bool:
    nodes = syntax.walk(value, lambda each: each.type not in syntax.FUNCTIONS)
    return any(
        each.type in ("call_expression", "new_expression", "member_expression") for each in nodes
    )
