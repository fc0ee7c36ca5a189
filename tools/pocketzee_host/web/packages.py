"""The npm packages that the site is made with, at the versions in web/package-lock.json."""

import shutil
import subprocess
import tempfile
from hashlib import sha256
from pathlib import Path

from ..common.errors import UserError
from ..common.files import file_errors
from ..common.paths import WEB, cache_folder

_LOCK = WEB / "package-lock.json"
_INSTALL = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")


def node_modules() -> Path:
    """In the cache folder. They are fetched the first time, and npm checks their hashes."""
    folder = cache_folder() / f"npm-{sha256(_LOCK.read_bytes()).hexdigest()[:12]}"
    with file_errors("Cannot write", folder):
        if not folder.is_dir():
            _install(folder)
    return folder


def _install(folder: Path) -> None:
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise UserError(
            "Building the site needs Node.js and its npm, which fetches MicroPython for the"
            " browser. Install them from https://nodejs.org, or with `sudo apt install npm` or"
            " `brew install node`, and try again."
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as work:
        for path in (_LOCK, WEB / "package.json"):
            shutil.copy(path, work)
        result = subprocess.run(
            [npm, *_INSTALL], cwd=work, capture_output=True, encoding="utf-8", errors="replace"
        )
        if result.returncode:
            said = "\n".join(result.stderr.strip().splitlines()[:4])
            raise UserError(f"npm could not fetch the site's packages. It said:\n{said}")
        try:
            Path(work, "node_modules").rename(folder)
        except OSError:
            if not folder.is_dir():  # another build may have got there first
                raise
