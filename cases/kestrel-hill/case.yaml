# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
title: The Star of Kestrel Hill
language: en
authors: sherlock-tools
version: "2.0"
players: {min: 1, max: 8}
age: 8
minutes: 60
difficulty: 2
cover: pictures/cover.svg
blurb: A meteorite has vanished from a hilltop observatory. The gate is still locked, and four stargazers stayed the night.

intro: |
  The pride of Kestrel Hill Observatory is the Star: a meteorite of black iron, as big as a loaf and a struggle to lift. It is on the postcards, the tea towels and the village sign. But few people climb the hill these days, and there is talk of closing for good. This weekend the Star was packed in a wooden case, to be sent away. Not everybody was glad.

  On Saturday night the astronomy club met in the dome and slept in the bunkhouse. Now it is Sunday morning, the gate is still locked, and the manager is on the telephone, asking you to come at once.

  Find out what happened on the hill last night: who did what, when, how and why. And find the Star.

rules:
  solo_reshuffle_at: 7
  shareable_style: bold

cast:
  sasha: {name: Sasha Bloom, aliases: Sasha, portrait: pictures/sasha.svg}
  maud: {name: Maud Ellery, aliases: [Maud, Miss Ellery], portrait: pictures/maud.svg}
  dev: {name: Dev Kapoor, aliases: Dev}
  gil: {name: Gil Tranter, aliases: Gil, portrait: pictures/gil.svg}
  osei:
    name: Mrs Osei
    portrait: pictures/osei.svg
  pip: {name: Pip Osei, aliases: Pip, portrait: pictures/pip.svg}
  grandad: {name: Dev’s grandfather}

places:
  observatory: {name: the observatory, minutes_to: {grounds: 1, bunkhouse: 3}}
  office: {name: the office, within: observatory, minutes_to: {dome: 1}}
  dome: {name: the dome, within: observatory}
  bunkhouse: {name: the bunkhouse, minutes_to: {grounds: 1}}
  grounds: the grounds
  bikes: {name: the bike shed, within: grounds, minutes_to: {lawn: 4}}
  lawn: {name: the picnic lawn, within: grounds}

times:
  first-pass: 9.20 pm
  shooting-star: 10.05 pm
  unwatched: 10.15 pm
  moonrise: 10.30 pm
  second-pass: 10.55 pm
  locked: 11.40 pm
  rain: day 2 2.30 am
  dry: day 2 3.15 am
  found: day 2 7 am

crimes:
  carrying: {at: office, from: unwatched, to: locked, minutes: 2, by: dev, question: carrier}
  hiding: {at: lawn, from: dry, to: day 2 5 am, minutes: 20, by: maud, question: hider}

timeline:
  - {who: osei, at: office, from: 8 pm, to: unwatched, text: Mrs Osei sits beside the case.}
  - {who: [osei, maud], at: dome, from: 10.16 pm, to: locked, text: "She joins Maud in the dome, and Maud stays in plain sight."}
  - {who: dev, at: office, from: 10.52 pm, to: second-pass, text: "Dev has read three lines of the note, and picks up the case."}
  - {who: dev, at: bikes, from: 11 pm, text: He leaves it just behind Saturn.}
  - {who: maud, at: bikes, from: day 2 3.25 am, to: day 2 3.35 am, text: Maud tips the Star on to the handcart.}
  - {who: maud, at: lawn, from: day 2 3.45 am, to: day 2 4.15 am, text: "She rolls it in among the silver rocks, and paints it."}
  - {who: gil, at: grounds, from: day 2 5 am, to: found, text: "Gil sweeps the paths, and notices nothing."}

cards:
  - id: start
    title: Sunday, [[@found]]
    text: |
      The Star has gone from the observatory office, case and all. Nobody has entered or left the grounds.

      [[@osei]], the manager, and her son Pip ask for your help. Four club members stayed the night:

      [[@sasha]], who sells fossils
      [[@maud]], a teacher
      [[@dev]], on whose farm it fell
      [[@gil]], who dusts it daily

  - id: log
    title: Saturday’s sky log
    kind: note
    hand: sasha
    text: |
      | [[@first-pass]] | **Space station** |
      | [[@shooting-star]] | Shooting star |
      | [[@moonrise]] | Moon rises |
      | [[@second-pass]] | **Space station** |
      | [[@locked]] | Cloud. Bed! |

      Added later: **rain** from [[@rain]] to [[@dry]].
    relevant: true
    because: The space station passed twice, but only once with the Moon up. The log also times the rain.

  - id: advert
    title: Sky stone fetches a fortune
    kind: newspaper
    text: |
      A **meteorite** the size of a potato sold on Thursday for nine thousand pounds. Local dealer [[@sasha]] was outbid.

      “I had promised it to a **collector**, and spent his money,” she said. “I must find him another by **Monday**.”
    relevant: false
    because: Sasha found her collector a small one on Friday, quite honestly.
    misleads: {hider: sasha, motive: money}

  - id: tracks
    title: A short cut
    image: pictures/tracks.svg
    alt: >
      Mud, seen from above. A narrow groove runs across the top, another just below it, and another below
      that. Beside them go shoe prints: left, right and a round dot; left, right and a round dot.
    text: The only unpaved corner, and the only **tracks**. No rain has fallen on them. They sank deep, as if under a load.
    relevant: true
    because: Something with three wheels was pulled along after the rain, by someone who leant on a stick.

  - id: lamps
    title: Club rules
    kind: document
    text: |
      1. Eyes take half an hour to get used to the dark. From dusk, only the red **lamps** may be lit, in every room and in the porch.
      2. No torches. Leave your **phone** in the basket.
      3. Never touch the telescope’s mirror.
      4. Wash your own mug.
    relevant: true
    because: Everything seen in the building or its porch last night was seen by red light.

  - id: pond
    title: The duck pond
    kind: photo
    image: pictures/pond.svg
    alt: A duck on a pond fringed with reeds. Some reeds lie flat, and ripples spread across the water.
    framed: Broken reeds
    text: The deepest water on the hill (card [[map]]). A **wheelbarrow** has been tipped up on the bank, not long ago.
    relevant: false
    because: Gil emptied a barrow of gravel there on Friday. The duck bent the reeds.
    misleads: {where: pond, wheels: barrow}

  - id: osei
    kind: transcript
    speaker: osei
    text: |
      You: Who was watching the case?
      Mrs Osei: I sat beside it in the **office** from dusk until [[@unwatched]].
      You: And then?
      Mrs Osei: I joined Maud in the **dome**. She never left my side. At [[@locked]] we all went out, empty-handed, and I locked up.
    claims:
      - {who: osei, at: office, from: 8 pm, to: unwatched}
      - {who: [osei, maud], at: dome, from: 10.16 pm, to: locked}
    relevant: true
    because: The case left after [[@unwatched]] and before [[@locked]], and Maud did not carry it.

  - id: garden
    title: The picnic lawn
    kind: photo
    image: pictures/garden.svg
    alt: >
      A bed of dark gravel round a flag with a moon on it. Silver rocks as big as loaves lie on it: two at the
      back, three across the middle and three at the front.
    framed: Sunday morning
    text: Visitors are asked not to sit on the display.
    relevant: true
    because: Count the rocks. There is one more than there should be.

  - id: rota
    title: Weekend rota
    kind: document
    text: |
      | Job | Friday | Saturday |
      |---|---|---|
      | **Warden** | Gil | Maud |
      | Cocoa | Dev | Gil |
      | Sky log | Maud | Sasha |
      | **Tidier** | Sasha | Dev |

      No swapping, please.
    relevant: true
    because: On Saturday the Warden, who wrote the note, was Maud. The tidier, who read it, was Dev.

  - id: lab
    kind: email
    fields:
      From: Professor Lindqvist
      To: The club
      Subject: Our van, on **Monday**
    text: |
      How exciting that nobody has ever studied your Star! All iron from space has plenty of **nickel** in it, and we shall begin by measuring how much. Miss Ellery must be so proud of her find.
    relevant: true
    because: A real iron meteorite contains nickel, and on Monday the university would have looked for it.

  - id: offer
    title: Gil’s phone, Friday
    kind: chat
    text: |
      Sasha: Still saving for that mower?
      Gil: Only £860 to go.
      Sasha: I have a **job** for strong arms. One heavy **box**.
      Gil: When?
      Sasha: Tell you at the club. Not a word to Mrs O!
    relevant: false
    because: The box holds a fossil for Mrs Osei’s birthday, next week.
    misleads: {carrier: gil, reason: paid, hider: sasha}

  - id: club
    title: Dressed for Saturday night
    kind: photo
    landscape: true
    fill: true
    image: pictures/club.svg
    alt: >
      Four people under a blue sky. Sasha has a red hat, a plain white top and binoculars. Maud has a white
      hat, blue and white stripes, glasses and a walking stick. Dev has a dark blue hat and red and white
      stripes, and waves. Gil has a black hat, a plain dark green top, a beard and a mug.
    framed: By daylight
    relevant: true
    because: By red light only Dev has a plain pale top and a dark hat. And only Maud uses a stick.

  - id: magnet
    title: Pip, after breakfast
    kind: statement
    speaker: pip
    text: >
      “I have been fishing all round the grounds with my **magnet**. I caught two nails and a bottle
      top. It even stuck to one rock, but not to the ones next to it. Now it has wet silver **paint**
      on it, and so have my trousers.”
    relevant: true
    because: One silver rock is made of iron, and has only just been painted.

  - id: farmer
    title: Found in a bunk
    kind: letter
    hand: grandad
    text: |
      Dear Dev,

      That stone was picked up on our **farm**, and now they mean to send it away. You **promised** me that you would see it came home. Get it as far as the gate, and I will do the rest.

      Grandad
    relevant: false
    because: Dev’s grandfather writes this every year. Dev had promised only to ask Mrs Osei, who said no.
    misleads: {hider: dev, motive: promise, put-down: gate}

  - id: note
    title: Pinned up in the kitchen
    kind: note
    hand: typed
    image: pictures/note.svg
    alt: >
      White paper, with writing. In black: “Please take the”. In red: “rubbish out. Don’t touch the”. In
      black: “wooden case. Leave it”. In red: “where it is. The bins are”. In black: “just behind Saturn.”
    text: Addressed to “Saturday’s **tidier**”, and signed “The **Warden**”.
    relevant: true
    because: Read only the black lines, as anyone in the observatory last night would have done.

  - id: door
    title: Door counter
    kind: report
    fields:
      Place: The observatory’s only **door**
      Since: Dusk on Saturday
    text: |
      Opened from the inside at:

      [[@first-pass]], [[@shooting-star]], [[@second-pass]] and [[@locked]].

      Then locked until morning. No window opens.
    relevant: true
    because: The case can have left at only four times, and just one falls while nobody was watching it.

  - id: visitors
    title: The yearly report
    kind: document
    image: pictures/visitors.svg
    alt: A bar chart headed “Visitors”, with five bars. The first is tall, and the last is very short.
    text: |
      One more year like this, and we **close**.
      *Pencilled by Maud:* A good **mystery** would fetch them!
    relevant: false
    because: Maud is right, as it turns out, but she only meant a quiz night.
    misleads: {motive: save}

  - id: packing
    title: Packing record
    kind: photo
    image: pictures/packing.svg
    alt: >
      Marked “Case”: a wooden box from above, shaped like a hexagon. Marked “Underside”: a black lump,
      pitted all over with small round holes.
    framed: Packed on Saturday
    text: The Star’s underside has been hidden by its stand ever since Miss Ellery found it.
    relevant: true
    because: The case has six sides, and the Star is full of bubbles.

  - id: sasha
    kind: statement
    speaker: sasha
    text: >
      “What an odd night! I had ringed a galaxy on my **chart** in red pen. Up in the dome the ring had
      vanished, yet this morning it is back. And I slept badly. Just after the rain stopped, something
      went slowly along the path: **squeak**, squeak, squeak.”
    claims:
      - {who: sasha, at: dome, from: 8 pm, to: locked, sometime: true}
    relevant: true
    because: Red ink could not be seen last night. Later, something squeaky was wheeled through the grounds.

  - id: rockery
    title: The rockery
    kind: photo
    image: pictures/rockery.svg
    alt: A heap of dark, lumpy stones under fir trees, with a patch of bare earth. A large yellow glove lies in front.
    framed: Freshly dug
    text: Nobody has ever counted these dark **stones**. The **glove** is marked G. T.
    relevant: false
    because: Gil planted some heather on Friday, and left his glove behind.
    misleads: {where: rockery, hider: gil}

  - id: map
    title: The **grounds**
    kind: map
    landscape: true
    fill: true
    image: pictures/map.svg
    alt: >
      A path leads from the observatory past models of the planets. By Earth is the picnic lawn, marked “7
      silver rocks”. By Mars is the pump house, by Jupiter the bunkhouse, and past Saturn are the bike shed and
      the bins. The gate, the duck pond, the rockery and the playground lie further off.
    relevant: true
    because: Just behind Saturn is the bike shed, and the picnic lawn should have seven rocks.

  - id: diary
    title: A torn page, unsigned
    kind: note
    hand: dev
    text: >
      I only did as it said. But I have been back to the kitchen to read it again, and this morning it has
      five **lines**. Last night I could have sworn it had three. Who would ever **believe** me? Better to
      say nothing.
    relevant: true
    because: Dev wrote this. Last night he could see only three lines of the note.

  - id: swabs
    title: Behind a radiator
    image: pictures/swabs.svg
    alt: >
      A packet marked “Nickel test. Pink means nickel”, and two used swabs. One is labelled “10p coin”, and
      its tip is pink. One is labelled “Star”, and its tip is white.
    text: Somebody has hidden a chemist’s **test kit** in the bunkhouse. It was bought on Friday.
    relevant: true
    because: Somebody found out on Friday that the Star has no nickel in it, and kept quiet.

  - id: delivery
    title: Comet Cakes
    kind: receipt
    text: |
      | Rock cakes | £14.40 |
      | Cocoa | £6.00 |
      | Wooden **box** | £0.00 |
      | Total | £20.40 |

      Left in the **office**, on your tea trolley. Please put the box out by the pump house on Saturday night.
    relevant: false
    because: The baker’s box is still on the tea trolley, with three rock cakes in it.
    misleads: {reason: mix-up, put-down: pump, wheels: trolley}

  - id: pip
    title: Pip, aged nine
    kind: statement
    speaker: pip
    text: >
      “I was at my bedroom window, because the Moon was up and the space station was going over.
      Somebody came out under the **porch** lamp, carrying the case. I couldn’t see the face. They had a
      dark **hat** and a plain pale top. No stripes or anything.”
    relevant: true
    because: Pip tells you just what he saw, and what was in the sky when he saw it.

  - id: patches
    title: Dry patches
    image: pictures/patches.svg
    alt: >
      Pale shapes on dark, wet paving. At the gate, an oblong. At the bike shed, a hexagon. At the pump house,
      a circle.
    framed: Wet paving
    text: In three places, something stood all through the rain and has since been moved.
    relevant: true
    because: The case made the six-sided patch. The others were left by a crate and a flowerpot.

  - id: maud
    kind: statement
    speaker: maud
    text: >
      “In forty years of teaching you learn to spot a plan. Sasha kept asking who had the **key** to
      the gate. Gil heard her, and went quite white. ‘That Star would be **safer** out of doors,’ he said,
      and he watched her all evening.”
    relevant: false
    because: All true, and none of it matters. Sasha wanted an early start, and Gil worries about everything.
    misleads: {carrier: gil, reason: thief}

  - id: guide
    title: The Young Rock Hunter
    text: |
      *Chapter 6: Lucky finds*

      Flint can look like an arrowhead, and fool’s gold like the real thing. Waste from old iron **furnaces** is dark and heavy, and fools many people too. Turn it over and look for the round holes left by **bubbles**. Iron from space never has any.
    relevant: true
    because: A lump of iron with bubbles in it came from a furnace, not from space.

  - id: shed
    title: Under the lean-to
    text: |
      Four things are parked here, and anyone could borrow them.

      | What | **Wheels** |
      |---|--:|
      | Wheelbarrow | 1 |
      | Telescope truck | 2 |
      | Handcart | 3 |
      | Tea trolley | 4 |

      The truck and the cart both tilt to the ground, so a load can be rolled on.
    relevant: true
    because: Only the handcart would leave three lines, and nobody need lift a thing to load it.

  - id: rocket
    title: Near the picnic lawn
    kind: photo
    image: pictures/rocket.svg
    alt: A red and white play rocket with a slide. A small hatch in its side hangs open.
    framed: A loose hatch
    text: The playground’s rocket is hollow, and too narrow to search. Tap it, and something **heavy** shifts inside.
    relevant: false
    because: The weight inside the rocket is only a sandbag, which keeps it upright.
    misleads: {where: park}

  - id: gil
    kind: statement
    speaker: gil
    text: >
      “**Rain** drummed on the bunkhouse roof from [[@rain]] until [[@dry]]. I have been out
      sweeping since five, and nobody else stirred until seven. Now, if you have finished, I have that
      handcart to **oil**. It is the only thing on this hill that squeaks.”
    claims:
      - {who: gil, at: grounds, from: day 2 5 am, to: found}
    relevant: true
    because: Gil times the rain, and knows what squeaks.

  - id: poster
    title: Fool your eyes!
    kind: document
    image: pictures/poster.svg
    alt: >
      Marked “Daylight”: a white, a red, a green and a blue balloon. Marked “Red light”: two pale balloons
      and two black ones.
    text: By red light, red and white are the same **colour** to your eyes. Green and blue look black.
    relevant: true
    because: By red light, red ink vanishes on white paper, and red and white stripes look plain.

deductions:
  - id: red-light
    text: Last night the observatory was lit in red, so red could not be told from white.
    needs: 2 of (lamps, poster, sasha)
    quotes:
      lamps: only the red lamps
      poster: red and white are the same colour
      sasha: the ring had vanished
  - id: two-notes
    text: >
      Last night the Warden’s note to the tidier seemed to say: “Please take the wooden case. Leave it just
      behind Saturn.”
    needs: note and (red-light or diary)
    quotes:
      note: [wooden case. Leave it, just behind Saturn]
      diary: sworn it had three
  - id: stripes
    text: The plain pale top that Pip saw was Dev’s red and white one.
    needs: pip and club and red-light
    quotes:
      pip: plain pale top
      club: red and white stripes
  - id: waited
    text: The case stood by the bike shed all through the rain.
    needs: patches and packing
    quotes:
      patches: At the bike shed, a hexagon
      packing: shaped like a hexagon
  - id: stick
    text: Maud wheeled a heavy load through the grounds.
    needs: tracks and club
    quotes:
      tracks: a round dot
      club: walking stick
  - id: extra-rock
    text: One of the silver rocks on the picnic lawn is the Star, painted to match.
    needs: 2 of (map, garden, magnet)
    quotes:
      map: 7 silver rocks
      garden: three at the front
      magnet: stuck to one rock
  - id: bubbles
    text: The Star, which Maud found, is no meteorite, but waste from a furnace.
    needs: packing and guide
    quotes:
      packing: [round holes, Miss Ellery found it]
      guide: Iron from space never has any
  - id: no-nickel
    text: Somebody knew that the Star, which Maud found, would fail the university’s test.
    needs: swabs and lab
    quotes:
      swabs: its tip is white
      lab: [plenty of nickel, her find]

# Each wrong option belongs to a rival story: a sale, a promise, a stunt or a mix-up.
questions:
  - id: left
    text: When did the case leave the observatory building?
    options:
      first: At [[@first-pass]]
      second: At [[@shooting-star]]
      moonrise: At [[@moonrise]]
      third: At [[@second-pass]]
  - id: carrier
    text: Who carried the case out?
    options:
      sasha: "[[@sasha]]"
      maud: "[[@maud]]"
      dev: "[[@dev]]"
      gil: "[[@gil]]"
  - id: witness
    text: Pip saw the case go, but was wrong about one thing. Which?
    options:
      top: The person’s top
      hat: The person’s hat
      load: What was being carried
      sky: What was in the sky
  - id: reason
    text: Why did that person carry the case out?
    options:
      mix-up: They took it for another box
      paid: They were being paid
      asked: They thought it was their job
      thief: They wanted to foil a thief
  - id: put-down
    text: Where was the case first put down outside?
    options:
      bikes: By the bike shed
      pump: By the pump house
      gate: By the gate
      bunkhouse: By the bunkhouse
  - id: wheels
    text: What was wheeled through the grounds that night?
    options:
      barrow: The wheelbarrow
      truck: The telescope truck
      trolley: The tea trolley
      cart: The handcart
  - id: where
    text: Where is the Star now?
    options:
      garden: On the picnic lawn
      pond: In the duck pond
      rockery: In the rockery
      park: In the playground
  - id: hidden
    text: When did the Star reach its hiding place?
    options:
      evening: Before midnight
      midnight: Between midnight and 1.30
      early: Between 1.30 and 3
      late: After 3 am
  - id: hider
    text: Who hid the Star there?
    options:
      sasha: "[[@sasha]]"
      maud: "[[@maud]]"
      dev: "[[@dev]]"
      gil: "[[@gil]]"
  - id: motive
    text: What drove that person to hide the Star?
    options:
      money: Need of money
      secret: Fear of being laughed at
      promise: A promise to a relative
      save: Hope of saving the observatory

solution:
  story: |
    The Star never fell from the sky. It is a lump of waste from an old iron furnace. [[@maud]] found it, and believed in it with all her heart for thirty years, until the university wrote about nickel. On Friday she bought a test kit and tried it in secret. The swab stayed white. By Monday, everyone she had ever taught would know.

    She could not lift the case, and she wanted to be in plain sight when it went. So, as Saturday’s Warden, she wrote the tidier a note in two inks. Under the observatory’s red lamps the red lines vanished, and what was left said: **Please take the wooden case. Leave it just behind Saturn.**

    Dev supposed that the van was coming early. At [[@second-pass]], while Maud stood beside [[@osei]] in the dome, he carried the case out and left it by the bike shed. Pip saw him go, but the red porch lamp wiped out his stripes.

    Maud waited for the rain to stop. Then she tilted the squeaky handcart to the ground, pushed the case over with her stick, and let the Star roll on. She had meant to use the pond, but could not bear to. She cut across the mud to the picnic lawn, tipped the Star off among the silver rocks, and painted it to match. She took the empty cart back the long way, by the paving, and hid the case in the compost heap.

    By daylight the note told Dev *not* to touch the case, and he was too frightened to speak. When Maud hears that, she owns up at once, and tells him how sorry she is. The Star is now back on its stand, with a new label in her handwriting: “Not a meteorite. Always check.” It has never had so many visitors.
  answers:
    left:
      answer: third
      needs: (pip and log) or (door and osei)
      because: >
        Pip saw the space station with the Moon up, which happened only at [[@second-pass]]. That is also the
        only time the door let anyone out while the case was unwatched.
      rules_out: {first: osei, second: osei}
      quotes:
        pip: the Moon was up
        osei: I sat beside it
    carrier:
      answer: dev
      needs: stripes or (two-notes and rota)
      because: >
        By red light, only Dev has a plain pale top and a dark hat. He was also Saturday’s tidier, for
        whom the note was meant.
      rules_out: {maud: osei, gil: pip and club}
    witness:
      answer: top
      needs: stripes
      because: The porch lamp was red, and by red light a red and white top looks plain.
    reason:
      answer: asked
      needs: two-notes
      because: With its red lines invisible, the Warden’s note told the tidier to take the case outside.
    put-down:
      answer: bikes
      needs: (two-notes and map) or waited
      because: >
        The note said “just behind Saturn”, which is where the bike shed stands. The case left its
        six-sided shape there, dry.
    wheels:
      answer: cart
      needs: (tracks and shed) or (sasha and gil)
      because: Only the handcart has three wheels, and only the handcart squeaks.
      quotes:
        tracks: another below that
        gil: the only thing on this hill that squeaks
    where:
      answer: garden
      needs: extra-rock
      because: Seven silver rocks have become eight. One of them has wet paint on it and attracts a magnet.
    hidden:
      answer: late
      needs: (log or gil) and (sasha or tracks or waited)
      because: The rain stopped at [[@dry]]. The dry patch, the crisp tracks and the squeaking all came after that.
      quotes:
        sasha: Just after the rain stopped
        tracks: No rain has fallen on them
    hider:
      answer: maud
      needs: (two-notes and rota) or stick
      because: >
        Saturday’s Warden wrote the trick note, and the Warden was Maud. Her walking stick left its marks
        beside the wheel tracks.
    motive:
      answer: secret
      needs: bubbles or no-nickel
      because: >
        With bubbles and without nickel, the Star is no meteorite. The university was about to find that
        out, and everyone would have known that its finder was wrong.

ranks:
  - from: 19
    title: Astronomer Royal
    text: Nothing escapes you, in any light.
  - from: 16
    title: Comet hunter
    text: A fine night’s work. Only the faintest clues got past you.
  - from: 11
    title: Stargazer
    text: You found the bright stars, but missed some of the pattern.
  - title: Head in the clouds
    text: Give your eyes time to get used to the dark, and look again.
