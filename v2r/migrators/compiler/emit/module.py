"""The module that is being written: its imports, its hoisted constants and its diagnostics."""

import posixpath
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.names import HELPERS, capitalize, helper_names, words
from v2r.migrators.compiler.parse.definition import Mixin
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import lines
from v2r.migrators.js.imports import ImportTable
from v2r.migrators.js.names import KEYWORDS, identifier, is_identifier
from v2r.migrators.project import AutoImport, Project
from v2r.migrators.project.files import CODE
from v2r.specs.plain import Obstacle
from v2r.specs.translation import Diagnostic

_OTHER_NAMES = {"attr": "toAttr", "each": "mapEach", "flag": "toFlag", "text": "toText"}
_ORDER = ("react", "react-router", "react-router/dom", "clsx", "@v2r", HELPERS)
# Generated code gives these to parameters, without claiming them.
_PARAMETERS = words("""args context e event h index model newValue payload position props row turn
    value vm""")


@dataclass
class CustomHook:
    """What a component's module holds of one mixin, until that moves to a module of its own."""

    mixin: Mixin
    names: set[str]
    """Those of its declarations at the top level."""
    results: list[str]
    """What this component takes from the hook."""


@dataclass
class Module:
    source: Source
    app: App
    is_exact: bool = False
    """Whether it was demoted, and so keeps all its white space."""
    has_jsx: bool = True
    is_commonjs: bool = False
    libraries: set[str] = field(default_factory=set)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)
    """Declarations that go before the component, by name."""
    helpers: ImportTable = field(default_factory=ImportTable)
    """What it needs of React and the runtime. This goes first."""
    provided: ImportTable = field(default_factory=ImportTable)
    """What the build gave the template without an import, under the build's specifiers."""
    required: ImportTable = field(default_factory=ImportTable)
    """What it asked for with `require`, under the React app's specifiers."""
    preamble: dict[str, str] = field(default_factory=dict)
    """What must follow the opening imports: each value with its name or pattern."""
    beside: dict[str, str] = field(default_factory=dict)
    """Scripts that are split off from it, by path."""
    custom_hooks: list[CustomHook] = field(default_factory=list)
    dropped: set[Node] = field(default_factory=set)
    """The author's statements that React has no use for."""
    is_translated: bool = False
    """Whether more than its requests has changed. Otherwise it keeps the author's layout."""
    spare_imports: dict[str, bool] = field(default_factory=dict)
    """Names that may have lost their use, each with whether its module must still load here."""
    data_router: str = ""
    """In the entry, the name of React Router's."""
    renamed: dict[str, str] = field(default_factory=dict)
    style_modules: dict[str, str] = field(default_factory=dict)
    _hoisted: dict[str, str] = field(default_factory=dict)

    @cached_property
    def taken(self) -> set[str]:
        """Every name that the author's code declares or mentions, and those given out since."""
        names = {*self.source.script.variables, *self.style_modules.values()}
        return names.union(*(each.bound_names for each in self.source.elements))

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def project(self) -> Project:
        return self.app.project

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
        numbered = (f"{wanted[-1]}{number}" for number in count(2))
        name = next(n for n in chain(wanted, numbered) if n not in self.taken and n not in KEYWORDS)
        self.taken.add(name)
        return name

    def helper(self, name: str, package: str = "@v2r") -> str:
        """Imports a name, under another if the author's code has that one."""
        exported = "default" if package == "clsx" else name
        if package == "@v2r" and name.removeprefix("type ") in helper_names():
            package = HELPERS
        if local := self.helpers.local_for(package, exported):
            return local
        bare = name.removeprefix("type ")
        other = f"Core{bare}" if bare[0].isupper() else f"core{capitalize(bare)}"
        return self.helpers.add(package, exported, self.claim(bare, _OTHER_NAMES.get(bare, other)))

    def import_from_app(self, found: AutoImport, wanted: str) -> str:
        return self.provided.local_for(found.specifier, found.name) or self.provided.add(
            found.specifier, found.name, self.claim(wanted, f"{wanted}Component")
        )

    def require(self, specifier: str, export: str = "default") -> str:
        """The local name of an export, which is imported on first use."""
        named_after = specifier if export in ("default", "*") else export
        return self.required.local_for(specifier, export) or self.required.add(
            specifier, export, self.name_for(named_after)
        )

    def name_for(self, path: str, kind: str = "") -> str:
        """Claims a name that says which file or package a value comes from."""
        stem, extension = posixpath.splitext(path.partition("?")[0])
        folder, name = posixpath.split(stem.removesuffix("/index"))
        kind = kind or ("module" if extension in (*CODE, "") else extension)
        phrases = [name, f"{name} {kind}", f"{posixpath.basename(folder)} {name} {kind}"]
        phrases = [*([] if name[:1].isdigit() else phrases), f"{kind} {name}"]
        names = [e for e in map(identifier, phrases) if is_identifier(e) and e not in _PARAMETERS]
        return self.claim(*names, *names[:1] or ["file"])

    def hoist(self, code: str, *wanted: str, above: str = "") -> str:
        bare = lines.unmarked(code)
        if bare not in self._hoisted:
            name = self._hoisted[bare] = self.claim(*wanted)
            self.constants[name] = above + _declaration(name, code)
        return self._hoisted[bare]

    def need_bridge(self) -> None:
        self.helpers.load("@v2r/bridge")

    def helper_imports(self) -> list[str]:
        packages = sorted(self.helpers.specifiers, key=_rank)
        return [line for each in packages for line in self.helpers.statements(each, is_sorted=True)]


def _rank(package: str) -> tuple[int, str]:
    """The bridge and what a kit registers come before all that may use them."""
    if package.endswith(("@v2r/bridge", "/bridged", "/named", "@v2r/options")):
        return -1, package
    return _ORDER.index(package) if package in _ORDER else len(_ORDER), package


def _declaration(name: str, code: str) -> str:
    if code.startswith("function (") and code.endswith("}"):
        return code.replace("function (", f"function {name}(", 1)
    return f"const {name} = {code};"
