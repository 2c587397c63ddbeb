"""The `model` shape: a class for the state and logic, and a function for the markup."""

import re

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.emit.access import Access
from v2r.migrators.compiler.emit.model import ModelClass
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.shapes.exports import claim_name, export_default, export_wrapped
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import object_of
from v2r.migrators.js import syntax


def write_with_model(component: Component, _: Decisions, module: Module, rule: syntax.Rule) -> str:
    name = claim_name(component, module)
    class_name = module.claim(f"{name}Model")
    model = ModelClass(component, module, rule)
    if component.definition.template is None:
        written = model.write(class_name)
        wrapped = f"{module.helper('withRender')}({class_name})"
        return f"{written}\n\n{export_default(component, module, wrapped)}"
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
