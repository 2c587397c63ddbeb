"""Built pages that are templates, which a server (Go, Django, Rails, PHP) fills in."""
