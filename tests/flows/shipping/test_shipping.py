"""One app in a subfolder, with a service worker, CI files and its own browser tests.

Each fixture takes it one stage further, and keeps what the tests need of that stage.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import User, commit
from tests.environments.repositories import git
from tests.flows.shipping.older_runtime import as_from_an_older_v2r
from tests.flows.shipping.visitors import CACHING_WORKER, returning_visitor
from v2r.environments.browser import find_browser
from v2r.environments.serving.dists import make_servable
from v2r.environments.serving.static_server import open_site, serve
from v2r.flows.demo import EXAMPLE
from v2r.migrators.rollout import combine
from v2r.records.runs import Records

expect.set_options(timeout=120_000)

JUDGE = Path(__file__).parents[3] / "evals/compiler/judge.py"
BRANCH = "v2r/web-shop"
ROUTER = """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import Account from './Account.vue'
import Login from './Login.vue'

Vue.use(VueRouter)

const router = new VueRouter({
  mode: 'history',
  base: '/shop/',
  routes: [
    { path: '/', component: Login },
    { path: '/account/:tab?', component: Account },
  ],
})
router.beforeEach((to, from, next) => {
  next(to.path.startsWith('/account') && !localStorage.user ? '/' : undefined)
})
export default router
"""
MAIN = """\
import Vue from 'vue'
import App from './App.vue'
import router from './router'
import { greeting } from './store'

if (import.meta.env.VITE_MOCK === 'true') import('./mock')
navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`)
window.greeting = greeting
new Vue({ router, render: h => h(App) }).$mount('#app')
"""
LOGIN = """\
<template>
  <main><h1>Welcome to {{ town }}</h1><button id="in" @click="enter">Log in</button></main>
</template>
<script>
export default {
  data: () => ({ town: import.meta.env.VITE_TOWN }),
  methods: {
    enter() {
      localStorage.user = 'Ada'
      this.$router.push('/account/orders?page=2')
    },
  },
}
</script>
<style scoped>h1 { color: teal }</style>
"""
ACCOUNT = """\
<template>
  <main>
    <h1>{{ user }}, page {{ $route.query.page }}</h1>
    <router-link id="home" to="/">Home</router-link>
    <router-link id="leave" to="/" replace>Leave</router-link>
  </main>
</template>
<script>
export default {
  data: () => ({ user: localStorage.user }),
  created() { sessionStorage.opened = Number(sessionStorage.opened || 0) + 1 },
}
</script>
"""
CONFIG = """\
import vue from '@vitejs/plugin-vue2'

export default ({ mode }) => ({
  base: mode === 'staging' ? '/next/' : '/shop/',
  build: { outDir: `../../server/${mode}`, emptyOutDir: true },
  plugins: [vue()],
})
"""
SUITE_CONFIG = """\
import { defineConfig } from '@playwright/test'

const port = process.env.PORT ?? 4173
export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: `http://localhost:${port}/shop/`,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `npm run preview -- --port ${port}`, port: Number(port) },
})
"""
SUITE = """\
import { expect, test } from '@playwright/test'

test('logs in', async ({ page }) => {
  await page.goto('./')
  await page.click('#in')
  await expect(page.locator('h1')).toHaveText('Ada, page 2')
})
test('greets', async ({ page }) => {
  await page.goto('./')
  await page.waitForSelector('h1')
  expect(await page.evaluate('window.greeting')).toBe('Good day')
})
"""
WORKFLOW = """\
on:
  push:
    paths: ['web/shop/**/*.vue']
jobs:
  shop:
    strategy: {matrix: {node: [16]}}
"""
MANIFEST = json.loads((EXAMPLE / "package.json").read_text())
MANIFEST["devDependencies"]["@playwright/test"] = "1.66.1"
MANIFEST["scripts"] = {
    "start": "vite",
    "build": "vite build",
    "stage": "vite build --mode staging",
    "preview": "vite preview",
    "e2e": "playwright test",
}
AT_THE_TOP = {
    "server/app.py": "# Serves production/\n",
    ".github/workflows/web.yml": WORKFLOW,
    ".github/CODEOWNERS": "/web/shop/src/Login.vue @accounts\n",
}
APP = {
    "package.json": MANIFEST,
    "index.html": (EXAMPLE / "index.html").read_text(),
    "vite.config.js": CONFIG,
    ".env": "VITE_TOWN=York\nDEPLOY_HOST=shop.example\n",
    ".env.staging": "VITE_TOWN=Leeds\n",
    ".env.demo": "VITE_MOCK=true\n",
    "public/sw.js": CACHING_WORKER,
    "src/mock.js": "window.orders = ['A made-up order']\n",
    "src/store.js": "export const greeting = 'Good day'\n",
    ".gitignore": "node_modules\r\nbuild/\r\ntest-results/\r\n",
    "README.md": "# The shop, in Vue\n",
    "v2r.yaml": "acceptance: {explore: 0}\n",
    "src/main.js": MAIN,
    "src/App.vue": '<template><div id="app"><router-view /></div></template>',
    "src/router.js": ROUTER,
    "src/Login.vue": LOGIN,
    "src/Account.vue": ACCOUNT,
    "playwright.config.js": SUITE_CONFIG,
    "e2e/shop.spec.js": SUITE,
}
NEW_PAGES = {"news": "<h1>News</h1>", "offers": "<h1>{window.offers.first}</h1>"}
WORK = {
    "src/store.js": "export { greeting } from './hooks/useX';\n",
    "src/hooks/useX.js": "export const greeting = 'Good evening';\n",
    **{f"src/{name}.jsx": f"export default () => {body};\n" for name, body in NEW_PAGES.items()},
}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipping")
    files = {f"web/shop/{path}": content for path, content in APP.items()}
    top = commit(folder / "我的 repo", files | AT_THE_TOP)
    user = User(folder / "home")
    run = user.json("migrate", top / "web/shop", status=1)
    builds = {app: shutil.copytree(run[f"{app}_dist"], folder / app) for app in ("vue", "react")}
    found = SimpleNamespace(folder=folder, top=top, app=top / "web/shop", user=user, run=run)
    return SimpleNamespace(**vars(found), **builds, refusal=user.refusal("finalize"))


def edit_the_branch(shop, edits):
    """`edits` has, by path in the app, a text or what makes one from the present text."""
    git(shop.top, "worktree", "add", folder := shop.folder / "edit", BRANCH)
    paths = {f"web/shop/{path}": edit for path, edit in edits.items()}
    texts = {p: e((folder / p).read_text()) if callable(e) else e for p, e in paths.items()}
    commit(folder, texts)
    git(shop.top, "worktree", "remove", folder)


@pytest.fixture(scope="module")
def rolled_out(shop):
    return shop.user.json("rollout", "--out", shop.folder / "site")


@pytest.fixture(scope="module")
def dry_run(shop):
    edit_the_branch(shop, {"react/src/Login.jsx": lambda code: code.replace("Log in", "Sign in")})
    result = shop.user.json("finalize", "--dry-run", status=1)
    assert git(shop.top, "rev-parse", f"{BRANCH}^") == shop.run["commit"]
    git(shop.top, "branch", "--force", BRANCH, shop.run["commit"])
    return result


@pytest.fixture(scope="module")
def cut(shop, rolled_out, dry_run):
    shop.user.json("review", "accept", "/account/:tab?", "--reason", "Looked at by hand")
    git(shop.folder, "init", "--bare", "remote")
    git(shop.top, "remote", "add", "origin", shop.folder / "remote")
    return shop.user.json("finalize", "--push")


@pytest.fixture(scope="module")
def clone(shop, cut):
    """The team has edited its runtime, which was an older one, and has merged the update."""
    git(shop.folder, "clone", "--branch", BRANCH, "remote", top := shop.folder / "clone")
    app = top / "web/shop"
    at_once = shop.user.json("update", app)
    as_from_an_older_v2r(app, {"v2r/router/Router.ts": lambda code: f"{code}throw Error('Old');\n"})
    router = app / "v2r/router/Router.ts"
    router.write_text(f"// Ours\n{router.read_text()}")
    commit(top, {})
    update = shop.user.json("update", app)
    git(top, "merge", "--ff-only", update["branch"])
    for command in ("npm ci --prefer-offline --no-audit", "npm run build", "npm run stage"):
        subprocess.run(command.split(), cwd=app, check=True, capture_output=True)
    return SimpleNamespace(top=top, app=app, at_once=at_once, update=update, router=router)


@pytest.fixture(scope="module")
def undone(shop, cut, clone):
    said = [shop.user.refusal("finalize")]
    said += [shop.user.refusal("migrate", each) for each in (shop.app, clone.app)]
    commit(shop.top, {"web/shop/src/Login.vue": LOGIN.replace("Welcome", "Hello")})
    said.append(shop.user.refusal("migrate", shop.app))
    assert git(shop.top, "rev-parse", BRANCH) == cut["commit"]
    commit_after = shop.user.json("finalize", "--undo")["commit"]
    return SimpleNamespace(said=[*said, shop.user.refusal("finalize")], commit=commit_after)


@pytest.fixture(scope="module")
def again(shop, cut, undone):
    """After the cut-over the team has added two routes, and has broken one of its own tests."""
    git(shop.top, "branch", "--force", BRANCH, cut["commit"])
    edit_the_branch(shop, WORK | {"src/router.js": with_new_routes})
    shop.user.json("finalize", "--undo")
    return shop.user.json("migrate", shop.app, status=1)


def with_new_routes(router):
    routes = (f"{{ path: '/{name}', component: () => import('./{name}') }}," for name in NEW_PAGES)
    return router.replace("routes: [", "routes: [" + "".join(routes))


@pytest.fixture(scope="module")
def browser():
    executable = find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture(scope="module")
def visitor(browser, tmp_path_factory):
    with returning_visitor(browser.browser_type, tmp_path_factory.mktemp("profile")) as person:
        yield person


def holds(folder, text):
    return any(text in script.read_text() for script in Path(folder).rglob("*.js"))


def shows(tab, app, heading):
    expect(tab.locator(f"html[data-served-by={app}] h1")).to_have_text(heading)


def crosses_and_comes_back(tab, home):
    tab.goto(f"{home}account")
    shows(tab, "react", "Welcome to York")
    expect(tab.locator("h1")).to_have_css("color", "rgb(0, 128, 128)")
    assert tab.evaluate("[document.compatMode, document.title]") == ["CSS1Compat", "Tool library"]
    tab.click("#in")
    shows(tab, "vue", "Ada, page 2")
    assert tab.url == f"{home}account/orders?page=2"
    assert tab.evaluate("sessionStorage.opened") == "1", "React must not mount Vue's page"
    tab.click("#home")
    shows(tab, "react", "Welcome to York")
    for move, app, heading in [
        ("back", "vue", "Ada, page 2"),
        ("back", "react", "Welcome to York"),
        ("forward", "vue", "Ada, page 2"),
    ]:
        tab.evaluate(f"setTimeout(() => history.{move}())")
        shows(tab, app, heading)
    entries = tab.evaluate("navigation.currentEntry.index")
    tab.click("#leave")
    shows(tab, "react", "Welcome to York")
    assert tab.evaluate("navigation.currentEntry.index") == entries


def test_from_migration_to_update_without_force_their_suite_passes(shop, rolled_out, cut, clone):
    assert (shop.run["suite"]["passed"], shop.run["suite"]["broken"]) == (2, [])
    assert (rolled_out["react"], rolled_out["vue"]) == (["/"], ["/account/:tab?"])
    assert (cut["to_do"], cut["needs_vue"]) == ([], [])
    assert (clone.update["merged"], clone.update["to_do"]) == (["v2r/router/Router.ts"], [])
    assert clone.router.read_text().startswith("// Ours") and "Old" not in clone.router.read_text()
    with socket.create_server(("127.0.0.1", 0)) as free:
        given = {"PORT": str(free.getsockname()[1]), "CHROMIUM": str(find_browser())}
    options = {"env": os.environ | given, "capture_output": True, "text": True}
    suite = subprocess.run(["npm", "run", "e2e"], cwd=clone.app, **options)
    assert (suite.returncode, "2 passed" in suite.stdout) == (0, True), suite.stdout + suite.stderr


def test_the_combined_build_crosses_from_react_to_vue_and_back(shop, rolled_out, browser, tmp_path):
    site = shutil.copytree(rolled_out["dist"], tmp_path / "site")
    with serve(open_site(site)) as origin, browser.new_page() as tab:
        crosses_and_comes_back(tab, f"{origin}/shop/")

        listed = site / Path(rolled_out["switch_back_list"]).name
        listed.write_text(listed.read_text().replace('// "/"', '"/"'))
        tab.reload()
        shows(tab, "vue", "Welcome to York")
        listed.write_text("window.backToVue = [oops")
        tab.reload()
        shows(tab, "vue", "Welcome to York")
    assert "no combined build" in shop.user.refusal("rollout", "--out", shop.app)


def test_it_is_built_for_production_although_the_run_compared_mock_data(shop, rolled_out):
    assert holds(shop.vue, "made-up") and holds(shop.react, "made-up")
    assert holds(rolled_out["dist"], "Good day") and not holds(rolled_out["dist"], "made-up")


def test_a_visitor_with_the_old_service_worker_gets_each_new_site(shop, rolled_out, clone, visitor):
    assert "sw.js no longer serves" in rolled_out["notes"][-1]
    visitor.gets_the_worker_of(shop.vue, "/shop/")
    shows(visitor.comes_back_to(Path(rolled_out["dist"]), "/shop/"), "react", "Welcome to York")
    tab = visitor.comes_back_to(clone.top / "server/production", "/shop/")
    expect(tab.locator("html:not([data-served-by]) h1")).to_have_text("Welcome to York")
    assert not tab.evaluate("[...document.querySelectorAll('*')].some((each) => each.__vue__)")


def test_it_does_so_in_hash_mode_too(shop, browser, tmp_path):
    builds = [
        shutil.copytree(dist / "shop", tmp_path / dist.name) for dist in (shop.vue, shop.react)
    ]
    for script in tmp_path.rglob("*.js"):
        script.write_text(re.sub(r"mode:.history.,", "mode:'hash',", script.read_text()))
    plan = Records(shop.folder / "home").load(shop.run["run"]).plan
    site = combine(*builds, plan.model_copy(update={"mode": "hash"}), ["/"])
    for path, content in site.files.items():
        (builds[0] / path).write_bytes(
            content.read_bytes() if isinstance(content, Path) else content
        )
    with serve(open_site(builds[0])) as origin, browser.new_page() as tab:
        crosses_and_comes_back(tab, f"{origin}/shop/#/")


def test_finalize_refuses_while_a_page_is_open_and_names_the_ways_out(shop):
    for words in ("/account/:tab? is open: unverified", "v2r review accept", "--allow open-pages"):
        assert words in shop.refusal
    assert "--force" not in shop.refusal


def test_a_dry_run_judges_the_build_that_would_ship(dry_run):
    said = "\n".join(dry_run["to_do"])
    assert "has changed since it was judged (web/shop/react/src/Login.jsx)" in said
    assert re.search("does worse than in react/. /: .*Sign in", said)


def test_a_module_package_ships_as_it_was_judged(cut, clone):
    assert json.loads((clone.app / "package.json").read_text())["type"] == "module"
    assert not any("compared again" in note for note in cut["notes"])


def test_the_ci_files_are_mended(clone):
    workflow = WORKFLOW.replace(".vue", ".jsx").replace("16", "22")
    assert (clone.top / ".github/workflows/web.yml").read_text() == workflow
    assert (clone.top / ".github/CODEOWNERS").read_text() == "/web/shop/src/Login.jsx @accounts\n"


def test_an_update_by_the_v2r_that_made_the_cut_over_changes_nothing(clone):
    assert clone.at_once["commit"] is None


def test_a_plain_clone_builds_with_the_old_commands_and_matches(shop, clone, tmp_path):
    tracked = git(clone.top, "ls-files")
    assert ".vue" not in tracked and "/react/" not in tracked
    assert git(clone.top, "status", "--porcelain", "web") == ""
    staging = clone.top / "server/staging"
    assert 'src="/next/assets/' in (staging / "index.html").read_text()
    assert holds(staging, "Leeds")
    assert not holds(clone.top / "server", "made-up")
    assert "DEPLOY_HOST=shop.example" in (clone.app / ".env").read_text()

    built = shutil.copytree(clone.top / "server/production", tmp_path / "production")
    make_servable(built, "/shop/")
    scenarios = tmp_path / "scenarios.json"
    scenarios.write_text('{"/shop/": [{"click": "#in"}, {"click": "#home"}]}')
    judge = [sys.executable, JUDGE, scenarios, shop.vue, built]
    assert "1 of 1 routes match" in subprocess.run(judge, capture_output=True, text=True).stdout


def test_history_leads_back_to_the_vue_file(shop, clone):
    log = git(clone.top, "log", "--follow", "--format=%s", "--", "web/shop/src/Login.jsx")
    assert log.splitlines() == [
        "Put the React app in the Vue app's place",
        "Give the Vue files their React names",
        "Work",
    ]
    assert (clone.app / "README.md").read_text() == APP["README.md"]
    assert git(shop.top, "status", "--porcelain") == ""
    assert git(shop.top, "branch", "--show-current") == "main"


def test_migrate_leaves_a_cut_over_alone_until_it_is_undone(shop, cut, undone):
    reasons = ["cut over already", "waits to be merged", "Nothing is left to migrate"]
    for reason, said in zip([*reasons, *["lacks 1 later commits"] * 2], undone.said, strict=True):
        assert reason in said
    assert "--allow behind" in undone.said[-1]
    assert git(shop.top, "diff", shop.run["commit"], undone.commit) == ""
    assert git(shop.top, "rev-parse", f"{undone.commit}~2") == cut["commit"]


def test_a_test_of_the_teams_that_fails_on_react_alone_holds_its_page_up(again):
    [broken] = again["suite"]["broken"]
    assert (again["suite"]["passed"], broken["title"], broken["urls"]) == (1, "greets", ["/shop/"])
    home, account = again["pages"]
    assert home["status"] == "needs_review" and "e2e/shop.spec.js:8" in home["reason"]
    assert account["status"] == "unverified", "the acceptance was for other code"


def test_routes_that_only_react_has_are_opened_listed_and_served(shop, again, browser, tmp_path):
    news, offers = again["added_routes"]
    assert (news["route"], news["errors"], offers["route"]) == ("/news", [], "/offers")
    assert "reading 'first'" in offers["errors"][0]
    assert "Only in React: /news, /offers" in Path(again["report"]).read_text()
    builds = (
        "--vue",
        Path(again["vue_dist"], "shop"),
        "--react",
        Path(again["react_dist"], "shop"),
    )
    result = shop.user.json("rollout", "--out", tmp_path, *builds)
    assert result["react"] == ["/news", "/offers"] and "/offers, and it fails" in result["notes"][0]
    with serve(open_site(tmp_path)) as origin, browser.new_page() as tab:
        tab.goto(f"{origin}/shop/news")
        shows(tab, "react", "News")


def test_work_done_after_a_cut_over_outlasts_undo_migrate_and_finalize(shop, again):
    edit_the_branch(shop, {"react/src/main.jsx": lambda code: f"{code}window.release = 2;\n"})
    waivers = ("--allow", "open-pages", "--allow", "errors")
    assert "pass --allow unjudged." in shop.user.refusal("finalize", *waivers)
    result = shop.user.json("finalize", *waivers, "--allow", "unjudged", status=1)
    assert "compared again. None does worse" in result["notes"][0]
    assert {e: git(shop.top, "show", f"{BRANCH}:web/shop/{e}") + "\n" for e in WORK} == WORK
    assert "Hello" in git(shop.top, "show", f"{BRANCH}:web/shop/src/Login.jsx")
