"""Reads one file of the app: its blocks, its script and the components that it defines."""

import json
import posixpath
import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import HTML_TAGS, hyphenate
from v2r.migrators.compiler.node_tools import NodeTools
from v2r.migrators.compiler.parse.classes import CLASSES, is_component_class, read_class
from v2r.migrators.compiler.parse.definition import Definition, Member, Watcher, synthesize
from v2r.migrators.compiler.parse.expressions import parse_expression, parse_value
from v2r.migrators.compiler.parse.inline_templates import find_inline_templates
from v2r.migrators.compiler.parse.limits import (
    MAX_COMPONENT_MEGABYTES,
    MAX_DEPTH,
    MAX_SCRIPT_MEGABYTES,
)
from v2r.migrators.compiler.parse.options import read_options
from v2r.migrators.compiler.parse.script_setup import Shown, as_options
from v2r.migrators.compiler.parse.scripts import Placement, as_built, require_sound
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import (
    Attribute,
    Child,
    TreeBuilder,
    all_elements,
    branches_of,
)
from v2r.migrators.css.style_blocks import StyleBlock, bound_expressions, port_styles
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import declared_names
from v2r.migrators.js.syntax import items, text, unwrap
from v2r.migrators.project import Project
from v2r.migrators.project.blocks import split_blocks, with_lower_case_blocks
from v2r.migrators.project.files import language

Block = dict[str, Any]
_SPACE_OPTIONS = ("whitespace", "preserveWhitespace")


@dataclass(frozen=True)
class SourceReader:
    project: Project
    tools: NodeTools

    def read(self, path: str) -> Source:
        size = (self.project.root / path).stat().st_size
        limit = MAX_COMPONENT_MEGABYTES if path.endswith(".vue") else MAX_SCRIPT_MEGABYTES
        if size > limit * 1_000_000:
            raise UntranslatableError("file-too-large", 1, limit=limit)
        content = self.project.read(path)
        if path.endswith(".vue"):
            source = self._read_component(path, content)
        else:
            source = self._read_script(path, syntax.parse(content, language(path)), language(path))
        for node, markup, place in [*find_inline_templates(source.script, self.project, path)]:
            is_own = source.definition and source.definition.node == node
            definition = source.definition if source.definition and is_own else read_options(node)
            marks = definition.options.get("delimiters")
            definition.template = self._tree(markup, source.line(place), source.lang, marks=marks)
            if not is_own:
                source.inline[node.id] = definition
            definition.options.pop("template", None)
        return source

    def _read_script(
        self, path: str, root: Node, lang: str, placement: Placement | None = None
    ) -> Source:
        placement = placement or Placement()
        require_sound(root, placement)
        return Source(path, as_built(root, lang, path, self.project, placement), lang, placement)

    def _read_component(self, path: str, content: str) -> Source:
        blocks = self._blocks(content)
        scripts, lang = self._scripts(path, blocks)
        block = next((each for each in blocks if each["type"] == "template"), None)
        template = self._template(block, path, lang) if block else None
        styles = [_style_block(each) for each in blocks if each["type"] == "style"]
        source, setup_names = scripts.get(False) or Source(path, syntax.parse("")), None
        if setup := scripts.get(True):
            bound = [
                parse_value(code, e.line, "js") for e in styles for code in bound_expressions(e)
            ]
            shown = Shown.by(template or [], bound)
            code, setup_names = as_options(setup.root, source.root, shown, setup.line)
            root = setup.placement.parse(code, lang, setup.line(setup.root))
            source = self._read_script(path, root, lang, setup.placement)
        definition = source.definition = find_definition(source)
        if setup_names is not None:
            definition.name = definition.name or posixpath.basename(path).removesuffix(".vue")
            definition.setup_names, definition.visible_imports = setup_names, source.module_names
        definition.template, source.styles = template, styles
        definition.is_functional |= bool(block and "functional" in block["attrs"])
        for each in blocks:
            if each["type"] not in ("template", "script", "style"):
                self._read_other(each, source, definition)
        taken = source.script.variables | source.script.members
        taken = taken.union(*(each.bound_names for each in all_elements(template or [])))
        source.ported_styles = port_styles(styles, path, self.project, taken)
        _bind_css_variables(source, definition)
        _update_with_the_route(definition)
        return source

    def _blocks(self, content: str) -> list[Block]:
        blocks: list[Block] = self.tools.blocks(_in_lower_case(content))
        # Vue builds a file that is empty, or has only styles or comments.
        if not blocks and re.sub(r"(?s)<!--.*?-->", "", content).strip():
            raise UntranslatableError("syntax-error", 1, detail="it has no <template> or <script>")
        for block in blocks:
            if not block["isClosed"]:
                detail = f"<{block['type']}> is never closed"
                raise UntranslatableError("syntax-error", block["line"], detail=detail)
        return blocks

    def _scripts(self, path: str, blocks: list[Block]) -> tuple[dict[bool, Source], str]:
        """Each by whether it is `<script setup>`, and their language."""
        scripts = [each for each in blocks if each["type"] == "script"]
        lang = next((each["attrs"]["lang"] for each in scripts if "lang" in each["attrs"]), "js")
        if lang not in ("js", "jsx", "babel", "javascript", "ts", "tsx"):
            raise UntranslatableError("script-language", scripts[0]["line"], lang=lang)
        lang, placement, read = lang if lang in ("ts", "tsx") else "js", Placement(), {}
        for each in scripts:
            parse = placement.parse_elsewhere if each["attrs"].get("src") else syntax.parse
            root = parse(self._content(each, path), lang, each["line"])
            read["setup" in each["attrs"]] = self._read_script(path, root, lang, placement)
        return read, lang

    def _content(self, block: Block, path: str) -> str:
        specifier = block["attrs"].get("src")
        if not specifier:
            return str(block["content"])
        target = self.project.resolve(specifier, path)
        if target is None:
            raise UntranslatableError("missing-block-source", block["line"], specifier=specifier)
        if block["type"] == "script" and posixpath.dirname(target) != posixpath.dirname(path):
            return f"import options from {quote(specifier)}\nexport default {{ extends: options }}"
        return self.project.read(target)

    def _read_other(self, block: Block, source: Source, definition: Definition) -> None:
        attrs, line = block["attrs"], block["line"]
        if block["type"] == "i18n" and attrs.get("lang", "json") == "json":
            messages = json.loads(self._content(block, source.path))
            messages = {attrs["locale"]: messages} if "locale" in attrs else messages
            option = synthesize(json.dumps({"messages": messages}, ensure_ascii=False))
            definition.options["i18n"] = Member("i18n", option)
        else:
            source.diagnostics.append(
                diagnostic("custom-block", source.path, line, name=block["type"])
            )

    def _template(self, block: Block, path: str, lang: str) -> list[Child]:
        markup, written_in = _deindent(self._content(block, path)), block["attrs"].get("lang")
        if written_in not in (None, "html", "pug", "jade"):
            raise UntranslatableError("template-language", block["line"], lang=written_in)
        given = self.project.compiler_options
        options = {name: value for name, value in given.items() if name in _SPACE_OPTIONS}
        if options.get("whitespace") == "condense" and self.project.vue_version < (2, 6, 13):
            options["condensesAllSpaces"] = True
        return self._tree(markup, block["line"], lang, written_in=written_in, options=options)

    def _tree(
        self,
        markup: str,
        line: int,
        lang: str,
        *,
        written_in: str | None = None,
        options: dict[str, object] | None = None,
        marks: Member | None = None,
    ) -> list[Child]:
        """A template in a string is compiled in the browser, without the build's `options`."""
        answer = self.tools.template(markup, written_in, options or {}, MAX_DEPTH)
        if fault := answer.get("fault"):
            line += fault["line"] - 1
            if fault.get("tooDeep"):
                raise UntranslatableError("nested-too-deeply", line, limit=MAX_DEPTH)
            code = "pug-logic" if fault.get("runsCode") else "syntax-error"
            raise UntranslatableError(code, line, detail=fault["message"])
        opening, closing = map(syntax.string_value, items(marks.node)) if marks else ("{{", "}}")
        builder = TreeBuilder(line, "js" if lang == "js" else "ts", (str(opening), str(closing)))
        return builder.children(answer["nodes"], None)


def _style_block(block: Block) -> StyleBlock:
    given = {name: block["attrs"].get(name) for name in ("lang", "module", "src")}
    return StyleBlock(
        block["content"], scoped="scoped" in block["attrs"], line=block["line"], **given
    )


def _bind_css_variables(source: Source, definition: Definition) -> None:
    """The root element sets the variables that stand for `v-bind()` in the styles."""
    if variables := source.ported_styles.variables:
        entries = ", ".join(f"{quote(name)}: {code}" for name, code in variables.items())
        for root in branches_of(definition.template or []):
            value = parse_expression(f"{{ {entries} }}", root.line, "js")
            root.attributes.append(Attribute("style", root.line, bound=value))


def _update_with_the_route(definition: Definition) -> None:
    """Vue renders a `<router-view>` as part of its owner, whose update hooks then run."""
    tags = (hyphenate(each.tag) for each in all_elements(definition.template or []))
    if definition.hooks_named("beforeUpdate", "updated") and "router-view" in tags:
        handler = synthesize("function () { this.$forceUpdate() }")
        definition.watchers.append(Watcher("$route", handler, []))


def _deindent(markup: str) -> str:
    """As the build does, which shows where white space is kept."""
    indent = min(map(len, re.findall(r"(?m)^[ \t]*(?=\S)", markup)), default=0)
    return re.sub(rf"(?m)^[ \t]{{0,{indent}}}", "", markup)


def _in_lower_case(content: str) -> str:
    """`<DIV>` is `<div>`, unless the script has a component of that name."""
    content = with_lower_case_blocks(content)
    pieces = re.split(r"(?s)(<script\b.*?</script>|<style\b.*?</style>)", content)

    @cache
    def declared() -> set[str]:
        scripts = (each for each in split_blocks(content) if each.tag == "script")
        roots = (syntax.parse(each.content, each.attributes.get("lang", "js")) for each in scripts)
        return {name for root in roots for name in Source("", root).module_names}

    def lower(found: re.Match[str]) -> str:
        is_element = found[1].lower() in HTML_TAGS and found[1] not in declared()
        return found[0].lower() if is_element else found[0]

    pieces[::2] = [re.sub(r"</?([A-Z][A-Z\d]*)(?=[\s/>])", lower, piece) for piece in pieces[::2]]
    return "".join(pieces)


def find_definition(source: Source) -> Definition:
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
    given = syntax.arguments(value)
    if text(syntax.field(value, "function")) == "Vue.component" and len(given) == 2:
        found = _read_definition(unwrap(given[1]), source)
        return replace(found, name=found.name or source.constant(given[0]), registered_as=given[0])
    return _read_definition(value, source)


def _read_definition(value: Node, source: Source) -> Definition:
    if value.type in CLASSES and is_component_class(value):
        return read_class(value, source.lang, source.line)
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
    uses = [each for each in source.script.of_type("identifier") if text(each) == text(name)]
    declared = source.declaration(text(name))
    if declared is None or len(uses) > 2:
        return name
    holder = next(a for a in [declared, *syntax.ancestors(declared)] if a.parent == source.root)
    if holder.type == "export_statement" or len([*declared_names(holder)]) > 1:
        return name
    source.replaced.append(holder)
    return unwrap(declared)
