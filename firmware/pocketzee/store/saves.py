"""Everything that outlasts the power."""

from os import urandom

from ..engine.game import FIRST_ID, HUMAN, Game
from ..engine.rules import GAME_NAMES
from . import books
from .books import Book
from .files import GAME_FILE, MOVES_FILE, SHEETS_FILE, VERSION, Storage
from .games import SEAT_NAMES, pack_game, unpack_game
from .settings import NOBODY, SETTINGS_FILE, Settings, unpack_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .files import Payload

MOST_NAMES = 8
NAME_LETTERS = 8


class Older(Exception):
    """Some files are of an older format, so the migration has work to do."""


def _is_old(name: str) -> bool:
    kind, _, rest = name.partition("-")
    if kind in ("scores", "deals", "person") and rest:
        return "-" in rest and name.endswith(".sav")
    is_known = name in (GAME_FILE, SETTINGS_FILE, MOVES_FILE, SHEETS_FILE, "new.tmp")
    return not is_known and name.endswith((".sav", ".tmp"))


def _current(payload: "Payload", version: int) -> "Payload":
    if version < VERSION:
        raise Older
    return payload


def people_among(names: list[str]) -> list[int]:
    """Those who have one of these files."""
    prefix = books.PERSON_PREFIX
    ids = [name[len(prefix) : -4] for name in names if name.startswith(prefix)]
    return [int(one) for one in ids if one.isdigit() and books.person_file(int(one)) in names]


class Saves:
    def __init__(self, storage: Storage, is_migrated: bool = False) -> None:
        """Raises Older, unless the old files are only there as the flash is full."""
        self.storage = storage
        files = storage.names()
        if not is_migrated and any(map(_is_old, files)):
            raise Older
        # The latest game, finished or not.
        self.game = storage.load(GAME_FILE, lambda *file: unpack_game(_current(*file)))
        settings = storage.load(SETTINGS_FILE, lambda *file: unpack_settings(_current(*file)))
        self.settings = settings or Settings()
        self.make_room: Callable[[], None] = lambda: None  # in the heap, for a save that has none
        self.sheet_in_hand = b""  # the one that the coach is going through, as far as it has come
        self._names: dict[int, str] = {}
        # Each name takes 8 ms to read, so the start reads only those that it shows.
        self._unread = [person for person in people_among(files) if person >= FIRST_ID]
        self._unseat_strangers()

    @property
    def names(self) -> dict[int, str]:
        """By id."""
        while self._unread:
            self._read_name(self._unread[0])
        return self._names

    def store(self) -> bool:
        """Writes all that has changed, the game first. Returns whether the flash has taken it."""
        try:
            return self._store()
        except MemoryError:
            self.make_room()
            return self._store()

    def _store(self) -> bool:
        storage, settings = self.storage, self.settings
        is_saved = not self.game or storage.write(GAME_FILE, pack_game(self.game))
        if settings.changed:
            storage.keep(SETTINGS_FILE, [settings.pack()])
            settings.changed = False
        return storage.flush() and is_saved

    def read_a_name(self) -> bool:
        """For spare time. Returns whether one was left to read."""
        if not self._unread:
            return False
        self._read_name(self._unread[0])
        return True

    def latest_kind(self) -> str:
        return self.game.kind if self.game else GAME_NAMES[0]

    def person(self, person: int) -> Book:
        book = Book(self.storage, books.person_file(person))
        if person in self._names:  # so that it travels with whatever is kept of them
            book.parts[books.NAME] = [self._names[person].encode()]
        return book

    def person_in(self, game: Game, player: int = 0) -> int:
        """Whose records a player who is no computer adds to: HUMAN for a guest."""
        return game.who[player] if game.who[player] in self.names else HUMAN

    def name_of(self, game: Game, player: int) -> str:
        return self.name_among(game.who, game.who[player], game.numbers[player])

    def name_among(self, everyone: list[int], who: int, seat: int) -> str:
        """A computer needs its seat's number only beside another of its kind."""
        if who in self._unread:
            self._read_name(who)
        if HUMAN < who < FIRST_ID and everyone.count(who) == 1:
            return SEAT_NAMES[who]
        return self._names.get(who) or "%s %d" % (SEAT_NAMES[who * (who < FIRST_ID)], seat + 1)

    def by_name(self) -> list[int]:
        return sorted(self.names, key=lambda person: self.names[person])

    def add_person(self, name: str) -> int:
        """Returns their id. It is random, so that nothing of a removed person becomes theirs."""
        person = 0
        while person < FIRST_ID or person in self.names:
            person = int.from_bytes(urandom(2), "little")
        self.rename(person, name)
        return person

    def rename(self, person: int, name: str) -> None:
        self.names[person] = name
        self.person(person).keep()

    def remove_person(self, person: int) -> None:
        """Their own file goes, and their seat. What others won against them stays."""
        del self.names[person]
        self.storage.keep(books.person_file(person), None)
        if person in self.settings.seats:
            self.settings.take_seat(self.settings.seats.index(person), NOBODY)

    def _read_name(self, person: int) -> None:
        self._unread.remove(person)
        if name := self.person(person).parts.get(books.NAME):
            self._names[person] = b"".join(name).decode()
        else:
            self._unseat_strangers()

    def _unseat_strangers(self) -> None:
        for seat, who in enumerate(self.settings.seats):
            if who >= FIRST_ID and who not in self._names and who not in self._unread:
                self.settings.take_seat(seat, HUMAN)
