"""The handheld in a window."""

import os
import sys
from string import ascii_lowercase

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from PIL import Image

from .fingers import Fingers
from .handheld import Handheld
from .keyboard import DIGITS, KEYBOARD, QUIT, keys_by_name
from .picture import photograph, pixel_at
from .speaker import Speaker

_SIZE = (620, 640)  # with an OLED; a taller panel pushes the keys down
_GLASS = pygame.Rect(46, 62, 528, 272)
_LARGEST_GLASS = (640, 480)
_BARS = 50  # pixels of the desktop's height that its own bars take
_DESK, _CASE, _EDGE = (20, 22, 27), (47, 54, 68), (28, 32, 41)
_WHITE, _GREY = (238, 241, 246), (170, 178, 194)
# On the same sides as the pocket handheld's.
_KEYS = {
    "2ND": (pygame.Rect(46, 364, 116, 58), (135, 92, 10)),
    "MODE": (pygame.Rect(182, 364, 116, 58), (84, 94, 114)),
    "UP": (pygame.Rect(424, 364, 70, 58), (84, 94, 114)),
    "LEFT": (pygame.Rect(344, 398, 70, 58), (84, 94, 114)),
    "RIGHT": (pygame.Rect(504, 398, 70, 58), (84, 94, 114)),
    "DOWN": (pygame.Rect(424, 432, 70, 58), (84, 94, 114)),
    "CLEAR": (pygame.Rect(344, 510, 110, 58), (176, 66, 60)),
    "ENTER": (pygame.Rect(464, 510, 110, 58), (37, 102, 176)),
}
_ARROW_ANGLES = {"UP": 0, "RIGHT": 90, "DOWN": 180, "LEFT": 270}
_FRAMES_PER_SECOND = 60
_BY_PLACE = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in (*ascii_lowercase, *DIGITS)}


def _name_of(event: pygame.event.Event) -> str:
    """A key that has no Latin letter goes by its place, as French digits and Cyrillic keys do."""
    name, typed = pygame.key.name(event.key), event.dict.get("unicode")
    if typed in DIGITS:
        return str(typed)
    is_latin = name.isascii() and name.isalpha()
    return name if is_latin else _BY_PLACE.get(event.dict.get("scancode"), name)


def can_open() -> bool:
    # With no desktop, SDL would complain on the terminal or take over the whole console.
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


class Window:
    def __init__(self, handheld: Handheld) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Pocketzee")
        self._glass = _GLASS.copy()
        if handheld.look.is_on_colour_lcd:  # at a whole scale, so that it stays sharp
            width, height = handheld.board["display"]["width"], handheld.board["display"]["height"]
            room = pygame.display.get_desktop_sizes()[0][1] - _BARS - _SIZE[1] + _GLASS.height
            scale = max(1, min(_LARGEST_GLASS[0] // width, min(room, _LARGEST_GLASS[1]) // height))
            self._glass.size = scale * width, scale * height
        self._aside = max(0, self._glass.width - _GLASS.width) // 2
        self._glass.centerx = _GLASS.centerx + self._aside
        self._drop = self._glass.height - _GLASS.height
        self.surface = pygame.display.set_mode((_SIZE[0] + 2 * self._aside, _SIZE[1] + self._drop))
        self._handheld = handheld
        self._keys = keys_by_name(handheld.board)
        self._fingers = Fingers(handheld)
        self._speaker = Speaker(handheld.hardware)
        self._fonts = {size: pygame.font.Font(None, size) for size in (22, 30)}
        self._buttons = {
            key: (_KEYS[key][0].move(self._aside, self._drop), _KEYS[key][1])
            for key in handheld.board["keys"]
        }
        self._clicked: str | None = None
        self._drawn: object = None

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.step(clock.tick(_FRAMES_PER_SECOND)):
                pass
        finally:
            pygame.quit()

    def step(self, milliseconds: int) -> bool:
        """One frame. Returns False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT or not self._handle(event):
                return False
        self._fingers.wait(milliseconds)
        self._speaker.play()
        panel = self._handheld.hardware.panel
        state = panel.bytes_received, panel.is_backlit, self._handheld.frame(), self._fingers.down()
        if state != self._drawn:
            self._drawn = state
            self._draw(*state[2:])
            pygame.display.flip()
        return True

    def _handle(self, event: pygame.event.Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = _name_of(event)
            if name == QUIT:
                return False
            if event.type == pygame.KEYDOWN and name in DIGITS:
                self._fingers.type_digit(name)
            elif name in self._keys:
                self._fingers.move(self._keys[name], event.type == pygame.KEYDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self._glass.collidepoint(event.pos):
                self._touch(*event.pos)
            for key, (area, _) in self._buttons.items():
                if area.collidepoint(event.pos):
                    self._clicked = key
                    self._fingers.move(key, True)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._handheld.lift()
            if self._clicked:
                self._fingers.move(self._clicked, False)
            self._clicked = None
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        return True

    def _touch(self, x: int, y: int) -> None:
        glass, panel = self._glass, self._handheld.hardware.panel
        across, down = (x - glass.left) / glass.width, (y - glass.top) / glass.height
        self._handheld.touch(*pixel_at(panel, across, down))

    def _draw(self, frame: bytes, down: set[str]) -> None:
        surface = self.surface
        surface.fill(_DESK)
        pygame.draw.rect(surface, _CASE, surface.get_rect().inflate(-20, -20), border_radius=36)
        pygame.draw.rect(surface, _EDGE, self._glass.inflate(20, 20), border_radius=12)
        picture = (
            photograph(self._handheld.hardware.panel)
            .convert("RGB")
            .resize(self._glass.size, Image.Resampling.NEAREST)
        )
        surface.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"), self._glass)
        if not any(frame):
            self._write("Asleep. Press a key.", 22, _GREY, self._glass.center)
        self._write("P O C K E T Z E E", 22, _GREY, (self._glass.centerx, 33))
        self._write(
            f"Click the screen. Digits hold or key in dice. {QUIT.upper()} closes the window",
            22,
            _GREY,
            (self._glass.centerx, 614 + self._drop),
        )
        for key, (area, colour) in self._buttons.items():
            pygame.draw.rect(surface, _EDGE, area.move(0, 5), border_radius=14)
            cap = area.move(0, 4 if key in down else 0)
            pygame.draw.rect(surface, colour, cap, border_radius=14)
            if key in _ARROW_ANGLES:
                corners = map(pygame.Vector2, ((0, -14), (14, 10), (-14, 10)))
                points = [corner.rotate(_ARROW_ANGLES[key]) + cap.center for corner in corners]
                pygame.draw.polygon(surface, _WHITE, points)
            else:
                self._write(self._handheld.board["labels"][key], 30, _WHITE, cap.center)
                self._write(KEYBOARD[key][0].title(), 22, _GREY, (area.centerx, area.bottom + 20))

    def _write(
        self, text: str, size: int, colour: tuple[int, int, int], centre: tuple[int, int]
    ) -> None:
        image = self._fonts[size].render(text, True, colour)
        self.surface.blit(image, image.get_rect(center=centre))
