"""The module that is being written: its imports, its hoisted constants and its diagnostics."""

from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.names import capitalize
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import all_elements
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.js.names import KEYWORDS, quote
from v2r.migrators.project import AutoImport
from v2r.specs.translation import Diagnostic

_OTHER_NAMES = {"attr": "toAttr", "each": "mapEach", "flag": "toFlag", "text": "toText"}
_ORDER = ("@v2r/bridge", "react", "clsx", "@v2r")


@dataclass
class Module:
    source: Source
    app: App
    is_exact: bool = False
    """Whether it was demoted, and so keeps all its white space."""
    has_jsx: bool = True
    libraries: set[str] = field(default_factory=set)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)
    """Declarations that go before the component, by name."""
    imported: dict[str, AutoImport] = field(default_factory=dict)
    """What the build gave the template without an import, by local name."""
    renamed: dict[str, str] = field(default_factory=dict)
    style_modules: dict[str, str] = field(default_factory=dict)
    _helpers: dict[str, dict[str, str]] = field(default_factory=dict)
    _hoisted: dict[str, str] = field(default_factory=dict)

    @cached_property
    def taken(self) -> set[str]:
        """Every name that the author's code declares or mentions, and those given out since."""
        kinds = ("identifier", "shorthand_property_identifier", "type_identifier")
        kinds += ("shorthand_property_identifier_pattern",)  # type: ignore[assignment]
        names = {syntax.text(each) for each in syntax.walk(self.source.root) if each.type in kinds}
        template = self.source.definition and self.source.definition.template
        return names.union(*(each.bound_names for each in all_elements(template or [])))

    @property
    def is_typed(self) -> bool:
        return self.source.lang != "js"

    def report(self, code: str, line: int, **fields: object) -> None:
        found = diagnostic(code, self.source.path, line, **fields)
        if not any((each.code, each.message) == (code, found.message) for each in self.diagnostics):
            self.diagnostics.append(found)

    def report_late_template(self, node: Node, what: str) -> None:
        """A `.vue` file stays Vue as a whole. In a module, only what has the template does."""
        code = "runtime-template" if self.source.definition else "bridged-options"
        self.report(code, self.source.line(node), what=what)

    def claim(self, *wanted: str) -> str:
        """The first of these names that is free."""
        numbered = (f"{wanted[-1]}{number}" for number in range(2, 1000))
        name = next(n for n in (*wanted, *numbered) if n not in self.taken and n not in KEYWORDS)
        self.taken.add(name)
        return name

    def helper(self, name: str, package: str = "@v2r") -> str:
        """Imports a name, under another if the author's code has that one."""
        names = self._helpers.setdefault(package, {})
        if name not in names:
            bare = name.removeprefix("type ")
            other = f"Core{bare}" if bare[0].isupper() else f"core{capitalize(bare)}"
            names[name] = self.claim(bare, _OTHER_NAMES.get(bare, other))
        return names[name]

    def import_from_app(self, found: AutoImport, wanted: str) -> str:
        statement = found.statement("")
        if statement not in self._hoisted:
            self._hoisted[statement] = self.claim(wanted, f"{wanted}Component")
            self.imported[self._hoisted[statement]] = found
        return self._hoisted[statement]

    @property
    def own_imports(self) -> list[str]:
        """Neighbours from one module share a statement. Their order decides that of the styles."""
        statements: list[str] = []
        for local, found in self.imported.items():
            statement, end = found.statement(local), f" }} from {found.specifier!r}"
            if statements and statements[-1].endswith(end) and statement.endswith(end):
                start = statements.pop().removesuffix(end)
                statement = f"{start},{statement.removeprefix('import {')}"
            statements.append(statement)
        return statements

    def hoist(self, code: str, *wanted: str, above: str = "") -> str:
        if code not in self._hoisted:
            name = self._hoisted[code] = self.claim(*wanted)
            self.constants[name] = above + _declaration(name, code)
        return self._hoisted[code]

    def need_bridge(self) -> None:
        self._helpers.setdefault("@v2r/bridge", {})

    def helper_imports(self) -> list[str]:
        statements = []
        for package in sorted(
            self._helpers, key=lambda p: (_ORDER.index(p) if p in _ORDER else 9, p)
        ):
            names = sorted(self._helpers[package].items(), key=lambda pair: pair[0].lower())
            listed = ", ".join(
                n if n in (local, f"type {local}") else f"{n} as {local}" for n, local in names
            )
            clause = (
                f"{names[0][1]} from "
                if package == "clsx"
                else f"{{ {listed} }} from " * bool(names)
            )
            statements.append(f"import {clause}{quote(package)};")
        return statements


def _declaration(name: str, code: str) -> str:
    if code.startswith("function (") and code.endswith("}"):
        return code.replace("function (", f"function {name}(", 1)
    return f"const {name} = {code};"
