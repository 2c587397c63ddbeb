"""Mock data that outlasts the React app's production build is found."""

import pytest

from tests.driving import write
from tests.migrators.project.apps import app
from tests.migrators.scaffold.drafts import built
from v2r.migrators.rollout.mocks import mocks_left_in

FILES = {
    "package.json": '{"dependencies": {"vue": "2.7.16"}}',
    "src/main.js": "import './mock'; show('Your orders')",
    "src/mock.js": "import all from './orders.json'; answer('/api/orders', all, 'development')",
    "src/orders.json": '[{"name": "A made-up order"}]',
}


@pytest.mark.parametrize(
    ("react", "left"),
    [
        ("show(`Your orders`, `development`)", []),
        ("answer(`/api/orders`, [`A made-up order`])", ["src/mock.js", "src/orders.json"]),
    ],
)
def test_texts_that_vue_drops_for_production_give_it_away(tmp_path, react, left):
    def build(name, code):
        return built(tmp_path).model_copy(update={"dist": write(tmp_path / name, {"a.js": code})})

    mocked, production = build("mock", "".join(FILES.values())), build("vue", '"Your orders"')
    project = app(tmp_path / "app", FILES)
    assert mocks_left_in(build("react", react).dist, project, mocked, production) == left
