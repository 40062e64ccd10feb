PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PINS := service/pins
PYTEST := -m pytest -n auto --dist worksteal
MAIN := --ignore tests/slow --ignore tests/long
# These play the rules at length. The conformance suite covers the rules on other versions.
RULES_ONLY := $(addprefix --ignore tests/,play bots search mole_king docs \
	conformance/test_command.py conformance/test_runner.py)
QUICK := tests/conformance/test_suite.py tests/stateless tests/text tests/packs/test_errors.py \
	tests/packs/test_abilities.py $(addprefix tests/sessions/test_,moves.py table.py clock.py lobby.py)
NEWEST_PYTHON := 3.15

# The tests start Python hundreds of times, and it would compile the service anew each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test lint test-slow test-long test-lowest test-newest bench fairness soak mutate generate pins

run: $(VENV)/.run  ## Serve the API on 127.0.0.1:8000. Pass flags in ARGS.
	$(BIN)/tablejudge serve $(ARGS)

quick: $(VENV)/.dev  ## The inner loop: ruff, the rule cases, and the main tests of the routes.
	$(BIN)/ruff check .
	$(BIN)/python $(PYTEST) -q $(QUICK) $(ARGS)

test: lint  ## Lint, then run every test that needs only Python and Redis.
	$(BIN)/python $(PYTEST) $(MAIN) $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-slow: $(VENV)/.slow  ## Tests that need a browser, other languages' tools or Kubernetes.
	$(BIN)/pytest -n 3 --dist loadfile tests/slow -m "not long" $(ARGS)

test-long: $(VENV)/.slow  ## What CI has no time for: balance, boundaries, and more slow tests.
	$(BIN)/pytest -n 3 --dist loadfile tests/slow -m long $(ARGS)
	$(BIN)/python $(PYTEST) tests/long $(ARGS)

test-lowest:  ## The tests of `make test`, on the lowest versions that pyproject.toml allows.
	$(MAKE) VENV=.venv/lowest .venv/lowest/.lowest
	.venv/lowest/bin/python $(PYTEST) $(MAIN) $(RULES_ONLY) $(ARGS)

test-newest: .venv/python-$(NEWEST_PYTHON)  ## The same on the newest Python. Needs micromamba.
	$(MAKE) VENV=.venv/newest PYTHON=$</bin/python .venv/newest/.dev
	.venv/newest/bin/python $(PYTEST) $(MAIN) $(RULES_ONLY) $(ARGS)

bench: $(VENV)/.dev  ## Measure the service. Needs wrk and npm. Pass flags in ARGS.
	$(BIN)/python -m tools.bench $(ARGS)

fairness: $(VENV)/.dev  ## Measure what the costliest requests within the limits take.
	$(BIN)/python -m tools.fairness $(ARGS)

soak: $(VENV)/.dev  ## Play many games on Redis through failovers, and check that no move is lost.
	$(BIN)/python -m tools.soak $(ARGS)

mutate: $(VENV)/.slow  ## Count the mutants of the rule modules that the conformance suite kills.
	$(BIN)/python -m tools.mutation $(ARGS)

generate: $(VENV)/.dev  ## Rewrite openapi.yaml and the generated pages under docs/.
	$(BIN)/python -m tools.generate

COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:  ## Pin the dependencies anew. Needs uv.
	$(COMPILE) pyproject.toml --extra dev --extra slow -o $(PINS)/slow.txt
	$(COMPILE) pyproject.toml --extra dev -c $(PINS)/slow.txt -o $(PINS)/dev.txt
	$(COMPILE) pyproject.toml -c $(PINS)/slow.txt --generate-hashes -o $(PINS)/run.txt
	echo hatchling | $(COMPILE) - --generate-hashes -o $(PINS)/build.txt
	rm -f $(PINS)/lowest.txt
	$(COMPILE) pyproject.toml --resolution lowest-direct --no-deps \
		| $(COMPILE) pyproject.toml --extra dev -c - -o $(PINS)/lowest.txt

.venv/python-$(NEWEST_PYTHON):
	micromamba create -qy -p ./$@ -c conda-forge python=$(NEWEST_PYTHON)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.%: $(PINS)/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@
