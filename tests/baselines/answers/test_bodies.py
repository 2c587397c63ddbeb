"""The bodies of made-up answers."""

import pytest

from v2r.baselines.answers.backend import Backend
from v2r.baselines.answers.bodies import Body
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.hints.reading import hints_in
from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.requests import Asked
from v2r.baselines.answers.shapes import Shape
from v2r.baselines.network.har import Call


def rows_with(inner):
    rows = Shape(uses=["list"], item=Shape(fields={"deptId": Shape()}))
    outer = Shape(uses=["list"], item=Shape(fields={"deptId": Shape(), inner: rows}))
    made = Body(Hints(), "seed").of(outer, "rows")
    return [e["deptId"] for e in made], [e["deptId"] for row in made for e in row[inner]]


def test_no_id_comes_twice_in_a_tree():
    top, branches = rows_with("children")
    assert len({*top, *branches}) == len(top) + len(branches) == 9


def test_other_inner_lists_name_the_rows_of_other_answers():
    top, inner = rows_with("partners")
    assert inner and {*inner} <= {*top}


@pytest.mark.parametrize("own", ["id", "deptId", "menuId", "nodeId"])
def test_rows_that_name_a_parent_form_a_tree(own):
    row = Shape(fields={"parentId": Shape(equals=[0]), own: Shape(equals=[0])})
    made = Body(Hints(), "seed").of(Shape(uses=["list"], item=row), "rows")
    assert [each["parentId"] for each in made] == [0, 0, made[0][own]]
    assert len({0, *(each[own] for each in made)}) == 4


def reply_to(path, shapes, hints):
    backend = Backend(Knowledge(shapes=shapes), hints)
    return backend.reply(Asked(Call("GET", f"http://app.localhost{path}", b"", {}))).body


def test_a_thing_that_is_fetched_by_its_id_has_the_ids_of_its_row():
    rows = Shape(uses=["list"], item=Shape(fields={"deptId": Shape(), "name": Shape()}))
    shapes = {
        "GET /dept/list": Shape(fields={"data": rows}),
        "GET /dept/*": Shape(fields={"data": Shape(fields={"title": Shape()})}),
    }
    assert [*reply_to("/dept/101", shapes, Hints())["data"]] == ["title", "deptId"]


def test_the_paging_that_the_app_reads_counts_for_more_than_a_description_without_it():
    read = Shape(fields={"results": Shape(uses=["list"], item=Shape(fields={"name": Shape()}))})
    described = Shape(uses=["list"], item=Shape(fields={"uuid": Shape()}))
    hints = Hints(operations={"GET /media": Shape(fields={"data": described})})
    made = reply_to("/media", {"GET /media": Shape(fields={"data": read})}, hints)
    assert [*made["data"]["results"][0]] == ["name", "uuid"]


@pytest.mark.parametrize("seen", [Shape(), Shape(uses=["list"], item=Shape())])
def test_a_field_that_is_named_like_a_list_is_a_text_if_the_code_splits_it(tmp_path, seen):
    (tmp_path / "main.js").write_text("const choices = (inputList) => inputList.split(',')")
    shapes = {"GET /field": Shape(fields={"inputList": seen})}
    assert (
        len(reply_to("/field", shapes, hints_in(tmp_path, tmp_path))["inputList"].split(",")) == 2
    )
