"""Other words for a shape's attributes, as the senses of the lexicon.

A line gives some bags of senses, then the attribute that they name. Attributes that `|` divides are
slots, which such words fill in turn.
"""

ALIASES = {
    "square": "length, width, height, across, base, base side, dimension, square side: side",
    "rectangle": """across: width
        side, adjacent side, dimension, height, base, depth: length | width""",
    "ellipse": """major: length
        minor: width
        radius: major radius | minor radius
        dimension: length | width
        major diameter: length
        minor diameter: width""",
    "parallelogram": """side, adjacent side: base | second side
        slant side, slant height: second side
        length: base
        other height: second height
        adjacent angle, included angle: first angle | second angle""",
    "parallelogram, rhombus": """angle, adjacent angle: first angle | second angle
        obtuse angle: largest angle
        acute angle: smallest angle""",
    "parallelogram, rhombus, kite": "diagonal: first diagonal | second diagonal",
    "rhombus": "base: side",
    "kite": "side, adjacent side: first side | second side",
    "trapezium, isosceles trapezium, right trapezium": """distance, depth: height
        base, parallel side, parallel base, length, width: first base | second base
        top, top base, top side, top width: second base
        bottom, bottom base, bottom side, bottom width: first base
        vertical side: first base | second base
        slant side, slant height, equal side, lateral side, lateral: leg""",
    "trapezium": "leg, slant side, lateral side, other side: first leg | second leg",
    "triangle": """side, dimension: base | second side | third side
        angle, inner angle: first angle | second angle | third angle
        included angle, adjacent inner angle: third angle
        opposite inner angle, opposite angle: first angle | second angle
        third outer angle, opposite outer angle: exterior angle
        width, base width: base""",
    "right triangle": """leg, side, dimension, shortest side, vertical side: first leg | second leg
        base, width, adjacent side, adjacent leg, adjacent: second leg
        height, opposite side, opposite leg, opposite: first leg
        included side: first leg | second leg
        longest side: hypotenuse
        angle, acute angle: first angle | second angle
        longest angle: larger acute angle
        shortest acute angle: smallest angle""",
    "isosceles triangle": """leg, slant side, slant height, other side, other equal side: equal side
        lateral side, equal leg: equal side
        third side, shortest side, longest side, width: base
        top angle, third angle, included angle: vertex angle
        equal angle, equal base angle: base angle""",
    "isosceles right triangle": """side, equal side, equal leg, base, height, shortest side: leg
        acute angle, equal angle: base angle""",
    "equilateral triangle": """base, equal side: side
        inner angle: angle""",
    "regular polygon, polygon": """angle: interior angle
        inner angle sum: angle sum
        radius: circumradius
        number angle: number of sides""",
    "circle, semicircle, cylinder, half cylinder, cone, sphere, hemisphere": """across: diameter
        width, base width, base across: diameter""",
    "semicircle": """base, side: diameter
        lateral side, lateral length: arc length""",
    "sector": "angle, arc angle: central angle",
    "sector, quarter circle": "lateral side, lateral length: arc length",
    "chord, tangent": "distance: distance from the centre",
    "chord": """angle: central angle
        area: segment area""",
    "ring": """thickness: width
        outer side diameter: outer diameter
        inner side diameter: inner diameter
        outer side radius: outer radius
        inner side radius: inner radius
        outer side: outer circumference
        inner side: inner circumference""",
    "cube": """length, width, depth, dimension, base side, face side: side
        face perimeter: base perimeter""",
    "sphere": """axial section perimeter: base perimeter
        axial section area: axial section area""",
    "cube, cuboid": """side sum, total side: edge sum
        longest diagonal: diagonal""",
    "cuboid": """dimension, side: length | width | height
        depth, thickness: height | width | length""",
    "cone, cylinder": "axial section area: axial section area",
    "cuboid, rectangular pyramid": "base dimension, base side: length | width",
    "rectangular pyramid": """dimension, side: length | width
        slant side: lateral edge""",
    "square pyramid": """base, base side, base width, width, length: side
        slant side: lateral edge
        face height, lateral face height: slant height""",
    "cylinder, half cylinder, cone, prism": "length, depth, thickness: height",
    "hollow cylinder": "length, depth: height",
    "cone": """slant side: slant height
        vertex angle: apex angle""",
    "hollow cylinder, hollow sphere, hollow hemisphere": "capacity: inner volume",
    "cone, hemisphere": "flat area, flat face area: base area",
    "hemisphere, frustum, line": "depth: height",
    "frustum": """radius: bottom radius | top radius
        diameter: bottom diameter | top diameter
        base radius: bottom radius
        base diameter: bottom diameter""",
    "pyramid frustum": """side: length | top length
        top side: top length
        bottom side: length
        slant height: slant height over the length
        depth: height""",
    "regular pyramid": """base, base side: side
        slant side: lateral edge""",
    "cube, cuboid, prism": "lateral side: height",
    "figure": "midsegment: length",
    "compound": "length: height",
}
