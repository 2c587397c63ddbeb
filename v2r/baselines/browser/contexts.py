"""Browser contexts that serve one visit after another, and are wiped in between.

A new context starts a renderer process, which compiles the app's scripts and loads the fonts
afresh. That is a third of a visit's cost. A blank tab keeps the process alive instead.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from playwright.async_api import Browser, BrowserContext, CDPSession, Error

from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.specs.spec import Viewport

_MOST_IDLE = 6
# While V8 counts what runs, it frees nothing of a closed page.
_MOST_VISITS = 16


@dataclass(frozen=True)
class Setting:
    """What is fixed for the life of a context."""

    browser: Browser
    proxy: str
    viewport: Viewport
    script: str
    counts_code: bool


@dataclass
class Loan:
    setting: Setting
    context: BrowserContext
    process: CDPSession
    """The blank tab's session, which outlasts the visits."""
    visits: int = 0
    is_reusable: bool = False
    """The borrower sets it once the page is closed, if all that it did can be wiped."""


class Contexts:
    def __init__(self) -> None:
        self._idle: list[Loan] = []

    @asynccontextmanager
    async def lend(self, setting: Setting) -> AsyncIterator[Loan]:
        loan = self._take(setting) or await _open(setting)
        loan.visits += 1
        loan.is_reusable = False
        try:
            yield loan
        finally:
            if loan.is_reusable and loan.visits < _MOST_VISITS and await _wipe(loan):
                self._idle.append(loan)
            else:
                await loan.context.close()
            if len(self._idle) > _MOST_IDLE:
                await self._idle.pop(0).context.close()

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().context.close()

    def _take(self, setting: Setting) -> Loan | None:
        fitting = [index for index, each in enumerate(self._idle) if each.setting == setting]
        return self._idle.pop(fitting[-1]) if fitting else None


async def new_context(browser: Browser, proxy: str, viewport: Viewport) -> BrowserContext:
    return await browser.new_context(
        viewport={"width": viewport.width, "height": viewport.height},
        locale="en-US",
        timezone_id="UTC",
        service_workers="block",
        proxy={"server": proxy, "bypass": "<-loopback>"},
    )


async def _open(setting: Setting) -> Loan:
    context = await new_context(setting.browser, setting.proxy, setting.viewport)
    process = await context.new_cdp_session(await context.new_page())
    await context.add_init_script(setting.script)
    if setting.counts_code:
        # It holds for the process. Code that was compiled without counters would never get any.
        await process.send("Profiler.enable")
        await process.send("Profiler.startPreciseCoverage", {"callCount": True, "detailed": True})
    return Loan(setting, context, process)


async def _wipe(loan: Loan) -> bool:
    """History and session storage have gone with the tab."""
    with suppress(Error):
        everything = {"origin": APP_ORIGIN, "storageTypes": "all"}
        await loan.process.send("Storage.clearDataForOrigin", everything)
        await loan.context.clear_cookies()
        return len(loan.context.pages) == 1
    return False
