"""Small Vue apps that need no bundler, and a backend that notes what reaches it."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from v2r.baselines.verifier import Verifier
from v2r.environments.serving.servers import serving
from v2r.specs.evidence import Sources, Target, Verdict
from v2r.specs.spec import Acceptance

MODULES = Path(__file__).parents[2] / "node_modules"
PAGE = """<!doctype html><meta charset="utf-8"><title>Shed</title><div id="app"></div>
<script src="/vue.min.js"></script><script src="/vue-router.min.js"></script>
<script src="/app.js"></script>"""
START = """
const router = new VueRouter({ routes });
if (typeof guard === 'function') router.beforeEach(guard);
const template = typeof layout === 'string' ? layout : '<router-view/>';
new Vue({ router, template }).$mount('#app');
"""


def page(template: str, options: str = "") -> str:
    """The code of an app with one route."""
    component = f"{{ name: 'Shed', template: `<div>{template}</div>`, {options} }}"
    return f"const routes = [{{ path: '/', component: {component} }}];"


def changed(code: str, old: str, new: str) -> str:
    assert old in code
    return code.replace(old, new)


@dataclass
class Bench:
    folder: Path

    def site(self, name: str, code: str) -> Path:
        dist = self.folder / name
        dist.mkdir(exist_ok=True)
        for library in ("vue", "vue-router"):
            shutil.copy(MODULES / library / "dist" / f"{library}.min.js", dist)
        (dist / "index.html").write_text(PAGE, encoding="utf-8")
        (dist / "app.js").write_text(code + START, encoding="utf-8")
        return dist

    def verifier(self, code: str, network=None, backend=None, **acceptance) -> Verifier:
        settings = Acceptance(**{"explore": 0, "viewports": ["480x320"]} | acceptance)
        return Verifier(self.site("vue", code), self.folder / "store", settings, network, backend)

    def verify(self, code: str, other: str | None = None, *, steps=(), **settings) -> Verdict:
        target = Target(urls=["/#/"], route="/", scenarios={"/#/": list(steps)} if steps else {})
        with self.verifier(code, **settings) as verifier:
            dist = self.site("other", other or code)
            sources = Sources(
                vue={"Shed.vue": self.folder / "vue/app.js"}, react={"Shed.jsx": dist / "app.js"}
            )
            return verifier.verify(target, dist, sources)


@dataclass
class Backend:
    origin: str = ""
    seen: list[str] = field(default_factory=list)

    @property
    def host(self) -> str:
        return self.origin.removeprefix("http://")


@contextmanager
def backend_server():
    """`/go?URL` redirects. Anything else gets the count of requests so far, never the same."""
    backend = Backend()

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            backend.seen.append(f"{self.command} {self.path}")
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.path.startswith("/go?"):
                self.send_response(307)
                self.send_header("Location", self.path.removeprefix("/go?"))
            else:
                self.send_response(200)
            self.end_headers()
            self.wfile.write(f'["Spade", "Rake {len(backend.seen)}"]'.encode())

        do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = do_CONNECT = answer

        def log_message(self, *args):
            pass

    with serving(Handler) as backend.origin:
        yield backend
