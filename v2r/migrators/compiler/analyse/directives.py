"""What a custom directive wants to be told."""

import re

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.names import registered_under, words
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Directive, Element
from v2r.migrators.js.syntax import text

BUILT_IN_DIRECTIVES = words("bind on model show html text once")


def local_directive(name: str, component: Component) -> Member | None:
    return registered_under(name, component.definition.directives)


def _code_of(directive: Directive, component: Component, app: App) -> str | None:
    """The text that defines it. None for a library's."""
    source, local = component.source, local_directive(directive.name, component)
    if local is None:
        name = "-?".join(map(re.escape, directive.name.split("-")))
        registers = re.compile(rf"""(?i)directive\(\s*(['"]{name}['"]|\w)""")
        files = [each.path for each in app.sources.values() if registers.search(each.text)]
        texts = []
    elif app.library_behind(local.node, source):
        return None
    else:
        origin = app.origin(text(local.node), source)
        files, texts = [origin[0].path] if origin else [], [source.text]
    scripts = (path for path in app.project.reach(files) if not path.endswith(".vue"))
    texts += [app.sources[path].text for path in scripts if path in app.sources]
    return "\n".join(texts) or None


def needs_context(directive: Directive, component: Component, app: App) -> bool:
    """Whether it looks at the component that uses it, or at the one that it is on."""
    if directive.name in BUILT_IN_DIRECTIVES:
        return False
    code = _code_of(directive, component, app)
    if code is None or (directive.name == "t" and "vue-i18n" in app.project.dependencies):
        # Libraries look there for the handler that the directive's expression names.
        return directive.name == "t" or directive.source.strip() in component.definition.methods
    return re.search(r"\.(context|componentInstance|child)\b|\{\s*context\b", code) is not None


def needs_expression(directive: Directive, component: Component, app: App) -> bool:
    code = _code_of(directive, component, app)
    return needs_context(directive, component, app) if code is None else "expression" in code


def bound_path(directive: Directive, element: Element, component: Component, app: App) -> str:
    """The `v-model` beside a library's directive, which a validator watches on the component."""
    model = element.directive("model")
    return model.source.strip() if model and _code_of(directive, component, app) is None else ""


def listens_to(directive: Directive, event: str, component: Component, app: App) -> bool:
    if directive.name in BUILT_IN_DIRECTIVES:
        return False
    return (
        re.search(rf"""['"]{event}['"]|\.on{event}\b""", _code_of(directive, component, app) or "")
        is not None
    )


def needs_name(directive: Directive, component: Component, app: App) -> bool:
    """For a local one. A global one is given by its name."""
    code = _code_of(directive, component, app) if local_directive(directive.name, component) else ""
    return (
        re.search(r"binding\.name\b|,\s*\{[^{}:]*\bname\b[^{}]*\}\s*[,)]", code or "") is not None
    )
