"""Words with several senses, and the neighbours that choose among them."""

from functools import cache
from typing import NamedTuple

from gold_core.reading.things.resensing import give_sense
from gold_core.reading.things.word import Word

_ARTICLE = "det plain shaped shape sort own qual:equal qual:vertical qual:horizontal"
_NOMINAL = "noun shape shaped sort plain unknown amount measure qual 'can 'round 'large 'big"
_AFTER_A = f"{_NOMINAL} factor cue more name extent ratio story change proportion"


class Rule(NamedTuple):
    """Some `words` have a `sense` where their neighbours and their question fit.

    Each field lists senses, spellings after `'`, endings after `-` and roles after `@`. One that
    starts with `not` lists what must be absent.
    """

    words: str
    sense: str
    before: str = ""
    after: str = ""
    anywhere: str = ""
    also: str = ""  # what else holds of the word itself


# The first that fits is taken.
_RULES = (
    Rule("points", "plain:plain", before="det", after="noun unknown"),
    Rule("'surround", "noun:border", before=_ARTICLE),
    Rule("@edging", "story:enclose", before="name 'he 'she", after="det it", also="-s"),
    Rule("'solid", "plain:plain", after="@edging @wall 'door"),
    Rule("'bill 'outlay", "measure:cost", before="det qual:total"),
    Rule("'place", "story:put", before="prep:to"),
    Rule("'lap", "plain:plain", after="@vessel"),
    Rule("'bottom", "measure:base", before="shaped"),
    Rule("'ones", "same thing", before="qual plain more extent 'small"),
    Rule("'large 'big", "qual:longest", before="'one", after=_NOMINAL),
    Rule("'mold 'mould", "noun:vessel", before="noun det unknown shaped", after="be have like of"),
    Rule("'cost", "story:pay", before="story:cover story:enclose", after="not of"),
    Rule(
        "'elevation 'depression",
        "angle of",
        before="det",
        after="of",
        anywhere="not measure:angle @sun shape shaped measure:gradient",
    ),
    Rule("'boundary", "plain:plain", after="@wall @edging"),
    Rule("'length", "noun:portion", before="amount", after="of", anywhere="@edging"),
    Rule("'walk", "noun:border", before="extent:width", also="not -s"),
    Rule("'state", "name:", before="name unknown", after="not det how ask"),
    Rule("'space", "place", before="det:the 'play", after="not of prep", anywhere="shaped"),
    Rule("'scoop 'scoops", "noun:portion", before=_ARTICLE + " amount", after="of"),
    Rule(
        "'glass",
        "noun:covering",
        before="det:the",
        anywhere="shape:pyramid shape:prism",
        after="stop",
    ),
    Rule("'centre 'center", "qual:central", after="measure:angle"),
    Rule(
        "@covering @filling",
        "noun:border",
        before="prep:by",
        after="amount",
        anywhere="story:enclose",
    ),
    Rule("'surface", "measure:length", before="qual:slant own", anywhere="@slope"),
    Rule("'boundaries", "measure:side", before="qual:parallel amount"),
    Rule("'selling", "plain:plain", after="measure:cost"),
    Rule("'swing", "noun:sweeper", before="det"),
    Rule("'arm", "noun:sweeper", anywhere="'pivot 'irrigator"),
    Rule("'water", "story:cover", before="it", after="prep:in stop"),
    Rule("'matching", "be:be", before="measure", after="det"),
    Rule("'mouth", "qual:top", before="det:the", anywhere="measure:section"),
    Rule("how", "filler:so", before="'showing 'shows"),
    Rule("'drum", "noun:wheel =circle", anywhere="'wound"),
    Rule("'well", "noun:thing", anywhere="'wound"),
    Rule("'stretch", "noun:slope", before="det", after="of"),
    Rule("'instead", "filler:so", after="cue:bend story:make"),
    Rule(
        "'paint 'stain 'tile 'carpet 'varnish",
        "story:cover",
        before="'he 'she 'they 'you name @person",
        after="stop filler prep:in",
    ),
    Rule("'support 'strut", "noun:slope", before="cue:across 'diagonal"),
    Rule("'diagonal", "cue:across", before=_ARTICLE, after="'support"),
    Rule(
        "points", "plain:plain", before="det:the", anywhere="not shape measure:angle measure:side"
    ),
    Rule("'drop", "measure:height", before="qual:vertical"),
    Rule("'slide", "noun:thing", anywhere="'projector"),
    Rule("'round", "measure:turns", before="'one 'each 'complete", after="prep:in"),
    Rule(
        "'straight_side",
        "measure:side",
        anywhere="shaped:semicircle shape:semicircle",
        also="not -s",
    ),
    Rule("'charge 'charges", "measure:cost", before="@fee", after="prep:for"),
    Rule("'charge 'charges", "plain:plain", before="@fee"),
    Rule("'stains 'varnishes", "story:cover", before="name @person 'he 'she"),
    Rule("'long", "plain:plain", before="'one", after="noun"),
    Rule("'tangent", "measure:tan", before="det:the", after="of", anywhere="not shape:circle"),
    Rule("'compass 'compasses", "noun:compass", anywhere="shape:circle"),
    Rule("'proportional", "ratio:ratio", before="be", after="prep:to"),
    Rule("'related", "ratio:ratio", before="be", after="prep:as"),
    Rule("'long 'short", "ranked", before="'one 'two", after="measure:side"),
    Rule("'halfway 'midway", "factor:0.5"),
    Rule(
        "'twice", "cue:twofold", before="it noun", after="stop", anywhere="'paints 'painted 'paint"
    ),
    Rule("'paints", "story:cover", before="name @person 'he 'she"),
    Rule("'change", "cue:left", before="many 'her 'his", anywhere="story:pay"),
    Rule("'cheaper", "more:-"),
    Rule("times", "measure:turns", before="amount", after="per"),
    Rule("'span", "measure:width", before="det", after="of"),
    Rule(
        "'convert",
        "ask:find",
        before="stop",
        after="det:the",
        anywhere="measure:area measure:perimeter",
    ),
    Rule("'roll", "story:cover", before="prep:to", after="det", anywhere="'steamroller"),
    Rule(
        "qual",
        "plain:plain",
        before="det:the",
        after="'floor 'storey 'story",
        anywhere="@ladder 'window",
        also="not qual:top qual:bottom qual:same",
    ),
    Rule("'tangent", "touching", before="be", after="prep:to", anywhere="sort:concentric"),
    Rule("'spaces 'areas", "noun:land", before="'such"),
    Rule("'drain", "noun:vessel", before=_ARTICLE),
    Rule("'marble", "noun:covering", before="story have", also="not -s"),
    Rule("'name", "ask:find", before="stop", after="det:the"),
    Rule("'line", "noun:portion", after="of", anywhere="prep:around"),
    Rule("'space 'room 'edge", "spacing", before="of"),
    Rule("'span", "measure:width", before="det", anywhere="'arch measure:arc"),
    Rule("'inscribed", "qual:inscribed", after="measure:angle"),
    Rule("qual:inscribed", "measure:perimeter", anywhere="not measure:angle"),
    Rule("'intersect 'cross", "story:reach", before="measure:diagonal shape", after="prep:at"),
    Rule(
        "'dollars 'pounds 'rupees 'euros 'cents 'pence",
        "measure:cost",
        before="many",
        anywhere="story:pay measure:cost",
    ),
    Rule("'opening 'openings", "noun:opening", anywhere="@edging 'gate story:enclose"),
    Rule(
        "'run",
        "noun:land",
        before="'dog 'chicken 'rabbit shaped det:the",
        anywhere="'dog 'chicken 'chickens 'rabbit",
    ),
    Rule("'diagonal", "cue:across", before="amount", after="noun unknown", also="not -s"),
    Rule("'arm 'boom", "noun:sweeper", anywhere="'pivots 'irrigation cue:spin cue:sweep"),
    Rule("'water 'irrigate", "story:cover", before="it", anywhere="measure:area"),
    Rule("'front 'rear 'back", "plain:plain", anywhere="@wheel", after="@wheel and"),
    Rule("'rows 'row", "plain:plain", before="det:a 'one 'single", after="not of"),
    Rule("'round", "measure:turns", before="'one 'each 'complete", after="stop of comma"),
    Rule("'area", "greatest area", before="shaped", anywhere="qual:longest"),
    Rule("'molding 'moulding", "noun:edging", before="not be prep:by"),
    Rule(
        "'rolls 'lengths 'sections",
        "noun:pack portion",
        before="amount many",
        anywhere="@edging @covering",
        after="not of",
    ),
    Rule("'pulled", "story:use", after="'taut 'tight 'straight"),
    Rule("'tethered", "story:put", anywhere="not @animal"),
    Rule("'really", "qual:real", anywhere="@map measure:scale"),
    Rule("'stained", "plain:plain", after="'glass"),
    Rule("'turns 'turn", "cue:spin", after="prep:at prep:through"),
    Rule("'turns", "cue:spin", after="amount", anywhere="'times 'rpm"),
    Rule("'image", "noun:whole", before="det", anywhere="change"),
    Rule(
        "'slope 'pitch 'incline",
        "measure:gradient",
        before="det",
        after="of be",
        anywhere="proportion 'percent -%",
    ),
    Rule("'span", "measure:horizontal distance", before="qual:horizontal"),
    Rule(
        "'orbit 'orbits", "measure:turns", before="amount shaped qual plain", anywhere="'satellite"
    ),
    Rule("'perpendiculars 'offsets", "measure:offset"),
    Rule("'downstream", "cue:east"),
    Rule("'constant 'fixed", "plain:plain", before="det of", after="measure"),
    Rule(
        "'walk",
        "noun:border",
        before=f"{_ARTICLE} noun unknown",
        anywhere="'wide 'width",
        after="of be amount stop prep:around which",
        also="not -s",
    ),
    Rule("'glass", "noun:covering", anywhere="'window 'mirror 'frame 'pane 'door 'tabletop 'table"),
    Rule("'elevation 'depression", "angle of", before="det", after="change be"),
    Rule("'adjacent", "plain:plain", after="measure:supplement measure:complement"),
    Rule(
        "'sails 'sail", "story:go", before="'one 'other it noun", after="amount cue:north cue:east"
    ),
    Rule("'many", "filler:so", before="prep:as", anywhere="'possible"),
    Rule("'lights", "noun:edging cord", anywhere="'string 'strings 'strand 'hang 'around"),
    Rule("'string", "story:put", before="prep:to filler", after="noun unknown det"),
    Rule("'space 'room", "flat space", before="many of 'floor unknown noun"),
    Rule("'school", "noun:thing", after="not noun unknown shape shaped plain measure"),
    Rule("'sagging", "plain:plain", before="prep:from"),
    Rule("'approximate", "purpose", before="prep:to", after="det"),
    Rule("'set", "noun:thing screen", before="amount det", anywhere="@screen"),
    Rule("'elevation", "measure:height", before="det", after="of", anywhere="measure:angle"),
    Rule("'tin", "noun:covering", after="@portion 'plate 'foil"),
    Rule("'weight", "noun:whole", before="@filling shaped"),
    Rule("'weight", "noun:thing", before="det", after="not of", anywhere="@wheel"),
    Rule("'front", "measure:section", before="det", after="of", anywhere="shape:prism"),
    Rule("'sin 'cos 'tan", "function", after="letter 'a"),
    Rule("'plants 'stakes 'marks", "noun:thing", before="amount name plain many"),
    Rule("'painting", "story:cover", before="of prep:for", after="amount"),
    Rule("'stretched", "story:put", after="prep:from prep:between prep:to", anywhere="@cord"),
    Rule(
        "'average",
        "plain:plain",
        after="'angle_of_descent 'angle_of_ascent measure:gradient 'yield",
    ),
    Rule("'yield", "measure:mass", before="det plain", anywhere="per"),
    Rule("'surround", "story:enclose", before="prep:to"),
    Rule("'above", "plain:plain", before="shaped", after="'ground"),
    Rule("'listening 'grazing 'coverage 'broadcast", "plain:plain", after="measure:area"),
    Rule("'unit", "noun:thing", before="plain"),
    Rule("'contained", "story:hold", after="amount"),
    Rule("'stand", "noun:thing", before="noun qual", after="stop be story:make"),
    Rule("'wood 'timber", "noun:edging", before="of", anywhere="'frame"),
    Rule("'number", "plain:plain", after="shape:cube"),
    Rule("'pipe", "noun:sweeper", anywhere="'pivot"),
    Rule(
        "'run",
        "measure:horizontal distance",
        before="qual:shortest qual:longest",
        anywhere="@slope",
    ),
    Rule("'vertex", "cue:point", before="det", anywhere="'tessellation 'tessellate 'tiling"),
    Rule("'elevation", "measure:height", before="det", after="of", anywhere="@sun"),
    Rule("@filling", "noun:covering", before="'sheet"),
    Rule("@filling", "noun:covering", after="'sheeting 'plate 'foil"),
    Rule("'earth", "noun:filling", before="many"),
    Rule("'glass", "noun:covering", before="many", after="be filler"),
    Rule("cue:inscribe", "story:put", after="prep:around", anywhere="@edging"),
    Rule("'a", "letter", after=f"not {_AFTER_A}"),
    Rule("'a", "letter", before="measure:angle"),
    Rule(
        "'can",
        "noun:vessel pack =cylinder",
        f"{_ARTICLE} amount",
        "not 'be 'have 'hold 'fit 'cover name det 'he 'she 'you 'we 'they",
    ),
    Rule("'can", "noun:vessel pack =cylinder", "noun unknown", "'is 'has 'with 'to of stop amount"),
    Rule("'cans", "noun:vessel pack =cylinder"),
    Rule("'glass", "noun:covering", before="of", after="not noun"),
    Rule("'round", "shaped:circle", before=_ARTICLE),
    Rule("'round", "shaped:circle", before="be", after="stop and have"),
    Rule("'round", "prep:around"),
    Rule("'large 'big 'long 'tall", "qual:longest", before=_ARTICLE),
    Rule("'large 'big 'long 'tall", "qual:longest", "not how amount prep:as be", _NOMINAL),
    Rule("'small 'little 'tiny 'short", "qual:shortest", before=_ARTICLE),
    Rule("'small 'little 'tiny 'short", "qual:shortest", "not how prep:as be", _NOMINAL),
    Rule("more", "rank", before=_ARTICLE, after="not than"),
    Rule(
        "more",
        "rank",
        "amount prep:into have and",
        "measure shape noun shaped plain",
        also="not 'more",
    ),
    Rule("'measure 'measures", "story:see", before="not det measure", after="det"),
    Rule("'measure 'measures", "be:be", before="not det measure", after="not of"),
    Rule("'measures", "be:be", before="measure", after="amount", anywhere="not 'with"),
    Rule("'inside", "qual:inner", after="measure noun:spot"),
    Rule("'outside", "qual:outer", after="measure noun:spot"),
    Rule("cue:point", "prep:at", anywhere="not measure:angle sort:regular"),
    Rule("cue:point", "prep:at", after="amount"),
    Rule("'grow 'grows 'grew", "story:use", "not measure it", "not prep:by prep:to prep:from"),
    Rule("'extends 'extended 'extending", "story:reach", "not measure be", "amount det prep:from"),
    Rule("'included", "cue:including", before="not measure:angle det", after="bracket stop comma"),
    Rule("'depression 'depressions", "noun:hole", anywhere="shaped shape:cuboid"),
    Rule("'glass", "noun:filling covering", before="'solid 'with"),
    Rule("'weight", "noun:whole", before="det:a", after="be"),
    Rule("'weight", "same noun", before="det:the", after="not of"),
    Rule("'receive 'earn", "story:pay", after="stop", anywhere="'sells 'sold"),
    Rule("'wrapping", "story:cover", after="det it"),
    Rule("'moulds 'molds 'mould 'mold", "story:make", before="name @person"),
    Rule("'earth", "noun:filling", anywhere="story:dig"),
    Rule("'fitting", "noun:fee", after="story:pay be"),
    Rule("shaped:triangle", "qual:lateral", after="measure:face", anywhere="shape:pyramid"),
    Rule("'he 'she", "noun:person", after="be story:cast", anywhere="measure:shadow 'tall"),
    Rule("name", "filler:so", before="@person"),
    Rule("'approximate", "ask:find", before="stop comma and", after="det"),
    Rule("'it", "filler:so", after="'take 'takes 'took"),
    Rule("'above", "plain:plain", before="det", after="'ground"),
    Rule("'area 'space", "place", before="shaped unknown story 'play"),
    Rule("'shapes", "noun:whole", before="sort shaped plain amount"),
    Rule("story", "noun:thing", before="sort shaped", also="-s"),
    Rule("'measure 'measures", "be:be", before="'each", after="amount", anywhere="not prep:by"),
    Rule("story", "plain:plain", before="amount", after="noun", also="not -ed -ing -s -n -up"),
    Rule("'that", "that:that", after="of"),
    Rule("like", "filler:so", before="stop filler:if", also="'the_shape_of"),
    Rule("'that", "det:the", before="of prep ask be", after="noun shape shaped measure"),
    Rule("'diagonal", "cue:across", before=_ARTICLE, after="noun unknown", also="not -s"),
    Rule("'cost", "story:pay", before="it filler noun unknown", after="not of"),
    Rule("@edging", "story:enclose", before="prep:to", after="det it prep:in"),
    Rule("noun measure", "story:cover", before="prep:to", after="det it prep:in", also="not -s"),
    Rule("'fencing 'edging", "story:enclose", after="det it"),
    Rule("'painting 'plant 'stand 'building", "noun:thing", before=_ARTICLE),
    Rule("'carpeting 'flooring 'painting", "story:cover", after="det it"),
    Rule("'building", "story:make", after="det it"),
    Rule("'enlargement", "noun:whole", before="det:the", anywhere="'enlarged"),
    Rule("'flats", "noun:thing"),
    Rule("'shape", "noun:whole", before=f"{_ARTICLE} qual"),
    Rule("'place", "noun:spot", before=f"{_ARTICLE} qual"),
    Rule("'flat", "plain:plain", after="not measure"),
    Rule("'level", "plain:plain", after="noun unknown shaped"),
    Rule("'slope 'slide 'incline", "noun:slope", before=_ARTICLE),
    Rule("'slide", "noun:slope", before="noun unknown", after="be have which"),
    Rule("'raised 'leaning", "plain:plain", before="det", after="noun unknown shaped"),
    Rule("'glue 'attach 'mount", "story:put", after="@edging @covering"),
    Rule("'roll 'rolls", "noun:pack portion", before=f"{_ARTICLE} qual"),
    Rule("'roll 'rolls", "noun:pack portion", before="amount many", after="of"),
    Rule("'slice 'slices", "noun:portion", before="det amount qual"),
    Rule("'rest", "qual:remaining", before="det"),
    Rule("'rest", "story:put"),
    Rule("'turn 'turns", "cue:spin", before="not amount many qual of det cue"),
    Rule("measure:complement", "cue:complementary", before="be", also="-s"),
    Rule("measure:supplement", "cue:supplementary", before="be", also="-s"),
    Rule("cue:full", "qual:total", after="measure:turns"),
    Rule("change cue:fold cue:melt", "again", before=_ARTICLE, after=_NOMINAL, also="-ed"),
    Rule("shaped:circle", "plain:plain", after="'end 'face"),
    Rule(
        "shaped:circle",
        "plain:plain",
        after="measure:base measure:section",
        anywhere="shape:cone shape:cylinder shape:frustum shaped:cone shaped:cylinder",
    ),
    Rule("'top", "noun:whole", before="shaped"),
    Rule("'top", "noun:thing", before="qual:new", after="prep:for"),
    Rule("'top", "noun:whole", before="plain 'spinning 'a"),
    Rule("'top", "same noun", before="det:the", after="not of"),
    Rule("'floor", "measure:base", before="shaped shape", anywhere="shape:pyramid shape:prism"),
    Rule("'end 'face 'front", "measure:section", before="shaped", anywhere="shape:prism"),
    Rule("'end 'front", "measure:section", before="det", after="be", anywhere="shape:prism"),
    Rule("'end", "noun:whole", before="shaped"),
    Rule("name", "filler:so", before="bracket:."),
    Rule("name", "noun:person", before="not det prep of", after="be own"),
    Rule("name", "noun:person", before="not det prep of", after="comma", anywhere="'who"),
    Rule("name", "plain:plain", before="det sort shaped", after=f"{_NOMINAL} name"),
    Rule("name", "unknown:", before="det"),
    Rule("'run", "noun:land", before="noun", after="be"),
    Rule("'lead", "noun:edging cord", anywhere="@animal"),
    Rule("'run", "measure:horizontal distance", before=_ARTICLE),
    Rule("'rise", "measure:height", before=_ARTICLE, anywhere="not @liquid"),
    Rule("story", "noun:thing", "det:a det:the shaped plain", also="not -ed -ing -s -n"),
    Rule("'enclosed", "story:enclose", after="not measure:angle"),
    Rule("'across", "prep:across", before="not amount", after="det it"),
    Rule("'tied", "story:put", anywhere="not @animal"),
    Rule("'surface", "noun:ground", before="det:the", after="not measure", anywhere="cue:fall"),
    Rule("noun", "verb", before="noun unknown", after="amount det prep cue", also="-s"),
    Rule("ask", "purpose", before="prep:to"),
    Rule("ask", "finding", before="'they 'he 'she 'we 'i name @person", also="not 'what"),
    Rule("'find 'determine", "reporting", before="and filler"),
    Rule("cue:join", "material", after="noun unknown story", also="-of"),
)
_PLACES = {
    mark: [place for place, rule in enumerate(_RULES) if mark in rule.words.split()]
    for rule in _RULES
    for mark in rule.words.split()
}


def settle_senses(words: list[Word]) -> list[Word]:
    """The words, each with the sense that its neighbours allow."""
    kept: list[Word] = []
    for n, word in enumerate(words[:-1]):
        before, after = kept[-1] if kept else words[-1], words[n + 1]
        if word.text == "shaped" and before.is_("shape"):
            before.kind = "shaped"
            continue
        options = sorted({place for mark in word.marks() for place in _PLACES.get(mark, ())})
        for rule in (_RULES[place] for place in options):
            neighbours = (rule.before, [before]), (rule.after, [after]), (rule.also, [word])
            if all(_fits(*pair) for pair in (*neighbours, (rule.anywhere, words))):
                give_sense(word, rule.sense, after, words)
                break
        kept.append(word)
    return [*kept, words[-1]]


@cache
def _listed(pattern: str) -> frozenset[str]:
    return frozenset(mark.replace("_", " ") for mark in pattern.removeprefix("not ").split())


def _fits(pattern: str, words: list[Word]) -> bool:
    if not pattern:
        return True
    is_found = any(not word.marks().isdisjoint(_listed(pattern)) for word in words)
    return is_found != pattern.startswith("not ")
