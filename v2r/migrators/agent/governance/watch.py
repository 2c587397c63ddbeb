"""Notices a conversation that goes nowhere: first a prompt to reflect, then a stop."""

from v2r.migrators.agent.model.conversation import Conversation
from v2r.migrators.agent.stopping import Stop

_MOST_REPEATS = 3
_MOST_FAILURES = 3
_FEW_STEPS = 5


def interventions(conversation: Conversation, steps_left: int, *, has_more_room: bool) -> list[str]:
    """After each turn's calls: the names of the prompts that go with their answers.

    A reply that was cut off is no failure while the next one `has_more_room`.
    """
    answers = conversation.answers.values()
    is_fruitless = all(each.get("is_error") for each in answers)
    conversation.failures = conversation.failures + (not has_more_room) if is_fruitless else 0
    names = [] if answers else ["open-todos" if conversation.open_todos else "call-finish"]
    names = ["cut-off"] if conversation.is_cut_off else names
    if trouble := _trouble(conversation):
        if "reflect" in conversation.said:
            raise Stop("model", f"The model {trouble}, also after a prompt to reflect.")
        names.append("reflect")
    if steps_left <= _FEW_STEPS and "few-steps" not in conversation.said:
        names.append("few-steps")
    conversation.said |= {*names} & {"reflect", "few-steps"}
    return names


def _trouble(conversation: Conversation) -> str | None:
    actions = conversation.actions
    latest = actions[len(actions) - len(conversation.answers) :]
    if any(actions.count(each) >= _MOST_REPEATS for each in latest):
        return "repeated the same action"
    return "kept failing" if conversation.failures >= _MOST_FAILURES else None
