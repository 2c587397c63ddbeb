"""General cures for installs and builds that fail. None of them knows any one app."""

from v2r.environments.original.remedies.any_date import AnyDate
from v2r.environments.original.remedies.broken_component import BrokenComponent
from v2r.environments.original.remedies.broken_lockfile import BrokenLockfile
from v2r.environments.original.remedies.commit_date import CommitDate
from v2r.environments.original.remedies.dead_registry import DeadRegistry
from v2r.environments.original.remedies.dll_first import DllFirst
from v2r.environments.original.remedies.electron import Electron
from v2r.environments.original.remedies.failing_scripts import FailingScripts
from v2r.environments.original.remedies.fibers import Fibers
from v2r.environments.original.remedies.git_dependencies import GitDependencies
from v2r.environments.original.remedies.git_history import GitHistory
from v2r.environments.original.remedies.letter_case import LetterCase
from v2r.environments.original.remedies.lost_releases import LostReleases
from v2r.environments.original.remedies.manifest_date import ManifestDate
from v2r.environments.original.remedies.missing_packages import MissingPackages
from v2r.environments.original.remedies.missing_peers import MissingPeers
from v2r.environments.original.remedies.neighbouring_node import NeighbouringNode
from v2r.environments.original.remedies.newer_node import NewerNode
from v2r.environments.original.remedies.newer_syntax import NewerSyntax
from v2r.environments.original.remedies.node_sass import NodeSass
from v2r.environments.original.remedies.older_node import OlderNode
from v2r.environments.original.remedies.older_releases import OlderReleases
from v2r.environments.original.remedies.openssl import OpenSsl
from v2r.environments.original.remedies.package_date import PackageDate
from v2r.environments.original.remedies.peer_conflicts import PeerConflicts
from v2r.environments.original.remedies.polyfills import Polyfills
from v2r.environments.original.remedies.remedy import Remedy
from v2r.environments.original.remedies.script_downloads import ScriptDownloads
from v2r.environments.original.remedies.side_tools import SideTools
from v2r.environments.original.remedies.template_compiler import TemplateCompiler
from v2r.environments.original.remedies.windows_scripts import WindowsScripts
from v2r.specs.spec import Environment

REMEDIES: tuple[Remedy, ...] = (
    DeadRegistry(),
    PeerConflicts(),
    CommitDate(),
    GitDependencies(),
    OlderReleases(),
    MissingPackages(),
    LostReleases(),
    FailingScripts(),
    BrokenLockfile(),
    WindowsScripts(),
    NewerNode(),
    OlderNode(),
    PackageDate(),
    NeighbouringNode(),
    OpenSsl(),
    TemplateCompiler(),
    NodeSass(),
    Fibers(),
    LetterCase(),
    MissingPeers(),
    Polyfills(),
    GitHistory(),
    DllFirst(),
    SideTools(),
    Electron(),
    ScriptDownloads(),
    ManifestDate(),
    NewerSyntax(),
    AnyDate(),
    BrokenComponent(),
)
"""In the order in which they are tried after a failure, and applied."""

_FOR_DOWNLOADS = (
    CommitDate,
    ManifestDate,
    MissingPeers,
    NewerSyntax,
    OlderReleases,
    PackageDate,
    Polyfills,
)


def remedies_for(spec: Environment) -> list[Remedy]:
    """What the user has installed or built is not done again."""
    if not spec.node_modules:
        return list(REMEDIES)
    for_builds = (e for e in REMEDIES if e.stage == "build" and not isinstance(e, _FOR_DOWNLOADS))
    return [] if spec.dist else list(for_builds)
