"""The agent's loop. Limits, policy and records are in what it is handed."""

from typing import Any, Protocol

from v2r.migrators.agent.conversation import Conversation
from v2r.migrators.agent.messages import Block, Reply


class Seat(Protocol):
    """A role's place in the harness. Each method may raise `Stop`."""

    def ask(self, conversation: Conversation) -> Reply: ...

    def call(self, conversation: Conversation, call: Block) -> Block: ...

    def remarks(self, conversation: Conversation) -> list[str]: ...

    def save(self) -> None: ...


def converse(conversation: Conversation, seat: Seat) -> dict[str, Any]:
    """Go on from wherever the conversation stands, until the role hands in its result."""
    while conversation.result is None:
        if conversation.awaits_model:
            conversation.add_reply(seat.ask(conversation))
        elif waiting := [c for c in conversation.calls if c["id"] not in conversation.answers]:
            conversation.answers[waiting[0]["id"]] = seat.call(conversation, waiting[0])
        else:
            conversation.add_answers(seat.remarks(conversation))
        seat.save()
    return conversation.result
