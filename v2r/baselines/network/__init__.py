"""Answers a page's requests, alike for both apps."""
