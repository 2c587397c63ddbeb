"""The user's repository, and v2r's own refs and worktrees in it."""
