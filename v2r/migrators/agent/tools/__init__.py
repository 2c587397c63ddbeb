"""The registry: each built-in tool with its schema and its risk tier."""

from v2r.migrators.agent.tools import files, findings, running, thinking
from v2r.migrators.agent.tools.tool import built_in

TOOLS = {
    tool.name: tool
    for tool in (
        built_in("read_file", "read", files.ReadFile),
        built_in("search_text", "read", files.SearchText),
        built_in("search_symbols", "read", files.SearchSymbols),
        built_in("load_skill", "read", thinking.LoadSkill),
        built_in("todo", "read", thinking.SetTodos),
        built_in("delegate", "read", thinking.Delegate, is_slow=True),
        built_in("obstacles", "read", findings.Obstacles),
        built_in("made_up_answers", "read", findings.MadeUpAnswers, is_costly=True),
        built_in("compare_css", "read", findings.CompareCss, is_costly=True),
        built_in("screenshot", "read", running.Screenshot, is_costly=True),
        built_in("visual_diff", "read", running.VisualDiff, is_costly=True),
        built_in("patch", "write", files.Patch),
        built_in("run_command", "execute", running.RunCommand, is_costly=True),
        built_in("dev_server", "execute", running.DevServer, is_costly=True),
    )
}
