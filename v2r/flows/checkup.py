"""What a migration needs of this machine."""

from v2r.environments.browser import find_browser
from v2r.environments.doctor import Finding, findings
from v2r.specs.errors import V2RError


def checkup() -> list[Finding]:
    model = Finding(
        "model", True, "none is needed, and no code leaves this machine", required=False
    )
    return [*findings(), _browser(), model]


def require_tools() -> None:
    for finding in checkup():
        if finding.required and not finding.ok:
            raise V2RError(f"{finding.name}: {finding.detail}", finding.cure)


def _browser() -> Finding:
    try:
        return Finding("browser", True, str(find_browser()))
    except V2RError as error:
        return Finding("browser", False, error.cause, error.cure)
