"""The component that a `.vue` file exports, in the shape that was decided."""

from typing import Protocol

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.decide import Decisions, decide
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.shapes.function import write_function
from v2r.migrators.compiler.emit.shapes.options import write_functional, write_variant
from v2r.migrators.compiler.emit.shapes.with_model import write_with_model
from v2r.migrators.js import syntax
from v2r.specs.translation import Shape

__all__ = ["write_component", "write_variant"]


class ShapeWriter(Protocol):
    def __call__(
        self, component: Component, decisions: Decisions, module: Module, rule: syntax.Rule, /
    ) -> str:
        """The declarations and the default export. `rule` translates the author's script."""


_WRITERS: dict[Shape, ShapeWriter] = {
    "function": write_function,
    "hooks": write_function,
    "model": write_with_model,
}


def write_component(
    component: Component, module: Module, rule: syntax.Rule
) -> tuple[str, Decisions]:
    decisions = decide(component, module.app)
    module.obstacles += decisions.obstacles
    write = write_functional if component.definition.is_functional else _WRITERS[decisions.shape]
    return write(component, decisions, module, rule), decisions
