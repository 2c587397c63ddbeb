"""Copies of source files that tell which of their code runs."""

import textwrap
from collections.abc import Mapping
from itertools import count

from v2r.environments.process.sidecar import Sidecar, shared_sidecar
from v2r.migrators.compiler.driver import SIDECAR
from v2r.migrators.compiler.parse.limits import MAX_DEPTH
from v2r.migrators.counters.probes import Counted, Probe
from v2r.migrators.counters.scripts import count_script
from v2r.migrators.counters.templates import TemplateCounter
from v2r.migrators.project.blocks import Block, split_blocks
from v2r.migrators.project.files import language

__all__ = ["Counted", "Probe", "add_counters"]

_MOST_CHARACTERS = 500_000
_LONGEST_LINE = 5000


def add_counters(
    sources: Mapping[str, str], compiler_options: Mapping[str, object]
) -> dict[str, Counted]:
    """For path -> text. No two counters have the same number."""
    numbers = count(1)
    options = {
        k: v for k, v in compiler_options.items() if k in ("whitespace", "preserveWhitespace")
    }
    files = {path: Counted(path, numbers, text) for path, text in sorted(sources.items())}
    for path, counted in files.items():
        text = counted.text
        if len(text) > _MOST_CHARACTERS or (_is_minified(text) and not path.endswith(".vue")):
            counted.leave_out(1, "a minified or very large file")
        elif path.endswith(".vue"):
            counted.text = _count_component(counted, shared_sidecar(SIDECAR), options)
        else:
            counted.text = count_script(text, language(path), 1, counted)
    return files


def _is_minified(text: str) -> bool:
    return any(len(line) > _LONGEST_LINE and "function" in line for line in text.splitlines())


def _count_component(counted: Counted, sidecar: Sidecar, options: dict[str, object]) -> str:
    pieces = ["<!-- eslint-disable -->"]
    for block in split_blocks(counted.text):
        attributes, content = dict(block.attributes), block.content
        if block.tag == "template" and "src" in attributes:
            counted.leave_out(block.line, "a template in another file")
        elif block.tag == "template":
            if (html := _count_template(block, counted, sidecar, options)) is not None:
                content = html
                attributes.pop("lang", None)
        elif block.tag == "script" and "src" not in attributes:
            content = count_script(content, attributes.get("lang", "js"), block.line, counted)
        written = "".join(f' {k}="{v}"' if v else f" {k}" for k, v in attributes.items())
        pieces.append(f"<{block.tag}{written}>{content}</{block.tag}>")
    return "\n".join(pieces) + "\n"


def _count_template(
    block: Block, counted: Counted, sidecar: Sidecar, options: dict[str, object]
) -> str | None:
    lang, source = block.attributes.get("lang", "html"), textwrap.dedent(block.content)
    if lang in ("html", "pug", "jade"):
        read = sidecar.call(
            "template", source=source, lang=lang, options=options, maxDepth=MAX_DEPTH
        )
        if "nodes" in read:
            pug = None if lang == "html" else source
            return TemplateCounter(counted, block.line, pug).template(read["nodes"])
    counted.leave_out(block.line, "a template that v2r cannot read")
    return None
