"""Wires each lead to its pin, through one channel above the Pico and one below.

A net has one level run in each channel that it needs, and goes round the Pico's right end to get
from one to the other. Upright wires cannot lie on each other, because pins and those ways round are
at multiples of 20 and the parts keep their leads halfway between.
"""

from dataclasses import dataclass

from .pico import EDGE, RIGHT, place_of
from .sheet import Net, Point, Sheet

ABOVE, BELOW = -1, 1
_PITCH = 16
_MARGIN = 36


@dataclass
class _Run:
    net: Net
    stops: list[Point]  # the first is on the Pico's side
    track: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.stops)[0], max(self.stops)[0]


def reach(sheet: Sheet, side: int) -> int:
    """The y of the last run on that side, beyond which parts can stand."""
    return _level(side, max(run.track for run in _plan(sheet, side)))


def draw_leads(sheet: Sheet) -> None:
    for side in (ABOVE, BELOW):
        for run in _plan(sheet, side):
            y = _level(side, run.track)
            sheet.wire(run.net, *((x, y) for x in run.span))
            for stop in run.stops:
                sheet.wire(run.net, stop, (stop[0], y))


def _level(side: int, track: int) -> int:
    return side * (EDGE + _MARGIN + _PITCH * track)


def _plan(sheet: Sheet, side: int) -> list[_Run]:
    stops = {net: [place_of(net.pin)] for net, _ in sheet.leads}
    for net, point in sheet.leads:
        stops[net].append(point)
    two_sided = [net for net, points in stops.items() if len({y > 0 for _, y in points}) == 2]
    for lane, net in enumerate(sorted(two_sided, key=lambda net: -place_of(net.pin)[0])):
        stops[net].insert(1, (RIGHT + 40 + 20 * lane, 0))
    runs = [_Run(net, [(x, y) for x, y in stops[net] if y * side >= 0]) for net in stops]
    runs = sorted((run for run in runs if run.stops), key=_turning_order)
    for count, run in enumerate(runs):
        in_the_way = [other.track for other in runs[:count] if _meet(run, other)]
        run.track = max(in_the_way, default=-1) + 1
    return runs


def _turning_order(run: _Run) -> tuple[bool, int]:
    """Of wires that head the same way, the one in front turns first. Then they need not cross."""
    start, end = run.stops[0][0], run.stops[-1][0]
    return (True, -start) if end > start else (False, start)


def _meet(one: _Run, other: _Run) -> bool:
    return max(one.span[0], other.span[0]) <= min(one.span[1], other.span[1]) + 2 * _PITCH
