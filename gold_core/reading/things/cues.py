"""The words for events and arrangements, by meaning. A scene has to account for each of them."""

CUES = """remove: remove~, cut, cuts, cutting, cut out, cut off, cut away, punch~, drill~, carve~
    remove: sliced off, sawn out, sawed out, snipped away, snipped off, scooped out, scoop out
    remove: sawn off, snipped, trimmed off, scoop~, hollowed, hollowed out, bore~, taken out
    remove: taken away, eaten, thrown away, discarded
    left: to spare, that is kept
    left: left, remains, remain, remained, still visible, left bare, left exposed
    not: not including, not counting, cannot, unable, unpainted, unused, unshaded, no
    not: everything except, everything but, everywhere except, everywhere apart from
    not: not, excluding, except, except for, apart from, without, uncovered
    melt: melted down, melt~, recast, recasted, cast into, reshape~, mould~, mold~, remould~
    melt: knead~, forge~, convert~, beaten, hammered
    bend: bend, bends, bent, bending, rebent, re bent, straighten~
    roll: curved round, curled, opened out, opened out flat, roll~, unfold~, unroll~
    fold: welded into, fold~, turned up
    spin: rotate~, revolve~, spin, spins, spun
    sweep: sweep, sweeps, swept, sweeping
    pour: pour~, transfer~, emptied, tipped
    sink: immerse~, submerge~, drop~, sink, sinks, sunk, lowered, dipped
    rise: rise, rises, rose, risen, raise~, rising, goes up, went up, go up, ascend~, gain~
    fall: fall, falls, fell, goes down, went down, descend~, dive~
    full: full
    empty: empty, drain~
    open: open, open topped, open top, lidless, no lid, no top, without a lid, without a top
    open: without a cover, with no lid, with no top, without top, topless, open on top
    open: opened at the top, without lid, open at the top, open at one end
    open: with a missing lid, with a missing top, with its lid off, with the lid removed
    tube: open at both ends, open ended, with both ends open
    join: join~, attach~, mount~, surmount~, topped, glue~, stack~, on top of, consist~, composed
    join: made up of, added, stuck, pasted, capped, put together, pieced together, welded
    join: edge to edge, end to end, side by side, face to face
    inscribe: inscribe~, just fits, fits exactly, exactly fits, fit exactly, fits snugly
    inscribe: as large as possible, as big as possible, just fit, fits perfectly, just fits exactly
    inscribe: fit snugly
    circumscribe: circumscribe~, passes through all, passing through all, passes through each
    lean: lean~, leant, propped, incline~, slope~
    against: against
    break: break, breaks, broke, broken, snap~
    across: diagonally, from corner to corner, corner to corner, between opposite corners
    across: to the diagonally opposite corner, along its diagonal, along the diagonal
    across: along a diagonal, two opposite corners
    across: between its opposite corners, to the opposite corner, to the far corner
    across: from home plate to second base, from first base to third base, from third base to first
    across: at the opposite corner, from corner to opposite corner, across the diagonal
    across: from second base to home plate, from first to third base, from home to second base
    across: from one corner to the diagonally opposite corner, from one corner to the other
    across: from one corner to the opposite corner, from one corner to the opposite
    slip: slip~, slide, slides, slid, pulled
    divide: sawn, sawed, divide~, split, slice~, shared
    represent: represent~, stands for, corresponds to
    complementary: complementary
    supplementary: make a straight line, make up a straight line
    supplementary: supplementary, linear pair, on a straight line, form a straight line
    point: at a point, around a point, round a point
    tether: tether~, tied, graze~
    closer: closer, nearer, approach~
    farther: farther, further, backs up, backs away, steps back, moves back, walks back
    including: including, include~
    north: north, due north, south, due south
    east: east, due east, west, due west
    save: save~, shortcut, short cut
    faces: inside and outside, inside and out, inside and the outside, outside and inside
    some: sag~, rounded corners, uneven, somewhere, partway, part way, part of the way, give up
    some: gives up, gave up, before completing, unfinished, incomplete, crooked, winding, bumpy
    some: every morning, every evening, every day, each day, each morning, daily, weekly, a week
    some: per week, each week, every week, in a month, in a year, stops it, prevents it, blocks it
    some: everything, nothing, something
    some: some of, most of, part of it, average, squared, cubed
    spaced: equally spaced, evenly spaced, spaced equally, spaced evenly, at equal intervals
    copy: blown up, blow up, blows up, resize~, in proportion, proportionally, proportional
    copy: proportionately, look just like, looks just like, to scale, the same proportions
    square: at right angles, perpendicular to each other, turns left, turns right, turned left
    square: turned right, perpendicular to one another
    parting: courses that differ by, directions that differ by, paths that differ by
    return: and back, there and back, and back again, round trip, and returns, and then back
    twofold: front and back, front and the back, back and front, back and the front
    best: maximize~, maximise~
    overlap: overlap~"""
