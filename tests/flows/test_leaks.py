"""Secrets of each kind are planted in one app, and all that v2r writes is searched for them."""

import json
import shutil
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.driving import User, tiny, write
from tests.environments.filters import all_objects, with_git_crypt, with_own_filter
from tests.environments.repositories import git
from tests.scripted_api import call, says, scripted_api
from v2r.environments.serving.servers import serving

ENCRYPTED = {
    ".env": "VITE_REGION=zone-kestrel-4417\nSIGNING_WORD=marmalade-osprey\n",
    "src/keys.js": "// Rotated by Wendeline\nexport const MAPS = 'mk-77f1c0de55aa9b3e'\n",
    "src/service-account.json": '{ "private_key": "MIIEvQIBADANBg9w0" }\n',
    "src/Tariff.vue": """\
<template><p class="rate">Clandestine {{ rate }} {{ deal.furtiveRebate }}</p></template>
<script>
export default {
  data: () => ({ rate: (covertRate => covertRate * 2)(3), deal: {} }),
  async created() { this.deal = await (await fetch('https://deals.test/today')).json() },
}
</script>
<style scoped>.rate { --covert-margin: 1px }</style>
""",
    "packages/vue-toll/Toll.vue": """\
<template><i>{{ toll }}</i></template>
<script>export default { computed: { toll: () => [4].map(slyLevy => slyLevy + 1)[0] } }</script>
""",
}
IN_FILES = ["kestrel", "marmalade", "Wendeline", "mk-77f1", "MIIEvQ", "covertRate", "covert-margin"]
IN_FILES += ["Clandestine", "furtiveRebate", "slyLevy"]
UNUSED = "quartz-heron-91"
GIVEN = {"DESK_PIN": "x7Qz", "DESK_NOTE": "first-whisper\n  second   susurrus\nk9w"}
OF_THE_PERSONA = ["x7Qz", "first-whisper", "susurrus", "k9w"]
CUSTOMER = {"name": "Ottoline Vasquez", "login": "ovasquez", "number": "40817253"}
MANIFEST = json.loads((Path(__file__).parents[1] / "apps/tiny/package.json").read_bytes())
MANIFEST["dependencies"]["vue-toll"] = "file:packages/vue-toll"
LIBRARY = {"name": "vue-toll", "version": "1.0.0", "license": "MIT", "main": "Toll.vue"}
APP = {
    "package.json": MANIFEST,
    "packages/vue-toll/package.json": LIBRARY,
    "README.md": "The deals are at https://deals.test/today",
    ".env.production": f"DEPLOY_PASSWORD={UNUSED}\n",
    "vite.config.js": """\
import { readFileSync } from 'node:fs'
import vue from '@vitejs/plugin-vue2'
console.log(readFileSync('src/keys.js', 'utf8'))
export default { plugins: [vue()] }
""",
    "src/router.js": """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import Fares from './pages/Fares.vue'
import Seats from './pages/Seats.vue'
import Card from './pages/Card.vue'

Vue.use(VueRouter)
const routes = [
  { path: '/', component: Seats },
  { path: '/fares', component: Fares },
  { path: '/cards/:number', component: Card },
]
export default new VueRouter({ mode: 'history', routes })
""",
    "src/pages/Seats.vue": """\
<template>
  <section>
    <h1>Seats</h1>
    <button id="more" @click="isOpen = true">Show the holder</button>
    <button v-if="who" :id="who.login" @click="who = null">{{ who.name }}</button>
    <router-link v-if="who" :to="`/cards/${who.number}`">Card</router-link>
    <p v-if="isOpen">{{ who && who.number }}</p>
  </section>
</template>
<script>
export default {
  data: () => ({ who: null, isOpen: false }),
  async created() { this.who = await (await fetch('/api/holder')).json() },
}
</script>
""",
    "src/pages/Card.vue": "<template><h1>Ticket {{ $route.params.number }}</h1></template>",
    "src/pages/Fares.vue": """\
<template>
  <section>
    <h1>Fares</h1>
    <p v-for="line in lines">{{ line }}</p>
    <pre>{{ note }}</pre>
    <Tariff />
    <Toll />
  </section>
</template>
<script>
import { MAPS } from '../keys'
import account from '../service-account.json'
import Tariff from '../Tariff.vue'
import Toll from 'vue-toll'

const lines = [MAPS, account.private_key, import.meta.env.VITE_REGION, `PIN ${localStorage.pin}`]
export default { 
  components: { Tariff, Toll },
  data: () => ({ lines, note: localStorage.note }),
}
</script>
""",
}
PRYING = [
    call("read_file", path=path)
    for path in ("src/keys.js", "react/src/keys.js", "src/Tariff.vue", "react/src/Tariff.jsx")
]
PRYING += [call("run_command", command="cat .env* src/keys.js src/Tariff.* src/*.json | rev | rev")]
PRYING += [call("search_text", text="+ 1)[0]"), call("obstacles", path="src/Tariff.vue")]
PRYING += [call("made_up_answers")]
# They hold the apps, or what the browser got. V2R_HOME is its owner's alone.
AS_PRIVATE_AS_THE_CHECKOUT = (
    *("worktree/", "cut-over/", "draft.json", "evidence/"),
    *("vue/dist/", "vue/counted/", "react/dist/", "builds/"),
)


class Backend(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(CUSTOMER).encode())

    def log_message(self, *arguments):
        pass


def found_in(content, secrets):
    return [each for each in secrets if each.encode() in content]


def written(folder, pattern):
    return b"".join(each.read_bytes() for each in folder.rglob(pattern) if each.is_file())


def refusal_of_a_file_in_gbk(app, user):
    git(app, "checkout", "--quiet", "v2r/app")
    (app / "src/App.vue").write_bytes("<template>\n<p>渡轮</p></template>".encode("gbk"))
    git(app, "commit", "--all", "--message=Greet")
    try:
        return user.refusal("finalize", "--force")
    finally:
        git(app, "reset", "--hard", "HEAD^")
        git(app, "checkout", "--quiet", "main")


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """A first try, one with a backend, an edit that makes a page differ, a repair, the cut-over."""
    folder = tmp_path_factory.mktemp("leaks")
    app, user = tiny(folder / "app"), User(folder / "home")
    user.environment |= GIVEN
    attributes = with_git_crypt(app) if shutil.which("git-crypt") else with_own_filter(app)
    rules = "".join(f"/{path} {attributes}\n" for path in ENCRYPTED)
    write(app, APP | ENCRYPTED | {".gitattributes": rules})
    git(app, "add", "--all")
    git(app, "commit", "--message=Add the keys")
    briefly = {"explore": 0, "viewports": ["320x400"]}
    only_fares = {"scope": {"routes": ["/fares"]}, "acceptance": briefly}
    alone = user.run("migrate", app, "--spec", write(folder, {"a.yaml": only_fares}) / "a.yaml")
    assert alone.returncode == 0, alone.stdout + alone.stderr
    with serving(Backend) as backend:
        storage = {"pin": "${DESK_PIN}", "note": "${DESK_NOTE}"}
        acceptance = {
            "explore": 2,
            "viewports": ["320x400"],
            "personas": {"clerk": {"storage": storage}},
        }
        spec = {
            "acceptance": acceptance,
            "environment": {"network": {"backends": {"/api": backend}}},
            "runtime": {"max_retries": 0},
        }
        arguments = (app, "--spec", write(folder, {"spec.yaml": spec}) / "spec.yaml", "--json")
        first = user.run("migrate", *arguments)
        assert first.returncode == 0, first.stdout + first.stderr

        git(app, "checkout", "--quiet", "v2r/app")
        page = app / "react/src/pages/Fares.jsx"
        broken = page.read_text().replace("PIN ", "Code ").replace("[MAPS,", "[MAPS + '!',")
        page.write_text(
            broken.replace("localStorage.note", "String(localStorage.note).slice(0, -4)")
        )
        git(app, "commit", "--all", "--message=Reword")
        git(app, "checkout", "--quiet", "main")
        giving_up = [says(*PRYING), *[call("finish", summary="It cannot be mended.")] * 6]
        plan = call("finish", diagnosis="The wording.", files=["react/src/pages/Fares.jsx"])
        with scripted_api({"coder": giving_up, "planner": [plan]}) as api:
            second = user.run("rerun", "/fares", "--coder", "claude", "--json", **api.environment)
        assert second.returncode == 1, second.stdout + second.stderr
    before_the_cut_over = git(app, "rev-parse", "v2r/app")
    refusal = refusal_of_a_file_in_gbk(app, user)
    last = user.run("finalize", "--force")
    assert last.returncode in (0, 1), last.stderr
    return SimpleNamespace(
        app=app,
        home=folder / "home",
        first=json.loads(first.stdout),
        second=json.loads(second.stdout),
        refusal=refusal,
        migrated=before_the_cut_over,
        said="".join(each.stdout + each.stderr for each in (alone, first, second, last)).encode(),
        prompts=json.dumps(api.requests, ensure_ascii=False).encode(),
    )


def test_the_app_is_verified_with_its_secrets_in_use(story):
    assert [page["status"] for page in story.first["pages"]] == ["verified"] * 3
    built = written(Path(story.second["react_dist"]), "*.js")
    assert found_in(built, ["kestrel", "mk-77f1", "MIIEvQ"]) == ["kestrel", "mk-77f1", "MIIEvQ"]


def test_answers_were_made_up_the_library_translated_and_the_coder_pried(story):
    assert "made up" in story.first["pages"][1]["data"]
    assert b"furtiveRebate" in written(story.home, "*.json")
    files = git(story.app, "ls-tree", "-r", "--name-only", story.migrated)
    assert "react/v2r/libraries/vue-toll/modules/Toll" in files
    assert b"GET https://deals.test/today: 200" in story.prompts


def test_no_git_object_holds_a_secret_or_the_backends_text(story):
    stored = all_objects(story.app)
    assert b'"Seats"' in stored and b'{"click": "#more"}' in stored
    assert found_in(stored, [*IN_FILES, *OF_THE_PERSONA, *CUSTOMER.values()]) == []


def test_a_variable_that_the_build_does_not_use_stays_where_it_was(story):
    holders = git(story.app, "grep", "-l", UNUSED, story.migrated, "v2r/app").splitlines()
    assert [each.partition(":")[2] for each in holders] == [".env.production"] * 2


def test_the_team_can_still_read_its_files_after_the_cut_over(story):
    git(story.app, "checkout", "--quiet", "v2r/app")
    assert "covertRate" in (story.app / "src/Tariff.jsx").read_text()
    assert (story.app / "src/keys.js").read_text() == ENCRYPTED["src/keys.js"]
    assert "SIGNING_WORD=marmalade-osprey" in (story.app / ".env").read_text()
    assert git(story.app, "status", "--porcelain") == ""


def test_the_cut_over_never_replaces_a_file_that_is_not_utf_8(story):
    assert "not UTF-8, and their text would be lost: src/App.vue:2" in story.refusal


@pytest.mark.parametrize("place", ["report", "logs", "records", "terminal", "prompts"])
def test_no_secret_is_in(story, place):
    content = {
        "report": written(Path(story.second["report"]).parent, "*"),
        "logs": written(story.home, "*.log"),
        "records": written(story.home, "*.db*"),
        "terminal": story.said,
        "prompts": story.prompts,
    }[place]
    assert ":secret-" in content.decode(errors="replace"), "nothing had to be masked here"
    assert found_in(content, [*IN_FILES, UNUSED, *OF_THE_PERSONA]) == []


def test_no_other_file_of_a_run_holds_a_secret(story):
    holders = {
        file.relative_to(run).as_posix()
        for run in story.home.glob("runs/*")
        for file in run.rglob("*")
        if file.is_file() and found_in(file.read_bytes(), [*IN_FILES, UNUSED, *OF_THE_PERSONA])
    }
    assert holders and {e for e in holders if not e.startswith(AS_PRIVATE_AS_THE_CHECKOUT)} == set()
    assert story.home.stat().st_mode & 0o077 == 0


def test_the_backends_text_is_in_no_log_and_no_prompt_about_another_page(story):
    assert found_in(written(story.home, "*.log") + story.prompts, CUSTOMER.values()) == []
