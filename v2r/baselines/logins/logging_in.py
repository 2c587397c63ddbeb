"""Gets each persona of the spec logged in, once, on the Vue app."""

from dataclasses import replace

from v2r.baselines.browser.visit import Stage, Visit, visiting
from v2r.baselines.logins.browser_state import state_of
from v2r.baselines.logins.visitors import Admission, Visitor, Visitors
from v2r.baselines.network.har import read_har
from v2r.baselines.recording import digest
from v2r.environments.secrets.credentials import (
    Credentials,
    expanded,
    given_credentials,
    read_credentials,
)
from v2r.environments.secrets.masking import Mask, login_file
from v2r.environments.secrets.private_files import write_private
from v2r.environments.secrets.recordings import Recorded
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Scenario
from v2r.specs.logins import ANONYMOUS, Login, Personas
from v2r.specs.scenarios import Step
from v2r.specs.spec import Viewport

_PASSWORDS = "input[type=password]:visible"
_A_MOMENT: Step = {"wait": 3000}


async def admit(personas: Personas, stage: Stage, viewport: Viewport) -> dict[str, Admission]:
    """The anonymous visitor comes last. `stage` is the Vue app's, and needs no other."""
    admissions, anonymous = {}, []
    for name, persona in personas.items():
        credentials, recorded = given_credentials(name, persona), []
        renewal = f"Give acceptance.personas.{name} fresh values, and run again."
        if persona.recording:
            recorded = read_har(Recorded(persona.recording).responses)
            anonymous += read_har(Recorded(persona.recording).anonymous_responses)
            renewal = f"Record it again: v2r record REPO --persona {name}"
        if login := expanded(name, persona).login:
            renewal = "Run again, and v2r logs in anew."
            visitor = Visitor(stage.visitors[None].archive.live(), Admission(credentials, renewal))
            alone = replace(stage, visitors=Visitors({ANONYMOUS: visitor}))
            credentials = await _logged_in(name, login, alone, viewport)
        admissions[name] = Admission(credentials, renewal, recorded)
    return admissions | {ANONYMOUS: Admission(recorded=anonymous)}


async def _logged_in(name: str, login: Login, stage: Stage, viewport: Viewport) -> Credentials:
    """A login is kept for as long as it works, because a new one outdates every baseline."""
    kept = login_file(stage.store.folder, name)
    inputs = kept.with_suffix(".inputs")
    key = digest(stage.visitors[None].admission.key, login.model_dump_json()).encode()
    if inputs.exists() and inputs.read_bytes() == key and (state := read_credentials(kept)):
        return state
    state = await _log_in(name, login, stage, viewport)
    write_private(kept, state.model_dump_json().encode())
    write_private(inputs, key)
    return state


def forget_login(name: str, stage: Stage) -> None:
    """The state itself stays until the next login, because its secrets must still be masked."""
    login_file(stage.store.folder, name).with_suffix(".inputs").unlink(missing_ok=True)


async def _log_in(name: str, login: Login, stage: Stage, viewport: Viewport) -> Credentials:
    given = stage.visitors[None].admission.credentials
    passwords = list(given.passwords)

    def failure(what: str) -> V2RError:
        mask = Mask({name: given.model_copy(update={"passwords": passwords})})
        return V2RError(mask(f"The persona {name} cannot log in: {what}."), mask(_cure(visit)))

    scenario = Scenario(url=login.url, steps=[], explored=False)
    async with visiting(stage, scenario, viewport) as visit:
        if not await visit.advance(None):
            raise failure(f"the Vue app does not load {login.url}")
        before = await state_of(visit.page)
        for number, step in enumerate(login.steps, 1):
            if not await visit.advance(step):
                raise failure(f"step {number} fails: {visit.recording.stopped}")
            fields = visit.page.locator(_PASSWORDS)
            passwords += await fields.evaluate_all("all => all.map(each => each.value)")
        # Many apps say "Welcome" for a moment before they store the token and move on.
        await visit.advance(_A_MOMENT)
        after = await state_of(visit.page)
        if await visit.page.locator(_PASSWORDS).count():
            raise failure("after its steps the page still asks for a password")
        if after == before:
            raise failure("its steps leave nothing in cookies, localStorage or sessionStorage")
    secrets = Credentials(headers=given.headers, passwords=list(dict.fromkeys(passwords)))
    return after.under(secrets)


def _cure(visit: Visit) -> str:
    if hosts := ", ".join(sorted(visit.traffic.blocked)):
        return f"The page asked for blocked hosts: environment: {{network: {{allow: [{hosts}]}}}}"
    if failed := ", ".join(sorted(visit.traffic.failed)):
        return f"These requests failed: {failed}. Check the password and the backend."
    picture = visit.recording.checkpoints[-1:] and visit.recording.checkpoints[-1].picture
    return "Check its steps and the password." + (
        f" The page looked like {visit.store.path(picture)}" if picture else ""
    )
