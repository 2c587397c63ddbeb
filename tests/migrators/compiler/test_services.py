"""Which of React's libraries an app gets, and the line that is named when it keeps a stand-in.

The samples `plain-*` and the seeds of `navigation` and `stores` compare their behaviour with Vue's.
"""

import re

import pytest

from tests.migrators.compiler.harness.cases import load_sample, write_folder
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_project


def convert(folder, sample, changes=(), stand_ins=None, **options):
    files = {path: each.decode() for path, each in load_sample(sample).files.items()}
    for path, old, new in changes:
        assert old in files.get(f"src/{path}", "")
        files[f"src/{path}"] = files.get(f"src/{path}", "").replace(old, new, 1)
    write_folder(folder, files)
    project = load_project(folder)
    project.stand_ins = stand_ins or {}
    return compile_project(project, **options)


def on_the_runtime(results):
    codes = {path: code for each in results.values() for path, code in each.files.items()}
    return {path for path, code in codes.items() if re.search(r"'@v2r(?!/helpers')", code)}


def obstacles(results):
    [outcome] = results["src/main.js"].services
    return [f"{e.file.removeprefix('src/')}:{e.line}: {e.message}" for e in outcome.obstacles]


def test_an_app_with_plain_routes_has_nothing_of_the_runtime(tmp_path):
    results = convert(tmp_path, "plain-data-router")
    assert (obstacles(results), on_the_runtime(results)) == ([], set())
    assert "createRoot(document.body)" in results["src/main.js"].files["src/main.jsx"]


def test_components_use_react_routers_hooks_below_the_stand_in(tmp_path):
    results = convert(tmp_path, "plain-router-hooks")
    assert on_the_runtime(results) == {"src/main.jsx"}
    assert obstacles(results)[0].startswith("main.js:18: A data router has nothing in place of")


def test_one_model_leaves_the_other_users_of_a_store_plain(tmp_path):
    results = convert(tmp_path, "plain-zustand")
    plain = {"src/Tasks.jsx", "src/Session.jsx", "src/api.js"}
    assert "src/Old.jsx" in on_the_runtime(results) and not plain & on_the_runtime(results)
    assert obstacles(results)[0].startswith("store/index.js:18: Vue may not notice")


def test_one_model_leaves_the_translations_to_i18next(tmp_path):
    results = convert(tmp_path, "plain-i18next")
    assert obstacles(results) == [] and "src/Main.vue.jsx" not in on_the_runtime(results)


@pytest.mark.parametrize(
    ("given", "added"), [("localStorage.lang", " || 'en-US'"), ("localStorage.lang || 'de'", "")]
)
def test_an_empty_language_means_what_it_meant_to_vue_i18n(tmp_path, given, added):
    change = ("i18n.js", "locale: 'en'", f"locale: {given}")
    code = convert(tmp_path, "plain-i18next", [change])["src/i18n.js"].files["src/i18n.js"]
    assert f"lng: {given}{added}," in code


ROUTER, STORE, I18N = "plain-data-router", "plain-zustand", "plain-i18next"
OLD, TASKS = "{ path: '/old',", "store/tasks.js"
REFUSED = [
    (ROUTER, "router.js", "mode:", "scrollBehavior() {}, mode:", "router.js:28: .*scrollBehavior"),
    (ROUTER, "router.js", OLD, "{ alias: '/a', path: '/old',", "router.js:24: .*alias"),
    (ROUTER, "router.js", OLD, "{ path: '/books/old',", "router.js:24: An earlier route"),
    (ROUTER, "router.js", "/:id'", "/:id(\\\\d+)'", "router.js:23: .*pattern"),
    (ROUTER, "router.js", "':row'", "'/:row'", "router.js:20: .*start with its parent"),
    (ROUTER, "Main.vue", "'second' }", "2 }", "Main.vue:6: .*may not be text"),
    (ROUTER, "Main.vue", "all: null", "all: [1]", "Main.vue:7: .*more than text"),
    (ROUTER, "Main.vue", "h1 {", "section {", "Main.vue:14: A scoped style"),
    (ROUTER, "Row.vue", ".catch(() => {})", ".then(log)", "Row.vue:23: .*promise"),
    (
        STORE,
        "Old.vue",
        "send(type) {",
        "send(type) { this.$store.subscribe(log)\n",
        "Old.vue:19: .*subscribe",
    ),
    (
        STORE,
        "Old.vue",
        "send(type) {",
        "send(type) { log(this.$store.state.tasks.list)\n",
        "Old.vue:19: This may keep `tasks.list`",
    ),
    (
        STORE,
        "Old.vue",
        "send(type) {",
        "send(type) { this.$store.state.session.name = ''\n",
        "Old.vue:19: .*outside a mutation",
    ),
    (
        STORE,
        TASKS,
        "task.done = !task.done",
        "task.seen = true",
        f"{TASKS}:13: This key may be new",
    ),
    (
        STORE,
        "Tasks.vue",
        '"remove(task)"',
        '"add(); remove(task)"',
        "Tasks.vue:.*replaced it by a copy",
    ),
    (I18N, "i18n.js", "Help: {topic}", "@:cart.empty", "i18n.js:9: .*more than text"),
    (I18N, "Main.vue", "{ count, name: 'A & {count}' }", "{ count }", "Main.vue:3: .*no value"),
    (I18N, "Main.vue", "$t('cart.empty')", "$tc('cart.empty')", "Main.vue:3: .*plurals"),
]


@pytest.mark.parametrize(("sample", "path", "old", "new", "wanted"), REFUSED)
def test_the_line_that_needs_a_stand_in_is_named(tmp_path, sample, path, old, new, wanted):
    found = obstacles(convert(tmp_path, sample, [(path, old, new)], only=["src/main.js"]))
    assert any(re.match(wanted, each) for each in found), found


def test_a_demoted_page_takes_the_routes_back_to_the_stand_in(tmp_path):
    results = convert(tmp_path, ROUTER, demote=["src/Row.vue"])
    assert obstacles(results)[0].startswith("Row.vue:")
    # `$route.meta` has a hook only in a data router, and `$route.fullPath` in any.
    assert {"src/router.js", "src/Main.vue.jsx"} <= on_the_runtime(results)
    assert "src/Home.jsx" not in on_the_runtime(results)


@pytest.mark.parametrize(("sample", "name"), [(ROUTER, "router"), (STORE, "store"), (I18N, "i18n")])
def test_a_stand_in_can_be_asked_for(tmp_path, sample, name):
    results = convert(tmp_path, sample, stand_ins={name: "A page differed."})
    [outcome] = results["src/main.js"].services
    assert not outcome.is_used and outcome.sentence.endswith(": A page differed.")
    code = "".join(text for each in results.values() for text in each.files.values())
    assert not re.search("react-router|zustand|i18next", code)
