"""The component that a `.vue` file exports, in the shape that analysis chose."""

import re

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.shapes import choose_shape
from v2r.migrators.compiler.emit.access import Access, ContextAccess
from v2r.migrators.compiler.emit.function import FunctionComponent
from v2r.migrators.compiler.emit.locals import LocalAccess
from v2r.migrators.compiler.emit.model import ModelClass
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.structure import write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.specs.translation import Shape


def write_component(component: Component, module: Module, rule: syntax.Rule) -> tuple[str, Shape]:
    wanted = module.app.name_of(component)
    if (
        component.definition.node
        and syntax.text(syntax.field(component.definition.node, "name")) == wanted
    ):
        module.taken.discard(wanted)
    name = module.claim(wanted, f"{wanted}Component")
    if component.definition.is_functional:
        return _functional(component, module, rule), "function"
    plan = choose_shape(component, module.app, demoted=module.is_exact)
    if plan.shape == "model":
        return _with_model(component, module, rule, name), "model"
    access = LocalAccess(module, component, None, homes=plan.homes)
    return FunctionComponent(View(access, rule, name), access).write(), plan.shape


def _with_model(component: Component, module: Module, rule: syntax.Rule, name: str) -> str:
    class_name = module.claim(f"{name}Model")
    model = ModelClass(component, module, rule)
    if component.definition.template is None:
        return f"{model.write(class_name)}\n\nexport default {module.helper('withRender')}({class_name});"
    bound = {each for element in component.elements for each in element.bound_names}
    local = next(
        e for e in ("vm", "model", "ownModel") if e not in bound | module.source.module_names
    )
    view = View(Access(module, component, local), rule, name)
    markup = write_template(view)
    looks_up = (
        component.is_inherited
        or "$createElement" in module.source.text
        or "$options." in module.source.text
        or "</" in syntax.text(module.source.root)
    )
    if not looks_up:
        model.keeps = view.keeps
    entries = [p if p == n else f"{p}: {n}" for p, n in {"vm": local, **view.access.slots}.items()]
    entries = entries if re.search(rf"\b{local}\b", markup) else entries[1:]
    annotation = (
        f": {{ vm: {class_name} }} & {module.helper('type Props')}"
        if module.is_typed and entries
        else ""
    )
    parameters = f"{{ {', '.join(entries)} }}{annotation}" if entries else ""
    inner = module.claim(f"{name}View") if view.is_recursive else name
    joined = view.call("withModel", inner, class_name)
    export = (
        f"const {name} = {joined};\nexport default {name};"
        if view.is_recursive
        else f"export default {joined};"
    )
    return f"{model.write(class_name)}\n\nfunction {inner}({parameters}) {{\nreturn ({markup});\n}}\n\n{export}"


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
