"""The agent's loop. Limits, policy and records are in what it is handed."""

from typing import Any, Protocol

from v2r.migrators.agent.model.conversation import Conversation
from v2r.migrators.agent.model.messages import Block, Reply


class Player(Protocol):
    """A role's place in the harness. Each method may raise `Stop`."""

    def ask(self, conversation: Conversation) -> Reply: ...

    def call(self, conversation: Conversation, call: Block) -> Block: ...

    def remarks(self, conversation: Conversation) -> list[str]: ...

    def save(self) -> None: ...


def converse(conversation: Conversation, player: Player) -> dict[str, Any]:
    """Go on from wherever the conversation stands, until the role hands in its result."""
    while conversation.result is None:
        if conversation.awaits_model:
            conversation.add_reply(player.ask(conversation))
        elif waiting := [c for c in conversation.calls if c["id"] not in conversation.answers]:
            conversation.answers[waiting[0]["id"]] = player.call(conversation, waiting[0])
        else:
            conversation.add_answers(player.remarks(conversation))
        player.save()
    return conversation.result
