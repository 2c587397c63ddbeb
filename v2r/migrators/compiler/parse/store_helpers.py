"""Writes out what Vuex's `map*` helpers define."""

from tree_sitter import Node

from v2r.migrators.compiler.names import member
from v2r.migrators.compiler.parse.definition import Member, synthesize, with_argument
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, items, names_in, string_value, text


def expand_helper(call: Node) -> list[Member] | None:
    helper = text(field(call, "function")).removeprefix("Vuex.")
    root = next(each for each in [call, *syntax.ancestors(call)] if each.parent is None)
    if helper not in ("mapState", "mapGetters", "mapActions", "mapMutations"):
        return None
    # The app may have helpers of the same names, such as those that it has bound to a namespace.
    if imported := read_imports(root).get(helper):
        if (imported.specifier, imported.name) != ("vuex", helper):
            return None
    elif "createNamespacedHelpers" in text(root) and "createNamespacedHelpers" in names_in(root):
        return None
    *first, mapping = syntax.arguments(call) or [call]
    namespace = string_value(first[0]) if first else ""
    if namespace is None or mapping.type not in ("array", "object"):
        return None
    members = []
    for entry in items(mapping):
        is_listed = mapping.type == "array"
        name = string_value(entry) if is_listed else syntax.key_name(entry)
        code = mapped_function(helper, namespace.strip("/"), syntax.member_value(entry))
        if name is None or code is None:
            return None
        members.append(Member(name, synthesize(code, line=syntax.line(entry)), is_mapped=True))
    return members


def _named_function(helper: str, namespace: str, name: str) -> str:
    path = quote(f"{namespace}/{name}" if namespace else name)
    if helper == "mapState":
        return f"function () {{ return {member(_state(namespace), name)} }}"
    if helper == "mapGetters":
        return f"function () {{ return {member('this.$store.getters', path[1:-1])} }}"
    send = "dispatch" if helper == "mapActions" else "commit"
    return f"function (payload) {{ return this.$store.{send}({path}, payload) }}"


def _state(namespace: str) -> str:
    return f"this.$store.moduleState({quote(namespace)})" if namespace else "this.$store.state"


def mapped_function(helper: str, namespace: str, value: Node) -> str | None:
    """For a name, or a function that picks from the state."""
    if (name := string_value(value)) is not None:
        return _named_function(helper, namespace, name)
    is_selector = helper == "mapState" and value.type == "arrow_function"
    body = with_argument(synthesize(text(value)), _state(namespace)) if is_selector else None
    return body and f"function () {{ return {body} }}"
