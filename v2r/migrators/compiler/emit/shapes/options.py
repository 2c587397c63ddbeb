"""Components that stay an object of options: functional ones, and variants of a library's."""

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.emit.access import ContextAccess
from v2r.migrators.compiler.emit.libraries import as_component
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.js import syntax


def write_variant(module: Module, rule: syntax.Rule) -> str:
    """All that it renders is a library's, so it is bridged as that library's components are."""
    source = module.source
    assert source.definition and source.definition.node
    base, library = source.definition.options["extends"].node, module.app.variants[source.path]
    if library not in module.project.translated:
        module.report("library-variant", source.line(base), name=syntax.text(base), library=library)
    options = syntax.rewrite(source.definition.node, rule)
    return f"export default {as_component(module, library, options)};"


def write_functional(component: Component, _: Decisions, module: Module, rule: syntax.Rule) -> str:
    node = component.definition.node
    entries = []
    if component.definition.template is not None:
        view = View(ContextAccess(module, component, "context", takes_slots=False), rule)
        parameters = ", ".join(map(view.typed, ("h", "context")))
        entries.append(f"render({parameters}) {{ return ({write_template(view)}); }}")
    elif module.source.is_scoped:
        entries.append("scopeId: __SCOPE_ID__")
    kept = [e for e in syntax.items(node) if syntax.key_name(e) != "functional"]
    entries[:0] = [syntax.rewrite(each, rule) for each in kept]
    return f"export default {module.helper('functional')}({{\n" + ",\n".join(entries) + "});"
