"""One app in a subfolder, rolled out beside its original and then cut over, in order."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import User, commit
from tests.environments.repositories import git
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
router.beforeEach((to, from, next) => next(to.path === '/' || localStorage.user ? undefined : '/'))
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
SCRIPTS = {"start": "vite", "build": "vite build", "stage": "vite build --mode staging"}
APP = {
    "package.json": json.loads((EXAMPLE / "package.json").read_text()) | {"scripts": SCRIPTS},
    "index.html": (EXAMPLE / "index.html").read_text(),
    "vite.config.js": CONFIG,
    ".env": "VITE_TOWN=York\nDEPLOY_HOST=shop.example\n",
    ".env.staging": "VITE_TOWN=Leeds\n",
    ".env.demo": "VITE_MOCK=true\n",
    "public/sw.js": CACHING_WORKER,
    "src/mock.js": "window.orders = ['A made-up order']\n",
    "src/store.js": "export const greeting = 'Good day'\n",
    ".gitignore": "node_modules\r\nbuild/\r\n",
    "README.md": "# The shop, in Vue\n",
    "v2r.yaml": "acceptance: {explore: 0}\n",
    "src/main.js": MAIN,
    "src/App.vue": '<template><div id="app"><router-view /></div></template>',
    "src/router.js": ROUTER,
    "src/Login.vue": LOGIN,
    "src/Account.vue": ACCOUNT,
}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipping")
    files = {f"web/shop/{path}": content for path, content in APP.items()}
    top = commit(folder / "我的 repo", files | {"server/app.py": "# Serves production/\n"})
    user = User(folder / "home")
    run = user.json("migrate", top / "web/shop", status=1)
    return SimpleNamespace(folder=folder, top=top, app=top / "web/shop", user=user, run=run)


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


def test_the_combined_build_crosses_from_react_to_vue_and_back(shop, browser):
    out = shop.folder / "site"
    result = shop.user.json("rollout", "--out", out)
    assert (result["react"], result["vue"]) == (["/"], ["/account/:tab?"])
    with serve(open_site(out)) as origin, browser.new_page() as tab:
        crosses_and_comes_back(tab, f"{origin}/shop/")

        listed = Path(result["switch_back_list"])
        listed.write_text(listed.read_text().replace('// "/"', '"/"'))
        shop.user.json("rollout", "--out", out)
        tab.reload()
        shows(tab, "vue", "Welcome to York")
        listed.write_text("window.backToVue = [oops")
        tab.reload()
        shows(tab, "vue", "Welcome to York")
    assert "no combined build" in shop.user.refusal("rollout", "--out", shop.app)


def test_it_is_built_for_production_although_the_run_compared_mock_data(shop):
    assert holds(shop.run["vue_dist"], "made-up") and holds(shop.run["react_dist"], "made-up")
    assert holds(shop.folder / "site", "Good day") and not holds(shop.folder / "site", "made-up")


def test_a_visitor_with_the_old_service_worker_gets_the_combined_build(shop, visitor):
    site = shop.folder / "second site"
    assert "sw.js no longer serves" in shop.user.json("rollout", "--out", site)["notes"][-1]
    visitor.gets_the_worker_of(Path(shop.run["vue_dist"]), "/shop/")
    shows(visitor.comes_back_to(site, "/shop/"), "react", "Welcome to York")


def test_it_does_so_in_hash_mode_too(shop, browser, tmp_path):
    builds = [
        shutil.copytree(Path(shop.run[dist], "shop"), tmp_path / dist)
        for dist in ("vue_dist", "react_dist")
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


def test_finalize_refuses_while_a_page_is_open(shop):
    assert "/account/:tab? is open: unverified" in shop.user.refusal("finalize")
    assert git(shop.top, "rev-parse", BRANCH) == shop.run["commit"]


def test_a_dry_run_names_code_that_was_not_judged(shop):
    edited = shop.folder / "edit"
    git(shop.top, "worktree", "add", edited, BRANCH)
    login = edited / "web/shop/react/src/Login.jsx"
    login.write_text(login.read_text().replace("Log in", "Sign in"))
    commit(edited, {})
    said = "\n".join(shop.user.json("finalize", "--dry-run", status=1)["to_do"])
    assert git(edited, "log", "-1", "--format=%s") == "Work"
    git(edited, "reset", "--hard", shop.run["commit"])
    git(shop.top, "worktree", "remove", edited)
    assert "has changed since it was judged" in said
    assert "builds to other files than were judged" in said


@pytest.fixture(scope="module")
def clone(shop):
    shop.user.json("review", "accept", "/account/:tab?", "--reason", "Looked at by hand")
    git(shop.folder, "init", "--bare", "remote")
    git(shop.top, "remote", "add", "origin", shop.folder / "remote")
    result = shop.user.json("finalize", "--push")
    assert (result["to_do"], result["needs_vue"]) == ([], [])
    git(shop.folder, "clone", "--branch", BRANCH, "remote", "clone")
    return shop.folder / "clone"


def test_a_plain_clone_builds_with_the_old_commands_and_matches(shop, clone, visitor):
    app = clone / "web/shop"
    assert not [*clone.rglob("*.vue"), *clone.rglob("react")]
    for command in ("npm ci --prefer-offline --no-audit", "npm run build", "npm run stage"):
        subprocess.run(command.split(), cwd=app, check=True, capture_output=True)
    assert git(clone, "status", "--porcelain", "web") == ""
    staging = clone / "server/staging"
    assert 'src="/next/assets/' in (staging / "index.html").read_text()
    assert holds(staging, "Leeds")
    assert not holds(clone / "server", "made-up")
    assert "DEPLOY_HOST=shop.example" in (app / ".env").read_text()

    tab = visitor.comes_back_to(clone / "server/production", "/shop/")
    expect(tab.locator("html:not([data-served-by]) h1")).to_have_text("Welcome to York")
    assert not tab.evaluate("[...document.querySelectorAll('*')].some((each) => each.__vue__)")

    make_servable(clone / "server/production", "/shop/")
    scenarios = shop.folder / "scenarios.json"
    scenarios.write_text('{"/shop/": [{"click": "#in"}, {"click": "#home"}]}')
    judge = [sys.executable, JUDGE, scenarios, shop.run["vue_dist"], clone / "server/production"]
    assert "1 of 1 routes match" in subprocess.run(judge, capture_output=True, text=True).stdout


def test_history_leads_back_to_the_vue_file(shop, clone):
    log = git(clone, "log", "--follow", "--format=%s", "--", "web/shop/src/Login.jsx")
    assert log.splitlines() == [
        "Put the React app in the Vue app's place",
        "Give the Vue files their React names",
        "Work",
    ]
    assert (clone / "web/shop/README.md").read_text() == APP["README.md"]
    assert git(shop.top, "status", "--porcelain") == ""
    assert git(shop.top, "branch", "--show-current") == "main"


def test_migrate_leaves_a_cut_over_alone_until_it_is_undone(shop, clone):
    tip = git(shop.top, "rev-parse", BRANCH)
    assert "cut over already" in shop.user.refusal("finalize")
    assert "waits to be merged" in shop.user.refusal("migrate", shop.app)
    assert "Nothing is left to migrate" in shop.user.refusal("migrate", clone / "web/shop")
    commit(shop.app.parents[1], {"web/shop/src/Login.vue": LOGIN.replace("Welcome", "Hello")})
    assert "lacks 1 later commits" in shop.user.refusal("migrate", shop.app)
    assert git(shop.top, "rev-parse", BRANCH) == tip

    shop.user.json("finalize", "--undo")
    assert git(shop.top, "diff", shop.run["commit"], BRANCH) == ""
    assert git(shop.top, "rev-parse", f"{BRANCH}~2") == tip
    assert "lacks 1 later commits" in shop.user.refusal("finalize")


def test_work_done_after_a_cut_over_outlasts_undo_migrate_and_finalize(shop, clone):
    edited = shop.folder / "edit"
    git(shop.top, "branch", "--force", BRANCH, git(clone, "rev-parse", "HEAD"))
    git(shop.top, "worktree", "add", edited, BRANCH)
    work = {
        "web/shop/src/store.js": "export { greeting } from './hooks/useX';\n",
        "web/shop/src/hooks/useX.js": "export const greeting = 'Good evening';\n",
    }
    commit(edited, work)
    git(shop.top, "worktree", "remove", edited)
    shop.user.json("finalize", "--undo")
    again = shop.user.json("migrate", shop.app, status=1)
    statuses = [page["status"] for page in again["pages"]]
    assert statuses == ["verified", "unverified"], "the acceptance was for other code"
    shop.user.json("finalize", "--force", status=1)
    assert {path: git(shop.top, "show", f"{BRANCH}:{path}") + "\n" for path in work} == work
    assert "Hello" in git(shop.top, "show", f"{BRANCH}:web/shop/src/Login.jsx")
