"""Sends spans to an OpenTelemetry collector: names, times and numbers, never prompts or code."""

from collections.abc import Sequence
from typing import Any

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExportResult
from opentelemetry.trace import SpanContext, Status, StatusCode, TraceFlags

from v2r.reports.traces import Repair
from v2r.specs.errors import V2RError
from v2r.specs.repairs import Span

_PATH = "/v1/traces"
_CONVENTIONAL = {
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
}


def export(repairs: Sequence[Repair], collector: str) -> int:
    """Each repair is a trace. The ids are the stored ones, so a second export adds nothing new."""
    resource = Resource.create({"service.name": "v2r"})
    spans = [_readable(span, each, resource) for each in repairs for span in each.spans]
    exporter = OTLPSpanExporter(endpoint=collector.rstrip("/").removesuffix(_PATH) + _PATH)
    result = exporter.export(spans)
    exporter.shutdown()  # type: ignore[no-untyped-call]
    if result != SpanExportResult.SUCCESS:
        raise V2RError(
            f"The collector at {collector} did not take the spans.",
            "Give the address of its OTLP/HTTP port, such as http://localhost:4318.",
        )
    return len(spans)


def _readable(span: Span, repair: Repair, resource: Resource) -> ReadableSpan:
    def context(name: str) -> SpanContext:
        trace = int(repair.spans[0].id * 2, 16)
        return SpanContext(trace, int(name, 16), False, TraceFlags(TraceFlags.SAMPLED))

    facts = span.facts | {"run": span.run, "unit": span.unit, "cause": span.cause}
    attributes: dict[str, Any] = {
        _CONVENTIONAL.get(key, f"v2r.{key}"): each
        for key, each in facts.items()
        if each is not None
    }
    return ReadableSpan(
        name=f"{span.kind} {span.name}",
        context=context(span.id),
        parent=context(span.parent) if span.parent else None,
        resource=resource,
        attributes=attributes
        | ({"gen_ai.request.model": span.name} if span.kind == "model" else {}),
        status=Status(StatusCode.ERROR if span.failure else StatusCode.UNSET),
        start_time=span.start,
        end_time=span.end or span.start,
    )
