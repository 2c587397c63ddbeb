"""How Claude is reached. Asking for that does not load the SDK, which is slow to import."""

import os

from v2r.specs.errors import V2RError

KEY_VARIABLE = "ANTHROPIC_API_KEY"
WORKSPACE_VARIABLE = "ANTHROPIC_WORKSPACE_ID"


def api_key() -> str:
    """Only this variable counts: a login that the SDK might find was not given to v2r."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise V2RError(
            f"The coder claude needs a key, and {KEY_VARIABLE} does not hold one.",
            "Set it, or use --coder compiler.",
        )
    return key


def workspace_id() -> str | None:
    """A key that can act on several workspaces needs it. The SDK reads it only for logins."""
    named = os.environ.get(WORKSPACE_VARIABLE, "").strip()
    if not (named.isascii() and named.isprintable()):
        raise V2RError(f"{WORKSPACE_VARIABLE} holds no workspace's id.", "Mend it, or unset it.")
    return named or None


def base_url() -> str:
    return os.environ.get("ANTHROPIC_BASE_URL", "").strip() or "https://api.anthropic.com"
