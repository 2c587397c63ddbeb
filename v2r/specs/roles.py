"""The part of the spec that says which model plays each role in a repair, and with which tools."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, ValidationInfo

from v2r.specs.fields import Section, Text

STRONG_MODEL = "claude-opus-5-6"
USUAL_MODEL = "claude-sonnet-5-6"

ReadingTool = Literal[
    "read_file", "search_text", "search_symbols", "load_skill", "todo", "delegate"
]
LookingTool = Literal["screenshot", "visual_diff"]
ChangingTool = Literal["patch", "run_command", "dev_server"]


def _beside_the_spec(path: Path, info: ValidationInfo) -> Path:
    """Stored whole, because a run is taken up again from other folders."""
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / path.expanduser()).absolute()


Folder = Annotated[Path, AfterValidator(_beside_the_spec)]


class Planner(Section):
    model: Text = STRONG_MODEL
    """The model that finds the files to change, where the evidence names none."""
    tools: list[ReadingTool] = list(get_args(ReadingTool))
    """The planner's tools. It only reads."""


class Coder(Section):
    model: Text = USUAL_MODEL
    """The model that patches the React code."""
    last_retry_model: Text = STRONG_MODEL
    """The model of the last retry."""
    tools: list[Literal[ReadingTool, LookingTool, ChangingTool]] = [
        *get_args(ReadingTool),
        *get_args(LookingTool),
        *get_args(ChangingTool),
    ]
    """The coder's tools."""


class Validator(Section):
    model: Text = USUAL_MODEL
    """The model that explains the evidence. It can reject a repair, never pass one."""
    tools: list[Literal[ReadingTool, LookingTool]] = [
        "read_file",
        "search_text",
        "delegate",
        *get_args(LookingTool),
    ]
    """The validator's tools. It only reads and looks."""


class Roles(Section):
    planner: Planner = Planner()
    coder: Coder = Coder()
    validator: Validator = Validator()
