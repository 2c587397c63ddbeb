"""The last edit of a module: what it imported from a library, it now imports from the kit."""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.kits.choice import Choice, KitUse
from v2r.migrators.compiler.analyse.kits.imports import changed_defaults, exported_name, mentions_of
from v2r.migrators.compiler.emit.imports import import_clause
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import items, text
from v2r.migrators.project.files import language
from v2r.specs.translation import FileResult

_GONE = "\0"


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
    gathered: dict[str, dict[str, str]] = field(default_factory=dict)
    """By module, the names that one statement will import in place of the library's."""

    def apply(self, added: list[str]) -> str:
        imports = [each for each in items(self.root) if each.type == "import_statement"]
        self._set_defaults()
        changed = [each for each in imports if self._import(each)]
        if changed:
            lines = [_statement(*each) for each in self.gathered.items()]
            self.replaced[changed[0]] = "\n".join([*lines, self.replaced[changed[0]]])
        head = "".join(f"import {quote(each)};\n" for each in added)
        if imports and text(imports[0]).endswith("'@v2r/bridge';"):  # The bridge stays first.
            self.replaced[imports[0]], head = f"{text(imports[0])}\n{head}".strip(), ""
        return head + re.sub(
            rf"\n{_GONE}|{_GONE}\n?", "", syntax.rewrite(self.root, self.replaced.get)
        )

    def _take(self, module: str, name: str, local: str) -> None:
        self.gathered.setdefault(module, {})[local] = name

    def _set_defaults(self) -> None:
        """The library's own component needs a changed default only while it is installed."""
        kit = self.use.kit
        for statement, tag, prop, value in changed_defaults(kit, self.root):
            lines = [text(statement)] if self.use.is_mixed else []
            if mapped := kit.tags.get(tag):
                local = f"Kit{mapped.component}"
                self._take(kit.specifier, mapped.component, local)
                self._take("@v2r/kit", "setDefault", "setDefault")
                lines.append(f"setDefault({local}, {quote(prop)}, {text(value)});")
            self.replaced[statement] = "\n".join(lines) or _GONE

    def _import(self, statement: Node) -> bool:
        """Says whether the statement changes."""
        kit, imported = self.use.kit, read_imports(self.root).items()
        specifier = syntax.string_value(syntax.field(statement, "source")) or ""
        own = {local: e.name for local, e in imported if statement in syntax.ancestors(e.node)}
        if specifier != kit.specifier and not Choice([self.use]).covering(specifier):
            return False
        kept = {}
        for local, original in own.items():
            name = exported_name(kit, specifier, original)
            if specifier == kit.specifier:
                self._take(specifier, original, local)
            elif not mentions_of(local, self.root):
                types = (e for e in syntax.walk(self.root) if e.type == "type_identifier")
                if local in map(text, types):
                    self._take("@v2r", "type Loose", local)
            elif name == "default" or name in kit.exports:
                self._take(kit.specifier, name, local)
            elif name is None or self.use.is_mixed:
                kept[local] = original
            elif self._drop_registrations(local):
                self._take("@v2r/kit", "needsNoRegistration", local)
        if kept != own:
            self.replaced[statement] = _statement(specifier, kept) if kept else _GONE
        return kept != own

    def _drop_registrations(self, local: str) -> bool:
        """Says whether the name is still mentioned."""
        is_mentioned = False
        for mention in mentions_of(local, self.root):
            statement = next(e for e in syntax.ancestors(mention) if e.parent in (self.root, None))
            forms = (f"Runtime.use({local})", f"Runtime.component({local}.name, {local})")
            if text(statement).rstrip(";") in forms:
                self.replaced[statement] = _GONE
            is_mentioned |= statement not in self.replaced
        return is_mentioned


def _statement(module: str, names: dict[str, str]) -> str:
    return f"import {import_clause(names)} from {quote(module)};"
