PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/.core
	$(BIN)/autograder demo

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -q -m "not slow"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# One stamp for each set of dependencies: .core, or the name of an extra.
.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e ".$(if $(filter core,$*),,[$*])"
	@touch $@
