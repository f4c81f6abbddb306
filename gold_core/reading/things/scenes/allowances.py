"""A percentage that is added for waste or for tax, or taken off as a discount."""

from gold_core.algebra.expressions import apply, number
from gold_core.reading.things.events import ASKING, clauses_of, has, leave_out, only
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
_WORDING = (
    *("'allow", "'allowing", "'allows", "'allowance", "'extra", "'additional", "'more", "'add"),
    *("'adds", "'adding", "'added", "'plus", "'sales", "'gives", "'given", "'offers", "'shop"),
    *("'store", "'account", "'include", "'including", "'applied", "@person", "measure:cost"),
    *("qual:total", "@covering", "@piece", "@edging", "@coating", *_WASTE, *_TAX, *_DISCOUNT),
)


def allowances(stage: Stage) -> None:
    """Take each clause that says only this. Materials and costs then apply its factor."""
    for clause in clauses_of(stage):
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
