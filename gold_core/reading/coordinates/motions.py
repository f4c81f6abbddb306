"""Reflections, rotations, translations and enlargements, applied to what a question speaks of."""

import re

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    apply,
    constant,
    multiply,
    number,
    rewrite,
    square,
    subtract,
)
from gold_core.problem.coordinates import X, Y, measure
from gold_core.reading.coordinates import shapes
from gold_core.reading.coordinates.scene import Motion, Ref, Scene, amount, group, need

_ONTO_A_GIVEN_POINT = re.compile(r"\d\) (?:on ?)?to (?:the point )?(?:[A-Z]'?)?\(-?\d+, -?\d+\)")


def entered(scene: Scene, motion: Motion) -> Ref:
    """A motion, with an unknown or the usual choice for whatever was not said."""
    kind, about, size = motion.kind, motion.about, motion.size
    if kind == "reflection" and about and about.kind == "point":
        return entered(scene, Motion("rotation", about, number(180), 1))
    if kind == "reflection":
        motion = motion._replace(about=about or scene.new("line"))
    elif kind == "translation" and not motion.rule:
        is_unknown = motion.dx is None and motion.dy is None
        dx, dy = (d or (scene.letter() if is_unknown else number(0)) for d in motion[4:6])
        motion = motion._replace(dx=dx, dy=dy)
    elif not motion.rule:
        need(kind == "enlargement" or size and kind == "rotation")
        is_shown = kind == "rotation" and _ONTO_A_GIVEN_POINT.search(scene.text)
        if not about and not is_shown and not re.search("cent(?:re|er)", scene.text):
            scene.assume(f"The centre of the {kind} is taken to be the origin.")
            about = scene.origin()
        if size and kind == "rotation" and motion.spin < 0:
            size = apply("neg", size)
        elif size and kind == "rotation" and not motion.spin and constant(size) != 180:
            scene.assume("A rotation through a positive angle is taken to be anticlockwise.")
        motion = motion._replace(about=about or scene.new("point"), size=size or scene.letter())
    need(not motion.about or motion.about.kind == ("line" if kind == "reflection" else "point"))
    scene.motions[(found := scene.new("motion")).name] = motion
    scene.motion = scene.mention(kind, found)
    return found


def moved(scene: Scene, thing: Ref, motion: Ref) -> Ref:
    """The image of a thing under a motion, or under several in turn."""
    for step in motion.each:
        need(step.kind == "motion")
        thing = _image(scene, thing, scene.motions[step.name])
    scene.events += 1
    return scene.mention("image", thing)


def _image(scene: Scene, thing: Ref, motion: Motion) -> Ref:
    if thing.kind == "group":
        return group([_image(scene, member, motion) for member in thing.members])
    if thing.kind == "polygon":
        corners = [_image(scene, Ref("point", name), motion) for name in scene.vertices(thing)]
        image = shapes.polygon(scene, "polygon", [corner.name for corner in corners])
        scene.shapes[image.name] = scene.shapes.get(scene.find(thing.name), "polygon")
    elif thing.kind == "circle":
        need(not motion.rule)
        image = scene.circle()
        centre = _image(scene, Ref("point", scene.centre(thing)), motion)
        scene.merge(scene.centre(image), centre.name)
        radius: Expr = measure("radius", thing.name)
        if motion.kind == "enlargement" and motion.size:
            radius = multiply(apply("sqrt", square(motion.size)), radius)
        scene.state("equal", measure("radius", image.name), radius)
    elif thing.kind == "line" and scene.said("through", thing.name):
        ends = [_image(scene, Ref("point", name), motion).name for name in scene.ends(thing)]
        image = scene.join(ends[0], ends[1], thing.note)
    elif motion.rule:
        need(thing.kind == "point")
        put: dict[Quantity, Expr] = dict(zip((X, Y), scene.coordinates(thing.name), strict=True))
        image = scene.new("point")
        scene.state("at", image, *(rewrite(part, lambda q: put.get(q, q)) for part in motion.rule))
    else:
        need(thing.kind in ("point", "line"))
        parts = [part for part in (motion.about, motion.size, motion.dx, motion.dy) if part]
        scene.state(motion.kind, image := scene.new(thing.kind), thing, *parts)
    scene.images[scene.find(thing.name)] = image
    return image


def mirrored(scene: Scene, thing: Ref, about: Ref) -> Ref:
    """The image of a thing in a line or a point."""
    return moved(scene, thing, entered(scene, Motion("reflection", about)))


def _chain(scene: Scene, name: str) -> list[Ref]:
    """The image of an object, the image of that, and so on."""
    images = {scene.find(source): image for source, image in scene.images.items()}
    found: list[Ref] = []
    while (name := scene.find(name)) in images and images[name] not in found:
        found.append(images[name])
        name = found[-1].name
    return found


def image_of(scene: Scene, thing: Ref) -> Ref:
    """Where a thing has ended up. What has not moved yet takes the latest motion."""
    if thing.kind == "group":
        return group([image_of(scene, member) for member in thing.members])
    return _last_image(scene, thing)._replace(note="image")


def is_image(scene: Scene, thing: Ref) -> bool:
    """Whether a motion has made a thing."""
    return scene.find(thing.name) in {scene.find(image.name) for image in scene.images.values()}


def _last_image(scene: Scene, thing: Ref) -> Ref:
    if chain := _chain(scene, thing.name):
        return chain[-1]
    if is_image(scene, thing):
        return thing
    need(scene.motion and len(scene.motions) == len(scene.motion.each))
    return moved(scene, thing, scene.motion or thing)


def preimage_of(scene: Scene, thing: Ref) -> Ref:
    """What a thing was before it was first moved."""
    sources = [
        source
        for source in scene.images
        if scene.find(thing.name) in [scene.find(image.name) for image in _chain(scene, source)]
    ]
    need(sources)
    return Ref(thing.kind, sources[0])


def primed(scene: Scene, name: str) -> None:
    """Let a new name such as A' be that of the image of A, if that has none."""
    base = name.rstrip("'")
    if base == name or name in scene.kinds or not (chain := _chain(scene, base)):
        return
    image = chain[min(len(name) - len(base), len(chain)) - 1 if f"{name}'" in scene.text else -1]
    if scene.find(image.name)[0] == "#":
        scene.kinds[name] = image.kind
        scene.merge(name, image.name)


def part_of(scene: Scene, thing: Ref, part: str) -> Ref:
    """The centre, mirror, factor or vector of a motion; or the vector along a segment."""
    if thing.kind == "line" and part == "vector":
        start, end = scene.ends(thing)
        steps = (subtract(measure(axis, end), measure(axis, start)) for axis in "xy")
        return Ref("vector", amounts=tuple(steps))
    need(thing.kind == "motion")
    motion = scene.motions[thing.name]
    if part == "factor" and motion.kind == "enlargement" and motion.size:
        return amount(motion.size)
    if part == "vector" and motion.dx and motion.dy:
        return Ref("vector", amounts=(motion.dx, motion.dy))
    need(motion.about and motion.about.kind == {"centre": "point", "mirror": "line"}.get(part))
    return motion.about or thing
