"""JavaScript as such: its syntax, scopes, names and imports. Nothing here knows of Vue."""
