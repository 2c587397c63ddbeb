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
from v2r.migrators.agent.model.budget import LONGEST_ANSWER
from v2r.migrators.agent.model.conversation import Conversation
from v2r.migrators.agent.model.messages import (
    CACHED,
    Block,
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

COMPACT_AT = 80_000
MOST_TOKENS = 120_000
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
        if tokens + LONGEST_ANSWER > MOST_TOKENS:
            raise Stop("context", f"The {self.role.name} needs more than {MOST_TOKENS:,} tokens.")
        if self.case.steps_left <= 0:
            raise Stop("model", "The page's steps are used up (runtime.max_steps_per_page).")
        self.case.harness.budget.seconds_left()

        request = Request(self.role.model, system, tools, conversation.messages, tokens)
        with self.trace.child("model", self.role.model) as span:
            if len(conversation.messages) == 1:
                span.keep(system=system)
            span.keep(prompt=without_pictures(conversation.messages[-1]["content"]))
            reply = self.case.harness.claude.answer(request, span)
            self.case.progress.steps += 1
            span.keep(reply=reply.content)
            span.note(stop_reason=reply.stop_reason)
            if reply.stop_reason == "refusal":
                raise Stop("model", "The model refused the task.")
        return reply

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
        names = watch.interventions(conversation, self.case.steps_left)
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
        if "load_skill" in self._gateway.tools:
            listed = (f"- {each.name}: {each.description}" for each in guidance.skills.values())
            parts.append("\n".join(["Skills:", *listed]))
        return [text_block("\n\n".join(parts)) | CACHED]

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
