"""Which uses of a library get a kit's components, and which stay on the bridge."""
