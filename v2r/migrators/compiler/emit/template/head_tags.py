"""`<title>`, `<meta>` and `<link>`, which React would move into the document's head."""

from v2r.migrators.compiler.emit.template.visit import Visit


def keep_in_place(visit: Visit) -> None:
    """React leaves one that has an `itemProp`, which the page itself need not show."""
    element, tag = visit.element, visit.tag
    in_svg = any(each.tag == "svg" for each in element.ancestors)
    if tag.name in ("title", "meta", "link") and not (in_svg or element.attribute("itemprop")):
        tag.add("itemProp", "''")
        tag.refs.append(visit.view.call("rawAttributes", "{ itemprop: null }"))
