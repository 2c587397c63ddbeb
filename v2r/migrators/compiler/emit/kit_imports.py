"""The last edit of a module: what it imported from a library, it now imports from the kit."""

from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.kits.choice import Choice, KitUse
from v2r.migrators.compiler.analyse.kits.imports import exported_name, mentions_of
from v2r.migrators.compiler.emit.imports import import_clause
from v2r.migrators.compiler.parse.imports import read_imports
from v2r.migrators.project.files import language
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import items, text
from v2r.specs.translation import FileResult


def with_kits(result: FileResult, app: App) -> FileResult:
    path, files = result.source, dict(result.files)
    for use in app.kits.uses:
        kit, code = use.kit, files[result.output]
        added = [f"{kit.specifier}/bridged"] if use.is_mixed and path in app.project.entries else []
        added += [f"{kit.specifier}/named"] if use.by_name.get(path) else []
        if added or kit.package in code:
            root = syntax.parse(code, language(result.output))
            files[result.output] = _Edit(root, use).apply(added)
        files = {name: kit.restyled(content) for name, content in files.items()}
    own = [each for each in app.kits.diagnostics if each.file == path]
    return result.model_copy(
        update={
            "files": files,
            "diagnostics": [*result.diagnostics, *own],
            "libraries": sorted({*result.libraries, *app.kits.libraries_in(path)}),
        }
    )


@dataclass
class _Edit:
    root: Node
    use: KitUse
    replaced: dict[Node, str] = field(default_factory=dict)

    def apply(self, added: list[str]) -> str:
        imports = [each for each in items(self.root) if each.type == "import_statement"]
        for statement in imports:
            self._import(statement)
        code = "".join(f"import {quote(each)};\n" for each in added)
        if imports and text(imports[0]).endswith("'@v2r/bridge';"):  # The bridge stays first.
            self.replaced[imports[0]], code = f"{text(imports[0])}\n{code}".strip(), ""
        return code + syntax.rewrite(self.root, self.replaced.get).replace("\0\n", "").strip("\0")

    def _import(self, statement: Node) -> None:
        kit = self.use.kit
        specifier = syntax.string_value(syntax.field(statement, "source")) or ""
        if not Choice([self.use]).covering(specifier):
            return
        own = {
            n: e
            for n, e in read_imports(self.root).items()
            if statement in syntax.ancestors(e.node)
        }
        groups: dict[str, dict[str, str]] = {}
        for local, found in own.items():
            name = exported_name(kit, specifier, found.name)
            if not mentions_of(local, self.root):
                is_type = any(
                    e.type == "type_identifier" and text(e) == local for e in syntax.walk(self.root)
                )
                groups.setdefault("@v2r", {}).update({local: "type Loose"} if is_type else {})
            elif name == "default" or name in kit.exports:
                groups.setdefault(kit.specifier, {})[local] = name
            elif name is None or self.use.is_mixed:
                groups.setdefault(specifier, {})[local] = found.name
            elif self._drop_registrations(local):
                groups.setdefault("@v2r/kit", {})[local] = "needsNoRegistration"
        if own and [*groups] != [specifier]:
            lines = (f"import {import_clause(v)} from {quote(k)};" for k, v in groups.items() if v)
            self.replaced[statement] = "\n".join(lines) or "\0"

    def _drop_registrations(self, local: str) -> bool:
        """Says whether the name is still mentioned."""
        is_mentioned = False
        for mention in mentions_of(local, self.root):
            statement = next(e for e in syntax.ancestors(mention) if e.parent in (self.root, None))
            forms = (f"Runtime.use({local})", f"Runtime.component({local}.name, {local})")
            if text(statement).rstrip(";") in forms:
                self.replaced[statement] = "\0"
            else:
                is_mentioned = True
        return is_mentioned
