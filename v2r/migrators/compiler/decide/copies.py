"""Which writes in depth can become writes of a copy."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.uses import Use, is_run_at_once
from v2r.migrators.compiler.decide.decisions import Copy
from v2r.migrators.compiler.decide.subject import Subject, is_statement
from v2r.migrators.compiler.decide.values import accesses_from, at_path, given_to, key_of
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost, references, root_identifier
from v2r.migrators.js.syntax import FUNCTIONS, field, key_read, text

_OF_AN_ARRAY = words("push unshift splice pop shift sort reverse")


def copy_at(use: Use, subject: Subject) -> Copy | str:
    """For the mention at which a write in depth starts: its copy, or why there can be none."""
    node, steps = subject.change_at[use.node], accesses_from(use.node)
    end = outermost(steps[-1] if steps else use.node)
    callee = field(node, "function")
    if use.owner is None and outermost(node) == end:
        is_reset = not steps
        if not is_reset and use.element and _is_bound(node, use):
            return Copy(use.name, node, (*steps,), "bind")
        return Copy(use.name, node, (), "reset") if is_reset else "is changed in place by a tag"
    if callee == end and steps and key_read(steps[-1]) in _OF_AN_ARRAY:
        action, steps = str(key_read(steps[-1])), steps[:-1]
    elif subject.component.member_at(callee) == "$set" and syntax.arguments(node)[0] == end:
        action = "$set"
    elif steps and end in (field(node, "left"), field(node, "argument")) and _assigns(node):
        action = "assign"
    else:
        return "is changed in place in a way that no copy can stand for"
    if not is_statement(node) or syntax.contains(node, "await_expression", "optional_chain"):
        return "is changed in place, in the midst of an expression"
    if _is_walked(use, subject) or _has_older_name(use, subject):
        return "is changed in place while another name holds it"
    if action == "assign" and not _is_noticed(use.name, steps, subject):
        return "gets a key or an index that Vue may not notice"
    return Copy(use.name, node, (*steps,), action)


def _is_bound(target: Node, use: Use) -> bool:
    assert use.element
    synced = (e.bound.node for e in use.element.attributes if e.bound and "sync" in e.modifiers)
    model = use.element.directive("model")
    return target in synced or bool(model and model.value == target)


def _assigns(node: Node) -> bool:
    return node.type.endswith("assignment_expression") or node.type == "update_expression"


def _is_walked(use: Use, subject: Subject) -> bool:
    """Whether the write is inside a loop over the same field."""
    for each in syntax.ancestors(use.node):
        head = field(each, "right") if each.type == "for_in_statement" else None
        if each.type in FUNCTIONS and is_run_at_once(each) and each.parent:
            head = field(each.parent.parent, "function")
        if head and any(subject.component.member_at(e) == use.name for e in syntax.walk(head)):
            return True
    return False


def _has_older_name(use: Use, subject: Subject) -> bool:
    """Whether a variable that was assigned to the field is read after this write."""
    for other in subject.component.uses_in(use.owner):
        if other.name == use.name and other.parent.type == "assignment_expression":
            root = root_identifier(syntax.unwrap(syntax.items(other.parent)[1]))
            later = references(root) if other.is_write and root.type == "identifier" else []
            if any(each.start_byte > use.parent.end_byte for each in later):
                return True
    return False


def _is_noticed(name: str, steps: list[Node], subject: Subject) -> bool:
    """Vue follows only the keys that an object had when it was stored."""
    keys = [key_read(each) or "" for each in steps]
    if not all(keys) or keys[-1] == "length":
        return False
    component = subject.component
    holders = (e for each in given_to(name, component) for e in at_path(each, keys[:-1], component))
    if all(isinstance(each, Node) and keys[-1] in syntax.members(each) for each in holders):
        return True
    return not any(_shows(use, keys[0]) for use in subject.rendered if use.name == name)


def _shows(use: Use, key: str) -> bool:
    steps = accesses_from(use.node)
    model = use.element.attribute("model") if use.element else None
    if not steps:
        return not (model and model.bound and text(model.bound.node) == use.name)
    return key_of(steps[0]) in (key, None)
