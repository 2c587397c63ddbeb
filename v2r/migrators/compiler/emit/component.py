"""The component that a `.vue` file exports, in the shape that analysis chose."""

import re

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.shapes import choose_shape
from v2r.migrators.compiler.emit.access import Access, ContextAccess
from v2r.migrators.compiler.emit.function import FunctionComponent, export_wrapped
from v2r.migrators.compiler.emit.libraries import as_component
from v2r.migrators.compiler.emit.locals import LocalAccess
from v2r.migrators.compiler.emit.model import ModelClass
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.jsx import object_of
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.js import syntax
from v2r.specs.translation import Shape


def write_component(component: Component, module: Module, rule: syntax.Rule) -> tuple[str, Shape]:
    # A class component's own name goes to the function that replaces it.
    module.taken.discard(syntax.text(syntax.field(component.definition.node, "name")))
    wanted = module.app.name_of(component)
    name = module.claim(wanted, f"{wanted}Component")
    if component.definition.is_functional:
        return _functional(component, module, rule), "function"
    plan = choose_shape(component, module.app, demoted=module.is_exact)
    if plan.shape == "model":
        return _with_model(component, module, rule, name), "model"
    access = LocalAccess(module, component, None, homes=plan.homes)
    return FunctionComponent(View(access, rule, name), access).write(), plan.shape


def write_variant(module: Module, rule: syntax.Rule) -> str:
    """All that it renders is a library's, so it is bridged as that library's components are."""
    source = module.source
    assert source.definition and source.definition.node
    base, library = source.definition.options["extends"].node, module.app.variants[source.path]
    if library not in module.project.translated:
        module.report("library-variant", source.line(base), name=syntax.text(base), library=library)
    options = syntax.rewrite(source.definition.node, rule)
    return f"export default {as_component(module, library, options)};"


def _with_model(component: Component, module: Module, rule: syntax.Rule, name: str) -> str:
    class_name = module.claim(f"{name}Model")
    model = ModelClass(component, module, rule)
    if component.definition.template is None:
        written = model.write(class_name)
        return f"{written}\n\nexport default {module.helper('withRender')}({class_name});"
    hidden = module.source.module_names.union(*(each.bound_names for each in component.elements))
    local = next(each for each in ("vm", "model", "ownModel") if each not in hidden)
    view = View(Access(module, component, local), rule, name)
    markup = write_template(view)
    looks_up = module.source.names & {"$createElement", "$options"} or module.source.script.has_jsx
    if not looks_up and not component.is_inherited:
        model.keeps = view.keeps
    given = {"vm": local} if re.search(rf"\b{local}\b", markup) else {}
    entries = [*(given | view.access.slots).items()]
    parameters = object_of(entries) if entries else ""
    if parameters and module.is_typed:
        parameters += f": {{ vm: {class_name} }} & {module.helper('type Props')}"
    function = f"({parameters}) {{\nreturn ({markup});\n}}"
    # Whoever holds a class component by a ref may name it as that ref's type.
    as_type = module.is_typed and component.is_reached
    exported = export_wrapped(view, function, "withModel", class_name, as_type=as_type)
    return f"{model.write(class_name)}\n\n{exported}"


def _functional(component: Component, module: Module, rule: syntax.Rule) -> str:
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
