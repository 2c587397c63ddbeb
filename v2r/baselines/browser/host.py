"""Playwright and Chromium on a thread of their own, which all verifiers of a process share."""

import asyncio
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import Browser, Playwright, async_playwright

from v2r.environments.browser import launch

STOP_SECONDS = 30

Result = TypeVar("Result")


class Host:
    def __init__(self, loop: asyncio.AbstractEventLoop, playwright: Playwright) -> None:
        self.playwright = playwright
        self._loop = loop
        self._browsers: dict[Path, Browser] = {}
        self._launching = asyncio.Lock()

    def submit(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def browser(self, executable: Path) -> Browser:
        """It starts when it is first asked for, and again after a crash."""
        async with self._launching:
            if not ((browser := self._browsers.get(executable)) and browser.is_connected()):
                browser = self._browsers[executable] = await launch(self.playwright, executable)
            return browser

    async def stop(self) -> None:
        # On Ctrl-C the terminal has already stopped the browser, and Playwright says so.
        with suppress(Exception):
            await asyncio.wait_for(self.playwright.stop(), STOP_SECONDS)


class _Sharing:
    """A host starts at its first use, and ends when nobody holds it any more."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holders = 0
        self._host: Host | None = None
        self._ending = ExitStack()

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:
            self._holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._holders -= 1
                if not self._holders:
                    self._host = None
                    self._ending.close()

    @contextmanager
    def used(self) -> Iterator[Host]:
        with self.held():
            with self._lock:
                host = self._host = self._host or self._ending.enter_context(_running())
            yield host


shared_host = _Sharing()


@contextmanager
def _running() -> Iterator[Host]:
    with ExitStack() as stack:
        loop = asyncio.new_event_loop()
        stack.callback(loop.close)
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(loop.call_soon_threadsafe, loop.stop)
        starting = asyncio.run_coroutine_threadsafe(async_playwright().start(), loop)
        host = Host(loop, starting.result())
        stack.callback(lambda: host.submit(host.stop()).result())
        yield host
