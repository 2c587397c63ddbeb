"""An app of Quasar's CLI names neither Vue nor an entry."""

from tests.driving import write
from v2r.migrators.compiler import compile_project
from v2r.migrators.planner import plan_project
from v2r.migrators.project import AutoImport, load_app
from v2r.specs.build_record import BuildRecord

FILES = {
    "package.json": {"productName": "Ferry", "dependencies": {"quasar": "^1.0.0"}},
    "quasar.conf.js": """module.exports = (ctx) => ({
  boot: ['api', { path: 'fonts', server: false }],
  build: {
    vueRouterMode: ctx.prod ? 'history' : 'hash',
    extendWebpack(config) { config.resolve.alias['@'] = __dirname + '/src' },
  },
})""",
    "src/index.template.html": "<title><%= productName %></title>",
    "src/boot/api.js": "",
    "src/boot/fonts.js": "",
    "src/App.vue": "<template><router-view /></template>",
    "src/pages/Seats.vue": "<template><q-btn v-close-popup /></template>",
    "src/router/index.js": """import Router from 'vue-router'
export default function () {
  const routes = [{ path: '/seats', component: () => import('pages/Seats.vue') }]
  return new Router({ mode: process.env.VUE_ROUTER_MODE, routes })
}""",
}


def test_it_is_planned_before_its_build_has_written_the_entry(tmp_path):
    project = load_app(write(tmp_path, FILES))
    plan = plan_project(project)
    assert [(page.url, page.components) for page in plan.pages] == [
        ("/seats", ["src/pages/Seats.vue"])
    ]
    assert {"src/boot/api.js", "src/boot/fonts.js"} <= {*project.entries}
    assert project.resolve("@/App", "src/boot/api.js") == "src/App.vue"
    assert project.build.pages[0].variables["productName"] == "Ferry"


def test_a_template_gets_what_the_loader_imported(tmp_path):
    page, request = "src/pages/Seats.vue", "quasar/src/directives/ClosePopup.js"
    record = BuildRecord(bundler="webpack", imports={page: {request: f"node_modules/{request}"}})
    project = load_app(write(tmp_path, FILES), record=record)
    assert project.auto_component("q-btn", page) == AutoImport("quasar", "QBtn")
    assert project.auto_directive("close-popup", page) == AutoImport(request)
    assert project.auto_directive("close-popup", "src/App.vue") is None


def test_the_plugin_comes_from_the_module_that_the_build_took_it_from(tmp_path):
    boot = "import { Notify, Quasar } from 'quasar'\nconsole.log(Notify, Quasar)"
    project = load_app(write(tmp_path, FILES | {"src/boot/api.js": boot}))
    code = compile_project(project)["src/boot/api.js"].files["src/boot/api.jsx"]
    assert "import Quasar from 'quasar/src/vue-plugin.js'" in code
    assert "import { Notify } from 'quasar'" in code
