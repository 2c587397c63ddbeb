"""The bodies of made-up answers."""

from v2r.baselines.answers.bodies import Body
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.shapes import Shape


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
