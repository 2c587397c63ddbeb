"""A template as JSX: `structure` walks it, and each construct on a tag has a module."""
