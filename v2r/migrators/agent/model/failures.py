"""What the API's errors mean for a repair."""

import anthropic

from v2r.migrators.agent.model.access import KEY_VARIABLE, WORKSPACE_VARIABLE

_WORTH_ANOTHER_TRY = (408, 409, 429)
_ADVICE = {"true": True, "false": False}
_CURES = {
    401: f"Check {KEY_VARIABLE}.",
    402: "Check the account's billing.",
    403: f"Check {KEY_VARIABLE} and {WORKSPACE_VARIABLE}.",
    404: "Check the models in runtime.roles, and ANTHROPIC_BASE_URL.",
    429: "Raise the account's spend limit.",
}
_USUAL_CURE = f"Check the account's balance and limits, {WORKSPACE_VARIABLE}, and runtime.roles."


class Passing(Exception):
    """A failure that another try may not meet."""

    def __init__(self, what: str, seconds: float = 0) -> None:
        super().__init__(what)
        self.seconds = seconds


class Rejected(Exception):
    """The API will not take this request, however often it is sent."""

    def __init__(self, status: int, said: str) -> None:
        super().__init__(said)
        self.cure = _CURES.get(status, _USUAL_CURE)
        # An empty balance has status 400, as a malformed request has.
        self.may_be_the_request = status not in _CURES


def failure_of(error: anthropic.APIStatusError) -> Passing | Rejected:
    status = error.status_code
    said = f"status {status}, {str(error.api_message or error.message)[:300].rstrip('.')}"
    is_spent = (error.error_code or "").endswith("spend_limit_reached")
    # An error in the middle of a stream comes with the stream's own status.
    may_pass = status == 200 or status >= 500 or status in _WORTH_ANOTHER_TRY
    headers = error.response.headers
    if _ADVICE.get(headers.get("x-should-retry", ""), may_pass) and not is_spent:
        pause = _number(headers.get("retry-after-ms")) / 1000 or _number(headers.get("retry-after"))
        return Passing(said, pause)
    return Rejected(status, said)


def _number(text: str | None) -> float:
    return float(text) if text and text.replace(".", "", 1).isdecimal() else 0
