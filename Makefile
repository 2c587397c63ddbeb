# Every target does its own set-up, and needs only git, make, Python 3.11+ and Node 20.19+.
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# The tests start v2r hundreds of times, and without bytecode each start compiles it anew.
unexport PYTHONDONTWRITEBYTECODE

# The tests that need no browser and build no app.
QUICK := tests/specs tests/test_imports.py tests/test_manual.py \
	$(addprefix tests/migrators/, test_diagnostics.py project planner css cutover kits/test_choice.py \
		compiler/test_bad_input.py compiler/test_comments.py compiler/test_output.py \
		compiler/test_failures.py compiler/test_lines.py \
		scaffold/test_modules.py scaffold/test_styles.py)

.PHONY: demo test check lint lint-python lint-js test-quick test-js test-python eval bench setup docs schema pins

demo: setup
	$(BIN)/v2r demo

# Each linter keeps one core busy, so they run side by side.
test:
	$(MAKE) --jobs 2 lint test-js
	$(MAKE) test-python

check:
	$(MAKE) --jobs 2 lint test-quick

lint: lint-python lint-js

lint-python: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	npm run --silent lint
	npm run --silent layers
	npm run --silent typecheck

test-js: node_modules/.package-lock.json
	npm run --silent test

test-quick: setup node_modules/.package-lock.json
	$(BIN)/pytest --quiet $(QUICK)

# tests/conftest.py forms the groups. On two cores, a third worker uses the time in which the others
# wait for frames, timers and downloads.
test-python: setup node_modules/.package-lock.json
	$(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder --durations 15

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
