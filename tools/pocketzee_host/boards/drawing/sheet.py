"""A sheet of SVG that keeps wires under parts, and marks where wires join."""

from dataclasses import dataclass, field
from itertools import pairwise
from xml.sax.saxutils import escape, quoteattr

Point = tuple[int, int]
Segment = tuple[Point, Point]

INK, GREY, METAL, WHITE = "#1f2429", "#5b6570", "#b4bbc3", "#ffffff"


@dataclass(frozen=True)
class Net:
    """Wires that are joined to each other. `pin` is their place on the Pico's header, if any."""

    name: str
    colour: str
    pin: int = 0


@dataclass
class Sheet:
    shapes: list[str] = field(default_factory=list)
    wires: dict[Net, list[Segment]] = field(default_factory=dict)
    leads: list[tuple[Net, Point]] = field(default_factory=list)

    def add(self, tag: str, content: str = "", **attributes: object) -> None:
        self.shapes.append(_element(tag, content, **attributes))

    def box(self, x: int, y: int, width: int, height: int, fill: str, rx: int = 3) -> None:
        """`x` and `y` are its middle."""
        left, top = x - width // 2, y - height // 2
        self.add("rect", x=left, y=top, width=width, height=height, rx=rx, fill=fill)

    def disc(self, x: int, y: int, radius: int, fill: str) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill)

    def text(
        self, x: int, y: int, words: str, fill: str = INK, size: int = 15, **style: object
    ) -> None:
        self.add("text", words, x=x, y=y + size * 3 // 8, fill=fill, font_size=size, **style)

    def terminal(self, name: str, point: Point, fill: str = METAL, radius: int = 5) -> None:
        """A place where a wire may end. A browser shows the name under the pointer."""
        x, y = point
        circle = _element("circle", cx=x, cy=y, r=radius, fill=fill)
        self.shapes.append(f"<g>{_element('title', name)}{circle}</g>")

    def wire(self, net: Net, *points: Point) -> None:
        self.wires.setdefault(net, []).extend(pairwise(points))

    def lead(self, net: Net, point: Point) -> None:
        """Asks for a wire from here to the net's pin, which routing.py draws."""
        self.leads.append((net, point))

    def svg(self, top: int, width: int, height: int) -> str:
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 {top} {width} {height}" text-anchor="middle"'
            ' font-family="Helvetica, Arial, sans-serif" stroke-linecap="round">',
            _element("rect", y=top, width=width, height=height, fill=WHITE),
        ]
        wires = [(net, min(ends), max(ends)) for net in self.wires for ends in self.wires[net]]
        upright = [(net, a, b) for net, a, b in wires if a[0] == b[0]]
        lines += [_line(a, b, net.colour, 4) for net, a, b in wires if a[0] != b[0]]
        # A white edge cuts a gap in each level wire that is crossed. It stops short of corners.
        lines += [
            _line((x, start + 10), (x, end - 10), WHITE, 11)
            for _, (x, start), (_, end) in upright
            if end - start > 20
        ]
        lines += [_line(a, b, net.colour, 4) for net, a, b in upright]
        for net, segments in self.wires.items():
            lines += [
                _element("circle", cx=x, cy=y, r=6, fill=net.colour) for x, y in _joins(segments)
            ]
        text = "\n".join([*lines, *self.shapes, "</svg>\n"])
        return text.encode("ascii", "xmlcharrefreplace").decode()  # reads alike in any encoding


def _joins(segments: list[Segment]) -> list[Point]:
    """The points that wire leaves in three or four directions."""
    ends = sorted({point for segment in segments for point in segment})
    return [point for point in ends if sum(_arms(point, segment) for segment in segments) > 2]


def _arms(point: Point, segment: Segment) -> int:
    (x, y), ((left, top), (right, bottom)) = point, sorted(segment)
    if point in segment:
        return 1
    return 2 if left <= x <= right and top <= y <= bottom else 0


def _line(a: Point, b: Point, colour: str, width: int) -> str:
    return _element("line", x1=a[0], y1=a[1], x2=b[0], y2=b[1], stroke=colour, stroke_width=width)


def _element(tag: str, content: str = "", **attributes: object) -> str:
    listed = "".join(
        f" {name.replace('_', '-')}={quoteattr(str(value))}" for name, value in attributes.items()
    )
    return f"<{tag}{listed}>{escape(content)}</{tag}>" if content else f"<{tag}{listed}/>"
