"""What in a test would lose its meaning in React."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, string_value, text
from v2r.migrators.project.requests import callee
from v2r.migrators.project.resolver import package_name
from v2r.migrators.unit_tests.dialect import IN_RUNTIME, JEST_FUNCTIONS, kit_in_place_of
from v2r.migrators.unit_tests.mounts import Mount
from v2r.migrators.unit_tests.script import (
    TEST_UTILS,
    Script,
    block_around,
    event_asked_by,
    mocked_by,
)
from v2r.specs.translation import FileResult

Obstacle = tuple[Node, str]

_UTILITIES = ("mount", "shallowMount", "createLocalVue", "RouterLinkStub")
_FINDS = re.compile(r"\.(contains|(find|findAll|get)(Components?)?)$")
_OF_THE_APP = ("$nextTick", "$on", "$route", "$router", "$store", "$i18n")
_INTERNALS = re.compile(
    r"\.(set(Data|Methods|Computed)|props|is|isVueInstance|isEmpty|name|html|overview"
    r"|has(Prop|Class|Style|Attribute)|emittedByOrder|update)$"
)


def obstacles_in(script: Script, results: Mapping[str, FileResult]) -> Iterator[Obstacle]:
    """Each with the words that complete "it ..."."""
    if error := syntax.first_error(script.root):
        yield error, "has a syntax error"
        return
    mounts = {call: Mount(call, script, results) for call in script.mounts}
    for node in syntax.walk(script.root):
        if node.type == "import_statement":
            reason = _in_import(node, script, results)
        elif node.type == "call_expression":
            found = mounts[node].obstacles() if node in mounts else iter(())
            reason = _in_call(node, script) or next(found, None)
        elif node.type == "member_expression":
            reason = _in_member(node, script, [*mounts.values()])
        elif node.type in ("identifier", "shorthand_property_identifier"):
            reason = _in_name(node, script, [*mounts.values()])
        else:
            continue
        if reason:
            yield node, reason


def _in_import(statement: Node, script: Script, results: Mapping[str, FileResult]) -> str | None:
    specifier = string_value(field(statement, "source")) or ""
    if specifier == TEST_UTILS:
        names = {name for origin, name in script.imports.values() if origin == TEST_UTILS}
        others = sorted(names - {*_UTILITIES, "Wrapper"})
        return f"uses `{others[0]}` of {TEST_UTILS}" if others else None
    is_replaced = specifier in IN_RUNTIME or kit_in_place_of(specifier, script, results)
    return None if is_replaced else _needs_vue(specifier, script)


def _needs_vue(specifier: str, script: Script) -> str | None:
    if script.project.resolve(specifier, script.path):
        return None
    package = package_name(specifier) or ""
    return (
        f"needs {package}" if package == "vue" or script.project.is_vue_library(package) else None
    )


def _in_call(call: Node, script: Script) -> str | None:
    name, given = callee(call), arguments(call)
    if specifier := mocked_by(call):
        is_component = (script.project.resolve(specifier, script.path) or "").endswith(".vue")
        return f"mocks {specifier}" if is_component or _needs_vue(specifier, script) else None
    if name in ("require", "import") and (specifier := string_value(next(iter(given), None))):
        is_component = (script.project.resolve(specifier, script.path) or "").endswith(".vue")
        return f"loads {specifier} by a call" if is_component else _needs_vue(specifier, script)
    if name.endswith("Snapshot") and ".to" in name:
        return "compares with a snapshot"
    if name == "expect" and given and text(given[0]) in ("setTimeout", "setInterval"):
        return "counts on Jest's legacy fake timers"
    if not script.mounts:
        return None
    holder = field(field(call, "function"), "object")
    if (found := _INTERNALS.search(name)) and not (
        found[1] == "props" and _is_stub(holder, script)
    ):
        return f"looks inside Vue with `{found[1]}()`"
    if _FINDS.search(name) and given and given[0].type == "object":
        return "finds a component by its ref or name"
    if (
        "Component" in name.rpartition(".")[2]
        and _FINDS.search(name)
        and not _is_stub(call, script)
    ):
        return "finds a component that is no stub"
    if name.endswith((".emitted", ".vm.$on")) and not event_asked_by(call):
        return "asks about events without naming them"
    return None


def _is_stub(node: Node | None, script: Script) -> bool:
    """Whether an expression finds a component. `_in_name` sees to it that this is stubbed."""
    while node is not None:
        node = syntax.unwrap(script.value_of(node))
        given = arguments(node)[:1]
        if given and _FINDS.search(callee(node)):
            return bool(script.component(given[0])) or text(given[0]) == "RouterLinkStub"
        node = field(node, "object") or field(node, "function")
    return False


def _in_member(member: Node, script: Script, mounts: list[Mount]) -> str | None:
    holder, name = field(member, "object"), text(field(member, "property"))
    owner = text(holder)
    if (owner == "jest" and name not in JEST_FUNCTIONS) or (owner, name) == ("this", "timeout"):
        return f"uses `{owner}.{name}`"
    if not mounts or name not in ("vm", "vnode"):
        return None
    read = text(field(member.parent, "property"))
    mocked = {key for each in mounts for key in syntax.members(each.options.get("mocks"))}
    known = ("$emit",) if _is_stub(holder, script) else (*_OF_THE_APP, *mocked)
    return None if read in known else f"looks inside Vue with `{name}`"


def _in_name(name: Node, script: Script, mounts: list[Mount]) -> str | None:
    source, parent = script.component(name), name.parent or name
    if not source or parent.type == "import_clause":
        return None
    if any(arguments(each.call)[:1] == [name] for each in mounts):
        return None
    if not (parent.parent and parent.type == "arguments" and _FINDS.search(callee(parent.parent))):
        return f"treats {text(name)} as Vue options"
    block = block_around(name)
    own = [each for each in mounts if block_around(each.call) == block] or mounts
    is_stubbed = own and all(each.component and each.is_stubbed(source) for each in own)
    return None if is_stubbed else "finds a component that is no stub"
