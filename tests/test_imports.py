"""import-linter checks the layers of packages. This checks the modules inside them too."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_through_others() -> None:
    graph = grimp.build_graph("v2r", exclude_type_checking_imports=True, cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert {*TopologicalSorter(imports).static_order()} == graph.modules
