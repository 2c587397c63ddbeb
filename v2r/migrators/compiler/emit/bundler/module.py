"""The module being ported, and what porting adds to it."""

import posixpath
import re
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.js.names import KEYWORDS, identifier, is_identifier, quote
from v2r.migrators.project import Project
from v2r.migrators.project.files import CODE
from v2r.specs.translation import Diagnostic

_NAMES = frozenset(
    {"identifier", "type_identifier"}
    | {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
)
_OWN_STYLES = re.compile(r"""['"]\./[^/]*\.(s?css|sass|less|styl)['"]""")


@dataclass
class Module:
    source: str
    project: Project
    root: Node
    rule: syntax.Rule = lambda _: None
    imports: dict[tuple[str, str], str] = field(default_factory=dict)
    """The local name of each added import, by specifier and by `default`, `*` or exported name."""
    constants: list[str] = field(default_factory=list)
    """Statements to add below the imports."""
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def __post_init__(self) -> None:
        names = (each for each in syntax.walk(self.root) if each.type in _NAMES)
        self._taken = {*map(syntax.text, names), *KEYWORDS}

    def port(self, node: Node) -> str:
        return syntax.rewrite(node, self.rule)

    def name_for(self, path: str, kind: str = "") -> str:
        """An unused name that says which file or package a value comes from."""
        stem, extension = posixpath.splitext(path.partition("?")[0])
        folder, name = posixpath.split(stem.removesuffix("/index"))
        kind = kind or ("module" if extension in (*CODE, "") else extension)
        words = [name, f"{name} {kind}", f"{posixpath.basename(folder)} {name} {kind}"]
        words += [f"{kind} {name}"]
        if name[:1].isdigit():
            words = words[-1:]
        names = [each for each in map(identifier, words) if is_identifier(each)] or ["file"]
        names += [f"{names[0]}{number}" for number in range(2, len(self._taken) + 3)]
        chosen = next(each for each in names if each not in self._taken)
        self._taken.add(chosen)
        return chosen

    def imported(self, specifier: str, export: str = "default") -> str:
        """The local name of an export, which is imported on first use."""
        if (specifier, export) not in self.imports:
            named_after = specifier if export in ("default", "*") else export
            self.imports[specifier, export] = self.name_for(named_after)
        return self.imports[specifier, export]

    def report(self, code: str, near: str, **fields: object) -> None:
        """The line is that of `near` in the source, since the code being ported is generated."""
        before = self.project.files.peek(self.source).rpartition(near)[0] if near else ""
        found = diagnostic(code, self.source, before.count("\n") + 1, **fields)
        if found not in self.diagnostics:
            self.diagnostics.append(found)


def import_statement(specifier: str, export: str, local: str) -> str:
    named = f"{{ {local} }}" if local == export else f"{{ {export} as {local} }}"
    clause = {"default": local, "*": f"* as {local}"}.get(export, named)
    return f"import {clause} from {quote(specifier)};"


def with_statements(
    code: str, lang: str, statements: list[str], *, below_styles: bool = False
) -> str:
    """The code with statements added after its opening imports."""
    if not statements:
        return code
    nodes = syntax.items(syntax.parse(code, lang))
    body = next((each for each in nodes if each.type != "import_statement"), None)
    opening = [each for each in nodes if body is None or each.start_byte < body.start_byte]
    # A component's own stylesheets stay last, so that they still win over those it imports.
    while opening and not below_styles and _OWN_STYLES.search(syntax.text(opening[-1])):
        opening.pop()
    encoded = code.encode()
    end = encoded.find(b"\n", opening[-1].end_byte) + 1 if opening else 0
    if opening and (not end or (body and end > body.start_byte)):
        end = opening[-1].end_byte
    gap = "\n" if not opening and nodes and nodes[0].type != "import_statement" else ""
    before = encoded[:end].decode()
    before += "\n" if before and not before.endswith("\n") else ""
    return before + "\n".join(statements) + "\n" + gap + encoded[end:].decode()
