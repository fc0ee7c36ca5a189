"""Runs the firmware's source under CPython, in a world of modules of its own.

Each boot gets a fresh world, so nothing survives a restart and handhelds can run side by side.
"""

import __future__

import builtins
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from ..common.paths import ASSIST, MAIN
from ..image.build import sources
from ..image.looks import OLED, Look
from . import framebuf
from .viper import viper

# The same in CPython as far as the firmware goes. Anything else, `typing` too, is not there.
_SHARED = ("array", "binascii", "errno", "hashlib", "io", "json", "struct")
# No device has these.
_ASSIST = {f"assist.{path.stem}".removesuffix(".__init__"): path for path in ASSIST.glob("*.py")}


@cache
def _compile(path: Path) -> CodeType:
    return _compile_source(path.read_bytes(), str(path))


def _compile_source(source: bytes, name: str) -> CodeType:
    # MicroPython never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, name, "exec", flags, dont_inherit=True)
    return code


def _unchanged(value: object) -> object:
    return value


class World:
    def __init__(
        self, modules: dict[str, Any], look: Look = OLED, **builtin_overrides: Any
    ) -> None:
        self._sources = sources(look)
        self.modules: dict[str, Any] = {name: __import__(name) for name in _SHARED}
        self.modules["framebuf"] = framebuf
        self.modules["gc"] = SimpleNamespace(
            collect=lambda: None, threshold=lambda size=-1: size, mem_free=lambda: 100_000
        )
        self.modules["micropython"] = SimpleNamespace(const=_unchanged, viper=viper)
        self.modules["sys"] = SimpleNamespace(path=[], modules=self.modules, implementation=None)
        self.modules |= modules
        self._builtins = vars(builtins) | builtin_overrides | {"__import__": self._import}
        self.main: dict[str, Any] = {"__name__": "__main__", "__builtins__": self._builtins}

    def run_main(self, source: bytes | None) -> None:
        """Runs the given main.py, or else the firmware's."""
        code = _compile(MAIN) if source is None else _compile_source(source, "main.py")
        exec(code, self.main)

    def load(self, name: str) -> Any:
        if name not in self.modules:
            path = self._sources.get(name) or _ASSIST.get(name)
            if path is None:
                raise ImportError(f"no module named '{name}'")
            parent, _, child = name.rpartition(".")
            module = ModuleType(name)
            module.__package__ = name if path.stem == "__init__" else parent
            vars(module)["__builtins__"] = self._builtins
            self.modules[name] = module
            exec(_compile(path), vars(module))
            if parent:
                setattr(self.load(parent), child, module)
        return self.modules[name]

    def _import(
        self,
        name: str,
        scope: Any = None,
        _locals: object = None,
        members: Sequence[str] | None = None,
        level: int = 0,
    ) -> Any:
        if level:
            package = scope["__package__"].rsplit(".", level - 1)[0]
            name = f"{package}.{name}" if name else package
        module = self.load(name)
        for member in members or ():
            if f"{name}.{member}" in self._sources:
                self.load(f"{name}.{member}")
        return module if members else self.load(name.partition(".")[0])
