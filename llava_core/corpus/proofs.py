"""Proofs about lines and planes in a cube and in a pyramid, under varied lettering."""

import re
from typing import NamedTuple

from llava_core.corpus.family import Dice
from llava_core.corpus.wording import listed
from llava_core.problems import PROVED, SolvedProblem
from llava_core.sketches import Sketch


class Setting(NamedTuple):
    """A solid, with the letters that its proofs are written in and others that it may have."""

    shape: str
    story: str
    letterings: tuple[str, ...]


class Proof(NamedTuple):
    """Lines of a claim and its reason. The last claim is the one to prove."""

    name: str
    setting: Setting
    lines: tuple[tuple[str, str], ...]


_CUBE = Setting(
    "cube",
    "{solid} is a cube.",
    ("A B C D E F G H", "A B C D A1 B1 C1 D1", "P Q R S T U V W", "K L M N P Q R S"),
)
_LEANING = Setting(
    "leaning_pyramid",
    "In the pyramid {solid}, the base is a square and {edge} is perpendicular to the base.",
    ("A B C D P", "A B C D S", "A B C D V", "E F G H P", "K L M N T", "P Q R S V"),
)
_MEETING = "it is perpendicular to two lines that meet in that plane"
_IN_PLANE = "a line perpendicular to a plane is perpendicular to every line in it"
_OUTSIDE = "it lies outside that plane and is parallel to a line in it"
_DIAGONALS = "the diagonals of a square are perpendicular"
_UPRIGHT = ("AE ⊥ plane ABC", "an edge of a cube is perpendicular to the face it ends on")
_CUBE_DIAGONAL = (_UPRIGHT, ("AE ⊥ BD", _IN_PLANE), ("AC ⊥ BD", _DIAGONALS))
_CUBE_PLANE = (*_CUBE_DIAGONAL, ("BD ⊥ plane ACE", _MEETING))
_SLANTED = (("AE ∥ CG", "they are equal, parallel edges"), ("AC ∥ EG", "ACGE is a parallelogram"))
_APEX = ("PA ⊥ plane ABC", "this is given")
_SIDE = (
    *(_APEX, ("PA ⊥ BC", _IN_PLANE)),
    *(("AB ⊥ BC", "the base is a square"), ("BC ⊥ plane PAB", _MEETING)),
)
_BASE = (_APEX, ("PA ⊥ BD", _IN_PLANE), ("AC ⊥ BD", _DIAGONALS), ("BD ⊥ plane PAC", _MEETING))
_HOLDS = "one holds a line perpendicular to the other"

PROOFS = (
    Proof("line perpendicular to a plane", _CUBE, _CUBE_PLANE),
    Proof("perpendicular lines", _CUBE, (*_CUBE_PLANE, ("BD ⊥ CE", _IN_PLANE))),
    Proof("perpendicular planes", _CUBE, (*_CUBE_PLANE, ("plane BDG ⊥ plane ACE", _HOLDS))),
    Proof("line parallel to a plane", _CUBE, (*_SLANTED, ("AC ∥ plane BEG", _OUTSIDE))),
    Proof("line perpendicular to a plane", _LEANING, _SIDE),
    Proof("line perpendicular to a plane", _LEANING, _BASE),
    Proof("perpendicular lines", _LEANING, (*_SIDE, ("BC ⊥ PB", _IN_PLANE))),
    Proof("perpendicular lines", _LEANING, (*_BASE, ("BD ⊥ PC", _IN_PLANE))),
    Proof("perpendicular planes", _LEANING, (*_BASE, ("plane PBD ⊥ plane PAC", _HOLDS))),
    Proof(
        "line parallel to a plane",
        _LEANING,
        (("AB ∥ CD", "the base is a square"), ("AB ∥ plane PCD", _OUTSIDE)),
    ),
)


def proof_problem(dice: Dice) -> tuple[SolvedProblem, str]:
    """A proof, and its essence. A symmetry of the solid moves the claim to other vertices."""
    proof = dice.choice(PROOFS)
    setting = proof.setting
    names = dice.choice(setting.letterings).split()
    moved = dict(zip(setting.letterings[0].split(), _moved(names, dice), strict=True))
    lines = [tuple(_relettered(part, moved) for part in line) for line in proof.lines]
    base, top = "".join(names[:4]), "".join(names[4:])
    solid = f"{base}-{top}" if setting is _CUBE else f"{top}-{base}"
    claim = lines[-1][0]
    if dice.random() < 0.4:
        claim = claim.replace("⊥", "is perpendicular to").replace("∥", "is parallel to")
    story = setting.story.format(solid=solid, edge=top + names[0])
    printed = tuple(name.replace("1", "₁") for name in names)
    subject = "cube" if setting is _CUBE else "pyramid"
    problem = SolvedProblem(
        text=f"{story} {dice.choice(['Prove that', 'Show that', 'Prove:'])} {claim}.",
        solution="\n".join(
            f"{fact[0].upper()}{fact[1:]}, because {reason}." for fact, reason in lines
        ),
        answer=PROVED,
        kind=f"{subject}: proof, {proof.name}",
        context=f"The figure shows a {subject}. Its named points are {listed(printed)}.",
        sketch=Sketch(
            shape=setting.shape,
            sizes=dict.fromkeys("alh", 1),
            names=printed,
            look=dice.getrandbits(30),
        ),
    )
    return problem, f"{solid} {lines[-1][0]}"


def _moved(names: list[str], dice: Dice) -> list[str]:
    """The vertices after a random symmetry: a mirror through the first, and a cube's turns."""
    order = dice.choice([(0, 1, 2, 3), (0, 3, 2, 1)])
    if len(names) == 5:
        return [*(names[i] for i in order), names[4]]
    turn, levels = dice.randrange(4), dice.choice([(0, 4), (4, 0)])
    return [names[level + (i + turn) % 4] for level in levels for i in order]


def _relettered(text: str, names: dict[str, str]) -> str:
    return re.sub("[A-Z]", lambda letter: names[letter[0]], text)
