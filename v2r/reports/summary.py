"""A run in figures, as JUnit XML, and as Markdown for a pull request."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree

from v2r.reports.facts import facts_of
from v2r.reports.review.decisions import in_force
from v2r.reports.review.queue import review_queue
from v2r.reports.templating import MARKDOWN
from v2r.reports.totals import Spending
from v2r.specs.run import PageResult, Run, tally

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Figures:
    tally: str
    verified: int
    free_of_vue: int
    bridged: int
    waiting: int
    checkpoints: int
    coverage: float | None
    libraries: dict[str, list[PageResult]]
    """The pages that each Vue library ties to Vue."""
    blocked: list[str]


def figures_of(pages: list[PageResult]) -> Figures:
    verdicts = [page.verdict for page in pages if page.verdict]
    measured = [verdict.coverage for verdict in verdicts if verdict.coverage]
    total = sum(each.total for each in measured)
    libraries = sorted({library for page in pages for library in page.bridged})
    return Figures(
        tally=tally(pages),
        verified=sum(page.status == "verified" for page in pages),
        free_of_vue=sum(page.status == "verified" and not page.bridged for page in pages),
        bridged=sum(bool(page.bridged) for page in pages),
        waiting=sum(page.needs_attention for page in pages),
        checkpoints=sum(page.checkpoints for page in pages),
        coverage=sum(each.ran for each in measured) / total if total else None,
        libraries={name: [page for page in pages if name in page.bridged] for name in libraries},
        blocked=sorted({host for verdict in verdicts for host in verdict.blocked}),
    )


def markdown_summary(run: Run, spending: Spending | None = None) -> str:
    return MARKDOWN.get_template("summary.md").render(
        run=run,
        figures=figures_of(run.pages),
        queue=review_queue(run),
        decided=in_force(run.pages),
        spending=spending,
        facts=facts_of(run),
    )


def junit_xml(name: str, pages: list[PageResult], seconds: float = 0) -> bytes:
    """A page that needs attention fails. Only a verified one passes: an accepted one is skipped."""
    suite = ElementTree.Element("testsuite", name=_legal(name), tests=str(len(pages)))
    for page in pages:
        case = ElementTree.SubElement(suite, "testcase", classname="v2r", name=_legal(page.route))
        if page.needs_attention or page.status != "verified":
            status = "waiting for sign-off" if page.waiting else page.status
            outcome = ElementTree.SubElement(case, "failure" if page.needs_attention else "skipped")
            outcome.set("message", _legal(f"{status}: {page.decision or page.reason or page.url}"))
            outcome.text = _legal(page.reason or "")
    for attribute, tag in (("failures", "failure"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"*/{tag}"))))
    suite.set("time", str(seconds))
    suites = ElementTree.Element("testsuites")
    suites.append(suite)
    ElementTree.indent(suites)
    return bytes(ElementTree.tostring(suites, encoding="utf-8", xml_declaration=True))


def _legal(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)
