PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
comma := ,

# The folder travels in the environment, so that spaces and quotes in its name stay text.
export PITCHHOUSE_DATA := $(value DATA)
unexport DATA
DATA_VAR := import json, os; print("data_dir:", json.dumps(os.environ["PITCHHOUSE_DATA"], ensure_ascii=False))
vars = --vars "{$$($(BIN)/python -c '$(DATA_VAR)'), $(1)$(VARS)}"

.PHONY: build study starter test test-builds test-spark lint

build: .venv/installed
	@$(BIN)/dbt build --quiet $(call vars)

study: .venv/installed
	@$(BIN)/dbt build --quiet $(call vars,study: true$(comma) )

# DATA holds the public Wyscout set, and nothing else.
starter: export PITCHHOUSE_WAREHOUSE := target/starter
starter: .venv/installed
	rm -rf $(PITCHHOUSE_WAREHOUSE)
	@$(BIN)/dbt build --quiet $(call vars,starter: false$(comma) )
	$(BIN)/python -m pitchhouse.starter $(PITCHHOUSE_WAREHOUSE)

test: .venv/installed-test
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-builds: .venv/installed-test
	$(BIN)/pytest --numprocesses 2 --dist loadgroup tests/builds

test-spark: .venv/installed-test .venv/installed-spark
	$(BIN)/pytest tests/spark

lint: .venv/installed-lint .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint models tests/data

.venv/pyvenv.cfg: .python-version
	@command -v $(PYTHON) > /dev/null || { echo "pitchhouse needs $(PYTHON). If it has another name, use: make PYTHON=path"; false; }
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
