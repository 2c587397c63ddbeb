"""In a combined site, each app gets its own copy of a file that the builds differ in."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.driving import write
from v2r.environments.browser import find_browser
from v2r.environments.serving.static_server import open_site, serve
from v2r.migrators.rollout import combine
from v2r.specs.plan import Plan, PlannedPage

PAGE = """<!doctype html><link rel="stylesheet" href="/shop/theme.css">
<script src="/shop/settings.js"></script><img src="/shop/img/our logo.svg"><p>Styled</p>
<script src="/shop/{app}.js"></script>"""
SCRIPT = """
const logo = ['/shop/img', 'our logo.svg'].join('/');
const add = (tag, fields) =>
  document.body.appendChild(Object.assign(document.createElement(tag), fields));
add('img', { src: `${logo}?v=2` });
add('img').setAttribute('srcset', 'img/our%20logo.svg 1x');
add('div', { innerHTML: `<span><img src="${logo}"></span>` });
add('p').style.backgroundImage = `url("${logo}")`;
add('style', { textContent: `b { background-image: url("${logo}") }` });
add('b');
const byXhr = new Promise((done) => {
  const request = Object.assign(new XMLHttpRequest(), { onload: () => done(request.response) });
  request.open('GET', 'prices.txt');
  request.send();
});
const text = (asked) => fetch(asked).then((answer) => answer.text());
window.prices = Promise.all([byXhr, text('/shop/prices.txt'), text(new Request('prices.txt'))]);
"""
WIDTHS = """() => Promise.all([...document.querySelectorAll('img, p, b')].map(async (element) => {
  if (element.localName === 'img') return element.decode().then(() => element.naturalWidth);
  const address = getComputedStyle(element).backgroundImage.slice(5, -2);
  const svg = await new Promise((done) => {
    // A frame is out of the switch's reach, so this is what the address itself holds.
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.contentWindow.fetch(address).then((answer) => done(answer.text()));
  });
  return Number(svg.match(/width="(\\d+)/)[1]);
}))"""


def build(folder, app, width):
    files = {
        "index.html": PAGE.format(app=app),
        f"{app}.js": SCRIPT,
        "settings.js": f"window.edition = '{app}'",
        "prices.txt": app,
        "theme.css": "@import 'css/marks.css';",
        "css/marks.css": "p { background-image: url('../img/our logo.svg') }",
        "img/our logo.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="9"/>',
    }
    return write(folder / app, files)


def test_each_app_gets_its_own_copy_however_it_asks(tmp_path):
    pages = [PlannedPage(id=name, route=f"/{name}", url=None) for name in ("vue", "react")]
    plan = Plan(mode="history", base="/shop/", shell=[], shared=[], pages=pages)
    site = combine(build(tmp_path, "vue", 10), build(tmp_path, "react", 20), plan, ["/react"])
    for path, content in site.files.items():
        file = tmp_path / "site" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.read_bytes() if isinstance(content, Path) else content)
    with sync_playwright() as playwright, serve(open_site(tmp_path / "site")) as origin:
        tab = playwright.chromium.launch(executable_path=find_browser()).new_page()
        for app, width in (("vue", 10), ("react", 20)):
            tab.goto(f"{origin}/shop/{app}")
            assert tab.evaluate("async () => [edition, ...(await prices)]") == [app] * 4
            assert tab.evaluate(WIDTHS) == [width] * 7
