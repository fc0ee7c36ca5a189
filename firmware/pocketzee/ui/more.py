"""The way from the start screen to everything that is not play."""

from .choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choice
    from .session import Session


class MoreMenu(Menu):
    title = "More"

    def __init__(self, session: "Session") -> None:
        choices: list[Choice] = [
            ("High scores", self._high_scores, "records", "ui.scores"),
            ("Statistics", self._statistics, "records", "ui.scores"),
            ("Help", self._help, "ui.help"),
            ("Settings", self._settings, "ui.options"),
            ("Self-test", self._self_test, "ui.self_test"),
            ("Back", session.go_back),
        ]
        super().__init__(session, choices, session.go_back)

    def _high_scores(self) -> None:
        from .scores import HighScores

        self.session.screen = HighScores(self.session, self.reopen)

    def _statistics(self) -> None:
        from .scores import Statistics

        self.session.screen = Statistics(self.session, self.reopen)

    def _help(self) -> None:
        from .help import Help

        self.session.screen = Help(self.session, self.reopen)

    def _settings(self) -> None:
        from .options import SettingsMenu

        self.session.screen = SettingsMenu(self.session, self.reopen)

    def _self_test(self) -> None:
        from .self_test import SelfTest

        self.session.screen = SelfTest(self.session)
