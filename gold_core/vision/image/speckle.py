"""Dust all over a picture, as a fax or a poor scan has. The parser would read each speck."""

import cv2
import numpy as np

from gold_core.errors import InputError
from gold_core.vision.image.ink import Pixels

_DARK = 0.6  # of the paper's brightness
_FEWEST = 300  # specks
_RIM = 0.04  # of each side. A stippled face leaves it clean
_LARGEST = 4  # times the usual speck's area
_GRID, _SPREAD = 8, 0.9  # cells along a side, and the share of them with specks
_MOST_COVERED = 0.08


def despeckled(pixels: Pixels) -> Pixels:
    """The picture without its specks, or the same array if it is not speckled.

    A decimal point may go with them. Raises `InputError` where they would hide the strokes.
    """
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    dark = (grey < _DARK * np.median(grey[::4, ::4])).astype(np.uint8)
    count, pieces, stats, middles = cv2.connectedComponentsWithStats(dark)
    areas = stats[:, cv2.CC_STAT_AREA]
    usual = float(np.median(areas))
    if count < _FEWEST or usual > (max(grey.shape) / 200) ** 2 + 1:
        return pixels
    is_speck = areas <= _LARGEST * usual
    places = middles[is_speck] / grey.shape[::-1]
    near_sides = np.concatenate([(places < _RIM).mean(axis=0), (places > 1 - _RIM).mean(axis=0)])
    if is_speck.sum() < _FEWEST or near_sides.min() < _RIM / 3:
        return pixels
    cells = np.histogramdd(places, bins=_GRID, range=[(0, 1)] * 2)[0]
    if (cells > 0).mean() < _SPREAD:  # the crumbs of faint print leave room between paragraphs
        return pixels
    if areas[is_speck].sum() > _MOST_COVERED * grey.size or count > grey.size / 18:
        raise InputError("The picture is too speckled to read.")
    specks = is_speck[pieces]
    halo = cv2.dilate(specks.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    kept = cv2.dilate(dark & ~specks, np.ones((3, 3), np.uint8)) > 0
    size = 2 * round(np.sqrt(_LARGEST * usual) / 2) + 3
    paper = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((size, size), np.uint8))
    return np.where((specks | (halo & ~kept))[..., None], paper, pixels)
