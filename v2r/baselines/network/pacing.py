"""Holds an answer back until the page has its code and is drawn, so that neither wins by chance."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.async_api import ConsoleMessage, Error, Page

# A lazy module may itself wait for the answer.
_PATIENCE_S = 10


class Pacing:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cannot_reply = asyncio.Event()
        self._has_given_up = False
        page.on("console", self._hear)

    async def wait(self) -> None:
        if self._has_given_up or self._cannot_reply.is_set():
            return
        waits = [asyncio.create_task(each) for each in (self._ask(), self._cannot_reply.wait())]
        try:
            done, _ = await asyncio.wait(waits, timeout=_PATIENCE_S, return_when="FIRST_COMPLETED")
            self._has_given_up = not done
        finally:
            for each in waits:
                each.cancel()

    @contextmanager
    def navigating(self) -> Iterator[None]:
        """Chromium passes no question on to a page that waits for another document."""
        self._cannot_reply.set()
        try:
            yield
        finally:
            self._cannot_reply.clear()

    async def _ask(self) -> None:
        with suppress(Error):
            await self._page.evaluate("window.__v2r?.readyForData()")

    def _hear(self, message: ConsoleMessage) -> None:
        """See page/loading.js."""
        if message.text == "v2r: a synchronous request begins":
            self._cannot_reply.set()
        elif message.text == "v2r: a synchronous request ends":
            self._cannot_reply.clear()
