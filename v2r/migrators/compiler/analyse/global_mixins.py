"""Where a global mixin can run beside a component, on an object of its own."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.facts import letters, spelt_in
from v2r.migrators.compiler.analyse.plugins import GlobalMixin, Plugins
from v2r.migrators.compiler.analyse.uses import SPELLING, Use, script_uses
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import FUNCTIONS, field, key_read, text

_FUNCTIONS = words("data beforeCreate created beforeDestroy destroyed")
_TABLES = words("methods computed filters")
_THE_SAME_ON_ANY = words("$nextTick $root $route $router $set $store")


def runs_beside(mixin: GlobalMixin, component: Component, app: App) -> bool:
    """Whether an option asks for it, and it needs nothing else of the component."""
    definition, given = component.definition, syntax.members(mixin.definition)
    if not (mixin.options and mixin.options & definition.options.keys()):
        return False
    tables = [syntax.members(given[name]) for name in _TABLES & given.keys()]
    own = mixin.members.union(*tables)
    functions = [given[name] for name in _FUNCTIONS & given.keys()]
    functions += [each for table in tables for each in table.values()]
    is_listed = len(given) == len(syntax.items(mixin.definition))
    if not is_listed or given.keys() - _FUNCTIONS - _TABLES or any(map(definition.declares, own)):
        return False
    options = (definition.options[name].node for name in mixin.options & definition.options.keys())
    if any(use.is_write or use.is_bound for use in component.uses if use.name in own):
        return False
    if any(syntax.contains(each, "this", *FUNCTIONS) for each in options):
        return False
    uses = (use for each in functions for use in script_uses(each, None))
    return all(each.type in FUNCTIONS for each in functions) and all(
        use.name in (*own, *_THE_SAME_ON_ANY, SPELLING) or _goes_nowhere(use, mixin, component, app)
        for use in uses
    )


def mixins_beside(component: Component, app: App) -> list[GlobalMixin]:
    """All that act on it, if each can run beside it."""
    acting = app.remembered(Plugins).acting_on(component)
    return acting if all(runs_beside(each, component, app) for each in acting) else []


def _goes_nowhere(use: Use, mixin: GlobalMixin, component: Component, app: App) -> bool:
    if use.name == "$emit":
        event = syntax.string_value(next(iter(syntax.arguments(use.parent)), None))
        others = (each for each in app.sources.values() if each is not mixin.source)
        return bool(event) and not any(letters(str(event)) in spelt_in(each) for each in others)
    if use.name == "$options":
        return _finds_the_same(use.node, mixin, component)
    if use.name:
        return False
    if use.parent.type == "arguments":  # For a method that it would have to find first.
        return text(field(use.parent.parent, "function")).startswith("this.$options.methods.")
    key = key_read(field(use.parent, "left") or use.node)
    mentions = (e for each in app.sources.values() for e in each.code.accesses(key or ""))
    return bool(key) and all(field(each.parent, "left") == each for each in mentions)


def _finds_the_same(options: Node, mixin: GlobalMixin, component: Component) -> bool:
    """In the options that asked for it as in all of the component's."""
    option = options.parent or options
    if key_read(option) != "methods":
        return option.type == "binary_expression" or key_read(option) in (mixin.options or ())
    method = option.parent or option
    is_guard = text(field(method, "operator")) == "&&" and field(method, "left") == option
    return is_guard or key_read(method) not in (None, "", *component.definition.methods)
