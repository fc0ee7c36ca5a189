PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Without a wheel, these three would compile for a very long time.
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock \
	--only-binary numpy,numba,llvmlite
EMULATOR := $(PIP) --force-reinstall --no-deps rp2040py
LCD_BOARDS := gfx-pack picopad picosystem sprig waveshare-lcd-1.14 waveshare-lcd-1.3
# Neighbouring tests stay with one worker, so they share what its simulator has worked out.
PYTEST := $(BIN)/pytest -n auto --dist worksteal
STUBS := .venv/micropython-stubs
KIAUTO := .venv/kiauto
# KiCad's module is built for the system's Python.
KICAD := PYTHONPATH=tools /usr/bin/python3 -m pocket_design
# Follows a failed install, since pip's own report does not name this cause.
EXPLAIN := $(BIN)/python -c 'import sys; sys.exit(sys.version_info < (3, 15) or \
	"On Python 3.15 the game needs a C compiler and the tests do not install, so remove .venv and add PYTHON=python3.14 to this command.")'

.PHONY: play web test test-device test-web test-design soak lint lint-web pictures pocket fonts tables lock no-python

play: .venv/installed
	$(BIN)/pocketzee play $(ARGS)

web: .venv/installed
	$(BIN)/pocketzee web --output dist/web
	$(BIN)/python -m pocketzee_host.web.serve dist/web $(PORT)

test: .venv/installed-dev
	$(PYTEST) -m "not device and not web and not design" $(ARGS)

test-device: .venv/fast-emulator
	$(PYTEST) --hypothesis-profile seeded -m "(device or hypothesis) and not soak" $(ARGS)

test-web: .venv/installed-dev
	$(PIP) --editable ".[browser]"
	$(PYTEST) -m web $(ARGS)

# These two need KiCad 6 and the other programs that .ci/run installs for them.
test-design: .venv/installed-case $(KIAUTO)
	$(PYTEST) --dist loadfile -m design $(ARGS)
	$(BIN)/pytest boards/pocket/case

# Makes every other file in boards/pocket and docs/pocket from the sources there.
pocket: .venv/installed-case $(KIAUTO)
	$(KICAD).schematic
	$(KICAD).layout boards/pocket
	$(KICAD).gerbers boards/pocket
	$(BIN)/python -m pocket_design.pictures
	cd boards/pocket && ../../$(BIN)/python -m case

soak: .venv/fast-emulator
	$(PYTEST) -m soak
	$(BIN)/python -m pocketzee_host.bench.soak $(ARGS)

lint: .venv/installed-dev $(STUBS)
	$(BIN)/ruff check --output-format concise .
	$(BIN)/ruff format --check .
	$(BIN)/mypy tools boards/pocket/case --exclude test_case
	$(BIN)/mypy --config-file mypy-firmware.ini firmware

lint-web: web/node_modules
	cd web && npm run --silent lint

# Records the golden screens and the wiring picture. Look at them before committing.
pictures: .venv/installed-dev
	cd docs/screens && for script in *.txt; do ../../$(BIN)/pocketzee play --script $$script || exit; done
	cd docs/boards && for board in $(LCD_BOARDS); do ../../$(BIN)/pocketzee play --board $$board --script game.txt && mv board.png $$board.png || exit; done
	$(BIN)/python host_tests/gallery.py
	$(BIN)/pocketzee wiring --board reference --output boards/reference.svg

fonts: .venv/installed
	$(BIN)/python -m pocketzee_host.art.fonts
	$(BIN)/python -m pocketzee_host.art.colour_fonts

# Makes the coach's tables. Solving scratchzee takes minutes, once for each set of rules.
tables: .venv/installed-dev
	$(BIN)/python -m pocketzee_host.solver.tables $(ARGS)

lock:
	uv pip compile --quiet --universal --all-extras --python-version 3.11 --no-header \
		--no-annotate pyproject.toml --output-file requirements.lock

# pip comes last, so a .venv without it is half made. One whose Python is gone is made again too.
$(BIN)/pip: $(if $(realpath $(BIN)/python),,no-python)
	@$(PYTHON) -c 'import sys; sys.exit("Pocketzee needs Python 3.11 or later: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml requirements.lock $(BIN)/pip
	@echo "Installing into .venv"
	@$(PIP) --editable . || $(EXPLAIN)
	@touch $@

.venv/installed-dev: pyproject.toml requirements.lock $(BIN)/pip
	@echo "Installing into .venv, with the developers' tools"
	@$(PIP) --editable ".[dev]" || $(EXPLAIN)
	@touch .venv/installed $@

.venv/installed-case: .venv/installed-dev
	$(PIP) --editable ".[case]"
	@touch $@

# The emulator's wheel keeps to Python's stable ABI. Compiled without that, it is four times as fast.
# Where that fails for want of a C compiler, the wheel is put back.
.venv/fast-emulator: .venv/installed-dev
	@echo "Compiling the emulator"
	@CFLAGS=-Wp,-UPy_LIMITED_API $(EMULATOR) --no-binary rp2040py --no-cache-dir \
		&& $(BIN)/python -c 'import rp2040py.native._simulator' || $(EMULATOR)
	@touch $@

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	@touch $@

# For KiCad's Python, and not the project's.
$(KIAUTO): $(BIN)/pip
	$(PIP) --upgrade --target $@ kiauto==2.3.10 xvfbwrapper==0.2.38
	@touch $@

# Kept out of site-packages, where they would hide CPython's time and os.
$(STUBS): $(BIN)/pip
	$(PIP) --upgrade --target $@ micropython-rp2-stubs==1.28.0.post4 micropython-stdlib-stubs==1.28.0.post6
	@touch $@
