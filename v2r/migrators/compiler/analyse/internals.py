"""Uses of the parts of a Vue instance that a model does not have."""

from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.uses import key_read
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.classes import CLASSES, is_component_class
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import declared_in, outermost, this_owner
from v2r.migrators.js.syntax import field, text, unwrap

_ONLY_IN_VUE = words("__patch__ _computedWatchers _staticTrees _vnode _watcher _watchers")
# Other objects have members of these names too.
_OF_AN_INSTANCE = _ONLY_IN_VUE | words("""_hasHookEvent _init _render _scope _update
    _b _c _d _e _f _g _i _k _l _m _n _o _p _q _s _t _u _v""")
_OF_OPTIONS = words("""_Ctor _componentTag _parentElm _parentListeners _parentVnode _propKeys
    _renderChildren _scopeId abstract extends mixins staticRenderFns watch""")
_OF_THE_VNODE = words("asyncFactory children fnContext fnOptions isRootInsert key ns parent")
_TO_AN_INSTANCE = words("$children $parent $refs $root __vue__ componentInstance context proxy")
_ACCESSES = ("member_expression", "subscript_expression")
_DEFINITIONS = words("""assignment_expression field_definition method_definition pair
    public_field_definition""")


@dataclass(frozen=True)
class InternalUse:
    name: str
    line: int
    holder: Node | None
    """The instance that it is read from; None for the one whose code this is."""
    options: Node | None = None
    """In a module, the component that it is in. Vue can run that one alone."""


def internal_uses(source: Source) -> Iterator[InternalUse]:
    if not source.members & (_OF_AN_INSTANCE | {"$options", "$vnode", "elm"}):
        return
    nodes = [(each, source.line(each)) for each in source.code.of_type(*_ACCESSES, *_DEFINITIONS)]
    nodes.sort(key=lambda pair: pair[1])
    own = {name for node, _ in nodes if (name := _defined(node))}
    for node, line in nodes:
        holder, name = field(node, "object"), key_read(node)
        if holder is None or name is None:
            continue
        if name == "elm" and not source.members.isdisjoint(("$slots", "$scopedSlots")):
            yield InternalUse("The `elm` of a slot's node", line, None, _options_around(node))
        holder, through = unwrap(holder), key_read(unwrap(holder)) or text(holder)
        if _is_inner_part(through, name, source):
            holder, name = field(holder, "object"), f"{through}.{name}"
        elif name not in _OF_AN_INSTANCE or name in own:
            continue
        if holder is None or _is_own_instance(holder):
            yield InternalUse(name, line, None, _options_around(node))
        elif name in _ONLY_IN_VUE or _leads_to_an_instance(holder):
            yield InternalUse(name, line, holder)


def vue_only_options(source: Source) -> dict[Node, InternalUse]:
    """The components in a module that use such parts of themselves."""
    uses = [] if source.definition else [*internal_uses(source)]
    return {each.options: each for each in reversed(uses) if each.options}


def _options_around(node: Node) -> Node | None:
    around = syntax.ancestors(node)
    return next((e for e in around if syntax.members(e).keys() & {"render", "template"}), None)


def _is_inner_part(through: str, name: str, source: Source) -> bool:
    # `KeepAlive` gives its child a `$vnode` with all that it takes to find and empty the cache.
    is_of_vnode = through == "$vnode" and name in _OF_THE_VNODE and "cache" not in source.members
    return is_of_vnode or (through == "$options" and name in _OF_OPTIONS)


def _defined(node: Node) -> str | None:
    """The name of a member that the author gives to something."""
    if node.type == "assignment_expression":
        return key_read(field(node, "left") or node)
    is_entry = node.type in ("pair", "method_definition") or node.type.endswith("field_definition")
    return syntax.key_name(node) if is_entry else None


def _is_own_instance(node: Node) -> bool:
    """`this`, or a variable that holds it, outside a class that is no component."""
    node = unwrap(node)
    if node.type == "identifier":
        values = (declared_in(each, text(node)) for each in syntax.ancestors(node))
        node = unwrap(next(filter(None, values), node))
    if node.type != "this":
        return False
    owner = this_owner(node)
    holder = owner and owner.parent and owner.parent.parent
    if holder and holder.type in CLASSES:
        return is_component_class(holder)
    return owner is None or (outermost(owner).parent or owner).type in ("object", "pair")


def _leads_to_an_instance(node: Node) -> bool:
    node = unwrap(node)
    inner = field(node, "object")
    return key_read(node) in _TO_AN_INSTANCE or key_read(inner or node) in ("$refs", "$children")
