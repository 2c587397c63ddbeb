"""The part of the spec that says what a model may do and spend."""

from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from v2r.specs.fields import NOT_YES_OR_NO, Duration, Section, Text, WebAddress

Ruling = Literal["allow", "ask", "deny"]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False), NOT_YES_OR_NO]
ServerName = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,24}$")]


class Budget(Section):
    tokens: Annotated[int, Field(ge=0), NOT_YES_OR_NO] = 2_000_000
    """The most tokens that one command may use on one app, cached ones included."""
    usd: Dollars = 25
    """The most dollars that it may spend."""
    time: Duration = Field(default_factory=lambda: timedelta(hours=1))
    """The longest that its repairs may take. Default: 1h."""


class Price(Section):
    """Dollars for a million tokens."""

    input: Dollars
    output: Dollars


class Rules(Section):
    """Globs. Of those that match, `deny` comes first, then `ask`, then `allow`."""

    allow: list[Text] = []
    ask: list[Text] = []
    deny: list[Text] = []
    default: Ruling | None = None
    """For what no glob matches."""


class Policy(Section):
    files: Rules | None = None
    """Rules for writes, by path. Default: the task's files are allowed, and others denied."""
    commands: Rules | None = None
    """Rules for shell commands. Default: allowed, in the sandbox."""
    network: Rules | None = None
    """Rules for hosts that a patch or an MCP call names. Default: ask."""
    mcp: Rules | None = None
    """Rules for MCP tools, as SERVER/TOOL. Default: ask."""


class Limits(Section):
    time: Duration = Field(default_factory=lambda: timedelta(minutes=2))
    """The longest that one of the model's commands, a hook or an MCP call may take. Default: 2m."""
    memory_mb: Annotated[int, Field(ge=64), NOT_YES_OR_NO] = 4096
    """The most memory for each process of one of the model's commands."""
    concurrency: Annotated[int, Field(ge=1, le=64), NOT_YES_OR_NO] = 2
    """How many of the model's commands and browser calls run at once, over all pages."""


class McpServer(Section):
    command: Annotated[list[Text], Field(min_length=1)] | None = None
    """The program and its arguments, for a server on standard input and output."""
    url: WebAddress | None = None
    """The address of a server on HTTP."""
    env: list[Text] = []
    """The names of the operator's environment variables that the program gets."""
    read_only: list[Text] = []
    """Globs of the tools that change nothing. Only these are offered to every role."""

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("should have either `command` or `url`")
        return self


class Hook(Section):
    when: Literal["before", "after"]
    command: Text
    """A shell line. It reads the call as JSON, and vetoes it by failing."""
    tools: list[Text] = ["*"]
    """Globs of the tools' names."""


class Governance(Section):
    tenant: Text | None = None
    """Apps of one tenant share their lessons. Default: each app is a tenant of its own."""
    budget: Budget = Budget()
    prices: dict[str, Price] = {}
    """Dollars for a million tokens, by model, such as `{NAME: {input: 2, output: 10}}`."""
    screenshots: bool = Field(default=True, strict=True)
    """With false, no picture is sent to a model."""
    policy: Policy = Policy()
    limits: Limits = Limits()
    mcp: dict[ServerName, McpServer] = {}
    """MCP servers by name, each with a `command` or a `url`."""
    hooks: list[Hook] = []
    """Commands that run before or after a tool call, and can veto it."""
