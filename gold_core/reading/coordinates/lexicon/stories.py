"""The words of journeys, places and the people who plot them."""

TRAVEL = """
go: sail, walk, fly, travel, drive, run, cycle, ride, hike, swim, row, go, move, head, steam, jog
go: march, proceed, continue, paddle, trek, cover, cruise, bike, ski, crawl, steer, journey, face
go: set course, stroll, voyage, motor, kayak, skate, canoe, tramp, continue on, carry on, sail on
go: keep going, follow, maintain, hold, keep
leave: leave, start, set off, set out, set sail, depart, take off, begin, launch, head off, head out
turn: turn, change course, change direction, alter course, change its course, change its direction
turn: alter its course, change heading, change bearing, veer, take a, make a
turn: change his course, change her course, correct his course, correct its course, correct course
pause: stop, rest, pause, wait, anchor, refuel, take a break
return: run back, drive back, cycle back, ride back, row back, swim back
return: return, go back, get back, sail back, walk back, fly back, head back, come back, travel back
reach: reach, arrive, land, stop, end, finish, end up, get to, get
"""
# A `start` is where a traveller is taken to have set out, if nothing else is said of it.
PLACES = """
start: port, harbour, harbor, airport, airfield, airstrip, camp, campsite, base, home, house, dock
start: pier, jetty, marina, pad, launch, depot, tent, trailhead, hangar, wharf, quay
traveller: ship, boat, plane, aircraft, yacht, car, hiker, walker, airplane, aeroplane, helicopter
traveller: liner, robot, submarine, cyclist, drone, person, runner, pilot, jet, vessel, sailor
traveller: captain, driver, ferry, cutter, trawler, tanker, cruiser
place: town, city, village, lighthouse, buoy, island, station, tower, checkpoint, marker, school
place: church, beacon, post, tree, farm, park, radio, radar, rescue, cargo, coast, guard, treasure
place: fire, cell, light, library, rock, mast, flag, water, blue, green, red, yellow, white, black
place: bridge, tunnel, smoke, pool, swimming, skate, gym, clinic, bank
place: lookout, lake, pond, building, hill, mountain, river, lamp, pole, well, flying, sailing
"""
# What a person does with a figure, which changes nothing in it.
ACTS = """
plot: plot, draw, mark, sketch, graph, fix, place, put, plant, build, design, fence, lay, lay out
plot: locate, label, choose, pick, install, plan, model, set up, construct, mark out, shade
obtain: obtain, get, end up with
"""
# Straight things, whose noun may follow a plain word: `a wheelchair ramp`.
STRETCHES = """
segment: pipe, pipeline, cable, wire, rope, ramp, bridge, tunnel, ladder, beam, rafter, zip line
segment: walkway, footpath, path, trail, fence, wall, street, track, runway, railway line
"""
# What a straight leg may go along or across.
SCENERY = """
way: road, track, path, trail, highway, course, line, channel, coast
ground: ground, field, lake, bay, sea, ocean, desert, plain, water, country, park, moor
"""
