"""Takes the members of each mixin out of a component's function, into a function of their own.

What they name of the component becomes a parameter, and what the component names of them a result.
"""

from collections.abc import Iterable

from v2r.migrators.compiler.emit.module import CustomHook
from v2r.migrators.compiler.emit.shapes.body import Body
from v2r.migrators.compiler.emit.shapes.declarations import Declaration
from v2r.migrators.compiler.emit.shapes.members import LocalAccess
from v2r.migrators.compiler.faults import NoHookError
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.compiler.parse.definition import Mixin


def take_out_hooks(body: Body, access: LocalAccess, parameters: str) -> Body:
    """`parameters` are those of the component."""
    mixins = access.component.definition.mixins
    if not mixins:
        return body
    outer = Declaration("", f"const {parameters} = given;").names if parameters else []
    calls = [_Call(mixin, body, access, outer) for mixin in mixins]
    own = [each for each in (*body.declarations, *body.effects) if each.mixin is None]
    copied = {each for call in calls for each in call.copied}
    used = [*(e for e in own if e not in copied), Declaration("", body.result)]
    used += [Declaration("", ", ".join(call.parameters)) for call in calls]
    needed = _needed_by(used, own)
    rest = body.keeping(each for each in own if each in needed or each not in copied)
    wanted = {name for each in needed for name in each.mentions}
    _place([each for call in calls if (each := call.write(wanted))], rest)
    return rest


class _Call:
    def __init__(self, mixin: Mixin, body: Body, access: LocalAccess, outer: list[str]) -> None:
        self._mixin, self._access, self._body = mixin, access, body
        definition, homes = access.component.definition, access.decisions.homes
        self._own = [each for each in (*body.declarations, *body.effects) if each.mixin is mixin]
        # These hold nothing of their own, so each function that needs one declares it.
        members = (*definition.computed.values(), *definition.methods.values())
        mapped = {access.names.get(e.name) for e in members if e.is_mapped and e in mixin.owners}
        free = [each for each in body.leading if each.name not in access.refs.values()]
        free += [each for each in body.rest if each.name in mapped]
        self.copied = [each for each in _needed_by(self._own, free) if each.mixin is None]
        constants = {access.names[name]: name for name in homes if homes[name] == "module"}
        self._constants = {
            e for e, name in constants.items() if definition.mixin_with(name) is mixin
        }
        inside = [*self._own, *self.copied]
        declared = {name for each in inside for name in each.names} | self._constants
        outside = {*outer, *constants, *(name for e in body.declarations for name in e.names)}
        mentioned = {name for each in inside for name in each.mentions}
        self.parameters = sorted(mentioned & outside - declared)

    def write(self, wanted: set[str]) -> Declaration | None:
        """Declares the hook in the module, and gives the component's call of it."""
        module, mixin = self._access.module, self._mixin
        results = [name for each in self._own for name in each.names if name in wanted]
        inside = {name for each in self._own for name in each.mentions if name not in each.names}
        spare = [each.name for each in self._own if each.name and inside.isdisjoint(each.names)]
        hook = CustomHook(mixin, mixin.module_names | self._constants, [*results, *spare])
        module.custom_hooks.append(hook)
        inner = self._body.keeping([*self._own, *self.copied])
        if not self._own:
            return None
        if module.claim(mixin.hook_name) != mixin.hook_name:
            raise NoHookError(f"The name `{mixin.hook_name}` is taken.")
        given = f"{{ {', '.join(self.parameters)} }}" if self.parameters else ""
        kind = f": {module.helper('type Props')}" if given and module.is_typed else ""
        inner.result = ""
        head = f"{mixin.comments}function {mixin.hook_name}({given}{kind})"
        module.constants[mixin.hook_name] = f"{head} {{\n{inner.code}\n}}"
        hook.names.add(mixin.hook_name)
        taken = f"const {{ {', '.join(results)} }} = " if results else ""
        call = Declaration(mixin.hook_name, f"{taken}{mixin.hook_name}({given});", is_function=True)
        has_data = not mixin.names.isdisjoint(self._access.component.definition.data)
        return call if results or inner.effects or has_data else None


def _needed_by(starts: Iterable[Declaration], among: Iterable[Declaration]) -> list[Declaration]:
    """The starts, and all that they lead to."""
    declaring = {name: each for each in among for name in each.names}

    def named_by(user: Declaration) -> list[Declaration]:
        return [declaring[name] for name in user.mentions if name in declaring]

    return [*reachable(starts, named_by)]


def _place(calls: list[Declaration], body: Body) -> None:
    """Each call comes after all that it is given, and before all that needs its results."""
    waiting, fields, placed = [*body.fields, *body.rest], {*body.fields}, list[Declaration]()
    for turn, call in enumerate(calls):
        later, among = {*calls[turn:]}, [*waiting, *calls[turn:]]
        given = _needed_by([call], among)[1:]
        if later.intersection(given) or any({*call.names} & {*each.mentions} for each in given):
            raise NoHookError(f"It and `{call.name}` would each need the other's members first.")
        free = (e for e in waiting if e in fields and later.isdisjoint(_needed_by([e], among)))
        first = {*given, *_needed_by(free, waiting)}
        placed += [*(each for each in waiting if each in first), call]
        waiting = [each for each in waiting if each not in first]
    body.fields = [*placed, *(each for each in waiting if each in fields)]
    body.rest = [each for each in waiting if each not in fields]
