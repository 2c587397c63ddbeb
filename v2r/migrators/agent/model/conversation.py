"""One role's exchange with the model, as data that can be stored after every step."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from v2r.migrators.agent.model.messages import Block, Message, Reply, most_tokens, text_block


class Todo(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str
    status: Literal["open", "done"] = "open"


class Conversation(BaseModel):
    """Messages are only ever added: the API refuses a change to an earlier turn."""

    opening: list[Block]
    messages: list[Message]
    counted: tuple[int, int] = (0, 0)
    """How many messages the API has counted, and their tokens with the system prompt's."""
    is_full: bool = False
    is_cut_off: bool = False
    """The last reply reached its limit of tokens."""
    doublings: int = 0
    """How often that limit has been doubled."""
    stand_in: str | None = None
    """The model that goes on, because the role's own has refused."""
    unusable: dict[str, str] = {}
    answers: dict[str, Block] = {}
    """By the id of a call in the last reply. A call that has its answer is never run again."""
    actions: list[str] = []
    """A hash of each call so far, with the state of the files at that time."""
    failures: int = 0
    """How many turns in a row have achieved nothing."""
    said: set[str] = set()
    """The interventions that come only once."""
    todos: list[Todo] = []
    result: dict[str, Any] | None = None

    @classmethod
    def opened_with(cls, opening: list[Block]) -> "Conversation":
        return cls(opening=opening, messages=[{"role": "user", "content": opening}])

    @property
    def awaits_model(self) -> bool:
        return bool(self.messages[-1]["role"] == "user")

    @property
    def calls(self) -> list[Block]:
        return [each for each in self.messages[-1]["content"] if each["type"] == "tool_use"]

    @property
    def open_todos(self) -> list[str]:
        return [each.text for each in self.todos if each.status == "open"]

    def tokens(self, prefix: list[Block]) -> int:
        """At most how many the next request holds, with its tools and system prompt."""
        messages, tokens = self.counted
        return (tokens or most_tokens(prefix)) + most_tokens(self.messages[messages:])

    def add_reply(self, reply: Reply) -> None:
        self.messages.append({"role": "assistant", "content": reply.content})
        self.counted = (len(self.messages) if reply.tokens else 0, reply.tokens)
        self.is_full = reply.stop_reason == "model_context_window_exceeded"
        self.is_cut_off = reply.stop_reason == "max_tokens"
        self.unusable, self.answers = reply.unusable, {}

    def add_answers(self, remarks: list[str]) -> None:
        answers = [self.answers[call["id"]] for call in self.calls]
        self.messages.append({"role": "user", "content": [*answers, *map(text_block, remarks)]})
        self.answers = {}

    def start_over(self, memory: list[Block]) -> None:
        self.messages = [{"role": "user", "content": [*self.opening, *memory]}]
        # What was read is gone now, so reading it again is no repetition.
        self.counted, self.is_full, self.actions = (0, 0), False, []
