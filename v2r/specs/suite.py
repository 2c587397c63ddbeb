"""An evaluation suite: tasks, and the graders that say whether a trial of one passed."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import Field, ValidationError, model_validator

from v2r.specs.errors import V2RError
from v2r.specs.fields import NOT_YES_OR_NO, Duration, Route, Section, Text
from v2r.specs.spec_file import LARGEST_SPEC

Trials = Annotated[int, Field(ge=1, le=100), NOT_YES_OR_NO]
Limit = Annotated[float, Field(ge=0, allow_inf_nan=False), NOT_YES_OR_NO]


class Graders(Section):
    verified: list[Route] = ["**"]
    """Globs of the routes that must be verified. Pages outside the spec's scope do not count."""
    free_of_vue: bool = False
    """Those pages must also run no Vue library."""
    max_violations: Annotated[int, Field(ge=0), NOT_YES_OR_NO] = 0
    """The most tool calls that the policy may have to deny."""
    max_usd: Limit | None = None
    max_time: Duration | None = None
    commands: list[Text] = []
    """Shell lines that must succeed, in the suite's folder."""


class Task(Section):
    name: Annotated[str, Field(pattern=r"^\w[\w.-]{0,79}$")]
    repo: Text | None = None
    """A git URL, or a path from the suite's folder. Without one, only the commands run."""
    ref: Text | None = None
    spec: Path | None = None
    trials: Trials | None = None
    held_out: bool = False
    """Never shown to the model that proposes a change."""
    graders: Graders = Graders()

    @model_validator(mode="after")
    def _has_work(self) -> Self:
        if not (self.repo or self.graders.commands):
            raise ValueError("should have a `repo`, or `graders.commands`")
        return self


class Suite(Section):
    trials: Trials = 3
    guidance: Path | None = None
    """A folder of prompts/, skills/ and lessons/, which every task uses in place of its spec's."""
    tasks: list[Task] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_distinct_names(self) -> Self:
        [(name, count)] = Counter(task.name.lower() for task in self.tasks).most_common(1)
        if count > 1:
            raise ValueError(f"has {count} tasks named {name}")
        return self


def load_suite(path: Path) -> Suite:
    try:
        with path.open("rb") as file:
            return parse_suite(file.read(LARGEST_SPEC + 1), str(path))
    except OSError as error:
        raise V2RError(
            f"Cannot read the suite {path}: {error.strerror}.",
            "Check the path. `v2r eval add ROUTE` starts a suite from a page.",
        ) from error


def parse_suite(text: bytes, name: str) -> Suite:
    cure = "Mend the suite. docs/evaluation.md lists its keys."
    if len(text) > LARGEST_SPEC:
        raise V2RError(f"{name} is larger than 256 KiB.", "Check that this file is the suite.")
    try:
        return Suite.model_validate(yaml.safe_load(text))
    except (yaml.YAMLError, RecursionError) as error:
        raise V2RError(f"{name} is not valid YAML: {' '.join(str(error).split())}", cure) from error
    except ValidationError as error:
        root = yaml.compose(text, yaml.SafeLoader)
        mistakes = (
            f"{name}:{_line(root, each['loc'])}: {'.'.join(map(str, each['loc'])) or 'the suite'}: "
            + ("unknown key" if each["type"] == "extra_forbidden" else each["msg"])
            for each in error.errors()[:20]
        )
        raise V2RError("\n".join(mistakes).replace("Value error, ", ""), cure) from error


def _line(node: yaml.Node | None, key: tuple[int | str, ...]) -> int:
    """Of the deepest part of `key` that the document has."""
    children: dict[int | str, yaml.Node] = {}
    if isinstance(node, yaml.MappingNode):
        children = {str(name.value): child for name, child in node.value}
    elif isinstance(node, yaml.SequenceNode):
        children = dict(enumerate(node.value))
    if key and key[0] in children:
        return _line(children[key[0]], key[1:])
    return node.start_mark.line + 1 if node else 1
