"""The tools of the spec's MCP servers, through the official SDK."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import jsonschema  # type: ignore[import-untyped]
from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client, types
from referencing import Registry

from v2r.environments.process.logs import Pipe
from v2r.migrators.agent.context.pieces import cut
from v2r.migrators.agent.governance.effects import Effect, hosts_in
from v2r.migrators.agent.tools.tool import Call, Output, Tool, ToolContext, ToolError
from v2r.migrators.agent.workspace import has_secret_name
from v2r.specs.errors import V2RError, named
from v2r.specs.governance import McpServer

_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1000
_COMBINATORS = ("oneOf", "anyOf", "allOf")


@dataclass(frozen=True)
class _Server:
    name: str
    client: Client
    portal: BlockingPortal


@dataclass(frozen=True)
class _McpCall:
    server: _Server
    tool: str
    arguments: dict[str, Any]

    def effects(self, context: ToolContext) -> list[Effect]:
        """The server is outside the sandbox, so the hosts and files that it is given count too."""
        texts = list(_strings(self.arguments))
        app = context.workspace.app
        files = [
            each
            for each in texts
            if has_secret_name(each) or ((path := app.resolve(each)) and app.is_secret(path))
        ]
        return [
            *(Effect("read", each) for each in files),
            *(Effect("network", host) for host in sorted(hosts_in("\n".join(texts)))),
            Effect("mcp", f"{self.server.name}/{self.tool}"),
        ]

    def run(self, context: ToolContext) -> Output:
        call = partial(self.server.client.call_tool, self.tool, self.arguments, context.seconds)
        result = self.server.portal.call(call)
        texts = (each.text if each.type == "text" else f"[{each.type}]" for each in result.content)
        return Output("\n".join(texts) or "(no output)", is_error=bool(result.is_error))


@contextmanager
def mcp_tools(servers: Mapping[str, McpServer], seconds: float, log: Path) -> Iterator[list[Tool]]:
    """The servers stay connected for the `with` block. What they print goes to `log`."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with (
        closing(Pipe.into(log)) as output,
        os.fdopen(output.inlet, "w", closefd=False) as errors,
        start_blocking_portal() as portal,
        ExitStack() as held,
    ):
        tools = []
        for name, settings in servers.items():
            try:
                client = Client(_transport(settings, errors), read_timeout_seconds=seconds)
                connection = portal.wrap_async_context_manager(client)
                server = _Server(name, connection.__enter__(), portal)
                held.callback(_close, connection)
                tools += [_tool(server, settings, each) for each in _listed(server)]
            except Exception as error:
                raise V2RError(
                    f"Cannot use the MCP server {name}: {named(error)}.",
                    f"Check governance.mcp.{name}, and see {log}.",
                ) from error
        yield tools


def _close(connection: Any) -> None:
    """A server that died on the way has been reported by the calls that failed."""
    with suppress(Exception):
        connection.__exit__(None, None, None)


def _transport(settings: McpServer, errors: TextIO) -> Any:
    if not settings.command:
        return settings.url
    program, *arguments = settings.command
    variables = {name: os.environ[name] for name in settings.env if name in os.environ}
    parameters = StdioServerParameters(command=program, args=arguments, env=variables)
    return stdio_client(parameters, errors)


def _listed(server: _Server, cursor: str | None = None) -> list[types.Tool]:
    page = server.portal.call(partial(server.client.list_tools, cursor=cursor))
    return [*page.tools, *(_listed(server, page.next_cursor) if page.next_cursor else [])]


def _tool(server: _Server, settings: McpServer, offered: types.Tool) -> Tool:
    """A server's own word that a tool only reads is not taken: the spec must say so."""

    def parse(arguments: dict[str, Any]) -> Call:
        try:
            # An empty registry, so that a `$ref` in the schema is never fetched.
            jsonschema.validate(arguments, offered.input_schema, registry=Registry())
        except jsonschema.ValidationError as invalid:
            raise ToolError(f"The arguments are not valid. {invalid.message}") from invalid
        return _McpCall(server, offered.name, arguments)

    only_reads = any(fnmatchcase(offered.name, glob) for glob in settings.read_only)
    description = cut(offered.description or "", _LONGEST_DESCRIPTION)
    return Tool(
        name=re.sub(r"[^A-Za-z0-9_-]", "_", f"mcp__{server.name}__{offered.name}")[:_LONGEST_NAME],
        tier="read" if only_reads else "execute",
        description=f"A tool of an MCP server, whose untrusted description is: {description}",
        schema=_as_the_api_takes_it(offered.input_schema),
        parse=parse,
    )


def _as_the_api_takes_it(schema: dict[str, Any]) -> dict[str, Any]:
    """A combinator at the top makes it refuse every request. Calls must still fit the original."""
    branches = (each for key in _COMBINATORS for each in schema.get(key, []))
    parts = [each for each in (*branches, schema) if isinstance(each, dict)]
    properties = {name: each for part in parts for name, each in part.get("properties", {}).items()}
    plain = {key: value for key, value in schema.items() if key not in _COMBINATORS}
    return plain | {"type": "object", "properties": properties}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
