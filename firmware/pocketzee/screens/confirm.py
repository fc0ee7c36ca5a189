"""Asks before something is lost."""

from ..screen import ChoiceScreen
from ..widgets.choices import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Confirm(ChoiceScreen):
    def enter(self, title: str, sentence: str, label: str, action: "Callable[[], None]") -> None:
        self.choices = Dialog(title, sentence, [("Keep it", self.nav.back), (label, action)])

    def wake(self, key: str) -> None:
        self.choices.picked = 0  # a doubled waking press must find the harmless button
