PYTHON ?= python3
BIN = .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play serve test lint wheel-check platform-check benchmarks

play: .venv/.with-play
	@$(BIN)/cuetalk $(ARGS)

serve: .venv/.with-play
	@$(BIN)/cuetalk serve $(ARGS)

test: .venv/.with-test
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: .venv/.with-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/.with-dev
	$(BIN)/python -m benchmarks $(ARGS)

wheel-check: .venv/.with-dev
	$(BIN)/python -m build --outdir dist
	PYTHON=$(PYTHON) bash .ci/check-install dist/cuetalk-*.whl

platform-check: wheel-check
	PYTHON=$(PYTHON) bash .ci/check-platforms dist/cuetalk-*.whl

# Debian's Python has no ensurepip, so the environment is filled by the system's pip.
.venv/.with-%: pyproject.toml constraints.txt
	$(PYTHON) -m venv --without-pip .venv
	$(PYTHON) -m pip --python .venv install --quiet -c constraints.txt -e ".$(if $(filter play,$*),,[$*])"
	@$(PYTHON) -m pip --python .venv install --quiet -c constraints.txt -e ".[encoder]" 2>/dev/null || \
		echo "The sentence encoder has no build for this system. cuetalk will play on words alone."
	@touch $@
