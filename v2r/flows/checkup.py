"""What a migration needs of this machine."""

from collections.abc import Callable, Iterator
from contextlib import closing

from v2r.environments.browser import find_browser
from v2r.environments.doctor import Finding, findings, sandbox_finding
from v2r.environments.git.repository import Repository
from v2r.environments.process.consent import has_consent
from v2r.flows.demo import is_example
from v2r.migrators.agent.model.access import KEY_VARIABLE, api_key
from v2r.specs.errors import V2RError
from v2r.specs.spec import Spec

_LONGEST_HINT = 4000


def checkup() -> list[Finding]:
    return [*findings(), _browser(), _model()]


def require_tools() -> None:
    for finding in checkup():
        if finding.required and not finding.ok:
            raise V2RError(f"{finding.name}: {finding.detail}", finding.cure)


def require_sandbox(repository: Repository, say: Callable[[str], None]) -> None:
    """Call it before any of the repository's scripts can run."""
    sandbox = sandbox_finding()
    if sandbox.ok or is_example(repository):
        return
    if not has_consent():
        raise V2RError(f"There is no sandbox: {sandbox.detail}.", sandbox.cure)
    say(f"Going on without a sandbox, as you have allowed: {sandbox.detail}")


def require_coder(spec: Spec, coder: str | None, hint: str | None) -> None:
    """`coder` and `hint` are the command's. What Claude would lack is refused before any work."""
    chosen = coder or spec.runtime.coder
    if chosen == "claude":
        from v2r.migrators.agent.context.guidance import load_guidance  # It loads the parsers.

        api_key()
        load_guidance(spec.runtime.guidance)
    elif chosen != "compiler":
        raise V2RError(f"There is no coder named {chosen}.", "Use --coder compiler or claude.")
    elif hint:
        raise V2RError(
            "The compiler takes no hint.",
            "Add --coder claude, or edit the branch and run `v2r verify`.",
        )
    if hint and len(hint) > _LONGEST_HINT:
        raise V2RError(f"The hint is longer than {_LONGEST_HINT:,} characters.", "Shorten it.")


def require_models(spec: Spec) -> None:
    """A bad key, model or balance shows before the migration, and not after it."""
    for finding in model_trials(spec):
        if not finding.ok:
            raise V2RError(finding.detail, finding.cure)


def model_trials(spec: Spec) -> Iterator[Finding]:
    """One tiny request for each of the spec's models."""
    from v2r.migrators.agent.model.budget import Budget
    from v2r.migrators.agent.model.claude import Claude  # The SDK is slow to import.

    with closing(Claude(Budget(spec.governance))) as claude:
        for model, effort in spec.runtime.roles.models:
            try:
                claude.require(model, effort, pictures=spec.governance.screenshots)
            except V2RError as error:
                yield Finding("model", False, error.cause, error.cure)
            else:
                yield Finding("model", True, f"{model} answers")


def _model() -> Finding:
    """Nothing is sent, so this cannot tell whether the API takes the key."""
    try:
        api_key()
    except V2RError:
        detail = "no key for Claude. The compiler needs none, and sends no code away"
        return Finding("model", False, detail, f"For --coder claude, set {KEY_VARIABLE}.", False)
    detail = f"{KEY_VARIABLE} is set. Only --coder claude uses it. Try it with --claude"
    return Finding("model", True, detail, required=False)


def _browser() -> Finding:
    try:
        return Finding("browser", True, str(find_browser()))
    except V2RError as error:
        return Finding("browser", False, error.cause, error.cure)
