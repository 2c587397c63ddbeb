"""The part of the spec that says which model plays each role in a repair, and with which tools."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, ValidationInfo

from v2r.specs.fields import NOT_YES_OR_NO, Section, Text

STRONG_MODEL = "claude-opus-5-6"
USUAL_MODEL = "claude-sonnet-5-6"
USUAL_ANSWER_TOKENS = 16_000

Effort = Literal["low", "medium", "high", "xhigh", "max"]
ReadingTool = Literal[
    "read_file", "search_text", "search_symbols", "load_skill", "todo", "delegate", "obstacles"
]
LookingTool = Literal["screenshot", "visual_diff", "compare_css", "made_up_answers"]
ChangingTool = Literal["patch", "run_command", "dev_server"]


def _beside_the_spec(path: Path, info: ValidationInfo) -> Path:
    """Stored whole, because a run is taken up again from other folders."""
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / path.expanduser()).absolute()


Folder = Annotated[Path, AfterValidator(_beside_the_spec)]


class RoleSettings(Section):
    effort: Effort | None = None
    """How much the model thinks. Default: the model's own. Not every model takes one."""
    max_tokens: Annotated[int, Field(ge=1000, le=128_000), NOT_YES_OR_NO] = USUAL_ANSWER_TOKENS
    """The longest answer, with its thinking. It doubles after one is cut off, up to 64,000."""


class Planner(RoleSettings):
    model: Text = STRONG_MODEL
    """The model that finds the files to change, where the evidence names none."""
    tools: list[ReadingTool] = list(get_args(ReadingTool))
    """The planner's tools. It only reads."""


class Coder(RoleSettings):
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


class Validator(RoleSettings):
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

    @property
    def models(self) -> list[tuple[str, Effort | None]]:
        """Each with the effort that it is given, the strongest role's first."""
        roles = (self.coder, self.planner, self.validator)
        usual = ((each.model, each.effort) for each in roles)
        return list(dict.fromkeys([(self.coder.last_retry_model, self.coder.effort), *usual]))
