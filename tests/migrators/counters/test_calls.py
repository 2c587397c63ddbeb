"""Which code counts for a page."""

from tests.driving import write
from v2r.migrators.counters import add_counters
from v2r.migrators.counters.calls import code_of
from v2r.migrators.project import load_project
from v2r.specs.plan import PlannedPage

FILES = {
    "Shown.vue": "<template><price-tag /></template>",
    "PriceTag.vue": "<template><b /></template>",
    "Other.vue": "<template><p /></template>",
}


def test_a_route_that_only_the_running_app_has_answers_for_what_it_rendered(tmp_path):
    files = add_counters(FILES, {})
    page = PlannedPage(id="a", route="/a", url="/a", uses=list(FILES))
    ran = [each.number for each in files["Shown.vue"].probes]
    project = load_project(write(tmp_path, FILES))
    probes, _ = code_of(page, [], project, files, ran, with_layouts=False)
    assert [each.file for each in probes] == ["PriceTag.vue", "Shown.vue"]


NAMESAKES = {
    "Page.vue": """<template><p /></template><script>
import { fetchList } from './brands'
export default { created() { fetchList('orders'); this.$store.getters.total } }
</script>""",
    "brands.js": """import cache from './cache'
import './users'
import './dates'
export function fetchList(path) { return cache.session.read(path + new Date().getTime()) }""",
    "users.js": "export function fetchList() {}\nexport const api = { update() {} }",
    "dates.js": "import './more-dates'",
    "more-dates.js": "export function getTime() {}",
    "cache.js": "export default { local: { read() {} },\nsession: { read() {} } }",
    "store.js": "export default { getters: { orders() {},\ntotal() {} } }",
}


def test_of_several_functions_of_one_name_the_page_answers_for_the_one_that_it_means(tmp_path):
    files = add_counters(NAMESAKES, {})
    page = PlannedPage(id="a", route="/a", url="/a", components=["Page.vue"], uses=[*NAMESAKES])
    ran = [each.number for each in files["cache.js"].probes if each.line == 2]
    project = load_project(write(tmp_path, NAMESAKES))
    probes, _ = code_of(page, [], project, files, ran, with_layouts=False)
    counted = [(each.file, each.line) for each in probes if each.file != "Page.vue"]
    assert counted == [("brands.js", 4), ("cache.js", 2), ("store.js", 2)]
