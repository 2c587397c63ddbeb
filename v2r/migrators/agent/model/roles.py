"""Each role's model, tools and result."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from v2r.migrators.agent.harness import Harness
from v2r.migrators.agent.tools import TOOLS
from v2r.migrators.agent.tools.thinking import Conclusion, RepairPlan, Result, Review, Summary, Work
from v2r.migrators.agent.tools.tool import Tool, built_in
from v2r.specs.roles import RoleSettings

Handed = TypeVar("Handed", bound=Result, covariant=True)
_OF_A_SUB_AGENT = ("read_file", "search_text", "search_symbols", "load_skill")


@dataclass(frozen=True)
class Role(Generic[Handed]):
    name: str
    """Also that of its prompt."""
    model: str
    settings: RoleSettings
    result: type[Handed]
    offered: tuple[Tool, ...] = ()
    may_change: bool = False

    @property
    def tools(self) -> dict[str, Tool]:
        return {
            each.name: each for each in (*self.offered, built_in("finish", "read", self.result))
        }


def planner(harness: Harness) -> Role[RepairPlan]:
    chosen = harness.setting.spec.runtime.roles.planner
    return Role(
        "planner", chosen.model, chosen, RepairPlan, _reading(_tools(chosen.tools, harness))
    )


def coder(harness: Harness, *, is_last_retry: bool) -> Role[Work]:
    chosen = harness.setting.spec.runtime.roles.coder
    role = Role("coder", chosen.model, chosen, Work, _tools(chosen.tools, harness), may_change=True)
    return replace(role, model=chosen.last_retry_model) if is_last_retry else role


def validator(harness: Harness) -> Role[Review]:
    chosen = harness.setting.spec.runtime.roles.validator
    return Role("validator", chosen.model, chosen, Review, _reading(_tools(chosen.tools, harness)))


def sub_agent(parent: Role[Result]) -> Role[Conclusion]:
    tools = tuple(each for each in parent.offered if each.name in _OF_A_SUB_AGENT)
    return Role("sub-agent", parent.model, parent.settings, Conclusion, tools)


def summariser(parent: Role[Result]) -> Role[Summary]:
    return Role("summariser", parent.model, parent.settings, Summary)


def _tools(names: Iterable[str], harness: Harness) -> tuple[Tool, ...]:
    return (*(TOOLS[name] for name in names), *harness.mcp_tools)


def _reading(tools: Iterable[Tool]) -> tuple[Tool, ...]:
    return tuple(each for each in tools if each.tier == "read")
