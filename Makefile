PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# The tests start some hundred processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run admin install dev test quick lint bundles messages words bench lock

run: install
	$(BIN)/wordrace serve $(ARGS)

admin: install
	$(BIN)/wordrace createsuperuser $(ARGS)

install: .venv/installed

dev: .venv/installed-dev

# The accessibility tests need axe, which comes from npm.
test: dev $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(BIN)/pytest -n 3 --dist loadfile $(or $(ARGS),--rest)
	$(if $(ARGS),,$(BIN)/pytest -n 2 --dist loadfile --postgresql -m "not slow")
	$(if $(ARGS),,$(if $(shell command -v node),node --test tests/scripts/*.test.js))

quick: dev
	$(BIN)/pytest -n 2 --dist loadfile -m "not slow" $(ARGS)

lint: dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings
	npx eslint .
	npx stylelint "{accounts,game,leaderboard}/static/**/*.css"
	npx tsc
	node .ci/bundle.js --check

# Needs Node. The bundles are committed, so running the game does not.
bundles: node_modules/.package-lock.json
	node .ci/bundle.js

# Needs GNU gettext. The compiled catalogues are committed, so running the game does not.
MESSAGES := $(BIN)/python -m django makemessages --all --no-location --no-obsolete --no-wrap \
	--ignore node_modules --ignore tests --ignore benchmarks --ignore bundles
messages: install
	DJANGO_SETTINGS_MODULE=config.settings $(MESSAGES) --domain django
	DJANGO_SETTINGS_MODULE=config.settings $(MESSAGES) --domain djangojs
	cd config && ../$(BIN)/python -m django compilemessages

words: install
	$(PIP) --editable ".[words]"
	$(BIN)/python -m wordlists.builder $(ARGS)

bench: dev
	$(PIP) --editable ".[bench]"
	cd benchmarks && npm ci --silent
	$(BIN)/python -m benchmarks $(ARGS)

# Needs uv.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
lock:
	$(LOCK) --output-file requirements.txt
	$(LOCK) --extra dev --constraint requirements.txt --output-file requirements-dev.txt

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(PIP) --requirement requirements.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(PIP) --requirement requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
