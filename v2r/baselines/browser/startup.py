"""Whether a build starts at a URL, and where in its scripts it fails."""

from contextlib import suppress
from typing import Any

from playwright.async_api import Error

from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.served_scripts import read_served
from v2r.baselines.browser.visit import Stage, visiting
from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.specs.evidence import Scenario, ScriptError, StackFrame, Startup
from v2r.specs.spec import Viewport

_IS_DRAWN = """() => [...document.querySelectorAll('body *')].some((element) =>
  Object.keys(element).some((key) => key === '__vue__' || key.startsWith('__reactFiber$')))"""
_KEEP_ROUTER = "addEventListener('v2r:router', ({ detail }) => (window.__v2rRouter ??= detail))"
_ROUTES = """() => {
  const { getRoutes, routes = [] } = window.__v2rRouter ?? {};
  if (getRoutes) return __v2rRouter.getRoutes().filter((e) => !e.matchAs).map((e) => e.path || '/');
  // A data router has a tree. Its route without an element only keeps other addresses blank.
  const within = (parent) => ({ path = '', index, element, children = [] }) => {
    const whole = (path.startsWith('/') ? path : `${parent}/${path}`).replace(/[/]+$/, '');
    const own = (path || index) && element !== null ? [whole || '/'] : [];
    return [...own, ...children.flatMap(within(whole))];
  };
  return routes.flatMap(within(''));
}"""
_LANDMARK = 40


async def start(stage: Stage, scenario: Scenario, viewport: Viewport) -> Startup:
    thrown: list[dict[str, Any]] = []
    is_drawn = False
    async with visiting(stage, scenario, viewport) as visit:
        # Playwright's own event has no place for a syntax error.
        visit.cdp.on("Runtime.exceptionThrown", lambda e: thrown.append(e["exceptionDetails"]))
        await visit.cdp.send("Runtime.enable")
        if await visit.advance(None):
            with suppress(Error):
                is_drawn = await visit.page.evaluate(_IS_DRAWN)
    startup = Startup(
        started=is_drawn,
        stopped=visit.recording.stopped,
        errors=[_error(stage, each) for each in thrown],
        logged=[line for each in visit.recording.checkpoints for line in each.logged],
    )
    masked: Startup = stage.visitors.mask.within(startup)
    return masked


async def declared_routes(stage: Stage, scenario: Scenario, viewport: Viewport) -> list[str]:
    """The patterns of a React build's router, which announces itself."""
    async with visiting(stage, scenario, viewport, BriefVisit) as visit:
        await visit.page.add_init_script(_KEEP_ROUTER)
        with suppress(Error):
            if await visit.advance(None):
                return list(await visit.page.evaluate(_ROUTES))
    return []


def beyond(react: Startup, vue: Startup) -> Startup:
    """What is wrong with React alone."""
    shared = {each.message for each in vue.errors}
    return Startup(
        started=react.started or not vue.started,
        stopped=None if vue.stopped else react.stopped,
        errors=[each for each in react.errors if each.message not in shared],
        logged=[each for each in react.logged if each not in vue.logged],
    )


def _error(stage: Stage, details: dict[str, Any]) -> ScriptError:
    value = details.get("exception", {})
    message = str(value.get("description") or value.get("value") or details["text"])
    frames = details.get("stackTrace", {}).get("callFrames") or [details]
    return ScriptError(
        message=message.partition("\n    at ")[0],
        stack=[stack_frame(stage, each) for each in frames if each.get("url")],
    )


def stack_frame(stage: Stage, frame: dict[str, Any]) -> StackFrame:
    """From a call frame of the DevTools protocol."""
    url, line, column = frame["url"], frame["lineNumber"], frame["columnNumber"]
    if file := url.startswith(f"{APP_ORIGIN}/") and stage.site.file(url):
        built, served = file.read_bytes(), read_served(file, stage.instruments)
        column = _column_as_built(_line(built, line), _line(served, line), column)
    return StackFrame(url=url.removeprefix(APP_ORIGIN), line=line + 1, column=column + 1)


def _line(script: bytes, index: int) -> str:
    return "".join(script.decode(errors="replace").split("\n")[index : index + 1])


def _column_as_built(built: str, served: str, column: int) -> int:
    """The verifier's edits lengthen a line, and a source map knows only the built one."""
    found = built.rfind(served[column : column + _LANDMARK], 0, column + _LANDMARK)
    return column if found < 0 else found
