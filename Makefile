# docs/contributors/development.md describes each target. ARGS goes to the command: make run ARGS="--port 8080"
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
CATALOGUE := games/locale/fr/LC_MESSAGES/django
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup

.PHONY: run test test-postgres test-lowest bench lint messages

run: $(VENV)/installed
	@exec $(BIN)/scorekeeper $(ARGS)

test: $(VENV)/installed-dev
	$(PYTEST) $(ARGS)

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

lint: $(VENV)/installed-dev $(VENV)/compat/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/djlint templates --lint
	NODE_PATH=$(VENV)/compat/node_modules node tests/compat/check.cjs $$(find static -name '*.js' -o -name '*.css')
	$(BIN)/python manage.py makemigrations --check --dry-run
	bash .ci/check-translations "$(CURDIR)/$(BIN)/python"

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
