"""New first guesses for the points that a question brings in, when the last led nowhere."""

import numpy as np

from gold_core.problem.figure import Figure

_SHAKE = 0.3  # of the figure's size
_REACH = 6.0  # sizes, within which a crossing is of use


def guessed_again(figure: Figure, scatter: np.random.Generator, *, is_wild: bool) -> Figure:
    """The guesses shaken, or wildly anywhere, with each point back on its lines or circle."""
    guessed, (middle, size) = figure.copy(), figure.extent()
    earlier = figure.at.keys() - figure.unplaced
    for point in (point for point in figure.at if point in figure.unplaced):
        step = size * complex(*scatter.normal(size=2))
        guessed.at[point] = middle + step if is_wild else figure.at[point] + _SHAKE * step
        lines = [[p for p in line if p in earlier] for line in figure.lines if point in line]
        ends = [(line[0], line[-1]) for line in lines if line[1:]]
        crossing = guessed.crossing(*ends[:2]) if ends[1:] else None
        if crossing is not None and abs(crossing - middle) < _REACH * size:
            guessed.at[point] = crossing
        elif ends and not is_wild:
            a, b = ends[0]
            share = ((figure.at[point] - figure.at[a]) / (figure.at[b] - figure.at[a] or 1)).real
            guessed.at[point] = guessed.at[a] + share * (guessed.at[b] - guessed.at[a])
        earlier |= {point}
    return guessed
