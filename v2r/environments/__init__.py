"""Everything outside the Python process: git, Node, installs, builds, sandbox and browser."""
