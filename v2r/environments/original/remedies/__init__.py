"""General cures for installs and builds that fail. None of them knows any one app."""

from v2r.environments.original.remedies.any_date import AnyDate
from v2r.environments.original.remedies.broken_component import BrokenComponent
from v2r.environments.original.remedies.broken_lockfile import BrokenLockfile
from v2r.environments.original.remedies.commit_date import CommitDate
from v2r.environments.original.remedies.dead_registry import DeadRegistry
from v2r.environments.original.remedies.dll_first import DllFirst
from v2r.environments.original.remedies.failing_scripts import FailingScripts
from v2r.environments.original.remedies.fibers import Fibers
from v2r.environments.original.remedies.git_dependencies import GitDependencies
from v2r.environments.original.remedies.git_history import GitHistory
from v2r.environments.original.remedies.letter_case import LetterCase
from v2r.environments.original.remedies.manifest_date import ManifestDate
from v2r.environments.original.remedies.missing_peers import MissingPeers
from v2r.environments.original.remedies.newer_node import NewerNode
from v2r.environments.original.remedies.node_sass import NodeSass
from v2r.environments.original.remedies.older_node import OlderNode
from v2r.environments.original.remedies.older_releases import OlderReleases
from v2r.environments.original.remedies.openssl import OpenSsl
from v2r.environments.original.remedies.peer_conflicts import PeerConflicts
from v2r.environments.original.remedies.remedy import Remedy
from v2r.environments.original.remedies.script_downloads import ScriptDownloads
from v2r.environments.original.remedies.side_tools import SideTools
from v2r.environments.original.remedies.template_compiler import TemplateCompiler
from v2r.environments.original.remedies.windows_scripts import WindowsScripts

REMEDIES: tuple[Remedy, ...] = (
    DeadRegistry(),
    PeerConflicts(),
    CommitDate(),
    GitDependencies(),
    OlderReleases(),
    FailingScripts(),
    BrokenLockfile(),
    WindowsScripts(),
    NewerNode(),
    OlderNode(),
    OpenSsl(),
    TemplateCompiler(),
    NodeSass(),
    Fibers(),
    LetterCase(),
    MissingPeers(),
    DllFirst(),
    GitHistory(),
    SideTools(),
    ScriptDownloads(),
    ManifestDate(),
    AnyDate(),
    BrokenComponent(),
)
"""In the order in which they are tried after a failure, and applied."""
