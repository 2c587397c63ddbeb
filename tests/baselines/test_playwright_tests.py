"""The tests that are written into the app run under Playwright alone."""

import json
import os
import subprocess

from tests.baselines.sites import changed, page
from v2r.baselines.export.playwright_tests import playwright_files
from v2r.environments.browser import find_browser
from v2r.environments.npm.packages import cached_tools
from v2r.environments.serving.static_server import open_site, serve
from v2r.specs.evidence import Target

APP = page(
    """<button id="draw" @click="draw">Draw</button>
    <p>“{{ lot }}” 号 \\`*/ {{ day }} {{ who }}</p>""",
    """data: () => ({ lot: 0, day: new Date().toISOString(), who: localStorage.who }),
    methods: {
      draw() { if (confirm('Sure?')) setTimeout(() => this.lot = Math.random() + 1, 300) } }""",
)
APP += """routes.push({ path: '/tools', component: {
  template: `<div><p v-for="tool in tools">{{ tool.name }}</p><p>{{ said }}</p>
    <button @click="add">Add</button></div>`,
  data: () => ({ tools: [], said: '' }),
  async created() { this.tools = await (await fetch('https://api.shed.test/tools')).json() },
  methods: { async add() {
    this.said = 'Saving';
    const answer = await fetch('https://api.shed.test/tools', { method: 'POST' });
    this.said = answer.ok ? `Added ${(await answer.json()).id}` : 'Not added';
  } } } });
const guard = (to, from, next) =>
  next(to.path === '/tools' && !localStorage.getItem('token') ? '/login' : undefined);
routes.push({ path: '/login', component: { template: '<p>Ask the keeper</p>' } });"""


def test_they_pass_on_the_same_app_and_fail_on_a_faulty_one(bench, tmp_path):
    login = {"storage": {"who": "Ada"}}
    verdict = bench.verify(APP, explore=2, personas={"ada": login, "eve": {}})
    with bench.verifier(APP, explore=1) as verifier:
        tools = verifier.verify(Target(urls=["/#/tools"], route="/tools"), bench.site("other", APP))
    files = playwright_files({"shed": verdict, "tools": tools})
    files["e2e/logins/ada.json"] = json.dumps(login)
    assert "fixme" not in files["e2e/tools.e2e.js"]
    assert {"write-error", "slow"} <= {each.outcome for each in tools.scenarios}
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    folder = tmp_path / "e2e"
    manifest = json.loads((folder / "package.json").read_bytes())
    (folder / "node_modules").symlink_to(cached_tools(manifest["devDependencies"]))

    def run(code, *options):
        with serve(open_site(bench.site("served", code))) as origin:
            env = os.environ | {"BASE_URL": origin, "CHROMIUM": str(find_browser())}
            return subprocess.run(
                ["npm", "test", "--", *options], cwd=folder, env=env, capture_output=True, text=True
            )

    passed = run(APP)
    assert f"{2 + len(tools.scenarios)} passed" in passed.stdout, passed.stdout + passed.stderr
    assert "1 skipped" in passed.stdout
    failed = run(changed(APP, "+ 1", "+ 2"), "shed", "-x")
    assert failed.returncode == 1
    assert 'after {"click":"#draw"}' in failed.stdout


def test_an_unverified_page_gets_no_test(bench):
    assert playwright_files({"blank": bench.verify(page(""))}) == {}
