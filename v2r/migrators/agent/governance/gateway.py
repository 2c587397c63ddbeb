"""Every tool call goes through here: schema, policy, hooks, limits, and the record of it."""

import json
from collections.abc import Iterable, Mapping
from concurrent.futures import wait
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from v2r.migrators.agent.context.pieces import LONGEST_PIECE, Piece, cut
from v2r.migrators.agent.governance import hooks
from v2r.migrators.agent.governance.effects import Effect, effects_of
from v2r.migrators.agent.governance.policy import Decision
from v2r.migrators.agent.model.background import in_background
from v2r.migrators.agent.model.messages import Block, text_block
from v2r.migrators.agent.progress import Case
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.tools.tool import ARTIFACT, Call, Output, Tool, ToolContext, ToolError
from v2r.migrators.agent.trace import Trace
from v2r.migrators.agent.workspace import version
from v2r.specs.errors import V2RError, named
from v2r.specs.repairs import Cause, Edits

_INTERRUPTED = "v2r was stopped while this call ran. It may have had its effect."


class Refused(Exception):
    """A call did not get through, or did not end."""

    def __init__(self, cause: Cause, why: str) -> None:
        super().__init__(why)
        self.cause: Cause = cause


@dataclass(frozen=True)
class Gateway:
    """For one role in one repair."""

    case: Case
    tools: Mapping[str, Tool]
    may_change: bool

    def answer(self, call: Block, context: ToolContext, trace: Trace) -> Block:
        """`trace` is the call's own span."""
        conversation = context.conversation
        arguments = json.dumps(call["input"], sort_keys=True)
        action = version(call["name"], arguments, repr(sorted(context.workspace.edits.items())))
        trace.keep(input=call["input"])
        try:
            output = self._output(call, context, trace)
        except (ToolError, Refused) as error:
            trace.fail(getattr(error, "cause", "model"), context.mask(cut(str(error), 500)))
            output = Output(str(error), is_error=True)
        blocks = self._blocks(call["name"], output, context, trace)

        conversation.actions.append(action)
        context.workspace.apply(output.edits)
        conversation.todos = conversation.todos if output.todos is None else output.todos
        conversation.result = conversation.result or output.result
        return _tool_result(call, blocks, output.is_error)

    def admit(self, edits: Edits, trace: Trace) -> None:
        """Raises `Refused`, unless the repair may make all of these edits now."""
        self._permit(effects_of(edits, self.case.workspace.app), trace)
        if not self.case.harness.claims.take(self.case.page, edits):
            raise Refused("tool", "Another repair is changing that file.")

    def _permit(self, effects: Iterable[Effect], trace: Trace) -> None:
        policy = self.case.policy
        for effect in effects:
            decision = policy.decide(effect, may_change=self.may_change)
            self._audit(effect.kind, effect.target, decision, trace)

    def _output(self, call: Block, context: ToolContext, trace: Trace) -> Output:
        if why := context.conversation.unusable.get(call["id"]):
            raise ToolError(f"{why} It was not run.")
        if call["name"] not in self.tools:
            offered = f"this role's tools are {', '.join(self.tools)}"
            self._audit("tool", call["name"], Decision("deny", offered), trace)
        tool = self.tools[call["name"]]
        trace.note(tier=tool.tier)
        parsed = tool.parse(call["input"])
        self._permit(parsed.effects(context), trace)
        event = {"tool": tool.name, "tier": tool.tier, "input": call["input"]}
        self._ask_hooks("before", event, trace)
        if tool.tier == "execute":
            # Stored first, so that a resumed repair does not run it a second time.
            interrupted = _tool_result(call, [text_block(_INTERRUPTED)], is_error=True)
            context.conversation.answers[call["id"]] = interrupted
            self.case.save()
        output = self._run(tool, parsed, context, trace)
        self._ask_hooks("after", event | {"output": output.text, "edits": output.edits}, trace)
        return self._with_permitted_edits(output, context, trace)

    def _with_permitted_edits(self, output: Output, context: ToolContext, trace: Trace) -> Output:
        try:
            self.admit(output.edits, trace)
        except Refused as failure:
            trace.fail(failure.cause, context.mask(str(failure)))
            return Output(f"{output.text}\nNo change was kept. {failure}".strip(), is_error=True)
        changed = f"Changed: {', '.join(output.edits)}" if output.edits else ""
        return replace(output, text=f"{output.text}\n{changed}".strip())

    def _run(self, tool: Tool, call: Call, context: ToolContext, trace: Trace) -> Output:
        """Only a call that changes nothing is safe to try again."""
        try:
            return self._run_once(tool, call, context)
        except Refused as failure:
            if tool.tier != "read":
                raise
            trace.event("intervention", "retry", {"why": context.mask(str(failure))})
        return self._run_once(tool, call, context)

    def _run_once(self, tool: Tool, call: Call, context: ToolContext) -> Output:
        harness = self.case.harness
        with harness.slots if tool.is_costly else nullcontext():
            seconds = harness.budget.seconds_left() if tool.is_slow else context.seconds
            running = in_background(lambda: call.run(context))
            if not wait([running], seconds).done:
                harness.budget.seconds_left()
                raise Refused("tool", f"The call took more than {seconds:g} seconds.")
        try:
            return running.result()
        except (ToolError, Stop, V2RError):
            raise
        except Exception as error:
            raise Refused("tool", f"The tool failed: {named(error)}") from error

    def _audit(self, kind: str, target: str, decision: Decision, trace: Trace) -> None:
        harness = self.case.harness
        effect = harness.mask(f"{kind} {cut(target, 300)}")
        content = {"effect": effect, "why": decision.why}
        policy = harness.versions["policy_version"]
        trace.event("policy", decision.ruling, content, effect=kind, policy_version=policy)
        if decision.ruling == "deny":
            raise Refused("model", f"Denied: {effect}, because {decision.why}.")
        if decision.ruling == "ask":
            raise Refused("spec", f"Not done: {effect}, because {decision.why}. Do without it.")

    def _ask_hooks(self, when: str, event: dict[str, object], trace: Trace) -> None:
        governance = self.case.harness.setting.spec.governance
        reason = hooks.veto(governance, when, event | {"unit": self.case.task.unit}, trace)
        if reason is not None:
            raise Refused("spec", f"A hook vetoed this call: {reason}")

    def _blocks(self, name: str, output: Output, context: ToolContext, trace: Trace) -> list[Block]:
        text = context.mask(output.text)
        blocks = [text_block(Piece(name, text, output.is_trusted).render(context.mask))]
        trace.keep(output=cut(text))
        if len(text.encode(errors="replace")) > LONGEST_PIECE:
            artifact = _kept(text, context.artifacts)
            trace.keep(artifact=str(artifact))
            blocks.append(text_block(f"read_file has all of it as {ARTIFACT}{artifact.stem}"))
        blocks += self.case.harness.picture_blocks(output.pictures, text, output.corner)
        if output.intervention:
            context.conversation.said.add(output.intervention)
            trace.event("intervention", output.intervention, {})
            blocks.append(text_block(self.case.harness.guidance.prompts[output.intervention]))
        return blocks


def _kept(text: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{version(text)}.txt"
    file.write_text(text, encoding="utf-8", errors="replace")
    return file


def _tool_result(call: Block, content: list[Block], is_error: bool) -> Block:
    answer = {"type": "tool_result", "tool_use_id": call["id"], "content": content}
    return answer | {"is_error": True} if is_error else answer
