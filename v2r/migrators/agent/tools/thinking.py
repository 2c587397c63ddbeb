"""The to-do list, skills, sub-agents, and the results that roles hand in."""

from pydantic import Field

from v2r.migrators.agent.model.conversation import Todo
from v2r.migrators.agent.tools.tool import Arguments, Output, ToolContext, ToolError


class SetTodos(Arguments):
    """Replace your to-do list."""

    items: list[Todo] = Field(max_length=30)

    def run(self, context: ToolContext) -> Output:
        still_open = sum(each.status == "open" for each in self.items)
        return Output(f"{still_open} of {len(self.items)} are open.", todos=self.items)


class LoadSkill(Arguments):
    """Read one of the skills that the system prompt lists."""

    name: str

    def run(self, context: ToolContext) -> Output:
        if self.name not in context.skills:
            raise ToolError(f"The skills are: {', '.join(context.skills)}")
        return Output(context.skills[self.name].text, is_trusted=True)


class Delegate(Arguments):
    """Have a sub-agent answer a question by reading both apps. Only its conclusion comes back.
    It knows nothing of your task, and its steps count as yours."""

    question: str = Field(min_length=1)

    def run(self, context: ToolContext) -> Output:
        return Output(context.delegate(self.question))


class Result(Arguments):
    """Each role has a tool named `finish`, whose arguments are its result."""

    def run(self, context: ToolContext) -> Output:
        if context.conversation.open_todos and "open-todos" not in context.conversation.said:
            return Output("Not taken yet.", intervention="open-todos")
        return Output("Taken.", result=self.model_dump())


class RepairPlan(Result):
    """Hand in the plan, and end your work."""

    diagnosis: str
    """What goes wrong, and where."""
    files: list[str] = Field(max_length=8)
    """The files under react/ that the coder must change."""


class Work(Result):
    """Hand in your edits, and end your work. The gates and the browser then judge them."""

    summary: str = Field(min_length=1)
    """What was wrong and what you changed, so that it helps with a similar failure."""
    needs: list[str] = Field(default=[], max_length=8)
    """Files that you must change and may not. The planner considers them for the next attempt."""


class Review(Result):
    """Hand in your reading of the evidence, and end your work."""

    explanation: str = Field(min_length=1)
    reject: bool
    """True keeps the change off the branch. False passes nothing: only the gates do."""


class Conclusion(Result):
    """Hand in your answer, and end your work."""

    conclusion: str = Field(min_length=1)


class Summary(Result):
    """Hand in the summary, and end your work."""

    decisions: list[str]
    progress: list[str]
    open_questions: list[str]
