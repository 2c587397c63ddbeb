"""What a visit's page is shown on: the window's size, the medium and the colour scheme."""

from playwright.async_api import CDPSession, Page

from v2r.specs.spec import Viewport


class Display:
    def __init__(self, page: Page, cdp: CDPSession, viewport: Viewport) -> None:
        self.size = self._usual = viewport
        self._page = page
        self._cdp = cdp
        self._name = "screen"

    async def hold_size(self) -> None:
        """A full-page screenshot ends by restoring the size that its own session has set."""
        size = {**self.size._asdict(), "deviceScaleFactor": 1, "mobile": False}
        screen = {"screenWidth": self.size.width, "screenHeight": self.size.height}
        await self._cdp.send("Emulation.setDeviceMetricsOverride", size | screen)

    async def change(self, name: str) -> None:
        """To `print`, `dark`, `screen` or a size. Each undoes the one before it."""
        page, before, self._name = self._page, self._name, name
        if name == "print":
            await page.evaluate("__v2r.announcePrint('beforeprint')")
        if {name, before} & {"print", "dark"}:
            await page.emulate_media(
                media="print" if name == "print" else "screen",
                color_scheme="dark" if name == "dark" else "light",
            )
        if before == "print":
            await page.evaluate("__v2r.announcePrint('afterprint')")
        size = Viewport(*map(int, name.split("x"))) if name[0].isdigit() else self._usual
        if size != self.size:
            self.size = size
            await page.set_viewport_size({"width": size.width, "height": size.height})
            await self.hold_size()
            await page.evaluate("size => __v2r.awaitSize(size)", list(size))
