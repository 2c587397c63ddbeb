from http.client import HTTPConnection

import pytest

from v2r.environments.serving.static_server import APP_ORIGIN, open_site, serve
from v2r.specs.errors import V2RError

INDEX = '<script src="/shop/js/app.js"></script>'


@pytest.fixture
def get(tmp_path):
    dist = tmp_path / "构建 folder"
    (dist / "js").mkdir(parents=True)
    (dist / "index.html").write_text(INDEX)
    (dist / "js/app.js").write_text("start()")
    (tmp_path / "private.txt").write_text("private")
    (dist / "link.txt").symlink_to(tmp_path / "private.txt")
    with serve(open_site(dist)) as origin:

        def get(path, accept="*/*"):
            connection = HTTPConnection(origin.removeprefix("http://"))
            connection.request("GET", path, headers={"Accept": accept})
            response = connection.getresponse()
            return response.read().decode() if response.status == 200 else response.status

        yield get


def test_files_are_served_under_their_public_path(get):
    assert get("/shop/js/app.js?v=2") == get(f"{APP_ORIGIN}/js/app.js") == "start()"


def test_only_page_addresses_fall_back_to_the_index(get):
    assert (get("/shop/tools/3", "text/html"), get("/shop/tools/3")) == (INDEX, 404)


@pytest.mark.parametrize("path", ["/../private.txt", "/%2e%2e/private.txt", "/link.txt", "/%00"])
def test_nothing_outside_the_folder_is_served(get, path):
    assert get(path) == 404


def test_a_folder_without_a_page_is_refused(tmp_path):
    with pytest.raises(V2RError, match=r"holds no index\.html"):
        open_site(tmp_path)
    with pytest.raises(V2RError, match="is not a folder"):
        open_site(tmp_path / "absent")
