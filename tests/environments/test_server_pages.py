import random

import pytest

from tests.environments.repositories import write
from v2r.environments.serving.server_pages.filling import fill, without_value
from v2r.environments.serving.server_pages.sites import describe


@pytest.mark.parametrize(
    ("page", "filled"),
    [
        ('<script src="{{ .Root }}/a.js">', '<script src="/shop/a.js">'),
        ("<script src=[{[.Root]}]/a.js>", "<script src=/shop/a.js>"),
        ('<script src="{{ STATIC_URL }}a.js">', '<script src="/a.js">'),
        ('{% load static %}<script src="{% static "ui/a.js" %}">', '<script src="/ui/a.js">'),
        ("<link href=\"<%= asset_path('a.css') %>\">", '<link href="/a.css">'),
        ("<title><?php echo $name; ?></title><div>", "<title>Mill</title><div>"),
        ("<script>a = {{ x|tojson }}; b = '{{ y }}'</script>", "<script>a = {}; b = ''</script>"),
        ("<script>a = JSON.parse('{{ x }}')</script>", "<script>a = JSON.parse('{}')</script>"),
        ("{{- if .Off }}a{{ else if .Name }}b{{ else }}c{{ end -}}", "b"),
        ("{% if not off %}{% for a in b %}x{% empty %}y{% endfor %}{% endif %}", "y"),
        ("{% if off %}{% if name %}a{% else %}b{% endif %}{% else %}c{% endif %}", "c"),
        ("<% unless @off %><%= @name %><% end %><% a.each do |b| %>x<% end %>", "Mill"),
        ("{% block a %}<div>{{ name }} {{ total }}{% endblock %}", "<div>Mill {{ total }}"),
    ],
)
def test_a_page_is_filled_in_as_its_server_would(page, filled):
    assert fill(page, {".Root": "/shop", "name": "Mill", "off": "false"}) == filled


@pytest.mark.parametrize(
    "page",
    [
        '<body><div id="app">{{ name }}<img :src="{{ a }}"></div>',
        '<script type="text/template"><%= name %> {{ .x }}</script>',
        "<script>new Vue({ template: '<p>{{ name }}</p>' })</script>",
        "<script>function f() {{ go() }} var a = [[1], [b]]</script>",
        "<!-- <%= name %> --><style>@media print{#app{top:0}}</style>",
    ],
)
def test_the_browsers_own_templates_are_not_taken_for_a_servers(page, tmp_path):
    assert describe(page, tmp_path, {}) is None


def test_values_come_from_the_development_page_unless_the_spec_has_them(tmp_path):
    development = """\ufeff<html lang="nl"><title>Mill - admin</title>\r
    <script>
      window.SETTINGS = { currency: 'EUR', Beta: true }
      var api = "/v2", owner = 'Ada'
    </script>"""
    write(tmp_path, {"index.html": development})
    page = (
        "<html lang={{.Lang}}><title>{{ .Site }} - admin</title>{{ if .Beta }}<meta id=b>{{ end }}"
        "<script>window.SETTINGS={{ .JSON }};var api='{{ .Prefix }}',owner='{{ .User }}',"
        "key='{{ .Key }}'</script>"
    )
    server = describe(page, tmp_path, {"user": "Bo"})
    assert fill(page, server.values) == (
        "<html lang=nl><title>Mill - admin</title><meta id=b>"
        "<script>window.SETTINGS={ currency: 'EUR', Beta: true };var api='/v2',owner='Bo',"
        "key=''</script>"
    )
    assert without_value(page, server.values) == [".Key"]
    assert "Bo" not in server.for_development.values()


def test_random_nested_conditions_show_what_python_would():
    chance = random.Random(7)

    def piece(depth):
        if depth == 0 or chance.random() < 0.3:
            return (word := chance.choice("abcdef")), word
        name, (yes, shown), (no, other) = chance.choice(["on", "off"]), *map(piece, [depth - 1] * 2)
        page = f"<{{% if {name} %}}{yes}{{% else %}}{no}{{% endif %}}>"
        return page, f"<{shown if name == 'on' else other}>"

    for page, expected in map(piece, [4] * 200):
        assert fill(page, {"on": "true"}) == expected
