"""Long work, done in steps that are short enough for the keys."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    # It yields between steps: how far it is in percent, or anything that is not a number.
    Steps = Generator[Any, None, Any]

# Yield this before making something that lasts. Among garbage it would land all over the heap,
# until no gap was left for a file's 1 KB.
TIDY = "tidy"


def load(modules: str) -> "Steps":
    """One import a step, so name each module after those that it imports."""
    for name in modules.split():
        yield TIDY
        __import__("pocketzee." + name)


class Job:
    """Its steps may raise RuntimeError, with a line that says why the coach cannot help."""

    def __init__(self, steps: "Steps") -> None:
        self._steps: Steps | None = steps
        self.percent = 0
        self.problem = ""
        self.result: Any = None  # what the steps return

    def work(self, show: "Callable[[], None]") -> bool:
        """Calls `show` when there is news. Returns whether there is more to do."""
        if not self._steps:
            return False
        try:
            percent = next(self._steps)
            if percent == TIDY:
                gc.collect()
            if type(percent) is not int or percent == self.percent:
                return True
            self.percent = percent
        except StopIteration as end:
            self._steps, self.result = None, end.value
            gc.collect()
        except RuntimeError as error:
            self._steps, self.problem = None, str(error)
        except MemoryError:
            self._steps, self.problem = None, "The coach is out of memory"
        show()
        return True
