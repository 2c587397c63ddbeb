"""What the compiler and the verifier know, and neither app's files show."""

import json

from v2r.migrators.agent.governance.effects import Effect
from v2r.migrators.agent.tools.tool import Arguments, Output, ToolContext, ToolError


class Obstacles(Arguments):
    """Why the compiler gave a component its shape: what kept it from being plain React.
    Code that you write by hand has to respect the same things."""

    path: str
    """The Vue source, or its translation."""

    def effects(self, context: ToolContext) -> list[Effect]:
        return [Effect("read", self.path)]

    def run(self, context: ToolContext) -> Output:
        app = context.workspace.app
        source = app.origin(app.resolve(self.path) or "")
        if not (lines := context.checks.obstacles(source)):
            raise ToolError(f"The compiler did not translate {self.path}.")
        return Output("\n".join(lines))


class CompareCss(Arguments):
    """Build the edits so far, and compare the CSS with that of the Vue build, rule by rule and
    in order. It also names the stylesheets for which the Vue build's own CSS is used."""

    def run(self, context: ToolContext) -> Output:
        found = context.checks.compare_css(context.workspace.react_files())
        if found is None:
            raise ToolError("There is nothing to compare: one of the builds gave no CSS to read.")
        is_secret = context.workspace.app.is_secret
        lines = ["A secret file differs." if is_secret(e.file) else str(e) for e in found]
        return Output("\n".join(lines) or "The rules and their order are the same.")


class MadeUpAnswers(Arguments):
    """The answers that v2r made up for the page's requests, in place of a backend.
    Both apps get the same. They say nothing of the real backend, so never write them into code."""

    request: str = ""
    """Only the requests that hold this text, such as /api/orders."""

    def run(self, context: ToolContext) -> Output:
        lines = [
            f"{name}: {reply.status} {json.dumps(reply.body, ensure_ascii=False)}"
            for name, reply in context.checks.made_up_answers().items()
            if self.request in name
        ]
        return Output("\n".join(lines) or "No such request got a made-up answer.")
