"""A diagram of a cylinder that is 10 high, with a 6 that was doubtfully read as its radius."""

from gold_core.diagram import Diagram, Dimension, Solid, Symbol

SIX = (240, 80)
CYLINDER = Diagram(
    width=480,
    height=320,
    symbols=(
        Symbol(id="s0", kind="text", role="len", text="6 cm", box=(220, 70, 260, 90)),
        Symbol(id="s1", kind="text", role="len", text="10 cm", box=(320, 170, 370, 190)),
    ),
    solids=(Solid(id="solid0", kind="cylinder", outline=(((170, 100), (170, 260), (310, 260)),)),),
    dimensions=(
        Dimension(symbol="s0", solid="solid0", measure="radius", confidence=0.6),
        Dimension(symbol="s1", solid="solid0", measure="height", span=((310, 100), (310, 260))),
    ),
)
