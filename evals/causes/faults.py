"""Faults that a person might make in the depot's React app. Those of a round share one commit."""

from typing import NamedTuple


class Fault(NamedTuple):
    kind: str
    page: str
    """Where it shows."""
    file: str
    """A glob in react/src."""
    pattern: str
    replacement: str


ROUNDS = [
    [
        Fault("markup", "prices", "pages/Prices.jsx", "Price list", "Prices"),
        Fault("markup", "notes", "pages/Notes.jsx", "note-box", "note-card"),
        Fault("method", "search", "pages/Search.jsx", r"\.includes\(", ".startsWith("),
        Fault("method", "stock", "pages/Stock.jsx", "limit=20", "limit=10"),
        Fault("method", "counter", "pages/Counter.jsx", r"Math\.min", "Math.least"),
        Fault("store", "basket", "store.*", r"sum \+", "sum -"),
        Fault("store", "tasks", "store.*", r"!task\.done", "task.done"),
        Fault("style", "profile", "pages/Profile*.css", "padding: 12px", "padding: 4px"),
        Fault("style", "badges", "base.css", "#0a6b3d", "#a11212"),
        Fault("entry", "welcome", "main.*", "< 12", "> 12"),
    ],
    [
        Fault("markup", "search", "pages/Search.jsx", 'type="search"', 'type="password"'),
        Fault("markup", "counter", "pages/Counter.jsx", ">= 2", "> 2"),
        Fault("markup", "stock", "pages/Stock.jsx", r"slice\(0, 2\)", "slice(0, 1)"),
        Fault("method", "notes", "pages/Notes.jsx", "localStorage", "sessionStorage"),
        Fault("store", "basket", "store.*", r"\+= 1", "-= 1"),
        Fault("store", "tasks", "store.*", r"\.trim\(\)", ""),
        Fault("style", "profile", "pages/Profile*.css", r" *font-weight: bold;\n", ""),
        Fault("style", "badges", "pages/Badges*.css", "radius: 8px", "radius: 0"),
        Fault("filter", "prices", "filters.*", "/ 100", "/ 10"),
        Fault("entry", "welcome", "main.*", r"\.focus\(\)", ".blur()"),
    ],
]
