# docs/contributors/development.md describes each target. ARGS goes to the command: make run ARGS="--port 8080"
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
CATALOGUE := games/locale/fr/LC_MESSAGES/django
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup

.PHONY: run test test-all test-postgres test-lowest bench lint lint-scripts messages

run: $(VENV)/installed
	@exec $(BIN)/scorekeeper $(ARGS)

test: $(VENV)/installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

# All that `make test` leaves out.
test-all: test-lowest test-postgres
	$(PYTEST) -m slow $(ARGS)

test-postgres: $(VENV)/installed-dev
	$(BIN)/python -m tests.hosting.postgres $(PYTEST) -m database \
		--ignore tests/browser --ignore tests/webkit $(ARGS)

# On the oldest version of each library that pyproject.toml allows, with each database.
test-lowest: export INSTALLED_COMMAND := $(CURDIR)/$(VENV)/lowest/bin/scorekeeper
test-lowest: $(VENV)/installed-dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(VENV)/lowest
	$(BIN)/uv pip install --quiet --python $(VENV)/lowest --resolution lowest-direct \
		--extra postgres --requirements pyproject.toml
	$(BIN)/uv pip install --quiet --python $(VENV)/lowest --no-deps --reinstall .
	$(BIN)/pytest tests/hosting/test_journey.py
	$(BIN)/python -m tests.hosting.postgres $(BIN)/pytest tests/hosting/test_journey.py

bench: $(VENV)/installed-dev
	@$(BIN)/python -m tests.benchmarks $(ARGS)

# The checks load the settings, which would otherwise make and read the real data folder.
lint messages: export SCOREKEEPER_DATA_DIR := $(CURDIR)/$(VENV)/data

lint: $(VENV)/installed-dev lint-scripts
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates --lint
	$(BIN)/python manage.py makemigrations --check --dry-run
	bash .ci/check-translations "$(CURDIR)/$(BIN)/python"

# Scripts written before these checks are listed in older-scripts.txt until they are rewritten.
SCRIPTS := $(shell find static tests -name '*.js' -o -name '*.[cm]js')
CHECKED := $(filter-out $(shell cat tests/compat/older-scripts.txt),$(SCRIPTS))
NODE_MODULES := $(VENV)/compat/node_modules

lint-scripts: export NODE_PATH := $(CURDIR)/$(NODE_MODULES)
lint-scripts: $(VENV)/compat/installed
	node tests/compat/check.cjs $$(find static -name '*.js' -o -name '*.css')
	@$(NODE_MODULES)/.bin/eslint --config tests/compat/eslint.config.cjs $(CHECKED)
	@for script in $(filter static/%,$(CHECKED)); do \
		grep -q '^// @ts-check' $$script || { echo "$$script needs a line // @ts-check"; exit 1; }; \
	done
	$(NODE_MODULES)/.bin/tsc --project tests/compat/tsconfig.json

messages: $(VENV)/installed
	$(BIN)/python manage.py makemessages --locale fr --no-location --no-obsolete --ignore tests
	msgcat --sort-output --no-wrap $(CATALOGUE).po | grep -v '^"POT-Creation-Date' > $(VENV)/sorted.po
	mv $(VENV)/sorted.po $(CATALOGUE).po
	msgfmt --check-format --statistics --output-file $(CATALOGUE).mo $(CATALOGUE).po

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Scorekeeper needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	@echo "Installing Scorekeeper in $(VENV)"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	@echo "Installing Scorekeeper and its development tools in $(VENV)"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,postgres]'
	@touch $@ $(VENV)/installed

$(VENV)/compat/installed: tests/compat/package.json | $(BIN)/pip
	@mkdir -p $(@D)
	@cp $< $(@D)
	@npm install --silent --no-package-lock --no-audit --no-fund --prefix $(@D)/
	@touch $@
