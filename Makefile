PYTHON ?= python3
BIN := .venv/bin
PINS := service/pins

.PHONY: run test lint test-slow bench soak mutate generate pins

run: .venv/.run  ## Serve the API on 127.0.0.1:8000. Pass flags in ARGS.
	$(BIN)/tablejudge serve $(ARGS)

test: lint  ## Lint, then run every test that needs only Python and Redis.
	$(BIN)/pytest -n auto --ignore tests/slow

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-slow: .venv/.slow  ## Tests that need a browser, Node.js, Lua or Kubernetes.
	$(BIN)/pytest tests/slow

bench: .venv/.dev  ## Measure the service against the floor. Needs wrk and npm. Pass flags in ARGS.
	$(BIN)/python -m tools.bench $(ARGS)

soak: .venv/.dev  ## Play many games on Redis through failovers, and check that no move is lost.
	$(BIN)/python -m tools.soak $(ARGS)

mutate: .venv/.slow  ## Count the mutants of the rule modules that the conformance suite kills.
	$(BIN)/python -m tools.mutation $(ARGS)

generate: .venv/.dev  ## Rewrite openapi.yaml and the generated pages under docs/.
	$(BIN)/python -m tools.generate

COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:  ## Pin the dependencies anew. Needs uv.
	$(COMPILE) pyproject.toml --extra dev --extra slow -o $(PINS)/slow.txt
	$(COMPILE) pyproject.toml --extra dev -c $(PINS)/slow.txt -o $(PINS)/dev.txt
	$(COMPILE) pyproject.toml -c $(PINS)/slow.txt --generate-hashes -o $(PINS)/run.txt
	echo hatchling | $(COMPILE) - --generate-hashes -o $(PINS)/build.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.%: $(PINS)/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@
