PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(CURDIR)/.tools/swipl/bin:$(PATH)

.PHONY: demo test lint install lock benchmarks installs

demo: .venv/.runtime
	@scripts/install-swipl || echo "Going on without the pipelines that need SWI-Prolog."
	@$(BIN)/python examples/demo.py $(MODEL)

test: install lint
	$(BIN)/pytest -n auto

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/inspect-evals-lint --root . --preset single-eval --all

install: .venv/.development
	scripts/install-swipl

benchmarks: install
	$(BIN)/python -m benchmarks

installs: install
	scripts/check-installs

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate --group dev pyproject.toml \
		--custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/uv:
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

INSTALL = $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode \
	--constraint requirements.lock --editable .

.venv/.runtime: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL)
	@touch $@

.venv/.development: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --group dev
	@touch $@
