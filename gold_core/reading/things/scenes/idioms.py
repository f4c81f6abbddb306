"""The set phrases of solid geometry, each said again in the words that the grammar knows."""

from dataclasses import replace

from gold_core.algebra.expressions import multiply, number
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.events import has
from gold_core.reading.things.phrasings import PHRASINGS
from gold_core.reading.things.runs import Idiom, joined, reworded, runs, say_again, splice
from gold_core.reading.things.stage import Stage

_NAME = "noun|shape|shaped|unknown|plain|sort"
_THING = f"det? {_NAME}+"
_PART = "measure:base|measure:face|measure:section"
_ROUND = "measure:radius|measure:diameter"
_END = "'end|measure:base|measure:face"
_PLANE = "'triangle|'parallelogram|'trapezium|'trapezoid|'rhombus|'kite|'hexagon|'pentagon"
_PLANE += "|'octagon|'semicircle|'sector|'polygon"
_CONE = "shape:cone shaped:cone"
_ROUND_SOLID = f"{_CONE} shape:cylinder shaped:cylinder shape:hemisphere"
_PYRAMID = "shape:pyramid shaped:pyramid"
_PRISM = "shape:prism"
_FRUSTUM = "shape:frustum shape:pyramid_frustum"

_EXPOSED = "'exposed|'visible"
_JOINED = "cue:join story:put"
_HIDING = "'corner 'table 'desk 'shelf 'placed 'stands 'rests 'sits 'lies @wall @floor @ground"

_SAYING_NOTHING = (
    Idiom("'partly|'partially story:fill|cue:full", "containing", "cue:sink story:put"),
    Idiom("and|comma be? 'completely|'fully|'totally|'wholly story:cover|cue:sink stop|comma",
          "4", "cue:sink"),
    Idiom("!be 'completely|'fully|'totally|'wholly story:cover|cue:sink stop|comma", "0 3",
          "cue:sink"),
    Idiom("det:the 'plane of det measure:base", "3 4"),
    Idiom("be? cue:lean prep:to det measure:base prep:at det:a measure:angle of amount",
          "makes 6 7 8 9 with 3 4"),
    Idiom("prep:at? ask measure:height filler:modal det:the 'level be", "1 is 4 5"),
    Idiom("comma? which cue:sink filler:so? stop|comma", "which is submerged 4", "story:put"),
    Idiom("of|have 'uniform measure:thickness|measure:section|measure:diameter stop|comma", "3"),
    Idiom("'so|'thus 'obtained|'formed|'generated|'produced", ""),
    Idiom("'level|'up prep:to|have det:the 'rim|'top|'brim", "", "story:fill"),
    Idiom("prep:from 'one|det qual|plain? measure:face|'end prep:to det:the "
          "qual:other|qual:opposite measure:face|'end?", "", "prep:through"),
    Idiom("prep det:the 'middle|qual:centre of det:the|det:its"
          " qual:top measure:face? of?", "on", "cue:join story:put"),
    Idiom("'centered|'centred|'centrally", "", "cue:join qual:top"),
    Idiom("'unless 'stated 'otherwise|'otherwise_stated comma?", ""),
    Idiom("comma? prep:at? det? sort:right|amount|cue:square 'angles? prep:to det|'one "
          "measure:face", "", "prep:through"),
    Idiom("'all_round|'all_around stop|comma|and", "1", "extent:thickness"),
    Idiom("'average|'mean measure:depth", "1"),
    Idiom("det:its comma det", "2"),
    Idiom("det:its comma", "0"),
)  # fmt: skip
_MEASURES = (
    # What a part has is the solid's own measure of that part.
    Idiom(f"!shaped|shape|qual:top|qual:bottom {_PART} have|be of? det:a? qual? measure measure? "
          "of? amount", "0 1 5 6 7 is 9", barred="shape:triangle"),
    Idiom(f"det|'one {_PART} of {_THING} have det:a? qual? measure measure? of? amount",
          "the 1 7 8 9 2 3 4 is 11", barred="shape:triangle"),
    Idiom(f"det:the 'floor of {_THING} have det:a? measure:area|measure:perimeter of amount",
          "3 4 has a base 7 of 9", "measure:height extent:height"),
    Idiom("have det:a 'floor|'surface_area|'surface measure:area? of amount", "0 1 base area 4 5",
          "measure:depth extent:depth extent:height", "shape shaped"),
    Idiom("extent:height be det:its|det:the 'ceiling", "0 1 it"),
    Idiom("'has det:a measure:base amount extent:length", "is 3 4",
          barred="shape:triangle shaped:triangle"),
    Idiom("'rain|'rainfall 'totalling|'totaling|'measuring amount", "2 of rain"),
    Idiom("'whose measure:base be amount extent:length|extent:width", "which 2 3 4",
          barred="shape:triangle shaped:triangle"),
    Idiom("det:the measure:base be amount extent:length|extent:width", "it 2 3 4",
          barred="shape:triangle shaped:triangle"),
    Idiom("det:a measure:base amount prep:on|prep:along det measure:side", "0 1 side 2"),
    Idiom("qual:top|qual:bottom measure:face measure:area", "base area", barred=_FRUSTUM),
    Idiom("measure:area of det qual:top|qual:bottom measure:face", "base area", barred=_FRUSTUM),
    Idiom("qual:slant? measure:height of det qual|shaped? measure:face", "slant height", _PYRAMID),
    Idiom("'semi qual:vertical|qual:vertex measure:angle of|be amount",
          "apex angle 3 twice 4", _CONE),
    Idiom("qual:vertical measure:angle", "apex angle", _CONE, "'semi factor:0.5"),
    Idiom("det 'great shape:circle of det shape:sphere|noun have det:a measure:area|"
          "measure:perimeter of?", "the axial_section 8 of 4 5 is"),
    Idiom("measure:area|measure:perimeter of det 'great shape:circle", "axial_section 0"),
    Idiom("'bore bracket qual:inner measure:diameter bracket", "2 3"),
    Idiom("det 'bore of|be amount", "0 inner diameter 2 3"),
    Idiom(f"det 'net of {_THING} have det:a qual:total? measure:area", "3 4 5 6 surface_area"),
    Idiom("qual:total? measure:area of det 'net of", "surface_area of"),
    Idiom("measure:area of det? noun? 'ground|@ground 'occupied prep:by", "base area of"),
    
    Idiom("measure:area of det qual:outer? 'surface !of", "surface_area 5"),
    # What a solid stands on or against hides some of it.
    Idiom(f"qual:total? {_EXPOSED} measure:area", "area to be covered", _JOINED, _HIDING),
    Idiom(f"measure:area of det {_EXPOSED} 'surface !of", "surface_area 5", _JOINED, _HIDING),
    Idiom("amount of 'air|@air 'space", "0 1 2"),
    Idiom("'whose qual:inner|prep:inside be|'measures amount", "measuring 3"),
    Idiom("'here be det:the measure:dimension of det:a noun|shape+ comma", "5 6 has"),
    Idiom("'geometrically|'mathematically sort:similar", "1"),
)  # fmt: skip
_SHAPES = (
    Idiom("det:its|det:the 'sides|@wall and det? measure:base|qual:bottom be det:each? amount "
          "extent:thickness", "its thickness is 7"),
    Idiom("@liquid prep:in it be amount", "0 3 4"),
    Idiom("'mortar story:cover amount|factor of det noun|measure:volume", "2 3 4 5 is 0"),
    Idiom(f"det:the 'end of det:a shape:prism amount extent:length be sort* {_PLANE}",
          "3 4 is 5 6 . its cross_section is a 8 9"),
    Idiom("det:the qual:vertex of det:a shape be amount filler? prep:above det qual:centre of "
          "det:its", "3 4 is 6 high and has a"),
    Idiom("det:a sort:right measure:section", "0 1 triangular 2", "shaped:triangle"),
    Idiom("be det:a shape prep:on det:a shape", "0 1 2 mounted 3 4 5"),
    Idiom("comma 'both of measure:radius|measure:diameter", "of the same 3", "cue:join"),
    Idiom("cue:remove|cue:divide prep:in factor:0.5 stop", "0 into two equal pieces 3",
          "'one_half", "cue:melt"),
    Idiom(f"det qual:total {_NAME}+ be amount extent:length|extent:height", "its total length is 4",
          "cue:join shape:hemisphere shaped:hemisphere"),
    Idiom(f"det* 'vertices|qual:vertex of {_THING} !story:put* story:put|be prep:on det|'one "
          "qual:same? 'surface? of? det? shape:sphere", "3 4 5 is inscribed in a sphere"),
    Idiom("det:the cue:inscribe shape:sphere of", "the sphere that is inscribed in"),
    Idiom("det:the cue:circumscribe shape:sphere of", "the sphere that is circumscribed around"),
    Idiom("det:its cue:inscribe|cue:circumscribe shape:sphere", "the sphere that is 1 in it"),
    Idiom("'one prep:above|cue:join 'another|det? qual:other?", "", "cue:inscribe"),
    
    Idiom("ask be? det measure? of? det? qual? measure letter of det noun|shape stop",
          "0 1 2 3 4 5 6 7 9 10 11 12"),
    Idiom("stop blank unit? stop", "0 3", "ask how"),
    Idiom("'instead", ""),
    Idiom("change:= blank", "is 1"),
    Idiom("cue:spin|cue:roll amount times", "0 1 turns", "@roller"),
    Idiom(f"det qual:inner|qual:outer shape:circle|shape:cylinder have det:a {_ROUND} of?",
          "its 1 5 is", "sort:hollow @pipe"),
    Idiom(f"measure:perimeter|{_ROUND} of det qual:top|qual:bottom? 'rim|'mouth|'edge of",
          "base 0 of", _ROUND_SOLID, _FRUSTUM),
    Idiom("'composite|'compound noun", "1"),
    Idiom("'fully? 'simplified|'simplest ratio", "2"),
    Idiom("qual:top|qual:bottom|measure:base shape:circle", "base", _ROUND_SOLID, _FRUSTUM),
    Idiom("det:its|det:the shape:circle|'circular measure:face", "0 base", _ROUND_SOLID, "cue"),
    Idiom("qual:vertical measure:side", "height", "shape:cuboid", _PYRAMID),
    Idiom("cue:remove prep:along det measure:height|'generatrix and", "",
          "cue:roll 'flattened"),
    Idiom("shaped:rectangle plain|@filling* 'block|'brick|'bar|'billet", "cuboidal 1 2"),
    Idiom("det:each det? measure:side have det:the qual:same measure:length stop", "",
          "shape:cube", "shape:cuboid shape:pyramid"),
    Idiom("'tin? 'plated prep:on det:the prep:inside", "covered"),
    
    Idiom("det:each det:the noun filler:so?", "the 2", "cue:remove cue:divide"),
    Idiom("ratio of det measure comma measure comma? and measure be proportion",
          "its 3 4 5 7 8 are in the 0 10"),
    Idiom("unit of 'space", "0", barred="cue:empty cue:left cue:not @liquid prep:above"),
    Idiom("many:much cue:empty|'unused 'space be", "0 volume is left", "cue:inscribe"),
    Idiom("comma? 'plus det:a shape", "with 2 3"),
    Idiom("qual:same measure:radius|measure:diameter comma amount", "1 3"),
    Idiom("det:a? 'pair of shape|noun|unknown", "two 3"),
    Idiom("'further|'additional amount", "1 high", "'roof"),
    Idiom("cue:rise det:a amount extent:height", "2 3", "'roof"),
    Idiom("cue:remove|cue:divide prep:in factor:0.5 'lengthways comma? prep:through det 'axis",
          "0 1 2 3"),
    
    Idiom("prep:at? det:a? measure:distance prep:from det qual:centre !prep:to* prep:to det 'plane"
          " be amount", "it is 11 from the centre", "shape:sphere"),
    Idiom("'whose|det:its measure:side cue:lean prep:at amount prep:to det qual:horizontal",
          "with face angle 4", _CONE),
    Idiom("det measure:sum of det? measure:length of det* amount? measure:side", "the side sum"),
    Idiom("prep:from det|'one qual:top? measure:face of", "0", "cue:remove", "prep:through"),
    Idiom("'ball 'bearing", "1"),
    Idiom("have det:a @wall amount extent:thickness", "0 thickness 3", "@pipe shape:cylinder"),
    Idiom("and det:a|det:its @wall amount extent:thickness", "0 thickness 3",
          "@pipe shape:cylinder"),
    Idiom("measure:volume of det cue:empty|'unoccupied|'unused 'space", "volume left",
          "cue:inscribe"),
    Idiom("measure:area of det|amount* qual:adjacent|'coterminous measure:face", "face areas"),
    Idiom("cue:remove|cue:divide prep:in factor:0.5 'lengthwise|'lengthways",
          "cut into two equal pieces along its diameter", "shape:cylinder shaped:cylinder"),
    Idiom("of 'one_half stop|comma", "of each piece 2", "cue:remove cue:divide"),
    Idiom("det:the measure:side amount", "0 1 of 2", "cue:spin"),
    Idiom("det:each 'depression", "0 hole", "@hole"),
    Idiom("have det:a plain|qual:flat 'roof stop|comma", "4", "shape:cuboid", "shape:prism"),
    Idiom("'tin|'can|'bucket|'drum|'cup of @coating|unknown story:cover|'coats amount",
          "pack 1 2 covers 4", "shaped:cylinder shape:cylinder shape:cuboid measure:height "
          "extent:height shape:cube"),
    Idiom("many:many 'tin|'can|'bucket|'drum|'cup", "0 packs", "'pack"),
    Idiom("noun|shape letter and letter be", "two 0 4", "sort:similar"),
    Idiom("shaped:cuboid 'like", "box shaped_like"),
    Idiom("story:make|prep:into|'cast 'one shape|shaped|noun", "0 a 2", "cue:melt"),
    Idiom("amount prep:inside|prep:outside|qual:inner|qual:outer measure:diameter|measure:radius "
          "!of|amount", "an 1 2 of 0 3"),
    Idiom("have amount measure:side !of|amount", "0 2 of 1 3", "shape:cube @=cube"),
    Idiom("have det:the qual:same measure:base and det", "of 5", _PYRAMID, "@liquid shape:cone"),
    Idiom("prep:in det:a plain? 'row|'line", "end_to_end", "cue:join"),
    Idiom("det:a amount 'tier|'layer noun", "0 3", "cue:join"),
    Idiom("!comma|and it change:= det:a shape:cube", "0 , 1 2 3 4"),
    Idiom("cue:remove prep:to amount|factor", "multiplied by 2", "change"),
    Idiom("of det:a noun comma det:each", "3 4", "shaped"),
    Idiom("'slit|cue:remove prep:along det qual:slant measure:side|measure:height and", "",
          "cue:roll"),
    Idiom("amount|@cord of 'uniform measure:thickness|measure:section", "0"),
    Idiom("story:make det:the measure:side of det:a 'skeleton|'wire? shape:cube|shape:cuboid",
          "0 a 6 frame", "@cord"),
    Idiom("det:a 'skeleton shape:cube|shape:cuboid", "0 2 frame"),
    Idiom("have det:its|det:the qual:longest|qual:shortest measure:side prep:as det:the 'axis",
          "around 1 2 3", "cue:spin"),
    Idiom("prep:for? 'one|det:a qual:total|cue:full? measure:turns prep:around|'about", "4",
          "cue:spin", "@wheel"),
    Idiom(f"det:each|det:the|det:its 'end be det:a sort* {_PLANE}", "its cross_section 2 3 4 5",
          "@tent @vessel shape:prism"),
    Idiom(f"det 'end|measure:section|measure:base be qual:equal? sort* {_PLANE}",
          "0 cross_section is a 4 5", _PRISM),
    Idiom("shaped:cylinder prep:up? prep:to det:a measure:height of amount and shaped:cone|"
          "shaped:hemisphere prep:above it?", "a 0 solid of height 6 surmounted by a 8 solid"),
    Idiom("shape:frustum of det:a sort* shape:square|shaped:square shape:pyramid",
          "square_frustum"),
    Idiom("sort:regular 'quadrangular|shape:square|shaped:square shape:frustum", "square_frustum"),
    Idiom("sort:regular 'quadrangular|'quadrilateral shape:pyramid|shape:prism", "square_based 2"),
    Idiom("shaped:circle shape:frustum", "1"),
    # The two ends of a frustum.
    Idiom(f"{_ROUND} of det qual:top|qual:bottom and det? qual:top|qual:bottom plain? {_END} "
          "prep:as?", "0", _FRUSTUM),
    Idiom(f"qual:top and qual:bottom {_END} of {_THING} have measure:side measure:length?",
          "5 6 has 8 9", _FRUSTUM),
    Idiom(f"amount prep:in {_ROUND} prep:at det:the qual:top|qual:bottom|measure:base",
          "5 2 0"),
    Idiom("det:its|det:the qual:top|qual:bottom be det:a shape:square of measure:side",
          "0 1 side is", "shape:pyramid_frustum"),
)  # fmt: skip
IDIOMS = (*_SAYING_NOTHING, *_SHAPES, *_MEASURES)
_OF_SOLIDS = {"measure:volume", "measure:capacity", "'surface area", "@liquid", "@vessel", "@tent"}
_OF_SOLIDS |= {"@=cylinder", "@=cuboid", "@=sphere", "@=hemisphere", "@=cube", "'block", "'solid"}


def is_about_solids(stage: Stage) -> bool:
    """Whether a question names a solid, or a measure that only a solid has."""
    bys = [word.at for word in stage.find("prep:by")]
    has_height = has(stage.words, "@wall", "'ceiling", "measure:height", "extent:height")
    has_height |= any(at + 2 in bys for at in bys)
    words = [word for word in stage.words if has_height or not word.plays("room")]
    return bool(stage.shaped(3)) or any(
        word.is_("shape", "shaped")
        and word.value in SHAPES
        and SHAPES[word.value].dimension == 3
        or (word.unit or "").endswith(("³", "L"))
        or not _OF_SOLIDS.isdisjoint(word.marks())
        for word in words
    )


def idioms(stage: Stage) -> None:
    """Say each idiom again."""
    if is_about_solids(stage):
        _dozens(stage)
        say_again(stage, IDIOMS)
        for run in runs(stage.words, "measure:section be det:a sort* shape"):
            run[-1][0].is_plural = False
    say_again(stage, PHRASINGS)


def _dozens(stage: Stage) -> None:
    for half in list(runs(stage.words, "factor:0.5 det:a 'dozen")):
        splice(stage, joined(half), reworded(half, "six"))
    for (count,), (dozen,) in list(runs(stage.words, "amount|det:a 'dozen")):
        value = multiply(count.number, 12) if count.number else number(12)
        splice(stage, [count, dozen], [replace(count, kind="amount", number=value, end=dozen.end)])
