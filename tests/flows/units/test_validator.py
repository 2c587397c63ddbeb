from tests.migrators.project.apps import app
from v2r.flows.migration.units.validator import shown_by
from v2r.migrators.planner import plan_project

FILES = {
    "src/main.js": """import Vue from 'vue'
import Router from 'vue-router'
import './menu'
const routes = [{ path: '/', component: () => import('./views/Seats.vue') }]
new Vue({ router: new Router({ routes }) })""",
    "src/menu.js": "export const view = (name) => () => import(`./views/${name}.vue`)",
    "src/views/Seats.vue": "<script>import '../Seat.vue'</script>",
    "src/views/Fares.vue": "",
    "src/Seat.vue": "",
}


def test_a_difference_is_not_looked_for_in_the_views_that_a_menu_could_load(tmp_path):
    project = app(tmp_path, FILES)
    [page] = plan_project(project).pages
    assert "src/views/Fares.vue" in page.uses
    assert {*shown_by(page, project)} == {*FILES} - {"src/views/Fares.vue"}
