"""One file of the app as the later passes see it: its script, its components and what they hold."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.parse.definition import Definition
from v2r.migrators.compiler.parse.inline_templates import is_options
from v2r.migrators.compiler.parse.scripts import Placement
from v2r.migrators.compiler.parse.template import Element, all_elements, code_of
from v2r.migrators.css.style_blocks import PortedStyles, StyleBlock
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import Exported, Imported, read_exports, read_imports
from v2r.migrators.js.index import Index
from v2r.migrators.js.scopes import declared_in, declared_names
from v2r.migrators.js.syntax import items, string_value, text
from v2r.specs.translation import Diagnostic


@dataclass(eq=False)
class Source:
    path: str
    root: Node
    lang: str = "js"
    placement: Placement = field(default_factory=Placement)
    definition: Definition | None = None
    """The component that a `.vue` file exports."""
    replaced: list[Node] = field(default_factory=list)
    """The top-level statements that hold that component."""
    inline: dict[int, Definition] = field(default_factory=dict)
    """Options with a template of their own, by the id of their node."""
    styles: list[StyleBlock] = field(default_factory=list)
    ported_styles: PortedStyles = field(default_factory=PortedStyles)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @cached_property
    def script(self) -> Index:
        return Index([self.root])

    @cached_property
    def elements(self) -> list[Element]:
        """Those of all its templates."""
        definitions = filter(None, (self.definition, *self.inline.values()))
        return [element for each in definitions for element in all_elements(each.template or [])]

    @cached_property
    def code(self) -> Index:
        """The script, and every expression of its templates."""
        return self.script.joined(self._markup) if self.elements else self.script

    @cached_property
    def _markup(self) -> Index:
        return Index(node for each in self.elements for node in code_of(each))

    @cached_property
    def imports(self) -> dict[str, Imported]:
        return read_imports(self.root)

    @cached_property
    def exports(self) -> dict[str, Exported]:
        return read_exports(self.root)

    @cached_property
    def module_names(self) -> set[str]:
        return {*self.imports, *(name for e in items(self.root) for name in declared_names(e))}

    @cached_property
    def members(self) -> frozenset[str]:
        """Every name that follows a dot, or is taken out of an object, in script or template."""
        return self.code.members | self._markup.variables

    @cached_property
    def names(self) -> frozenset[str]:
        """Of all its variables and members, with those in watched paths and in late templates."""
        calls = (*self.code.calls("$watch"), *self.script.of_type("decorator"))
        paths = [string_value(e) for call in calls for e in syntax.walk(call) if e.type == "string"]
        paths += [each for each in self.code.members if "." in each]
        paths += self.script.strings if self.needs_vue else ()
        inner = re.findall(r"[\w$]+", " ".join(filter(None, paths)))
        return self.code.variables.union(self.members, inner)

    @cached_property
    def needs_vue(self) -> bool:
        """Whether it makes a template while it runs, or opens the observer of some data."""
        script = self.script
        holders = (each.parent for each in script.accesses("__ob__"))
        compilers = (text(syntax.field(each, "function")) for each in script.calls("compile"))
        return (
            any(each and syntax.field(each, "object") for each in holders)
            or any(each.lower() in ("vue.compile", "_vue.compile") for each in compilers)
            or (
                "template" in script.members
                and any(map(self.has_late_template, script.of_type("object")))
            )
        )

    def has_late_template(self, node: Node) -> bool:
        """Whether these are options whose `template` is only known when the app runs."""
        is_read = node.id in self.inline or (self.definition and self.definition.node == node)
        is_possible = "template" in self.script.members and not is_read
        return is_possible and "template" in syntax.members(node) and is_options(node)

    @property
    def is_scoped(self) -> bool:
        return any(block.scoped for block in self.styles)

    def line(self, node: Node) -> int:
        """Of a node of its script or its templates."""
        own = self.definition and self.definition.node
        return self.placement.line(syntax.line(node)) or (
            self.line(own) if own and own != node else 1
        )

    def constant(self, node: Node) -> str | None:
        """The value of a string, or of a name that the module declares as one."""
        return string_value(self.declaration(text(node)) or node)

    def declaration(self, name: str) -> Node | None:
        return declared_in(self.root, name) if name in self.module_names else None
