PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest --numprocesses 3 --dist loadfile

# With npm, the site can also be kept on a device. Without it, it runs all the same and makes no such offer.
ifneq ($(shell command -v npm),)
RUNTIME := node_modules/.runtime
export FUHAN_PYODIDE ?= $(shell cd node_modules/pyodide 2>/dev/null && pwd)
endif

.PHONY: run test slow lint bench pins

run: .venv/site $(RUNTIME)
	$(BIN)/fuhan

test: .venv/dev $(RUNTIME)
	$(if $(RUNTIME),node --test $(wildcard tests/js/*.test.js tests/js/*/*.test.js))
	$(PYTEST) -m "not slow"

slow: .venv/dev $(RUNTIME)
	$(PYTEST) -m slow --dist worksteal

lint: .venv/dev node_modules/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/biome lint --error-on-warnings

bench: .venv/dev $(RUNTIME)
	$(BIN)/python -m bench

pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-annotate --no-header -o constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/site: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	touch $@

node_modules/.runtime: package.json
	rm -f node_modules/.dev
	npm install --silent --omit=dev && touch $@ || echo "Going on without Pyodide."

node_modules/.dev: package.json
	npm install --silent --include=dev
	touch node_modules/.runtime $@
