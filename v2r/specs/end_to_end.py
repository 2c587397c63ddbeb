"""What the team's own end-to-end suite says of the two builds."""

from typing import Literal

from pydantic import BaseModel

SuiteRunner = Literal["Playwright", "Cypress"]


class EndToEndTest(BaseModel, frozen=True):
    file: str
    """Relative to the Vue app."""
    line: int = 1
    title: str
    failure: str | None = None
    urls: list[str] = []
    """The pages that it opened, as far as they are known."""


class SuiteRun(BaseModel, frozen=True):
    """On one build. Tests that were skipped or never reached are left out."""

    tests: list[EndToEndTest] = []
    problem: str | None = None
    """Why it did not run, or not to its end."""


class SuiteResult(BaseModel, frozen=True):
    runner: SuiteRunner
    passed: int = 0
    """On both builds."""
    broken: list[EndToEndTest] = []
    """They pass on Vue and fail on React."""
    failing_in_vue: list[EndToEndTest] = []
    problem: str | None = None

    @property
    def summary(self) -> str:
        counts = {
            "passed on both apps": self.passed,
            "failed on React alone": len(self.broken),
            "failed on Vue too, which proves nothing": len(self.failing_in_vue),
        }
        if not (told := [f"{count} {words}" for words, count in counts.items() if count]):
            return f"Your {self.runner} suite could not run: {self.problem or 'it has no tests'}."
        rest = f" The rest did not run: {self.problem}." if self.problem else ""
        return f"Your {self.runner} tests: {'; '.join(told)}.{rest}"
