"""Everyday nouns, and the adjectives and verbs that only set a scene.

A noun's line names its roles in a scene and, after `=`, the shape that it has unless the question
says otherwise. A noun that is not here still works where its shape or its attributes are given.
"""

NOUNS = """wheel =circle: wheel, tyre, tire, hoop, ferris wheel, pulley, carousel, merry go round
    wheel =circle: gear, turntable, cartwheel, wagon wheel, flywheel, waterwheel
    disc =circle: pizza, pie, tortilla, frisbee, chapati
    chart =circle: pie chart, circle graph, pie graph, spinner
    belt: belt, band, fan belt, drive belt
    =circle: dartboard, cd, dvd, roundabout, trampoline, pancake, dial
    coin =circle: coin
    =sphere: ball, globe, marble, basketball, football, baseball, shot, bead, planet, earth, moon
    =sphere: bearing, pellet, tennis ball, golf ball, volleyball, soccer ball, softball
    bowl vessel =hemisphere: bowl, dome
    vessel closed =cylinder: barrel, drum, jar
    vessel lidless =cylinder: mug, beaker, saucepan
    vessel sunken =cylinder: well
    vessel =cylinder: silo
    vessel pack closed =cylinder: can, tin
    closed =cylinder: log, candle, trunk, tree trunk
    sleeve =cylinder: pillar
    thing sleeve: chimney, duct, stovepipe, tunnel, sleeve, column
    wheel roller =cylinder: roller
    pipe =cylinder: pipe, tube, hose
    vessel pack closed =cuboid: box, carton, crate, chest, suitcase, cistern, shoebox
    vessel pack =cuboid: aquarium
    piece =cuboid: brick, slab
    room vessel: room, hall, classroom, bedroom, kitchen, office, godown, warehouse, bathroom
    vessel: tank, reservoir, bottle, flask, sandbox, sandpit, jerrycan, butt, urn, hopper, dam
    vessel: kettle, bin
    vessel closed: container
    vessel sunken: pool, swimming pool, pit, pond, trench, ditch, canal
    vessel lidless: bucket, pail, glass, cup, pot, vessel, tumbler, jug, vase, tub, bath, trough
    vessel lidless: tray, wok, basin, skip, drawer, planter, holder, basket
    thing standing: roof, monument, spire, steeple, turret
    =sphere: netball, melon, watermelon, beach ball, cannonball
    =cube: dice
    liquid: kerosene, paraffin, syrup, squash, cola, soda
    filling: dirt, paddy, maize, corn, mud, coal, dough, mixture, mortar
    tent: tent, hat, cap, teepee, funnel, lampshade
    land: field, garden, plot, land, lawn, park, yard, backyard, playground, meadow, paddock
    land: baseball diamond, softball diamond, orchard, corral, coop, reserve, pasture, farm, lot
    land: pitch, court, courtyard, pen
    land: enclosure
    piece: tile, paver, paving stone, flagstone, sticker, stamp
    pack: bag, packet, pack, sack, panel
    ladder slope: ladder, extension ladder, stepladder
    slope: ramp, escalator, plank, staircase, rafter, zip line, zipline, line of sight
    slope: lines of sight, ski slope, ski run, ski jump, chairlift, chute, gangplank, cable car
    slope: guy wire, hill, beam, brace, strut, bracket, conveyor belt, ski lift, stairs
    slope edging cord: rope, wire, string, cable, cord, thread, chain, leash
    edging: fence, fencing, ribbon, lace, edging, trim, tape, braid, railing, hedge, skirting
    edging: skirting board, baseboard, piping, fringe, barbed wire, kerb, curb, molding, moulding
    border: path, pathway, walkway, footpath, sidewalk, pavement, verandah, veranda, margin, strip
    border: cross road, crossroad, road, track, deck, surround, mat, moat, embankment
    border: decking, boardwalk, corridor, lane, racetrack, driveway, trail
    border edging: border, frame
    covering: carpet, carpeting, turf, sod, grass, wallpaper, canvas, cloth, fabric, material
    covering: netting, tarpaulin, vinyl, laminate, icing, frosting, sheeting, sheet metal
    covering: paper, cardboard, card, foil, flooring, leather, felt, linoleum, plastic, metal
    covering: thatch, cotton, denim, wool, velvet, satin, nylon, fleece, tinplate, cardstock
    covering label: label
    covering: granite slabs, mosaic, hardwood, parquet, gold leaf, solar film
    covering: underlay
    covering: asphalt, tarmac, paving, lino, matting, mesh, silk, tarp, gift wrap, artificial grass
    covering: plastic sheeting, shingles, veneer, lawn turf, astroturf, wrapping
    edging: binding, bunting, tinsel, garland, weather stripping, weatherstripping, edging strip
    edging: framing, beading, coving, rail, picket fence, chain link, wire mesh, wire netting
    coating: weedkiller, weed killer, pesticide, manure, lawn feed, emulsion, sealer, glaze
    coating: paint, seed, sealant, stain, primer, fertiliser, fertilizer, varnish, polish
    liquid: water, milk, oil, juice, petrol, fuel, liquid, gasoline, soup, diesel, coffee, tea
    liquid: lemonade, rain, rainwater
    filling: sand, soil, concrete, cement, gravel, grain, wheat, rice, ice cream, candy
    filling: mulch, compost, wax, clay, wood, iron, steel, gold, silver, copper, lead, ice, gas
    filling: aluminium, aluminum, brass, bronze, zinc, rubber, chocolate, cheese, butter, foam
    filling: medicine, granite, plywood, timber, oak, salt, sugar, flour, snow, popcorn, helium
    filling: topsoil
    filling air: air
    hole: groove, hole, cavity, opening, cutout, notch
    opening: gateway, door, window, gate, doorway, gap, entrance
    floor: floor, ceiling
    wall: wall
    ground: ground, level ground, sea level, sea, street, ground level, street level, ocean
    portion: piece, sheet, block, lump, bar, patch, coil
    whole: shape, figure, solid, object, region, part, portion, design, logo, section, body
    whole: l shape, t shape
    whole: three dimensional figure, three dimensional shape, 3d shape, solid figure
    map: map, plan, drawing, blueprint, model, replica, scale drawing, scale model, floor plan
    map: atlas, road atlas, nautical chart
    thing: port, harbor, harbour, dock, pier, shore, airport, runway, camp, trailhead, milepost
    thing: city, town, village
    spot: intersection, junction
    spot: foot, feet, end, tip, point, corner, peak, summit, spot, place, position, location, rim
    eye: hand, eye, eye level, eyes, clinometer, theodolite, instrument
    eye: transit, sextant, tripod, telescope, binoculars, inclinometer, camera, hypsometer
    sun: sun, sunlight, rays, sunrays
    fee: fitting, delivery, labour, labor, installation, fee
    coat: coats
    straight: straights, straight section, straight side, straightaway
    hand: minute hand
    hand hour: hour hand
    hand second: second hand, seconds hand
    wheel =circle: winch, reel, spool, windlass
    sweeper: wiper, blade, pendulum, sprinkler
    clock: clock, watch
    person: man, men, woman, women, boy, girl, person, people, child, children, student, farmer
    person: observer, surveyor, gardener, teacher, worker, builder, painter, carpenter, runner
    person: rancher, contractor, manufacturer, developer, brother, sister, miss, pilot, sailor
    person: captain, hiker, keeper, tourist, passenger, player, ranger, climber
    person: athlete, cyclist, owner, family, company, artist, architect, engineer, designer, baker
    person: uncle, aunt, grandpa, grandma, mr, mrs, ms, friend, daughter, son, father, mother
    animal: goat, cow, horse, dog, sheep, ant, spider
    vehicle: car, bicycle, bike, bus, truck, lorry, cart, tractor, train
    tap: tap, pump, faucet
    thing: tree, pole, tower, building, flagpole, post, cliff, lighthouse, house, mast, statue
    thing: boat, ship, plane, aeroplane, airplane, balloon, stick, rod
    thing: table top, counter top, countertop, desk top, desktop, table cover, roof top
    facet: lid, front
    thing: table, tabletop, rug, picture, photo, photograph, poster, painting
    thing mirror: mirror
    thing screen: television, tv, monitor, screen, laptop, tablet, television screen, tv screen
    thing: board, plate, flag, sign, bed, flower bed, flowerbed, patio, cake
    thing light: lamp, lamppost, lamp post, streetlight, street light, streetlamp, street lamp
    thing light: lamp pole, light pole, bulb, floodlight, spotlight
    stream: channel, strait, river, stream, creek, canyon, gorge, ravine
    person: coach, team, catcher, pitcher, rider, jogger, walker, skater, swimmer, driver
    person: coastguard, learner, pupil, guest, visitor, customer, spectator, golfer, forester
    person: landscaper, homeowner, tailor, mason, electrician, firefighter, fireman, lifeguard, lady
    person: dad, mum, mom, neighbour, neighbor, caretaker, groundskeeper, decorator, plumber
    thing: railway line, clothes line, clothesline, washing line, power line, telephone line
    thing: lean to
    thing: shed, barn, garage, cabin, totem pole, telegraph pole, utility pole, antenna, pylon
    thing: church, temple, skyscraper, pedestal, fountain, gazebo, stage, quilt, blanket, mural
    thing shapely: lake, star, leaf, leaves, egg, cloud, puddle, heart, petal, diamond, sail
    thing shapely: pennant, wing, wedge, crescent, lemon, shield, arrow, arch
    thing shapely standing: heap, pile, mound
    thing: toy, stone, rock, flagstaff, platform, book, page, tablecloth, banner"""

PLAIN_ADJECTIVES = """
    red blue green yellow black white orange purple pink brown grey gray golden wooden metallic
    flat straight thin uniform plane simple standard ordinary typical beautiful decorative pretty
    modern local nice lovely nearby given single certain particular own favourite favorite
    school kitchen dining living fish storage public private sunny sealed taut
    approximate exact required steady young rigid smooth toy miniature l_shaped t_shaped
    standard_size extra_large medium medium_sized king_size queen_size family_size regulation
    giant huge enormous massive famous ancient historic colourful colorful coloured colored
    clear transparent shiny fancy special popular traditional national electric automatic
    portable indoor outdoor underground brand_new multi_storeyed multi_storey
    grassy leafy sandy muddy rocky concrete_paved handmade homemade antique
    non_slip non_skid all_weather hard_wearing heavy_duty hot_air next_door
    olympic olympic_size olympic_sized full_size full_sized
    separate artificial proposed potted stranded sticky
    professional commercial industrial residential official perfect bright
    """

# What they mean matters only to a scene that looks for it.
STORY_VERBS = """make: make~, made, form~, build~, built, construct~, create~, produce~, shape~
    draw: draw~, drew, drawn, sketch~, mark~
    need: need~, require~, necessary, enough, sufficient
    buy: buy~, bought, purchase~, order~, sold, sell~, comes in, come in, available
    pay: pay~, paid, spend~, spent, costs, costing, worth, charges, charged, priced, valued
    weigh: weigh~
    cover: cover~, painted, painting, paints, tiled, tiling, carpeted, turfed, turfing, pave~
    cover: wrap~, plaster~, whitewash~, white washing, polished, polishing, coat~, sow~, sown
    cover: plough~, plow~, mow~, levelling, leveling, cementing, cemented, plating, occupy~
    cover: papered, wallpapered, varnished, lined, grassed, seeded, sodded, flatten~, laminated
    cover: tin plating, takes up, take up, taking up, taken up, gravelling, irrigate~, watered
    cover: resurface~, floored, repaint~, decorated with tiles, mulched, fertilize~, fertilise~
    cover: frosted, iced, thatched, printed, silvered, glazed, plated, levelled, leveled, gilded
    cover: plant~, wipe~, shingled, shingling, stained, staining, oiled, oiling, insulate~
    enclose: enclose~, fenced, surround~, surrounded, edged, framed, bordered, ringed, bound~
    enclose: encircle~
    hold: hold~, held, contain~, store~
    fill: fill~
    fit: fit~, packed
    dig: dig~, dug, excavate~
    spread: spread~
    take: takes, take, took, taken, taking
    go: go, goes, went, going, travel~, walk~, run~, ran, jog~, ride~, rode, drive~, drove, move~
    go: gone, cycle~, swim~, completes, completed, advance~
    flow: flow~, pumped, pumps, deliver~, leak~
    reach: reach~, touch~, meet~, met, climb~
    see: see~, saw, seen, observe~, look~, notice~, spots, view~, sight~, watches, watching
    cast: cast~
    fly: fly~, flies, flew, flown
    put: put~, place~, placed, lay~, laid, set~, install~, positioned, located, situated, hang~
    put: rest~, rests, stand~, stood, sit~, sat, lie~, lying, fix~, anchor~, secure~, fasten~
    put: driven, pegged, tacked, nailed, pinned
    put: connect~, support~, erect~, kept, keep~
    subtend: subtend~
    use: use~, using, leave~, intercept~, swing~, clean~, spray~, harvest~, takes off
    use: throw~, kick~
    use: opens, roam~, push~, hover~, dangle~, tightly stretched, stretched tight
    use: mixed, yield~, inflated, burn~, sewn, stretched taut, making use of
    tell: want~, wish~, plans, planning, planned, decide~, intend~, like~, own~, owns, get~, got
    tell: found, finds, know~, say~, said, show~, shown, call~, designed, designs, designing
    tell: decorate~, bake~, sew~, help~, live~, work~, provide~, depict~, prepare~, determines
    tell: obtained, receive~, choose~, chose, play~, think~, try~, start~, begin~, determined"""
