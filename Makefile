# Every target does its own set-up, and needs only git, make, Python 3.11+ and Node 20.19+.
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin

.PHONY: demo test lint test-js test-python eval bench setup docs schema pins

demo: setup
	$(BIN)/v2r demo

test: lint test-js test-python

lint: setup node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent layers
	npm run --silent typecheck

test-js: node_modules/.package-lock.json
	npm run --silent test

# tests/conftest.py forms the groups.
test-python: setup node_modules/.package-lock.json
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --durations 15

# One task that misses does not stop the rest. ARGS="--task NAME" runs one.
eval: setup node_modules/.package-lock.json
	$(BIN)/v2r eval evals/suite.yaml $(ARGS)

# ARGS="convert start" measures some rows only.
bench: setup node_modules/.package-lock.json
	UV=$(abspath $(UV)) $(BIN)/python -m evals.speed $(ARGS)

docs schema: setup
	$(BIN)/python -m scripts.reference
	$(BIN)/python -m tests.migrators.compiler.supported

# Versions are pinned in constraints.txt, because uv.lock would record one registry's addresses.
pins: | $(UV)
	$(UV) pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

setup: .venv/installed
	PATH="$(CURDIR)/$(BIN):$$PATH" sh scripts/set-up-system.sh

.venv/installed: pyproject.toml constraints.txt | $(UV)
	test -x $(BIN)/python || $(UV) venv --quiet .venv
	$(UV) pip install --quiet --python .venv --editable . --group dev --constraints constraints.txt
	touch $@

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
