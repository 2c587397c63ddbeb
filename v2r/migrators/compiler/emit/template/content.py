"""What is inside a tag: its children, its slots, `v-text` and `v-html`."""

from v2r.migrators.compiler.emit.template.slots import add_slots
from v2r.migrators.compiler.emit.template.text import text_piece
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import hyphenate, object_of, words
from v2r.migrators.compiler.parse.expressions import Expression

_VOID = words("area base br col embed hr img input link meta param source track wbr")


def add_children(visit: Visit) -> None:
    if visit.tag.name not in _VOID:
        visit.tag.children = visit.writer.children(visit.element, lambda _: True)


def add_component_slots(visit: Visit) -> None:
    view, target = visit.view, visit.target
    add_slots(
        view, visit.element, visit.tag, target.component, visit.writer, is_bridged=target.is_bridged
    )


def add_text_or_html(visit: Visit) -> None:
    element, tag = visit.element, visit.tag
    for directive in element.directives:
        if directive.name not in ("text", "html") or directive.value is None:
            continue
        content = text_piece(visit.view, [Expression(directive.value)], element)
        tag.children = []
        if tag.name in _VOID:
            continue
        is_element, is_text = visit.target.is_element, directive.name == "text"
        if is_text and (is_element or hyphenate(element.tag) == "router-link"):
            tag.children = [content]
        elif is_element:
            tag.add("dangerouslySetInnerHTML", object_of([("__html", content.code)]))
        else:
            # It replaces all that the component's root holds, and so is no slot.
            name = "textContent" if is_text else "innerHTML"
            tag.add("inheritedAttrs", object_of([(name, content.code)]))


def add_default_text(visit: Visit) -> None:
    """React takes no children for a `<textarea>`."""
    if visit.tag.name == "textarea":
        shown = [each for each in visit.tag.children if each.kind != "comment"]
        visit.tag.children = []
        if shown and not visit.element.directive("model"):
            visit.tag.add("defaultValue", shown[0].as_value)
