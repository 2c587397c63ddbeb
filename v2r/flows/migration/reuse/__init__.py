"""What a run may take over from the last one."""
