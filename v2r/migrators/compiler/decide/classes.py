"""What only a model class can do."""

from collections import Counter
from collections.abc import Iterator, Mapping

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.handles import asked_at, is_handed_on
from v2r.migrators.compiler.analyse.plugins import Plugins
from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.analyse.uses import SPELLING, Use, key_read, tested_slot
from v2r.migrators.compiler.decide import markup, services
from v2r.migrators.compiler.decide.decisions import Home
from v2r.migrators.compiler.decide.subject import CREATION, REMOVAL, Subject, root_of
from v2r.migrators.compiler.names import hyphenate, listener_prop, slot_prop, words
from v2r.migrators.compiler.parse.classes import CLASSES
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import is_identifier
from v2r.migrators.js.scopes import is_local
from v2r.migrators.js.syntax import FUNCTIONS, text
from v2r.specs.plain import Obstacle

HOOKS = (
    *(*CREATION, "mounted", "beforeUpdate", "updated"),
    *("activated", "deactivated", "beforeDestroy", "destroyed"),
)
_OPTIONS = words("props components directives filters model inheritAttrs provide inject")
_OF_AN_INSTANCE = words("""$attrs $listeners $slots $scopedSlots $parent $children $options $data
    $props $on $off $once $watch $forceUpdate $destroy $mount $createElement $vnode $isServer
    $apollo $bvModal $bvToast $v $validator $meta""")
_OF_A_VALIDATOR = ("errors", "fields")


def obstacles(subject: Subject) -> Iterator[Obstacle]:
    yield from _of_the_app(subject)
    yield from _of_options(subject)
    yield from _of_members(subject)
    yield from markup.needs_class(subject)
    for use in subject.component.uses:
        if use.name != SPELLING and (found := _of_use(use, subject)):
            yield subject.obstacle(found[0], use.node, found[1])


def when_observed(subject: Subject) -> Iterator[Obstacle]:
    """An observed component is told of its removal once React has emptied its refs."""
    for use in subject.timing.uses_run_by(subject.definition.hooks_named(*REMOVAL)):
        if use.name in ("$refs", "$el"):
            yield subject.obstacle("refs", use.node, f"It uses `{use.name}` as it is removed.")


def when_placed(subject: Subject, homes: Mapping[str, Home]) -> Iterator[Obstacle]:
    """A field of the observable cannot be read while that is made."""
    for use in subject.timing.uses_run_by(subject.values):
        if homes.get(use.name) == "observable" and use.name not in subject.definition.unreactive:
            yield subject.obstacle("data-order", use.node, f"Its data is made from `{use.name}`.")


def _of_the_app(subject: Subject) -> Iterator[Obstacle]:
    component, app = subject.component, subject.app
    if component.source.path in app.demoted:
        yield subject.obstacle("demoted", 1, "It was demoted, as a page differed without a class.")
    if cause := app.needs_models:
        source, name = cause
        node = next(iter(source.code.accesses(name)), source.root)
        why = f"Code that uses `{name}` may ask for the instance of any component."
        yield Obstacle(code="every-instance", line=source.line(node), message=why, file=source.path)
    for mixin in () if subject.mixin_options else app.remembered(Plugins).acting_on(component):
        line, why = mixin.source.line(mixin.call), "A global mixin acts on it."
        yield Obstacle(code="global-mixin", line=line, message=why, file=mixin.source.path)
    if component.is_inherited:
        yield subject.obstacle("inherited", None, "Other code extends it, or mounts it by hand.")
    if subject.exposed is None:
        yield component.reached_at or _held_at(component, app)


def _held_at(component: Component, app: App) -> Obstacle:
    site = next(each for each in component.held_by if asked_at(each, component, app) is None)
    why = "This ref is used for more than calling its methods."
    return Obstacle(code="reached", line=site.element.line, message=why, file=site.user.source.path)


def _of_options(subject: Subject) -> Iterator[Obstacle]:
    definition = subject.definition
    for name, option in definition.options.items():
        if name not in (*_OPTIONS, *subject.mixin_options):
            code = "mixins" if name in ("mixins", "extends") else "option"
            yield subject.obstacle(code, option.node, f"It has the option `{name}`.")
    for hook in definition.hooks.values():
        if hook.name not in (*HOOKS, "provide"):
            yield subject.obstacle("hook", hook.node, f"It has `{hook.name}`.")
        elif hook.name == "beforeCreate" and not _can_run_later(hook, subject):
            yield subject.obstacle("hook", hook.node, "It uses `this` in `beforeCreate`.")
    if definition.template is None:
        yield subject.obstacle("hook", None, "It has no template.")
    if given := definition.data_function:
        why = "Its `data` does more than declare functions and return an object."
        yield subject.obstacle("unlisted-members", given.node, why)
    for node in () if definition.is_expanded else next(iter(definition.leftovers.values()), []):
        yield subject.obstacle(
            "unlisted-members", node, "Some members are only known when it runs."
        )
    for each in definition.watchers:
        is_named = syntax.string_value(each.handler) in definition.methods
        is_known = definition.declares(root_of(each)) or root_of(each) in services.NAMES
        if not (is_named or each.handler.type in FUNCTIONS) or not is_known:
            yield subject.obstacle("watcher", each.handler, f"`{each.path}` is watched indirectly.")
    for node in subject.component.source.script.of_type("jsx_element", "jsx_self_closing_element"):
        if not is_local("h", node):
            yield subject.obstacle(
                "script-jsx", node, "Its script makes nodes with `$createElement`."
            )


def _can_run_later(before_create: Member, subject: Subject) -> bool:
    """After the data is made and watched, which must not notice what the hook does to a service."""
    used = {use.name for use in subject.component.uses_in(before_create)}
    early = subject.timing.uses_run_by(subject.values)
    is_noticed = subject.definition.watchers or any(use.name in services.NAMES for use in early)
    return not used or (used <= {"$store", "$router", "$route"} and not is_noticed)


def _of_members(subject: Subject) -> Iterator[Obstacle]:
    component, definition = subject.component, subject.definition
    names = [*definition.props, *definition.data, *definition.computed, *definition.methods]
    listeners = [listener_prop(each) for each in dict.fromkeys(component.emitted) if each]
    names += [e for e in listeners if e not in names or e in definition.props]
    names += [each.name for each in definition.data_locals if each.name not in definition.data]
    for name, count in Counter(names).items():
        is_hidden = name in definition.data and name[0] in "_$"
        if count > 1 or is_hidden or not is_identifier(name):
            yield subject.obstacle("member-name", None, f"`{name}` cannot name a variable.")
    for method in definition.methods.values():
        if not (method.is_function or _is_plain_import(method, subject)):
            why = f"The method `{method.name}` is made by other code, which may use `this`."
            yield subject.obstacle("wrapped-method", method.node, why)
    for prop in definition.props.values():
        is_odd = not prop.is_understood or prop.name.endswith("Slot")
        if is_odd or syntax.contains(prop.default, "this"):
            why = f"The prop `{prop.name}` has a definition or a name that only a model takes."
            yield subject.obstacle("prop-definition", definition.options["props"].node, why)
    for use in subject.timing.uses_run_by(subject.values):
        is_made = use.name in definition.unreactive  # A composable's argument, say.
        is_field = use.name in definition.data and not (
            is_made or _is_earlier_function(use, subject)
        )
        if is_field or use.name in definition.computed or subject.is_mixed_in(use.name):
            yield subject.obstacle("data-order", use.node, f"Its data is made from `{use.name}`.")


def _is_earlier_function(use: Use, subject: Subject) -> bool:
    """The fields of a class can read each other. This one is a method in all but its syntax."""
    definition, component = subject.definition, subject.component
    field, order = definition.data[use.name], [*definition.data.values()]
    if not (definition.node and definition.node.type in CLASSES and field.is_function):
        return False
    is_earlier = use.owner in order[order.index(field) + 1 :]
    # Its `this` is a stand-in that vue-class-component makes, whose fields stay as they began.
    has_fields = any(each.name in definition.data for each in component.uses_in(field))
    is_fixed = not any(each.is_write or each.is_bound for each in component.uses_of(use.name))
    return is_earlier and is_fixed and not has_fields


def _is_plain_import(method: Member, subject: Subject) -> bool:
    origin = subject.app.origin(text(method.node), subject.component.source)
    holder, name = origin or (subject.component.source, text(method.node))
    declared = holder.declaration(name)
    return bool(declared and declared.type in FUNCTIONS and not syntax.contains(declared, "this"))


def _of_use(use: Use, subject: Subject) -> tuple[str, str] | None:
    name, definition = use.name, subject.definition
    if not name:
        return "this", "It hands `this` to other code."
    if slot := tested_slot(use):
        return None if is_identifier(slot_prop(slot)) else ("slot", "A slot's name is unusual.")
    if definition.declares(name) or name in definition.visible_imports:
        is_replaced = use.is_write and name in definition.methods
        return ("member-name", f"The method `{name}` is replaced.") if is_replaced else None
    if name in subject.undeclared:
        is_shared = name in _OF_AN_INSTANCE or name in services.NAMES or subject.shared(name)
        is_shown = name in subject.followed or is_shared or not is_identifier(name)
        return ("undeclared", f"`{name}` is assigned to, but not declared.") if is_shown else None
    if name in markup.PASSED:
        return None
    if name == "$emit":
        emitted = subject.component.emitted
        is_named = use.is_call and all(e and is_identifier(listener_prop(e)) for e in emitted)
        return None if is_named else ("event-name", "An event's name is computed or unusual.")
    if name in ("$refs", "$el"):
        why = _of_root(subject) if name == "$el" else _of_ref(use, subject)
        return ("refs", why) if why else None
    return _of_a_plugin(use, subject)


def _of_a_plugin(use: Use, subject: Subject) -> tuple[str, str] | None:
    name, shared = use.name, subject.shared(use.name)
    is_validated = name in _OF_A_VALIDATOR and "vee-validate" in subject.app.libraries
    if (
        name in _OF_AN_INSTANCE
        or name[0] == "_"
        or is_validated
        or services.needs_class(use, subject)
    ):
        return "instance-member", f"It uses `{name}`."
    if shared and shared.asks_for == {"$refs"} and use.is_call:
        why = _of_ref(use, subject)
        return ("refs", why) if why else None
    if shared and shared.asks_for:
        return "instance-member", f"`{name}` reads the component that it is called on."
    return None


def _of_root(subject: Subject) -> str:
    roots, members = root_elements(subject.component), subject.component.source.members
    if members & {"append", "appendChild", "insertBefore", "removeChild"}:
        return "It may move its `$el`."
    is_fixed = (
        len(roots) == 1 and not roots[0].condition and roots[0].tag not in ("template", "slot")
    )
    return (
        "" if is_fixed and is_native(tag_of(roots[0])) else "Its `$el` is not always one element."
    )


def _of_ref(use: Use, subject: Subject) -> str:
    if use.name == "$refs" and is_handed_on(use):
        return "It hands `$refs` to other code."
    wanted = key_read(use.parent) if use.name == "$refs" else None
    held = subject.component.held_elements
    if None in held:
        return "A ref's name is computed."
    for name in [wanted] if wanted else held:
        elements = held.get(name, [])
        around = [each for element in elements for each in (element, *element.ancestors)]
        if any(each.loop for each in around) or not _are_alternatives(elements):
            return f"Several elements share the ref `{name}`."
        if any(hyphenate(each.tag) == "keep-alive" for each in around):
            return f"The ref `{name}` follows the child that is on show."
    return ""


def _are_alternatives(elements: list[Element]) -> bool:
    return all(each in elements[0].branches for each in elements[1:])
