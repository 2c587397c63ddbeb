"""The operator's own commands around a tool call."""

import json
import os
import subprocess
from fnmatch import fnmatchcase
from typing import Any

from v2r.migrators.agent.model.access import KEY_VARIABLE
from v2r.migrators.agent.trace import Trace
from v2r.specs.governance import Governance

_LONGEST_REASON = 1000


def veto(governance: Governance, when: str, call: dict[str, Any], trace: Trace) -> str | None:
    """What the first hook that fails has to say. One that hangs or cannot start fails too."""
    for hook in governance.hooks:
        if hook.when == when and any(fnmatchcase(call["tool"], glob) for glob in hook.tools):
            with trace.child("hook", when) as span:
                span.keep(command=hook.command)
                seconds = governance.limits.time.total_seconds()
                reason = _run(hook.command, call | {"when": when}, seconds)
                span.note(vetoed=reason is not None)
            if reason is not None:
                return reason
    return None


def _run(command: str, call: dict[str, Any], seconds: float) -> str | None:
    try:
        ended = subprocess.run(
            command,
            shell=True,
            input=json.dumps(call).encode(),
            capture_output=True,
            timeout=seconds,
            env={name: value for name, value in os.environ.items() if name != KEY_VARIABLE},
            check=False,
        )
    except subprocess.TimeoutExpired:
        return f"it took more than {seconds:g} seconds"
    said = (ended.stdout + ended.stderr).decode(errors="replace").strip()[:_LONGEST_REASON]
    return (said or f"exit status {ended.returncode}") if ended.returncode else None
