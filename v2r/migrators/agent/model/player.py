"""Plays a role: puts the loop between the model, the gateway and the limits."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from v2r.migrators.agent.context.pieces import Piece, cut
from v2r.migrators.agent.governance import watch
from v2r.migrators.agent.governance.gateway import Gateway
from v2r.migrators.agent.loop import converse
from v2r.migrators.agent.model import roles
from v2r.migrators.agent.model.conversation import Conversation
from v2r.migrators.agent.model.messages import (
    CACHED,
    Block,
    Refusal,
    Reply,
    Request,
    text_block,
    without_pictures,
)
from v2r.migrators.agent.model.roles import Handed, Role
from v2r.migrators.agent.progress import Case
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.tools.thinking import Result
from v2r.migrators.agent.tools.tool import ToolContext
from v2r.migrators.agent.trace import Trace
from v2r.specs.repairs import Evidence
from v2r.specs.roles import USUAL_ANSWER_TOKENS, Effort

COMPACT_AT = 80_000
MOST_TOKENS = 120_000
_LONGEST_RAISED_ANSWER = 64_000  # The most that every current model can write.
_TRANSCRIPT_BYTES = 100_000
_SHORTEST_EXCERPT = 400


def play(
    role: Role[Handed],
    case: Case,
    pieces: Sequence[Piece],
    trace: Trace,
    *,
    pictures_of: Evidence | None = None,
    name: str | None = None,
) -> Handed:
    """A fresh context, unless the repair was interrupted in the conversation of this name."""
    name, conversations = name or role.name, case.progress.conversations
    instructions = case.harness.setting.instructions
    stable = [instructions] if instructions else []
    if name not in conversations:
        opening = [text_block(each.render(case.harness.mask)) | CACHED for each in stable]
        opening += [text_block(each.render(case.harness.mask)) for each in pieces]
        if pictures_of:
            opening += case.harness.picture_blocks(pictures_of.pictures, pictures_of.text)
        conversations[name] = Conversation.opened_with(opening)
    if conversations[name].result is None:
        with trace.child("role", role.name, model=role.model) as span:
            context = [{"source": p.source, "version": p.version} for p in (*stable, *pieces)]
            span.keep(context=context)
            span.keep(result=converse(conversations[name], _Player(role, name, case, span)))
    return role.result.model_validate(conversations[name].result)


@dataclass(frozen=True)
class _Player:
    role: Role[Result]
    name: str
    case: Case
    trace: Trace

    def ask(self, conversation: Conversation) -> Reply:
        system, tools = self._system, [each.definition for each in self._gateway.tools.values()]
        is_long = conversation.tokens([*tools, *system]) > COMPACT_AT or conversation.is_full
        if is_long and len(conversation.messages) > 1 and self.role.name != "summariser":
            self._compact(conversation)
        tokens = conversation.tokens([*tools, *system])
        if tokens + USUAL_ANSWER_TOKENS > MOST_TOKENS:
            raise Stop("context", f"The {self.role.name} needs more than {MOST_TOKENS:,} tokens.")
        if self.case.steps_left <= 0:
            raise Stop("model", "The page's steps are used up (runtime.max_steps_per_page).")
        self.case.harness.budget.seconds_left()

        longest = self._longest_answer(conversation.doublings)
        model = conversation.stand_in or self.role.model
        effort = self._other_models.get(model, self.role.settings.effort)
        request = Request(model, system, tools, conversation.messages, tokens, longest, effort)
        if not (reply := self._send(request)).refusal:
            return reply
        self._hand_over(conversation, model, reply.refusal)
        return self.ask(conversation)

    def call(self, conversation: Conversation, call: Block) -> Block:
        harness = self.case.harness
        limit = harness.setting.spec.governance.limits.time.total_seconds()
        with self.trace.child("tool", call["name"]) as span:
            context = ToolContext(
                workspace=self.case.workspace,
                checks=self.case.checks,
                conversation=conversation,
                skills=harness.guidance.skills,
                artifacts=harness.setting.folder / self.case.page / "artifacts",
                mask=harness.mask,
                seconds=min(limit, harness.budget.seconds_left()),
                delegate=lambda question: self._delegate(question, call["id"], span),
            )
            return self._gateway.answer(call, context, span)

    def remarks(self, conversation: Conversation) -> list[str]:
        now, doubled = (self._longest_answer(conversation.doublings + each) for each in (0, 1))
        is_raised = conversation.is_cut_off and doubled > now
        conversation.doublings += is_raised
        names = watch.interventions(conversation, self.case.steps_left, has_more_room=is_raised)
        for name in names:
            self.trace.event("intervention", name, {})
        return [self.case.harness.guidance.prompts[name] for name in names]

    def save(self) -> None:
        self.case.save()

    @cached_property
    def _gateway(self) -> Gateway:
        return Gateway(self.case, self.role.tools, self.role.may_change)

    @cached_property
    def _system(self) -> list[Block]:
        """With the tools, this is the same for every unit, and so is read from the cache."""
        guidance = self.case.harness.guidance
        parts = [guidance.prompts[self.role.name], guidance.prompts["common"]]
        parts.append(
            f"A reply may hold {self.role.settings.max_tokens:,} tokens, with your thinking."
        )
        if "load_skill" in self._gateway.tools:
            listed = (f"- {each.name}: {each.description}" for each in guidance.skills.values())
            parts.append("\n".join(["Skills:", *listed]))
        return [text_block("\n\n".join(parts)) | CACHED]

    @cached_property
    def _other_models(self) -> dict[str, Effort | None]:
        models = self.case.harness.setting.spec.runtime.roles.models
        return {model: effort for model, effort in models if model != self.role.model}

    def _longest_answer(self, doublings: int) -> int:
        asked = self.role.settings.max_tokens
        return max(asked, min(asked << doublings, _LONGEST_RAISED_ANSWER))

    def _send(self, request: Request) -> Reply:
        with self.trace.child("model", request.model) as span:
            if len(request.messages) == 1:
                span.keep(system=request.system)
            span.keep(prompt=without_pictures(request.messages[-1]["content"]))
            reply = self.case.harness.claude.answer(request, span)
            self.case.progress.steps += 1
            span.keep(reply=reply.content)
            span.note(stop_reason=reply.stop_reason)
            if reply.refusal:
                span.fail("model", self.case.harness.mask(f"Refused ({reply.refusal})"))
        return reply

    def _hand_over(self, conversation: Conversation, model: str, refusal: Refusal) -> None:
        """Once in a conversation, as the API's guide advises. It names one hopeless category."""
        other = None if conversation.stand_in else next(iter(self._other_models), None)
        if not other or refusal.category == "reasoning_extraction":
            raise Stop("model", f"The model refused the task ({model}, {refusal}).")
        conversation.stand_in = other
        why = self.case.harness.mask(f"{model} refused ({refusal}), so {other} went on.")
        self.trace.event("intervention", "other model", {"why": why})

    def _delegate(self, question: str, call: str, trace: Trace) -> str:
        role, name = roles.sub_agent(self.role), f"{self.name}/{call}"
        answer = play(role, self.case, [Piece("question", question)], trace, name=name)
        del self.case.progress.conversations[name]
        return answer.conclusion

    def _compact(self, conversation: Conversation) -> None:
        """A new conversation from a summary, as the API takes no change to earlier turns."""
        name = f"{self.name}/summary"
        with self.trace.child("intervention", "compaction") as span:
            role = roles.summariser(self.role)
            summary = play(role, self.case, _transcript(conversation), span, name=name)
        del self.case.progress.conversations[name]
        todos = json.dumps([each.model_dump() for each in conversation.todos], ensure_ascii=False)
        memory = [
            Piece("summary of your work so far", summary.model_dump_json(indent=1)),
            Piece("your to-do list", todos),
            Piece("the edits so far", self.case.workspace.diff() or "None."),
        ]
        mask = self.case.harness.mask
        conversation.start_over([text_block(each.render(mask)) for each in memory])


def _transcript(conversation: Conversation) -> list[Piece]:
    """Each turn gets an equal share of a size that is sure to fit."""
    turns = conversation.messages[-(_TRANSCRIPT_BYTES // _SHORTEST_EXCERPT) :]
    return [
        Piece(f"turn {number}, {turn['role']}", cut(_words(turn), _TRANSCRIPT_BYTES // len(turns)))
        for number, turn in enumerate(turns, 1)
    ]


def _words(turn: Block) -> str:
    blocks = without_pictures(turn["content"])
    return json.dumps([b for b in blocks if "thinking" not in b["type"]], ensure_ascii=False)
