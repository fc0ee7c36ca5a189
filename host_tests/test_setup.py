"""The Makefile's setting up of .venv, with a stand-in for Python, and the lock."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

CHECKOUT = Path(__file__).parent.parent
# It claims to be 3.MINOR. $FAILS names the module that fails, as Debian's venv can.
PYTHON = f"""#!/bin/sh
case "$1 $2" in
"-m venv")
    [ "$3" = --clear ] && rm -rf .venv
    mkdir -p .venv/bin && ln -s "$0" .venv/bin/python
    [ "$FAILS" != venv ] && touch .venv/bin/pip ;;
"-m pip") [ -e .venv/bin/pip ] && [ "$FAILS" != pip ] && touch .venv/bin/pocketzee ;;
*) exec "{sys.executable}" -c "import sys; sys.version_info = (3, MINOR); $2" ;;
esac
"""


@pytest.fixture
def make(tmp_path, monkeypatch):
    if not shutil.which("make"):
        pytest.skip("Put `make` on the PATH")
    for name in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy(CHECKOUT / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MAKEFLAGS", raising=False)

    def make(minor, fails=""):
        python = tmp_path / f"python3.{minor}"
        python.write_text(PYTHON.replace("MINOR", str(minor)))
        python.chmod(0o755)
        monkeypatch.setenv("FAILS", fails)
        command = ["make", ".venv/installed", f"PYTHON={python}"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    return make


@pytest.mark.parametrize("fails", ["venv", "pip"])
def test_make_recovers_from_a_failed_step(make, fails):
    failed = make(12, fails)
    assert failed.returncode
    assert "compiler" not in failed.stderr
    assert make(12).returncode == 0
    assert Path(".venv/bin/pocketzee").exists()


def test_make_recovers_when_its_python_is_gone(make):
    make(12)
    Path("python3.12").unlink()
    assert make(13).returncode == 0
    assert Path(".venv/bin/python").resolve().name == "python3.13"
    assert Path(".venv/bin/pocketzee").exists()


def test_make_leaves_a_working_venv_alone(make):
    make(12)
    Path(".venv/mine").touch()
    assert make(12, "pip").returncode == 0
    assert Path(".venv/mine").exists()


@pytest.mark.parametrize(("minor", "advice"), [(10, "3.11 or later"), (15, "needs a C compiler")])
def test_a_python_that_will_not_do_gets_a_sentence(make, minor, advice):
    failed = make(minor, "pip")
    assert failed.returncode
    assert advice in failed.stderr


def test_the_package_states_ranges_and_the_lock_has_a_pin_in_each():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    lines = (CHECKOUT / "requirements.lock").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines)
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            assert {part.operator for part in wanted.specifier} == {">=", "<"}, wanted
            assert pins[wanted.name] in wanted.specifier, wanted
