"""What a repair may do, and the checks on each tool call."""
