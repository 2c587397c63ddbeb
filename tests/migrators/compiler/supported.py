"""Writes docs/supported.md from the samples: `python -m tests.migrators.compiler.supported`."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from tests.migrators.compiler.harness.cases import Case, load_sample, sample_names

PAGE = Path(__file__).parents[3] / "docs/supported.md"
REFERENCE: dict[str, dict[str, list[str]]] = tomllib.loads(
    Path(__file__).with_name("reference.toml").read_text(encoding="utf-8")
)
_INTRODUCTION = """# What the compiler translates

Each row links to the samples that prove it.

| Result | Means |
|---|---|
| yes | The original and its translation take the same steps in Chromium, with equal DOM, control \
state, focus, address, logs and errors after each. |
| warning | The same, and the compiler warns with this code. |
| stays Vue | The same, but the component runs on the bridge, with this warning. |

This page is generated. After adding a folder to `tests/migrators/compiler/samples`, run it with
`python -m tests.migrators.compiler.harness NAME`, then
`python -m tests.migrators.compiler.supported`. `harness/cases.py` describes the folder.
"""


def render() -> str:
    samples = [load_sample(name) for name in sample_names()]
    return "\n".join([_INTRODUCTION, *_sections(samples)])


def _sections(samples: list[Case]) -> Iterator[str]:
    for library, sections in REFERENCE.items():
        yield f"## {library}\n"
        for title, entries in sections.items():
            yield f"### {title}\n\n| Entry | Result | Samples |\n|---|---|---|"
            for entry in entries:
                proofs = [sample for sample in samples if entry in sample.covers]
                results = "; ".join(sorted({_result(sample) for sample in proofs}, reverse=True))
                yield f"| `{entry}` | {results} | {', '.join(map(_link, proofs))} |"
            yield ""


def _result(sample: Case) -> str:
    if sample.kept:
        return "stays Vue: " + ", ".join(sorted({f"`{each.split()[1]}`" for each in sample.kept}))
    if sample.warnings:
        return "warning " + ", ".join(f"`{code}`" for code in sample.warnings)
    return "yes"


def _link(sample: Case) -> str:
    return f"[{sample.name}](../tests/migrators/compiler/samples/{sample.name})"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
