"""What a custom directive wants to be told."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.assets import Export, global_asset
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.facts import letters
from v2r.migrators.compiler.names import registered_under, words
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Directive, Element
from v2r.migrators.js.scopes import (
    binding_of,
    declared_names,
    parameters,
    references,
    root_identifier,
)
from v2r.migrators.js.syntax import (
    FUNCTIONS,
    arguments,
    field,
    key_read,
    names_in,
    string_value,
    text,
    unwrap,
)
from v2r.migrators.kits import Kit

BUILT_IN_DIRECTIVES = words("bind on model show html text once")
_OF_COMPONENTS = ("context", "componentInstance", "child")
# A ref gets its element on the page, after each render. Vue calls `bind` and `update` before that.
_TELL_THE_MOMENT = words("""after append appendChild before children childNodes clientHeight
    clientWidth closest firstChild getBoundingClientRect innerHTML innerText insertBefore
    isConnected offsetHeight offsetLeft offsetParent offsetTop offsetWidth parentElement parentNode
    prepend querySelector querySelectorAll remove removeChild replaceChild replaceWith scrollHeight
    scrollWidth textContent update componentUpdated rawName expression def""")


def local_directive(name: str, component: Component) -> Member | None:
    return registered_under(name, component.definition.directives)


@dataclass(frozen=True)
class _Code:
    """The files that define a directive."""

    sources: list[Source]

    @cached_property
    def names(self) -> set[str]:
        return {name for each in self.sources for name in each.script.members}

    @cached_property
    def strings(self) -> set[str]:
        return {string for each in self.sources for string in each.script.strings}

    @cached_property
    def reads_components(self) -> bool:
        scripts = [each.script for each in self.sources]
        reads = (e for each in scripts for name in _OF_COMPONENTS for e in each.accesses(name))
        patterns = (e for each in scripts for e in each.of_type("object_pattern"))
        opened = (each for each in patterns if not names_in(each).isdisjoint(_OF_COMPONENTS))
        return any(map(_may_be_a_node, (*(field(e, "object") or e for e in reads), *opened)))

    @cached_property
    def reads_name(self) -> bool:
        """Of its binding, which is the second parameter of a hook."""
        functions = (e for source in self.sources for e in source.script.of_type(*FUNCTIONS))
        given = (field(e, "pattern") or e for each in functions for e in parameters(each)[1:2])
        return any(map(_gives_name, given))


def _may_be_a_node(value: Node) -> bool:
    """False for a global, as in `require.context`."""
    root = root_identifier(unwrap(value))
    return root.type != "identifier" or binding_of(root) is not None


def _gives_name(parameter: Node) -> bool:
    if parameter.type != "identifier":
        return parameter.type == "object_pattern" and "name" in names_in(parameter)
    is_binding = text(parameter).lower().endswith(("bind", "binding", "directive"))
    return is_binding and any(key_read(e.parent or e) == "name" for e in references(parameter))


class _Definitions:
    def __init__(self, app: App) -> None:
        self._app = app
        self._code: dict[tuple[str, ...], _Code] = {}
        self._registering: dict[str | None, list[str]] = defaultdict(list)
        """By the `letters` of a name, or None for a computed one, the files that define it."""
        for path, source in app.sources.items():
            for given in filter(None, map(arguments, source.script.calls("directive"))):
                name = string_value(given[0])
                holder = unwrap(field(given[-1], "object") or given[-1])
                imported = source.imports.get(text(holder))
                target = imported and app.project.resolve(imported.specifier, path)
                home = target if target and target in app.sources else path
                is_loop = imported and imported.name == "*" and home != path
                if is_loop and text(field(given[-1], "index")) == text(given[0]):
                    self._note_exports(home)
                else:
                    self._registering[name and letters(name)].append(home)

    def _note_exports(self, path: str) -> None:
        """Each export of a module is registered under its own name."""
        for each in self._app.project.reach([path]):
            source = self._app.sources.get(each)
            exports = source.script.of_type("export_statement") if source else []
            declared = [name for statement in exports for name in declared_names(statement)]
            for name in (*declared, *(source.exports if source else ())):
                self._registering[letters(name)].append(each)

    def is_named(self, name: str) -> bool:
        return bool(self._registering[letters(name)])

    def of_global(self, name: str) -> _Code | None:
        files = (*self._registering[letters(name)], *self._registering[None])
        return self.starting_at(files) if files else None

    def starting_at(self, files: tuple[str, ...], user: Source | None = None) -> _Code:
        key = (*files, "", user.path if user else "")
        if key not in self._code:
            reached = (path for path in self._app.project.reach(files) if path in self._app.sources)
            sources = [
                self._app.sources[e] for e in reached if e in files or not e.endswith(".vue")
            ]
            self._code[key] = _Code([*sources, *filter(None, [user])])
        return self._code[key]


def _code_of(directive: Directive, component: Component, app: App) -> _Code | None:
    """None for a library's."""
    source, local = component.source, local_directive(directive.name, component)
    if local is None:
        return app.remembered(_Definitions).of_global(directive.name)
    if app.library_behind(local.node, source):
        return None
    origin = app.origin(text(local.node), source)
    return app.remembered(_Definitions).starting_at((origin[0].path,) if origin else (), source)


def is_translated(directive: Directive, component: Component, app: App) -> bool:
    """Whether it comes from a library, and no library is on the bridge."""
    is_possible = bool(app.libraries) and app.libraries <= app.project.translated
    return is_possible and _code_of(directive, component, app) is None


def needs_context(directive: Directive, component: Component, app: App) -> bool:
    """Whether it looks at the component that uses it, or at the one that it is on."""
    if directive.name in BUILT_IN_DIRECTIVES or kit_component_for(directive, component, app):
        return False
    code = _code_of(directive, component, app)
    if code is None or (directive.name == "t" and "vue-i18n" in app.project.dependencies):
        # Libraries look there for the handler that the directive's expression names.
        return directive.name == "t" or directive.source.strip() in component.definition.methods
    return code.reads_components


def needs_expression(directive: Directive, component: Component, app: App) -> bool:
    code = _code_of(directive, component, app)
    return needs_context(directive, component, app) if code is None else "expression" in code.names


def bound_path(directive: Directive, element: Element, component: Component, app: App) -> str:
    """The `v-model` beside a library's directive, which a validator watches on the component."""
    model = element.directive("model")
    return model.source.strip() if model and _code_of(directive, component, app) is None else ""


def listens_to(directive: Directive, event: str, component: Component, app: App) -> bool:
    if directive.name in BUILT_IN_DIRECTIVES:
        return False
    code = _code_of(directive, component, app)
    return code is not None and (event in code.strings or f"on{event}" in code.names)


def counts_renders(directive: Directive, component: Component, app: App) -> bool:
    """Whether it may have a hook that runs after each render."""
    if directive.name in BUILT_IN_DIRECTIVES or kit_component_for(directive, component, app):
        return False
    if is_translated(directive, component, app):
        return False  # It cannot know how often its users render, so it compares the values.
    code = _code_of(directive, component, app)
    local = local_directive(directive.name, component)
    is_inline = local and local.node.type == "object"
    names = names_in(local.node) if local and is_inline else code.names if code else set()
    return names.isdisjoint(("bind", "inserted")) or bool(names & {"update", "componentUpdated"})


def needs_name(directive: Directive, component: Component, app: App) -> bool:
    """For a local one. A global one is given by its name."""
    is_local = local_directive(directive.name, component) is not None
    code = _code_of(directive, component, app) if is_local else None
    return code is not None and code.reads_name


def kit_component_for(
    directive: Directive, component: Component, app: App
) -> tuple[Kit, str] | None:
    """A kit's component that does what its library's directive does."""
    name, path = directive.name, component.source.path
    is_own = local_directive(name, component) or app.remembered(_Definitions).is_named(name)
    if is_own or directive.argument or component.definition.bases:
        return None
    uses = (each for each in app.kits.uses if path not in each.on_vue)
    found = ((each.kit, each.kit.directive_components.get(name)) for each in uses)
    return next(((kit, part) for kit, part in found if part), None)


def global_directive(directive: Directive, component: Component, app: App) -> Export | None:
    is_hidden = local_directive(directive.name, component) or component.definition.bases
    return None if is_hidden else global_asset("directive", directive.name, app)


def suits_a_ref(directive: Directive, element: Element, component: Component, app: App) -> bool:
    """Whether its hooks, run from a ref, would do as they do in Vue."""
    found = global_directive(directive, component, app)
    if not is_native(tag_of(element)) or not (found or local_directive(directive.name, component)):
        return False
    definitions = app.remembered(_Definitions)
    code = (
        definitions.starting_at((found.source,)) if found else _code_of(directive, component, app)
    )
    local = local_directive(directive.name, component)
    is_inline = local and local.node.type == "object"
    names = names_in(local.node) if local and is_inline else code.names if code else set()
    if code is None or code.reads_components or code.reads_name or names & _TELL_THE_MOMENT:
        return False
    # Vue's `bind` cannot move the focus, and one that is a function also runs for each update.
    has_hooks = not names.isdisjoint(("bind", "inserted"))
    return has_hooks and not {"bind", "focus"} <= names and not _takes_a_node(code)


def _takes_a_node(code: _Code) -> bool:
    functions = (each for source in code.sources for each in source.script.of_type(*FUNCTIONS))
    return any("node" in text(e).lower() for each in functions for e in parameters(each)[2:3])
