"""Cylinders, cones, spheres and their composites. Each takes a radius r or a diameter d."""

from llava_core.figures.sheet import Sheet, arc


class _Lathe:
    """Draws the parts of a solid around an upright axis, seen from a little above."""

    def __init__(self, sheet: Sheet, *heights: str) -> None:
        self.sheet = sheet
        self.flat = sheet.rng.uniform(0.24, 0.4)
        self.side = sheet.rng.choice([1, 1, 1, -1])
        sizes = sheet.sizes
        across, *self.heights = sheet.proportions(2 * sizes["r"], *map(sizes.__getitem__, heights))
        self.radius = max(across, 0.6) / 2

    def rim(self, z: float, radius: float = 0, is_open: bool = False) -> None:
        """A circle round the axis. Its far half is hidden unless it is open to view."""
        near, far = (arc(z * 1j, radius or self.radius, a, a + 180, self.flat) for a in (180, 0))
        self.sheet.stroke(*near)
        self.sheet.stroke(*far, manner="edge" if is_open else "hidden")
        if is_open:
            self.sheet.fill([*near, *far], 0.35)

    def wall(self, low: float, high: float, below: float = 1, above: float = 1) -> None:
        """A curved side, whose radii are shares of the solid's."""
        bottom = arc(low * 1j, below * self.radius, 180, 360, self.flat)
        top = arc(high * 1j, above * self.radius, 360, 180, self.flat)
        self.sheet.fill([*bottom, *top])
        self.sheet.stroke(bottom[0], top[-1])
        self.sheet.stroke(bottom[-1], top[0])

    def dome(self, z: float, is_up: bool) -> None:
        outline = arc(z * 1j, self.radius, 0, 180 if is_up else -180)
        self.sheet.fill([*outline, *arc(z * 1j, self.radius, 180, 360, self.flat)], 0.5)
        self.sheet.stroke(*outline)

    def across(self, z: float) -> None:
        """Label the radius or the diameter at a height."""
        centre, reach = z * 1j, self.side * self.radius
        self.sheet.guide("r", centre, centre + reach)
        self.sheet.guide("d", centre - reach, centre + reach)
        if {"r", "d"} & self.sheet.labels.keys() and self.sheet.rng.random() < 0.8:
            self.sheet.dots.append(centre)

    def along(self, symbol: str, low: float, high: float) -> None:
        """Label the height of a straight wall."""
        sides = (self.radius, self.radius, -self.radius)
        self.sheet.edge(symbol, *((x + low * 1j, x + high * 1j) for x in sides))

    def spike(self, symbol: str, base: float, tip: float) -> None:
        """Label a cone's height, and its slant height s."""
        self.sheet.altitude(symbol, base * 1j, tip * 1j, self.side)
        self.sheet.edge("s", (self.side * self.radius + base * 1j, tip * 1j))


def cylinder(sheet: Sheet) -> None:
    """Height h. Two names go to a point of the lower rim and the opposite point of the upper."""
    lathe = _Lathe(sheet, "h")
    (h,) = lathe.heights
    if h > 2 * lathe.radius and not sheet.names and sheet.rng.random() < 0.3:
        sheet.turn, lathe.flat = sheet.rng.choice([1j, -1j]), 0.45
    lathe.wall(0, h)
    lathe.rim(0)
    lathe.rim(h, is_open=True)
    lathe.across(sheet.rng.choice([0, h, h]))
    lathe.along("h", 0, h)
    sheet.name(-lathe.radius, lathe.radius + h * 1j)


def tube(sheet: Sheet) -> None:
    """Height h, with an outer radius R and an inner radius r."""
    lathe = _Lathe(sheet, "h")
    (h,) = lathe.heights
    lathe.flat, lathe.radius = 0.45, max(lathe.radius, 0.45)
    inner = lathe.radius * sheet.rng.uniform(0.5, 0.7)
    lathe.wall(0, h)
    lathe.rim(0)
    lathe.rim(h, is_open=True)
    lathe.rim(h, inner, is_open=True)
    sheet.guide("r", h * 1j, h * 1j + inner)
    sheet.guide("R", 0, lathe.radius)
    sheet.dots += [0, h * 1j]
    lathe.along("h", 0, h)


def cone(sheet: Sheet) -> None:
    """Height h and slant height s, on its base or on its tip."""
    lathe = _Lathe(sheet, "h")
    h = max(lathe.heights[0], 1.5 * lathe.radius)
    if is_inverted := sheet.rng.random() < 0.25:
        h = -h
        lathe.wall(h, 0, below=0)
    else:
        lathe.wall(0, h, above=0)
    lathe.rim(0, is_open=is_inverted)
    lathe.across(0)
    lathe.spike("h", 0, h)


def cone_frustum(sheet: Sheet) -> None:
    """Height h and slant height s, between the radii R below and r above."""
    lathe = _Lathe(sheet, "h")
    lathe.radius = 0.55
    h, share = min(lathe.heights[0], 0.9), sheet.rng.uniform(0.5, 0.7)
    lathe.wall(0, h, above=share)
    lathe.rim(0)
    lathe.rim(h, share * lathe.radius, is_open=True)
    sheet.guide("R", 0, lathe.radius)
    sheet.guide("r", h * 1j, h * 1j + share * lathe.radius)
    sheet.altitude("h", 0, h * 1j)
    sheet.edge("s", (lathe.radius, h * 1j + share * lathe.radius))


def sphere(sheet: Sheet) -> None:
    """A sphere with its equator."""
    lathe = _Lathe(sheet)
    lathe.dome(0, is_up=True)
    lathe.dome(0, is_up=False)
    lathe.rim(0)
    lathe.across(0)


def hemisphere(sheet: Sheet) -> None:
    """A dome or a bowl."""
    lathe, is_up = _Lathe(sheet), sheet.rng.random() < 0.55
    lathe.dome(0, is_up)
    lathe.rim(0, is_open=not is_up)
    lathe.across(0)


def cut_sphere(sheet: Sheet) -> None:
    """A sphere of radius R, cut at the distance t from its centre in a circle of radius r."""
    lathe = _Lathe(sheet)
    lathe.dome(0, is_up=True)
    lathe.dome(0, is_up=False)
    rim = lathe.radius * (0.8 + 0.6j)
    lathe.rim(rim.imag, rim.real)
    sheet.guide("r", rim.imag * 1j, rim)
    sheet.guide("t", rim.imag * 1j, 0, square=1)
    sheet.guide("R", 0, rim)
    sheet.dots.append(0)


def silo(sheet: Sheet) -> None:
    """A cylinder of height h under a hemisphere."""
    lathe = _Lathe(sheet, "h")
    (h,) = lathe.heights
    lathe.wall(0, h)
    lathe.dome(h, is_up=True)
    lathe.rim(0)
    lathe.rim(h)
    lathe.across(sheet.rng.choice([0, h]))
    lathe.along("h", 0, h)


def capsule(sheet: Sheet) -> None:
    """A cylinder of height h between two hemispheres."""
    lathe = _Lathe(sheet, "h")
    (h,) = lathe.heights
    sheet.turn = sheet.rng.choice([1, -1j])
    lathe.wall(0, h)
    for z in (0, h):
        lathe.dome(z, is_up=z > 0)
        lathe.rim(z)
    lathe.across(h)
    lathe.along("h", 0, h)


def rocket(sheet: Sheet) -> None:
    """A cylinder of height h under a cone of height t and slant height s."""
    lathe = _Lathe(sheet, "h", "t")
    h, t = lathe.heights
    tip = h + max(t, 1.3 * lathe.radius)
    lathe.wall(0, h)
    lathe.wall(h, tip, above=0)
    lathe.rim(0)
    lathe.rim(h)
    lathe.across(0)
    lathe.along("h", 0, h)
    lathe.spike("t", h, tip)


def ice_cream(sheet: Sheet) -> None:
    """A hemisphere on a cone of height h and slant height s."""
    lathe = _Lathe(sheet, "h")
    tip = -max(lathe.heights[0], 1.7 * lathe.radius)
    lathe.wall(tip, 0, below=0)
    lathe.dome(0, is_up=True)
    lathe.rim(0)
    lathe.across(0)
    lathe.spike("h", 0, tip)


SHAPES = (
    *(cylinder, tube, cone, cone_frustum, sphere, hemisphere, cut_sphere),
    *(silo, capsule, rocket, ice_cream),
)
