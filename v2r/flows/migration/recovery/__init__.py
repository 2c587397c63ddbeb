"""What is done about a fault, so that it costs only the pages that it touches."""
