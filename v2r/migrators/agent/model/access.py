"""The key to Claude. Asking for it does not load the SDK, which is slow to import."""

import os

from v2r.specs.errors import V2RError

KEY_VARIABLE = "ANTHROPIC_API_KEY"


def api_key() -> str:
    """Only this variable counts: a login that the SDK might find was not given to v2r."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise V2RError(
            f"The coder claude needs a key, and {KEY_VARIABLE} does not hold one.",
            "Set it, or use --coder compiler.",
        )
    return key
