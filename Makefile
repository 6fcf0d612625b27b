# Needs Python 3.11 or later, and make. `make PYTHON=python3.13 ...` chooses the interpreter.
PYTHON ?= python3
# Many tests play in real time and mostly wait, so even two cores can run four at once.
JOBS ?= 4

DATA := $(or $(RAPPORT_TEST_DATA),../shared/data)
RECORDED := tests/scenarios/main.yaml --files $(DATA)

BIN := .venv/bin
TRAIN := .venv/train
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt
EXTRAS := all,google,local-llm,dev

# uv installs no bytecode. If Python may not keep any, each process compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help install demo check test evals train lint constraints reference images up down bundle
.NOTPARALLEL:

help:
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 18

install: .venv/.everything ## Create .venv, with every extra and the development tools

demo: .venv/.demo ## Play two visits, on real recordings if there are any; ARGS go to `rapport demo`
	@$(BIN)/rapport models
	@$(BIN)/rapport demo $(or $(ARGS),$(if $(wildcard $(DATA)/speech),$(RECORDED)))

check: lint ## Lint, types and the tests that need no model, server or real time
	$(BIN)/pytest --quick --numprocesses auto --maxprocesses 4 --dist worksteal -q $(ARGS)

test: install ## Run every test; ARGS go to pytest
	@deploy/system-packages servers browser voice sound sound-server operations
	@$(BIN)/rapport models
	$(BIN)/pytest --numprocesses $(JOBS) --dist loadgroup --no-loadscope-reorder $(ARGS)

evals: install ## Print the accuracy figures that the docs quote; ARGS name some of them
	@deploy/system-packages voice
	@$(BIN)/rapport models
	$(BIN)/python -m tests.benchmarks $(ARGS)

train: $(TRAIN)/.ready ## Fit the reader's adapters anew, from their examples and the public sets
	$(TRAIN)/bin/python -m rapport.language.training --sets $(DATA)/text/talk $(ARGS)

lint: install ## Check style, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy deploy/requirements.py
	$(BIN)/lint-imports

constraints: $(BIN)/uv ## Pin what pyproject.toml asks for; ARGS=--upgrade moves the pins
	$(BIN)/uv pip compile --quiet pyproject.toml --extra $(EXTRAS) --universal \
		--python-version 3.11 --no-header --no-annotate --output-file constraints.txt $(ARGS)

reference: install ## Write the docs that are generated from the source
	$(BIN)/python -m rapport.reference docs

images: ## Build the containers' images
	@deploy/install-compose
	@deploy/base-images
	deploy/build-images

up: images ## Build and start the containers; ARGS go to `docker compose up`
	@echo "Starting. The first time, this downloads the models: docker compose logs -f models"
	@docker compose up --detach --wait --remove-orphans $(ARGS) || { docker compose logs --tail 5; exit 1; }
	@echo; echo "Rapport is running. The desk is at http://$$(docker compose port console 8080)/desk"
	@docker compose logs console | grep -o 'http[^"]*#invite=[^"]*' | tail -n 1 | \
		sed 's/^/If it has no operator yet, begin here: /'
	@echo "docs/console.md tells how to pair a screen, and docs/robots.md how to add a robot."

down: ## Stop the containers, and keep their data
	docker compose --profile '*' down

bundle: install ## Make a folder that installs Rapport on a box with no internet
	@deploy/install-compose
	@deploy/base-images
	deploy/bundle $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Rapport needs Python 3.11 or later; run: make PYTHON=/path/to/python3.11" >&2; exit 2; }
	@echo "Creating .venv"
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || deploy/system-packages venv
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/.demo: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[all]'
	@touch $@

.venv/.everything: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[$(EXTRAS)]'
	@touch $@ .venv/.demo

# Torch stays out of .venv. conda-forge's build is for the CPU alone; PyPI's brings gigabytes of CUDA.
$(TRAIN)/.ready: pyproject.toml constraints.txt | $(BIN)/uv
	@[ -d $(TRAIN) ] || if command -v micromamba >/dev/null; then \
		micromamba create --quiet --yes --prefix $(CURDIR)/$(TRAIN) --override-channels \
			--channel conda-forge python=3.11 pytorch-cpu; \
	else $(BIN)/uv venv --quiet --python $(BIN)/python $(TRAIN); fi
	$(BIN)/uv pip install --quiet --python $(TRAIN)/bin/python --constraint constraints.txt \
		--editable '.[train]'
	@touch $@

# uv does not read pip's settings, so a site's package mirror is handed over.
MIRROR := $(or $(PIP_INDEX_URL),$(shell $(PYTHON) -m pip config get global.index-url 2>/dev/null))
ifneq ($(MIRROR),)
export UV_DEFAULT_INDEX ?= $(MIRROR)
endif
