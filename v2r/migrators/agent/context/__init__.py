"""What Claude is shown."""
