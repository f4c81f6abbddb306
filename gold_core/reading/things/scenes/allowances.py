"""A percentage that is added for waste or for tax, or taken off as a discount."""

from gold_core.algebra.expressions import apply, number
from gold_core.reading.things.events import (
    ASKING,
    Clause,
    clauses_of,
    has,
    leave_out,
    only,
    sizes_in,
    taken,
)
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Allowance, Stage

_WASTE = (
    "'folds",
    "'stitching",
    "'seams",
    "'overlaps",
    "'spillage",
    "'waste",
    "'wastage",
    "'breakage",
    "'breakages",
    "'cutting",
    "'offcuts",
    "'spare",
)
_TAX = ("'tax", "'vat", "'gst")
_DISCOUNT = ("'discount", "'off", "'discounted")
_TIED = ("'tying", "'knots", "'bow", "'knot", "'overlap", "'join", "'seam")
_ADDING = ("'allow", "'allowing", "'allows", "'plus", "'extra", "'additional")
_WORDING = (
    *("'allow", "'allowing", "'allows", "'allowance", "'extra", "'additional", "'more", "'add"),
    *("'adds", "'adding", "'added", "'plus", "'sales", "'gives", "'given", "'offers", "'shop"),
    *("'store", "'account", "'include", "'including", "'applied", "@person", "measure:cost"),
    *("qual:total", "@covering", "@piece", "@edging", "@coating", *_WASTE, *_TAX, *_DISCOUNT),
)


def allowances(stage: Stage) -> None:
    """Take each clause that says only this. Materials and costs then apply its factor."""
    for clause in clauses_of(stage):
        _spare_length(stage, clause)
        shares = [word for word in clause if word.unit == "%" and word.size]
        kinds = [kind for kind in (_WASTE, _TAX, _DISCOUNT) if has(clause, *kind)]
        others = [word for word in clause if word not in shares]
        if len(shares) != 1 or len(kinds) != 1 or has(clause, *ASKING):
            continue
        if (
            not only(others, *_WORDING)
            or has(clause, "'including", "'include")
            and kinds != [_WASTE]
        ):
            continue
        share = number((shares[0].size or 0) / 100)
        factor = apply("-" if kinds[0] is _DISCOUNT else "+", 1, share)
        stage.allowances.append(Allowance(kinds[0] is not _WASTE, factor, shares[0]))
        leave_out(others)
        shares[0].kind = "cue"


def _spare_length(stage: Stage, clause: Clause) -> None:
    """Take `allowing an extra 20 cm for a bow`."""
    sizes = sizes_in(clause)
    if len(sizes) != 1 or dimension_of(sizes[0]) != "length" or not has(clause, *_TIED):
        return
    start = next((n for n, word in enumerate(clause) if has([word], *_ADDING)), None)
    words = clause[start:] if start is not None and clause[start].at < sizes[0].at else clause
    others = [word for word in words if word is not sizes[0]]
    if has(others, *ASKING) or not only(others, *_WORDING, *_TIED, *_ADDING, "'tie", "'tying"):
        return
    stage.spare = sizes[0], taken(stage, sizes[0])
    leave_out(others)
    sizes[0].kind = "cue"
