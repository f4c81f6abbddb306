"""Figures in the styles of other publishers, plotted for the parser's tests."""

import math
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Arc, Circle, Polygon, Wedge
from PIL import Image


class Plot:
    """A figure some ten units wide, with y pointing up."""

    def __init__(self):
        self.figure = Figure(figsize=(4, 3.2), dpi=100)
        self.axes = self.figure.subplots(subplot_kw={"aspect": 1})
        self.axes.axis("off")

    def polygon(self, corners, fill="white", edge="black", hatch=None):
        self.axes.add_patch(Polygon(corners, fc=fill, ec=edge, lw=1.5, hatch=hatch))

    def rectangle(self, width, height, at=(0, 0), **style):
        self.polygon(np.add([(0, 0), (width, 0), (width, height), (0, height)], at), **style)

    def circle(self, centre, radius, fill="white"):
        self.axes.add_patch(Circle(centre, radius, fc=fill, ec="black", lw=1.5))

    def sector(self, radius, degrees, fill, edge="none"):
        self.axes.add_patch(Wedge((0, 0), radius, 0, degrees, fc=fill, ec=edge, lw=1.5))

    def line(self, *points, style="-", colour="black"):
        self.axes.plot(*zip(*points, strict=True), style, c=colour, lw=1.2)

    def text(self, at, text, turn=0, colour="black"):
        self.axes.text(*at, text, ha="center", va="center", size=13, rotation=turn, color=colour)

    def dimension(self, start, end, style="<|-|>"):
        arrow = {"arrowstyle": style, "shrinkA": 0, "shrinkB": 0, "color": "black"}
        self.axes.annotate("", start, end, arrowprops=arrow, annotation_clip=False)

    def angle(self, start, end, text):
        """An arc about the origin, with its label outside."""
        self.axes.add_patch(Arc((0, 0), 2, 2, theta1=start, theta2=end))
        middle = math.radians((start + end) / 2)
        self.text((2 * math.cos(middle), 2 * math.sin(middle)), text)

    def picture(self):
        self.axes.autoscale_view()
        self.axes.margins(0.15)
        self.figure.savefig(data := BytesIO(), format="png", bbox_inches="tight")
        return Image.open(data).convert("RGB")
