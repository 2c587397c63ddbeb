import random
from pathlib import Path

from tests.migrators.project.apps import app
from v2r.migrators.planner import page_at, plan_project
from v2r.migrators.planner.ordering import in_dependency_order, reachable
from v2r.migrators.project import load_project
from v2r.specs.build_record import BuildRecord
from v2r.specs.plan import Plan


def component(*imports: str) -> str:
    return "<script>\n" + "".join(f"import '{each}'\n" for each in imports) + "</script>"


def plan_of(root: Path, routes: str, files: dict[str, str], live: tuple[str, ...] = ()) -> Plan:
    views = {f"src/views/{name}.vue": "" for name in ("A", "B", "C", "Frame")}
    router = f"""import Router from 'vue-router'
import Frame from '@/views/Frame'
const view = (name) => () => import(`@/views/${{name}}.vue`)
{routes}"""
    main = "import Vue from 'vue'\nimport router from './router'\nnew Vue({ router })"
    project = app(root, {"src/main.js": main, "src/router.js": router} | views | files)
    plan = plan_project(project, live)
    groups = [plan.shell, plan.unreachable, *(each.files for each in [*plan.shared, *plan.pages])]
    assert sorted(path for group in groups for path in group) == project.sources
    return plan


def test_pages_are_the_routes_that_can_be_the_last_match(tmp_path: Path) -> None:
    routes = """export default new Router({ routes: [
      { path: '*', component: view('C') },
      { path: '/', redirect: '/shelf' },
      { path: '/shelf', component: Frame, children: [{ path: '', component: view('A') }] },
      { path: '/books', component: Frame, children: [
        { path: ':id(\\\\d+)', alias: '/b/:id', component: view('B') },
        { path: 'https://example.com' },
      ] },
      { path: '/edit/:id?', components: { default: view('A'), side: view('B') } },
      { path: '/edit/new', component: view('C') },
      { path: '/loans/:id', component: view('C') },
    ] })"""
    link = '<template><router-link to="/books/7" /></template>'
    plan = plan_of(tmp_path, routes, {"src/views/A.vue": link})
    assert [(page.id, page.route, page.url) for page in plan.pages] == [
        ("shelf", "/shelf", "/#/shelf"),
        ("books-id", "/books/:id(\\d+)", "/#/books/7"),
        ("books", "/books", "/#/books"),
        ("edit-id", "/edit/:id?", "/#/edit"),
        ("loans-id", "/loans/:id", None),
        ("any", "*", "/#/no-such-page"),
    ]
    assert plan.pages[0].layouts == ["src/views/Frame.vue"]
    assert plan.pages[3].components == ["src/views/A.vue", "src/views/B.vue"]
    found = [
        page_at(plan, url) for url in ("/#/books/3?tab=2", "/#/b/x", "/#/books/x", "/#/SHELF/")
    ]
    assert [page and page.id for page in found] == ["books-id", "books-id", "any", "shelf"]


def test_every_lazy_form_and_routes_from_other_modules(tmp_path: Path) -> None:
    routes = """import more from './more'
    export default new Router({ mode: 'history', base: '/shop/', routes: [
      { path: '/a', component: (done) => require(['./views/A'], done) },
      { path: '/b', component: (r) => require.ensure([], () => r(require('./views/b')), 'b') },
      ...more,
    ] })"""
    more = (
        "export default ['C'].map((n) => ({ path: `/${n}`, component: require(`./views/${n}`) }))"
    )
    plan = plan_of(tmp_path, routes, {"src/more.js": more})
    assert [(page.url, page.files) for page in plan.pages] == [
        (f"/shop/{path}", [f"src/views/{path.upper()}.vue"]) for path in "abC"
    ]
    assert plan.shell == ["src/main.js", "src/more.js", "src/router.js"]


def test_shared_files_come_in_dependency_order_and_a_cycle_is_one_unit(tmp_path: Path) -> None:
    routes = """export default new Router({ routes: [
      { path: '/a', component: view('A') }, { path: '/b', component: view('B') }] })"""
    files = {
        "src/views/A.vue": component("../Card", "../own"),
        "src/views/B.vue": component("../Card", "element-ui"),
        "src/Card.vue": component("./Tree"),
        "src/Tree.vue": component("./Twig"),
        "src/Twig.vue": component("./Tree"),
        "src/own.js": "",
        "src/forgotten.js": "",
    }
    plan = plan_of(tmp_path, routes, files)
    order = [unit.files for unit in plan.shared if "views" not in unit.files[0]]
    assert order == [["src/Tree.vue", "src/Twig.vue"], ["src/Card.vue"]]
    assert plan.pages[0].files == ["src/own.js", "src/views/A.vue"]
    assert [page.libraries for page in plan.pages] == [[], ["element-ui"]]
    assert plan.unreachable == ["src/forgotten.js"]


def test_routes_added_at_run_time(tmp_path: Path) -> None:
    routes = """export const forAdmins = [{ path: '/admin', component: view('B') }]
    const router = new Router({ routes: [{ path: '/', component: view('A') }, window.extra] })
    router.beforeEach(() => router.addRoutes(forAdmins))
    export default router"""
    plan = plan_of(tmp_path, routes, {}, live=("", "/admin", "/from-server"))
    assert [(page.route, page.added_at_run_time) for page in plan.pages] == [
        ("/", False),
        ("/admin", True),
        ("/from-server", True),
    ]
    assert "src/views/C.vue" in plan.pages[2].uses
    assert [(risk.code, risk.file, risk.line) for risk in plan.risks] == [
        ("route-unknown", "src/router.js", 5)
    ]


def test_a_menu_that_only_names_components_gives_no_pages(tmp_path: Path) -> None:
    routes = """export const menu = [{ path: '/a', children: [{ path: 'b', component: 'b' }] }]
    const router = new Router({ routes: [{ path: '/', component: view('A') }] })
    router.beforeEach(() => router.addRoutes(load(menu)))
    export default router"""
    plan = plan_of(tmp_path, routes, {})
    assert ([page.route for page in plan.pages], plan.risks) == (["/"], [])


def test_ids_differ_where_routes_look_alike(tmp_path: Path) -> None:
    paths = ["/a-b", "/a/b", "/订单", "/用户"]
    records = ", ".join(f"{{ path: '{path}', component: Frame }}" for path in paths)
    plan = plan_of(tmp_path, f"export default new Router({{ routes: [{records}] }})", {})
    assert len({page.id for page in plan.pages if page.id.isascii()}) == len(paths)


def test_without_a_router_each_html_page_is_a_page(tmp_path: Path) -> None:
    files = {
        "vue.config.js": "module.exports = {pages: {index: 'src/main.js', help: 'src/help.js'}}",
        "src/main.js": "import './App'",
        "src/help.js": "import './Help'",
        "src/App.vue": "",
        "src/Help.vue": "",
    }
    plan = plan_project(app(tmp_path, files))
    assert {page.url: page.files for page in plan.pages} == {
        "/": ["src/App.vue"],
        "/help.html": ["src/Help.vue"],
    }


def test_any_graph_is_ordered_with_imports_first() -> None:
    for seed in range(200):
        chance = random.Random(seed)
        names = [f"f{number}" for number in range(chance.randint(2, 14))]
        graph = {name: chance.sample(names, chance.randint(0, 2)) for name in names}
        groups = in_dependency_order(graph)
        place = {name: index for index, group in enumerate(groups) for name in group}
        assert sorted(name for group in groups for name in group) == sorted(names)
        for name in names:
            for other in reachable(graph, [name]):
                is_cycle = name in reachable(graph, [other])
                assert place[other] == place[name] if is_cycle else place[other] < place[name]


def test_a_route_from_a_server_uses_no_file_that_the_build_left_out(tmp_path):
    files = {
        "src/main.js": "const view = (name) => import(`./views/${name}.vue`)",
        "src/views/Beds.vue": "",
        "src/Forgotten.vue": "<script>import './gone'</script>",
    }
    app(tmp_path, files)
    project = load_project(tmp_path, record=BuildRecord(bundler="webpack"))
    [page] = plan_project(project, ["/beds"]).pages
    assert page.uses == ["src/main.js", "src/views/Beds.vue"]
