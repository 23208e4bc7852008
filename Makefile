PYTHON ?= python3
BIN := .venv/bin

# The folder travels in the environment, so that spaces and quotes in its name stay text.
export PITCHHOUSE_DATA := $(value DATA)
unexport DATA
AS_VARS := import json, os; print(json.dumps({"data_dir": os.environ["PITCHHOUSE_DATA"]}, ensure_ascii=False))
VARS = $(if $(value DATA),--vars "$$($(BIN)/python -c '$(AS_VARS)')")

.PHONY: build test lint

build: .venv/installed
	$(BIN)/dbt build $(VARS)

test: .venv/installed-test
	$(BIN)/pytest

lint: .venv/installed-lint .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint models tests/data

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("pitchhouse needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
