"""A function component's watchers, lifecycle hooks and the methods that its ref gets."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.decide.subject import has_option
from v2r.migrators.compiler.emit.functions import short_arrow
from v2r.migrators.compiler.emit.shapes.declarations import Declaration
from v2r.migrators.compiler.emit.shapes.members import LocalAccess
from v2r.migrators.compiler.names import object_of
from v2r.migrators.compiler.parse.definition import Member, Watcher
from v2r.migrators.js import syntax
from v2r.migrators.js.names import is_identifier, quote

_HOOKS = {
    # Vue's hook: a plain component's, and an observed one's.
    "beforeCreate": ("useInit", "useCreated"),
    "created": ("useInit", "useCreated"),
    "beforeMount": ("useInit", "useCreated"),
    "mounted": ("useMount", "useMounted"),
    "beforeUpdate": ("", "useBeforeUpdate"),
    "updated": ("", "useUpdated"),
    "activated": ("", "useActivated"),
    "deactivated": ("", "useDeactivated"),
    "beforeDestroy": ("useUnmount", "useBeforeDestroy"),
    "destroyed": ("useUnmount", "useDestroyed"),
}


def write_effects(access: LocalAccess, rule: syntax.Rule) -> Iterator[Declaration]:
    definition = access.component.definition
    owners: list[Watcher | Member] = [*definition.watchers, *definition.hooks_named(*_HOOKS)]
    for each in owners:
        code = (
            _hook(each, access, rule) if isinstance(each, Member) else _watcher(each, access, rule)
        )
        yield Declaration(
            "", code, True, next((e for e in definition.mixins if each in e.owners), None)
        )
    yield from (Declaration("", code, True) for code in _handle(access))


def _handle(access: LocalAccess) -> Iterator[str]:
    decisions = access.decisions
    if decisions.exposed is not None:
        entries = [(name, access.read(name)) for name in decisions.exposed]
        methods = object_of(entries) if entries else "{}"
        if decisions.is_observed:
            yield f"{access.hook('useHandle', methods)};"
        else:
            ref = access.listeners["ref"] = access.variables.claim("ref", "ownRef")
            expose = access.module.helper("useImperativeHandle", "react")
            yield f"{expose}({ref}, () => ({methods}));"


def _hook(hook: Member, access: LocalAccess, rule: syntax.Rule) -> str:
    name = _HOOKS[hook.name][access.decisions.is_observed]
    moved = {each.parent for each in access.decisions.starts.values()}
    body = syntax.field(hook.node, "body") or hook.node
    if all(each in moved for each in body.named_children):
        return ""

    def without_starts(node: Node) -> syntax.Edit | None:
        return syntax.in_place_of(node) if node in moved else rule(node)

    return f"{hook.comments}{access.hook(name, short_arrow(hook.node, without_starts))};"


def _watcher(watcher: Watcher, access: LocalAccess, rule: syntax.Rule) -> str:
    first, *path = watcher.path.split(".")
    if use := access.decisions.hooks.get(watcher.handler):
        start, path = access.services.write(use, syntax.text, is_live=False), path[1:]
    else:
        start = access.read(first)
    steps = (step if is_identifier(step) else f"[{quote(step)}]" for step in path)
    source = "?.".join([start, *steps])
    name = syntax.string_value(watcher.handler)
    callback = access.names[name] if name else short_arrow(watcher.handler, rule)
    if access.decisions.is_observed:
        options = ", ".join(syntax.rewrite(each, rule) for each in watcher.options)
        call = access.hook(
            "useWatch", f"() => {source}", callback, *[f"{{ {options} }}"] * bool(options)
        )
    else:
        at_once = ["{ immediate: true }"] * has_option(watcher, "immediate")
        call = access.hook("useChange", source, callback, *at_once)
    return f"{watcher.comments}{call};"
