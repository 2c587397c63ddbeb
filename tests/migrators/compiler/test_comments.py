"""A comment, or a word that a page shows, decides nothing."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random

import pytest
from tree_sitter import Node

from tests.migrators.compiler.harness.cases import load_sample, sample_names, write_folder
from v2r.migrators.compiler import compile_project
from v2r.migrators.js import syntax
from v2r.migrators.project import load_project
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.files import SCRIPTS, language

WORDS = """errorCaptured this.$parent.$parent while $children $attrs $listeners $slots $refs ref=
    $options.components componentOptions Ctor.options $createElement functional: true setup parent
    components: props: path: template: '#a' i18n: { a } keep-alive(include) Vue.component(name, a)
    Vue.extend(a) a.name, async return a.then( arguments stopPropagation document.body useCssModule
    addEventListener('click') 'router-link' vnode.context binding.name expression __vue__ __ob__
    __esModule module.exports createNamespacedHelpers styles important ... require('./a') </b>
    prototype.$log = function this"""
WORDS = " ".join(WORDS.split())
_HOLDERS = ("program", "statement_block", "object", "class_body")


def commented_script(code: str, lang: str, random: Random) -> str:
    def rule(node: Node) -> syntax.Edit | None:
        is_listed = node.parent and node.parent.type in _HOLDERS and node.type != "comment"
        if not is_listed or random.random() < 0.5:
            return None
        return [random.choice([f"/* {WORDS} */ ", f"// {WORDS}\n"]), *syntax.parts(node)]

    return "\n" + syntax.rewrite(syntax.parse(code, lang), rule) + "\n"


def commented(path: str, content: str, random: Random) -> str:
    if not path.endswith(".vue"):
        return commented_script(content, language(path), random)
    for block in split_blocks(content):
        lang, changed = block.attributes.get("lang", "js"), block.content
        if block.tag == "script":
            changed = commented_script(block.content, lang, random)
        elif block.tag == "style":
            changed += "\n/* white-space: pre; display: inline; content */\n"
        elif block.tag == "template" and lang == "js":
            changed = f"<!-- {WORDS} -->{block.content}"
        content = content.replace(block.content, changed, 1) if block.content.strip() else content
    return f"<!-- {WORDS} -->\n{content}"


def tokens(node: Node) -> Iterator[str]:
    """Without the punctuation that follows from where the lines break."""
    if node.type in ("jsx_text", "string_fragment"):
        yield from syntax.text(node).split()
    elif not node.children and node.type not in ("comment", ",", ";", "(", ")", "{", "}"):
        yield syntax.text(node)
    for child in node.children:
        yield from tokens(child)


def outcome(folder: Path, files: Mapping[str, str | bytes]) -> dict[str, object]:
    write_folder(folder, files)
    found: dict[str, object] = {}
    for each in compile_project(load_project(folder)).values():
        code = tokens(syntax.parse(each.files[each.output], language(each.output)))
        found[each.output] = " ".join(code)
        found[f"about {each.source}"] = (
            each.shape,
            each.libraries,
            [e.code for e in each.diagnostics],
        )
    return found


@pytest.mark.parametrize("name", sample_names()[::3])
def test_comments_change_only_comments(tmp_path: Path, name: str) -> None:
    files, random = load_sample(name).files, Random(name)
    changed = {
        path: commented(path, content.decode(), random)
        for path, content in files.items()
        if path.startswith("src/") and path.endswith((".vue", *SCRIPTS))
    }
    assert outcome(tmp_path / "after", {**files, **changed}) == outcome(tmp_path / "before", files)


@pytest.mark.parametrize("name", ["simple-store-reads", "simple-route-reads", "directives"])
def test_words_that_a_page_shows_change_only_its_text(tmp_path: Path, name: str) -> None:
    files, shown = load_sample(name).files, re.sub(r"[<>{}]", "", WORDS)

    def showing(words: str) -> dict[str, object]:
        pages = {
            path: content.decode().replace("</div>", f"<q>BEGIN {words} END</q></div>", 1)
            for path, content in files.items()
            if path.endswith(".vue")
        }
        found = outcome(tmp_path / words[:4], {**files, **pages})
        assert "BEGIN" in str(found)
        return {path: re.sub(r"BEGIN.*?END", "", str(each)) for path, each in found.items()}

    assert showing(shown) == showing("mere words")
