"""A component that cannot be translated stays a `.vue` file, behind a module that bridges it."""

import html
import json
import posixpath

from tree_sitter import Node

from v2r.environments.process.sidecar import SidecarError
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.render_jsx import JSX_ELEMENTS, translate_jsx
from v2r.migrators.compiler.names import (
    camelize,
    capitalize,
    file_stem,
    pascal_case,
)
from v2r.migrators.compiler.node_tools import NodeTools
from v2r.migrators.compiler.parse.classes import bases_of, is_component_class
from v2r.migrators.compiler.porting import port_module
from v2r.migrators.css.stylesheets import port_stylesheet
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.project import Project
from v2r.migrators.project.blocks import Block, split_blocks, template_tags
from v2r.migrators.project.files import language
from v2r.migrators.project.layout import output_path
from v2r.specs.translation import Diagnostic

# The component shares these with the React app. `vue` itself is the bridge's.
_PACKAGES = {
    "vuex": "@v2r/store",
    "vuex-module-decorators": "@v2r/store",
    "vue-router": "@v2r/router",
    "vue-i18n": "@v2r/i18n",
    "@vue/composition-api": "vue",
}
STAYS_VUE = "The file stays Vue, and runs on the bridge."
_TO_DO = "// TODO(v2r): this still runs as Vue. Write it in React here."
_NEED_A_LOADER = ("script-language", "template-language")


def can_stay_vue(source: str, found: list[Diagnostic], project: Project) -> bool:
    """Whether the bridge can run a file that has these diagnostics."""
    errors = (each for each in found if each.severity == "error")
    return source not in project.entries and not any(
        each.kind == "bad-input" or each.code in _NEED_A_LOADER for each in errors
    )


def as_warning(found: Diagnostic) -> Diagnostic:
    """What stopped the translation does not stop a page whose component stays Vue."""
    if found.severity != "error":
        return found
    message = f"{found.message} {STAYS_VUE}"
    return found.model_copy(update={"severity": "warning", "message": message})


def vue_builds(source: str, project: Project, tools: NodeTools) -> bool:
    content = project.read(source)
    if not source.endswith(".vue"):
        content = f'<script lang="{language(source)}">{content.replace("</script", "")}</script>'
    try:
        return tools.builds(content)
    except SidecarError:
        return False


def keep_as_vue(source: str, project: Project) -> dict[str, str]:
    """The finished text of the `.vue` file and of the module that the app imports, by path."""
    output, content = output_path(source, project), project.read(source)
    if not source.endswith(".vue"):
        script = _port_script(content, language(source), source, project)
        return {output: f"{_TO_DO}\nimport '@v2r/bridge';{script}"}
    blocks = [_with_content(each, source, project) for each in split_blocks(content)]
    # Where the module is `Card.vue.jsx`, it is imported by the name that the Vue file had.
    kept = f"{source.removesuffix('.vue')}.kept.vue" if output.startswith(source) else source
    return {
        output: _bridging_module(blocks, source, kept, project),
        kept: "\n".join(_write(each, source, project) for each in blocks),
    }


def _with_content(block: Block, source: str, project: Project) -> Block:
    """A stylesheet keeps its `src`, since the paths inside it start from there."""
    specifier = block.attributes.get("src", "")
    target = project.resolve(specifier, source) if specifier else None
    if target is None or block.tag == "style":
        return block
    attributes = {name: value for name, value in block.attributes.items() if name != "src"}
    if block.tag != "script":
        return Block(block.tag, attributes, project.read(target), block.line)
    code = f"\nimport options from {quote(specifier)};\nexport default {{ extends: options }};\n"
    return Block("script", {"lang": language(target)}, code, block.line)


def _write(block: Block, source: str, project: Project) -> str:
    content, attributes = block.content, dict(block.attributes)
    if block.tag == "script":
        lang = attributes.pop("lang", "js")
        content = _port_script(content, lang, source, project)
        attributes |= {"lang": "ts"} if lang in ("ts", "tsx") else {}
    elif block.tag == "style":
        content = port_stylesheet(content, source, project)
        if "src" in attributes:
            attributes["src"] = attributes["src"].removeprefix("~")
    written = (f' {n}="{html.escape(v)}"' if v else f" {n}" for n, v in attributes.items())
    return f"<{block.tag}{''.join(written)}>{content}</{block.tag}>\n"


def _port_script(code: str, lang: str, source: str, project: Project) -> str:
    lang = lang if lang in ("ts", "tsx") else "js"
    return "\n" + port_module(code, source, project, lang=lang, first=_for_the_bridge).code


def _for_the_bridge(node: Node, module: Module, rule: syntax.Rule) -> str | None:
    if node.type in JSX_ELEMENTS:
        return translate_jsx(node, module, rule, for_vue=True)
    if node.type == "class_heritage" and node.parent and is_component_class(node.parent):
        bases = bases_of(node.parent)
        wrapped = {
            e: f"{module.helper('vueClass', '@v2r/bridge')}({syntax.text(e)})" for e in bases
        }
        return syntax.rewrite(node, wrapped.get)
    specifier = syntax.field(node, "source")
    package = _PACKAGES.get(syntax.string_value(specifier) or "")
    return package and syntax.rewrite(node, {specifier: quote(package)}.get)


def _bridging_module(blocks: list[Block], source: str, kept: str, project: Project) -> str:
    specifier = quote(f"./{posixpath.basename(kept)}")
    name = "Vue" + pascal_case(file_stem(source))
    tags = (tag for each in blocks if each.tag == "template" for tag in template_tags(each))
    found = {capitalize(camelize(tag)): project.auto_component(tag, source) for tag in tags}
    imports = {tag: each.statement(tag) + ";" for tag, each in found.items() if each}
    options = [f"components: {{ {', '.join(imports)} }}"] if imports else []
    if messages := _messages(blocks):
        options.append(f"i18n: {json.dumps({'messages': messages}, ensure_ascii=False)}")
    added = f", {{ {', '.join(options)} }}" if options else ""
    ported = port_module("\n".join(imports.values()), source, project).code if imports else ""
    lines = [
        f"{_TO_DO} Then delete the .vue file.",
        "import { keptAsVue } from '@v2r/bridge';",
        *ported.splitlines(),
        f"import {name} from {specifier};",
        "",
        f"export * from {specifier};",
        f"export default keptAsVue({name}{added});",
    ]
    return "\n".join(lines) + "\n"


def _messages(blocks: list[Block]) -> dict[str, object]:
    """What the `<i18n>` blocks hold, by locale."""
    messages: dict[str, object] = {}
    for block in blocks:
        if block.tag == "i18n" and block.attributes.get("lang", "json") == "json":
            locale, held = block.attributes.get("locale"), json.loads(block.content)
            messages |= {locale: held} if locale else held
    return messages
