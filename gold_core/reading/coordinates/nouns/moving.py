"""Nouns of transformations and journeys: `the image of A`, `the return trip`."""

from itertools import pairwise

from gold_core.algebra.expressions import (
    add,
)
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import motions
from gold_core.reading.coordinates.nouns.entries import Complements, enter_noun, of_each
from gold_core.reading.coordinates.scene import Ref, Scene, amount, need


@enter_noun("image", "of about")
def _image(scene: Scene, given: Complements) -> Ref:
    need("of" in given.phrases)
    if "about" in given.phrases:
        return motions.mirrored(scene, given.phrases["of"], given.phrases["about"])
    return motions.image_of(scene, given.phrases["of"])


of_each("preimage")(motions.preimage_of)
for _part in ("factor", "mirror", "vector"):
    of_each(_part)(lambda scene, thing, part=_part: motions.part_of(scene, thing, part))  # type: ignore[misc]


def track_of(scene: Scene, thing: Ref) -> tuple[str, ...]:
    need(len(track := scene.tracks.get(thing.key, ())) > 1)
    return track


def _travelled(scene: Scene, thing: Ref) -> Ref:
    legs = pairwise(track_of(scene, thing))
    return amount(add(*(measure("length", *leg) for leg in legs)), "size")


@of_each("route")
def _route(scene: Scene, thing: Ref) -> Ref:
    """One leg is a segment. Several have only their length."""
    track = track_of(scene, thing)
    return _travelled(scene, thing) if track[2:] else scene.join(track[0], track[-1], "segment")


@of_each("return")
def _return(scene: Scene, thing: Ref) -> Ref:
    track = tuple(map(scene.find, track_of(scene, thing)))
    return scene.join(track[-2 if track[-1] == track[0] else -1], track[0], "segment")


of_each("travelled")(_travelled)


@of_each("finish")
def _finish(scene: Scene, thing: Ref) -> Ref:
    return Ref(
        "point", (scene.ends(thing) if thing.note == "vector" else track_of(scene, thing))[-1]
    )


@of_each("start")
def _start(scene: Scene, thing: Ref) -> Ref:
    if thing.note == "vector":
        return Ref("point", scene.ends(thing)[0])
    need(thing.key in scene.tracks)
    return Ref("point", scene.tracks[thing.key][0])
