"""Node, package managers, the registry and installs."""
