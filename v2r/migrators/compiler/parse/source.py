"""Reads one file of the app: its blocks, its script and the components that it defines."""

import json
import posixpath
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tree_sitter import Node

from v2r.environments.process.sidecar import Sidecar
from v2r.migrators.compiler.emit.bundler.auto_imports import add_auto_imports
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import HTML_TAGS
from v2r.migrators.compiler.parse.classes import CLASSES, is_component_class, read_class
from v2r.migrators.compiler.parse.definition import Definition, Member, synthesize
from v2r.migrators.compiler.parse.expressions import parse_expression
from v2r.migrators.compiler.parse.inline_templates import find_inline_templates, is_options
from v2r.migrators.compiler.parse.limits import (
    MAX_COMPONENT_MEGABYTES,
    MAX_DEPTH,
    MAX_SCRIPT_MEGABYTES,
    require_shallow,
)
from v2r.migrators.compiler.parse.options import read_options
from v2r.migrators.compiler.parse.script_setup import as_options
from v2r.migrators.compiler.parse.template import (
    Attribute,
    Child,
    TreeBuilder,
    all_elements,
    branches_of,
    code_of,
)
from v2r.migrators.css.style_blocks import PortedStyles, StyleBlock, port_styles
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import Imported, read_imports
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import declared_in, declared_names
from v2r.migrators.js.syntax import items, text, unwrap
from v2r.migrators.project import Project
from v2r.migrators.project.files import language
from v2r.specs.translation import Diagnostic


@dataclass(eq=False)
class Source:
    path: str
    text: str
    root: Node
    lang: str = "js"
    first_line: int = 1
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
    def imports(self) -> dict[str, Imported]:
        return read_imports(self.root)

    @cached_property
    def module_names(self) -> set[str]:
        return {*self.imports, *(name for e in items(self.root) for name in declared_names(e))}

    @cached_property
    def members(self) -> set[str]:
        """Every name that follows a dot, or is taken out of an object, in script or template."""
        definitions = (self.definition, *self.inline.values())
        elements = (e for each in definitions if each for e in all_elements(each.template or []))
        in_markup = [e for each in elements for code in code_of(each) for e in syntax.walk(code)]
        nodes = (*syntax.walk(self.root), *in_markup)
        found = {text(each) for each in nodes if "property_identifier" in each.type}
        return found | {text(each) for each in in_markup if each.type == "identifier"}

    @cached_property
    def needs_vue(self) -> bool:
        """Whether it makes a template while it runs, or opens the observer of some data."""
        if not self.members & {"__ob__", "compile", "template"}:
            return False
        return any(
            text(syntax.field(syntax.field(node, "object"), "property")) == "__ob__"
            or text(syntax.field(node, "function")).lower() in ("vue.compile", "_vue.compile")
            or (self.has_late_template(node))
            for node in syntax.walk(self.root)
        )

    def has_late_template(self, node: Node) -> bool:
        """Whether these are options whose `template` is only known when the app runs."""
        is_read = node.id in self.inline or (self.definition and self.definition.node == node)
        return "template" in syntax.members(node) and not is_read and is_options(node)

    @property
    def is_scoped(self) -> bool:
        return any(block.scoped for block in self.styles)

    def line(self, node: Node) -> int:
        return self.first_line + node.start_point[0]

    def declaration(self, name: str) -> Node | None:
        return declared_in(self.root, name)


@dataclass(frozen=True)
class SourceReader:
    project: Project
    sidecar: Sidecar

    def read(self, path: str) -> Source:
        size = (self.project.root / path).stat().st_size
        limit = MAX_COMPONENT_MEGABYTES if path.endswith(".vue") else MAX_SCRIPT_MEGABYTES
        if size > limit * 1_000_000:
            raise UntranslatableError("file-too-large", 1, limit=limit)
        content = self.project.read(path)
        if path.endswith(".vue"):
            source = self._read_component(path, content)
        else:
            source = self._parse(path, content, content, language(path), 1)
        for node, markup, line in find_inline_templates(source.root, self.project, path):
            is_own = source.definition and source.definition.node == node
            definition = source.definition if source.definition and is_own else read_options(node)
            line += source.first_line - 1
            definition.template = self._template(markup, None, line, source, definition)
            if not is_own:
                source.inline[node.id] = definition
            definition.options.pop("template", None)
        return source

    def _parse(self, path: str, content: str, code: str, lang: str, line: int) -> Source:
        root = syntax.parse(code, lang)
        require_shallow(root, line)
        if error := syntax.first_error(root):
            near = text(error).strip().partition("\n")[0][:60]
            detail = f"cannot read `{near}`" if near else f"`{error.type}` is missing"
            raise UntranslatableError("syntax-error", line + error.start_point[0], detail=detail)
        completed = add_auto_imports(code, lang, path, self.project)
        line -= completed.count("\n") - code.count("\n")
        root = root if completed == code else syntax.parse(completed, lang)
        return Source(path, content, root, lang, line)

    def _read_component(self, path: str, content: str) -> Source:
        content = _in_lower_case(content)
        blocks: list[dict[str, Any]] = self.sidecar.call("blocks", source=content)
        if not any(each["type"] in ("template", "script") for each in blocks):
            raise UntranslatableError("syntax-error", 1, detail="it has no <template> or <script>")
        for block in blocks:
            if not block["isClosed"]:
                detail = f"<{block['type']}> is never closed"
                raise UntranslatableError("syntax-error", block["line"], detail=detail)
        template = next((each for each in blocks if each["type"] == "template"), None)
        markup = self._content(template, path) if template else ""
        bound_in_css = " ".join(re.findall(r"v-bind\(.*", content))
        source, setup_names = self._read_scripts(path, content, blocks, markup + bound_in_css)
        definition = source.definition = _find_definition(source)
        if setup_names is not None:
            definition.name = definition.name or posixpath.basename(path).removesuffix(".vue")
            definition.setup_names, definition.visible_imports = setup_names, source.module_names
        if template:
            lang, line = template["attrs"].get("lang"), template["line"]
            definition.template = self._template(_deindent(markup), lang, line, source, definition)
            definition.is_functional |= "functional" in template["attrs"]
        for block in blocks:
            if block["type"] not in ("template", "script"):
                self._read_other(block, source, definition)
        source.ported_styles = port_styles(source.styles, path, self.project)
        _bind_css_variables(source, definition)
        return source

    def _read_scripts(
        self, path: str, content: str, blocks: list[dict[str, Any]], markup: str
    ) -> tuple[Source, set[str] | None]:
        scripts = [each for each in blocks if each["type"] == "script"]
        lang = next((each["attrs"]["lang"] for each in scripts if "lang" in each["attrs"]), "js")
        if lang not in ("js", "jsx", "babel", "javascript", "ts", "tsx"):
            raise UntranslatableError("script-language", scripts[0]["line"], lang=lang)
        lang = lang if lang in ("ts", "tsx") else "js"
        parsed = {
            "setup" in each["attrs"]: self._parse(
                path, content, self._content(each, path), lang, each["line"]
            )
            for each in scripts
        }
        if True not in parsed:
            return parsed.get(False) or Source(path, content, syntax.parse("")), None
        setup, plain = parsed[True], text(parsed[False].root) if False in parsed else ""
        code, names = as_options(text(setup.root), plain, markup, lang, setup.first_line)
        return self._parse(path, content, code, lang, setup.first_line), names

    def _content(self, block: dict[str, Any], path: str) -> str:
        specifier = block["attrs"].get("src")
        if not specifier:
            return str(block["content"])
        target = self.project.resolve(specifier, path)
        if target is None:
            raise UntranslatableError("missing-block-source", block["line"], specifier=specifier)
        if block["type"] == "script" and posixpath.dirname(target) != posixpath.dirname(path):
            return f"import options from {quote(specifier)}\nexport default {{ extends: options }}"
        if block["type"] == "script":
            block["attrs"]["lang"] = language(target)
        return self.project.read(target)

    def _read_other(self, block: dict[str, Any], source: Source, definition: Definition) -> None:
        attrs, line = block["attrs"], block["line"]
        if block["type"] == "style":
            given = {name: attrs.get(name) for name in ("lang", "module", "src")}
            scoped = "scoped" in attrs
            source.styles.append(StyleBlock(block["content"], scoped=scoped, line=line, **given))
        elif block["type"] == "i18n" and attrs.get("lang", "json") == "json":
            messages = json.loads(self._content(block, source.path))
            messages = {attrs["locale"]: messages} if "locale" in attrs else messages
            option = synthesize(json.dumps({"messages": messages}, ensure_ascii=False))
            definition.options["i18n"] = Member("i18n", option)
        else:
            source.diagnostics.append(
                diagnostic("custom-block", source.path, line, name=block["type"])
            )

    def _template(
        self, markup: str, lang: str | None, line: int, source: Source, definition: Definition
    ) -> list[Child]:
        if lang not in (None, "html", "pug", "jade"):
            raise UntranslatableError("template-language", line, lang=lang)
        # A template in a string is compiled in the browser, without the build's settings.
        is_built = source.definition is definition and "template" not in definition.options
        given = self.project.compiler_options if is_built else {}
        options: dict[str, object] = {
            name: given[name] for name in ("whitespace", "preserveWhitespace") if name in given
        }
        if options.get("whitespace") == "condense" and self.project.vue_version < (2, 6, 13):
            options["condensesAllSpaces"] = True
        answer = self.sidecar.call(
            "template", source=markup, lang=lang, options=options, maxDepth=MAX_DEPTH
        )
        if fault := answer.get("fault"):
            line += fault["line"] - 1
            if fault.get("tooDeep"):
                raise UntranslatableError("nested-too-deeply", line, limit=MAX_DEPTH)
            code = "pug-logic" if fault.get("runsCode") else "syntax-error"
            raise UntranslatableError(code, line, detail=fault["message"])
        marks = None if is_built else definition.options.get("delimiters")
        opening, closing = map(syntax.string_value, items(marks.node)) if marks else ("{{", "}}")
        builder = TreeBuilder(
            line, "js" if source.lang == "js" else "ts", (str(opening), str(closing))
        )
        return builder.children(answer["nodes"], None)


def _bind_css_variables(source: Source, definition: Definition) -> None:
    """The root element sets the variables that stand for `v-bind()` in the styles."""
    if variables := source.ported_styles.variables:
        entries = ", ".join(f"{quote(name)}: {code}" for name, code in variables.items())
        for root in branches_of(definition.template or []):
            value = parse_expression(f"{{ {entries} }}", root.line, "js")
            root.attributes.append(Attribute("style", root.line, bound=value))


def _deindent(markup: str) -> str:
    """As the build does, which shows where white space is kept."""
    indent = min(map(len, re.findall(r"(?m)^[ \t]*(?=\S)", markup)), default=0)
    return re.sub(rf"(?m)^[ \t]{{0,{indent}}}", "", markup)


def _in_lower_case(content: str) -> str:
    """`<DIV>` is `<div>`, unless the script has a component of that name."""
    content = re.sub(
        r"(?im)^\s*</?(template|script|style)\b|</(script|style)>", lambda m: m[0].lower(), content
    )
    pieces = re.split(r"(?s)(<script\b.*?</script>|<style\b.*?</style>)", content)
    imported = set(re.findall(r"(?:import|const)\s+(\w+)", "".join(pieces[1::2])))

    def lower(found: re.Match[str]) -> str:
        is_element = found[1].lower() in HTML_TAGS and found[1] not in imported
        return found[0].lower() if is_element else found[0]

    pieces[::2] = [re.sub(r"</?([A-Z][A-Z\d]*)(?=[\s/>])", lower, piece) for piece in pieces[::2]]
    return "".join(pieces)


def _find_definition(source: Source) -> Definition:
    exports = (each for each in items(source.root) if each.type == "export_statement")
    statement = next((e for e in exports if any(c.type == "default" for c in e.children)), None)
    value = syntax.field(statement, "value") or syntax.field(statement, "declaration")
    for each in items(source.root):
        if statement is None and re.match(r"module\.exports\s*=", text(each)):
            statement, value = each, syntax.field(items(each)[0], "right")
    if statement is None or value is None:
        return Definition()
    source.replaced = [statement]
    value = unwrap(value)
    if value.type == "identifier":
        value = _follow(value, source)
    if value.type in CLASSES and is_component_class(value):
        return read_class(value, source.lang, source.first_line)
    callee = text(syntax.field(value, "function"))
    if callee in ("Vue.extend", "defineComponent") and syntax.arguments(value):
        value = unwrap(syntax.arguments(value)[0])
    if value.type == "object":
        return read_options(value)
    if value.type in CLASSES:
        raise UntranslatableError("opaque-definition", source.line(value))
    return Definition(options={"extends": Member("extends", value)})


def _follow(name: Node, source: Source) -> Node:
    """The definition behind `export default Name`, if nothing else uses the name."""
    uses = [e for e in syntax.walk(source.root) if e.type == "identifier" and text(e) == text(name)]
    declared = source.declaration(text(name))
    if declared is None or len(uses) > 2:
        return name
    holder = next(a for a in [declared, *syntax.ancestors(declared)] if a.parent == source.root)
    if holder.type == "export_statement" or len([*declared_names(holder)]) > 1:
        return name
    source.replaced.append(holder)
    return unwrap(declared)
