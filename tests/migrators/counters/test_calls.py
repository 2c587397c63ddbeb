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
