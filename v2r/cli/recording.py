"""The command by which a person shows v2r the way into an app."""

from typing import Annotated

from typer import Option

from v2r.cli.arguments import Repo, SpecFile
from v2r.cli.terminal import progress, say


def record(
    repo: Repo,
    persona: Annotated[str, Option(metavar="NAME", help="Who logs in, such as admin.")] = "user",
    spec: SpecFile = None,
    url: Annotated[str | None, Option(help="The page to open first, such as /#/login.")] = None,
    forget: Annotated[bool, Option("--forget", help="Delete the persona's recording.")] = False,
) -> None:
    """Open the Vue app. You log in and click; later runs reuse the login, responses and steps."""
    from v2r.flows.record import forget_session, record_session

    if forget:
        forget_session(repo, persona)
        say(f"Deleted the recording of the persona {persona}.")
        return
    with progress() as show:
        session, folder = record_session(repo, spec, persona, url, show)
    steps = sum(map(len, session.scenarios.values()))
    say(f"Recorded the persona {persona} in {folder}", "bold")
    say(f"Pages with steps: {len(session.scenarios)}. Steps: {steps}.")
    say(f"Responses: {len(session.exchanges)}. They hold the app's data, so keep them private.")
    if not session.has_login:
        say("No login was seen, so the persona may be as anonymous as any visitor.", "yellow")
    say(f"Next: v2r migrate {repo}" + (f" --spec {spec}" if spec else ""))
