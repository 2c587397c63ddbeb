"""Translates the Vue libraries that an app has installed, so that React renders them."""
