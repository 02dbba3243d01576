PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint benchmark results

demo: $(VENV)/.installed
	$(BIN)/corefeat demo --out demo-run --overwrite

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

# These two need the real corpora in COREFEAT_DATA, the spacy extra and its usual models.
# The first also needs TiMBL, Chromium and lme4.
benchmark: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks.main_job
	$(BIN)/python -m benchmarks.learner
	$(BIN)/python -m benchmarks.runners
	$(BIN)/python -m benchmarks.readers
	$(BIN)/python -m benchmarks.scoring
	$(BIN)/python -m benchmarks.resolver
	$(BIN)/python -m benchmarks.explorer
	$(BIN)/python -m benchmarks.annotation
	$(BIN)/python -m benchmarks.raw_text en_core_web_md
	$(BIN)/python -m benchmarks.mixed_models
	$(BIN)/python -m benchmarks.calibration
	$(BIN)/python -m benchmarks.chain_calibration

results: $(VENV)/.installed
	for file in experiments/*.toml; do \
		$(BIN)/corefeat run $$file --out results/$$(basename $$file .toml) --overwrite || exit; \
	done

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
