"""What in a test would lose its meaning in React."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, items, key_name, string_value, text
from v2r.migrators.project.blocks import split_blocks, template_tags
from v2r.migrators.project.requests import callee
from v2r.migrators.project.resolver import package_name
from v2r.migrators.unit_tests.dialect import IN_RUNTIME, JEST_FUNCTIONS
from v2r.migrators.unit_tests.script import TEST_UTILS, Script, event_asked_by, mocked_by
from v2r.specs.translation import FileResult

Obstacle = tuple[Node, str]

_UTILITIES = ("mount", "shallowMount", "createLocalVue")
_OPTIONS = ("propsData", "listeners", "attachTo", "attachToDocument", "sync")
_INTERNALS = re.compile(
    r"\.(set(Data|Methods|Computed)|props|(find|get)Component|findAllComponents|is|isVueInstance"
    r"|isEmpty|name|html|overview|has(Prop|Class|Style|Attribute)|emittedByOrder|update)$"
)


def obstacles_in(script: Script, results: Mapping[str, FileResult]) -> Iterator[Obstacle]:
    """Each with the words that complete "it ..."."""
    if error := syntax.first_error(script.root):
        yield error, "has a syntax error"
        return
    for node in syntax.walk(script.root):
        if node.type == "import_statement":
            reason = _in_import(node, script)
        elif node.type == "call_expression":
            reason = _in_call(node, script) or _in_mount(node, script, results)
        elif node.type == "member_expression":
            reason = _in_member(node, script)
        elif node.type in ("identifier", "shorthand_property_identifier"):
            reason = _in_name(node, script)
        else:
            continue
        if reason:
            yield node, reason


def _in_import(statement: Node, script: Script) -> str | None:
    specifier = string_value(field(statement, "source")) or ""
    if specifier == TEST_UTILS:
        names = {name for origin, name in script.imports.values() if origin == TEST_UTILS}
        others = sorted(names - {*_UTILITIES, "Wrapper"})
        return f"uses `{others[0]}` of {TEST_UTILS}" if others else None
    return None if specifier in IN_RUNTIME else _needs_vue(specifier, script)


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
    if found := _INTERNALS.search(name):
        return f"looks inside Vue with `{found[1]}()`"
    if name.endswith((".find", ".findAll", ".get")) and given and given[0].type == "object":
        return "finds a component by its ref or name"
    if name.endswith((".emitted", ".vm.$on")) and not event_asked_by(call):
        return "asks about events without naming them"
    return None


def _in_member(member: Node, script: Script) -> str | None:
    owner, name = text(field(member, "object")), text(field(member, "property"))
    if (owner == "jest" and name not in JEST_FUNCTIONS) or (owner, name) == ("this", "timeout"):
        return f"uses `{owner}.{name}`"
    is_shared = text(field(member.parent, "property")) in ("$nextTick", "$on")
    if script.mounts and name in ("vm", "vnode") and not is_shared:
        return f"looks inside Vue with `{name}`"
    return None


def _in_name(name: Node, script: Script) -> str | None:
    if not script.component(name) or (name.parent and name.parent.type == "import_clause"):
        return None
    is_mounted = any(arguments(call)[:1] == [name] for call in script.mounts)
    return None if is_mounted else f"treats {text(name)} as Vue options"


def _in_mount(call: Node, script: Script, results: Mapping[str, FileResult]) -> str | None:
    if call not in script.mounts:
        return None
    subject, options = [*arguments(call), None, None][:2]
    component = script.component(subject) if subject else None
    if component not in results or not component:
        return "mounts something other than a component of the app"
    if options and options.type != "object":
        return "mounts with computed options"
    for option in items(options):
        if key_name(option) not in _OPTIONS:
            return f"mounts with `{key_name(option) or text(option)}`"
    reached = script.project.reach([component])
    tags = [tag.lower() for path in reached for tag in _component_tags(path, script)]
    has_children = tags or any(path.endswith(".vue") for path in reached[1:])
    if script.utility(call) == "shallowMount" and has_children:
        return "replaces child components with stubs"
    has_links = any(tag.startswith("router") for tag in tags)
    if has_links or any(results[each].libraries for each in reached if each in results):
        return "mounts a component without the plugins that it renders"
    return None


def _component_tags(path: str, script: Script) -> list[str]:
    """Those that cannot be HTML. A one-word component shows by its import instead."""
    blocks = split_blocks(script.project.files.peek(path)) if path.endswith(".vue") else []
    tags = [tag for block in blocks if block.tag == "template" for tag in template_tags(block)]
    return [tag for tag in tags if tag == "component" or not re.fullmatch(r"[a-z\d]+", tag)]
