"""Reads a component that is an object of options."""

from itertools import takewhile

from tree_sitter import Node

from v2r.migrators.compiler.names import camelize
from v2r.migrators.compiler.parse.definition import (
    SPECIAL_METHODS,
    Definition,
    Member,
    Prop,
    Watcher,
    comments_around,
    member_of,
    returned,
    synthesize,
    with_argument,
)
from v2r.migrators.compiler.parse.store_helpers import expand_helper
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import parameters, this_owner
from v2r.migrators.js.syntax import items, key_name, member_value, string_value, text, unwrap


def read_options(node: Node) -> Definition:
    definition = Definition(node)
    for entry in items(node):
        name = key_name(entry)
        if name is None:
            _leave(definition, "", entry)
        else:
            _read_option(definition, member_of(name, entry))
    return definition


def _leave(definition: Definition, option: str, entry: Node) -> None:
    definition.leftovers.setdefault(option, []).append(entry)
    helper = items(entry)[0] if entry.type == "spread_element" else entry
    expanded = expand_helper(helper) if option in ("computed", "methods") else None
    if expanded is None:
        definition.is_expanded = False
    else:
        getattr(definition, option).update({member.name: member for member in expanded})


def _read_option(definition: Definition, option: Member) -> None:
    name, value = option.name, unwrap(option.node)
    if name == "name" and string_value(value) is not None:
        definition.name = string_value(value)
    elif name == "functional":
        definition.is_functional = text(value) == "true"
    elif name == "data" and option.is_function:
        _read_data(definition, option)
    elif name in SPECIAL_METHODS and option.is_function and value.type != "arrow_function":
        definition.hooks[name] = option
    elif name in ("computed", "methods"):
        _read_members(definition, option)
    elif name == "watch" and (watchers := _read_watchers(value)) is not None:
        definition.watchers += watchers
    elif name != "emits":
        definition.options[name] = option
        if name == "props":
            read_props(definition, value)
        elif name in ("components", "directives", "filters"):
            _read_assets(definition, name, value)


def _read_data(definition: Definition, option: Member) -> None:
    *before, last = items(syntax.field(option.node, "body")) or [option.node]
    functions = [*map(_local_function, before)]
    has_locals = functions and all(functions) and last.type == "return_statement"
    result = next(iter(items(last)), None) if has_locals else returned(option.node)
    entries = items(result) if result else []
    names = [key_name(each) for each in entries]
    if not items(syntax.field(option.node, "body")):
        return
    is_plain = result is not None and result.type == "object" and not parameters(option.node)
    is_plain &= not _pauses(option.node)
    # A class's fields can read each other and share a namespace with methods; data cannot.
    reads = {
        text(syntax.field(each.parent, "property"))
        for each in syntax.walk(option.node)
        if each.type == "this" and this_owner(each) == option.node
        if not _is_in_callback(each, option.node)
    }
    has_methods = any(each.type == "method_definition" for each in entries)
    if not is_plain or None in names or reads & {*names} or has_methods:
        definition.data_function = option
        return
    definition.data_locals = [each for each in functions if each and has_locals]
    definition.data |= fields_of(entries)


def fields_of(entries: list[Node]) -> dict[str, Member]:
    """Those of the object that `data` returns."""
    found = {}
    for entry in entries:
        member = member_of(str(key_name(entry)), entry)
        member.node = syntax.field(entry, "value") or entry
        found[member.name] = member
    return found


def _local_function(statement: Node) -> Member | None:
    declarators = items(statement) if statement.type.endswith("_declaration") else []
    declared = declarators[0] if len(declarators) == 1 else statement
    value = syntax.field(declared, "value") or declared
    name = text(syntax.field(declared, "name"))
    is_function = name and value.type in syntax.FUNCTIONS
    return Member(name, statement, *comments_around(statement)) if is_function else None


def _is_in_callback(node: Node, top: Node) -> bool:
    """Inside a function that is kept, and not given to a call that may run it at once."""
    around = takewhile(top.__ne__, syntax.ancestors(node))
    functions = (each for each in around if each.type in syntax.FUNCTIONS)
    return any(each.parent and each.parent.type != "arguments" for each in functions)


def _read_members(definition: Definition, option: Member) -> None:
    value = unwrap(option.node)
    if value.type != "object":
        _leave(definition, option.name, value)
        return
    table: dict[str, Member] = getattr(definition, option.name)
    for entry in items(value):
        name = key_name(entry)
        member = member_of(name or "", entry)
        is_method = option.name == "methods"
        # Neither a getter nor a setter can be async.
        can_be_member = is_method or not any(
            map(_pauses, (member.node, *syntax.members(member.node).values()))
        )
        if not is_method:
            member = _with_this(_with_accessors(member))
        if (
            name
            and can_be_member
            and (member.is_function or is_method)
            and (is_method or not parameters(member.node))
        ):
            table[name] = member
        else:
            _leave(definition, option.name, entry)
    if table:
        first = next(iter(table.values()))
        first.comments = option.comments + first.comments


def _pauses(function: Node) -> bool:
    return any(each.type in ("async", "*") for each in function.children)


def _with_this(member: Member) -> Member:
    """A getter may take the component as its parameter."""
    if member.node.type == "arrow_function" and (body := with_argument(member.node, "this")):
        member.node = synthesize(f"function () {{ return {body} }}", line=syntax.line(member.node))
    return member


def _with_accessors(member: Member) -> Member:
    given = syntax.members(member.node)
    is_pair = "get" in given and given.keys() <= {"get", "set"}
    if is_pair and all(each.type in syntax.FUNCTIONS for each in given.values()):
        setter = given.get("set")
        if setter is None or len(parameters(setter)) <= 1:
            member.node, member.setter = given["get"], setter
    return member


def _read_watchers(value: Node) -> list[Watcher] | None:
    if value.type != "object" or any(key_name(each) is None for each in items(value)):
        return None
    watchers = []
    for entry in items(value):
        given = member_value(entry)
        comments = comments_around(entry)[0]
        for each in items(given) if given.type == "array" else [given]:
            handler = syntax.members(each).get("handler")
            options = [o for o in items(each) if key_name(o) != "handler"] if handler else []
            watchers.append(Watcher(str(key_name(entry)), handler or each, options, comments))
    return watchers


def _read_assets(definition: Definition, option: str, value: Node) -> None:
    for entry in items(value) if value.type == "object" else [value]:
        name = key_name(entry) if value.type == "object" else None
        if name is None:
            _leave(definition, option, entry)
        elif option == "components":
            definition.components[name] = member_value(entry)
        else:
            getattr(definition, option)[name] = member_of(name, entry)


def read_props(definition: Definition, value: Node) -> None:
    for entry in items(value) if value.type in ("array", "object") else [value]:
        name = string_value(entry) if value.type == "array" else None
        if value.type == "object" and (name := key_name(entry)):
            prop = read_prop(camelize(name), syntax.field(entry, "value") or entry)
            prop.comments = comments_around(entry)[0]
            definition.props[prop.name] = prop
        elif name:
            definition.props[camelize(name)] = Prop(camelize(name), [])
        else:
            _leave(definition, "props", entry)


def read_prop(name: str, written: Node) -> Prop:
    value = unwrap(written)
    typed = next((e for e in items(value) if key_name(e) == "type"), None)
    given = syntax.members(value) if value.type == "object" else {"type": value}
    kind = given.get("type")
    types = (
        [text(each) for each in (items(kind) if kind.type == "array" else [kind])] if kind else []
    )
    whole = syntax.bare_text(syntax.field(typed, "value") if typed else written)
    asserted = whole.partition(" as PropType<")[2]
    is_known = all(each[:1].isupper() or each == "null" for each in types)
    return Prop(
        name,
        [each for each in types if each != "null"],
        given.get("default"),
        asserted.removesuffix(">"),
        text(given.get("required")) == "true",
        is_understood=is_known and (value.type != "object" or len(given) == len(items(value))),
    )
