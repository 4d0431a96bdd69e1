# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
title: The Ghost Writer of Wendle
language: en
authors: sherlock-tools
version: "1.0"
players: {min: 1, max: 8}
age: 8
minutes: 60
difficulty: 2
cover: pictures/cover.svg

intro: |
  It is the last week of July, 1326. Brother Anselm, the finest scribe in England, was buried at Midsummer, leaving his Book of Beasts five leaves (that is, pages) short of its three hundred. The Abbot of Wendle locked the writing room, with the book and all the abbey’s parchment on its table.

  Since then, four new leaves have appeared there, and nobody can tell the writing from the rest. A low chanting comes out of the wall. A figure with no face has been seen by moonlight.

  Last night the Abbot set a trap, and it caught nothing. He does not believe in ghosts, but he is running out of other ideas, so he has sent for you. Explain the haunting, every part of it.

rules:
  shareable_style: underline

look:
  theme: medieval

cards:
  - id: start
    title: Wendle Abbey, 1326
    text: |
      Anselm is dead, yet his book grows in a locked room. The wall chants. A faceless ghost walks by the window. Last night came leaf 299 of 300.

      Four people have no alibi:

      Brother Osric, Anselm’s pupil
      Agnes, the baker
      Wat, the gardener
      Joan, the dyer

  - id: abbot
    title: The Abbot
    kind: statement
    text: >
      “At dusk I cut a fresh **leaf**, secretly snipped three notches in it, and left it blank on the
      table. At sunrise I unlocked the door, and there was a hedgehog! And oh, that **chanting**. It
      began at Midsummer, and it is loudest on hot days.”
    relevant: true
    because: The notches show that the leaf was not swapped. The chanting began on the day that Wat lost his swarm.

  - id: stores
    title: The storekeeper’s book
    kind: document
    text: |
      | **Sacks** | Sent to |
      | Barley | Mill |
      | Dried peas | Dovecote |
      | Salt | Boathouse |

      **Candles** for Anselm: he used to beg for more, but asked for none in his last three years.
    relevant: true
    because: Peas go only to the dovecote. And for three years, a candle was of no use to Anselm.

  - id: mask
    title: Left by the players
    kind: photo
    image: pictures/mask.svg
    alt: A smooth white mask with two narrow eye slits hangs on a curtain, between a drum and a horn.
    text: Travelling **actors** gave *The Dance of Ghosts* here in May. Their **costumes** are still in the barn.
    relevant: false
    because: Nobody has touched the costumes since May, except the moths.
    misleads: {face: mask, chant: singer}

  - id: people
    title: The four at work
    kind: photo
    landscape: true
    fill: true
    image: pictures/people.svg
    alt: >
      Four people face you. Osric wears sandals, and rings a bell with his right hand. Agnes wears pointed
      shoes, and cuts a loaf with her right hand. Wat wears boots, and swings a sickle with his right hand.
      Joan wears pointed shoes, and stirs a tub with her left hand.
    framed: An ordinary day
    relevant: true
    because: Only Joan is left-handed, and only Osric wears sandals.

  - id: sill
    title: Outside the window
    text: |
      The only **window** of the writing room (card [[room]]) is too small even for a child. In yesterday’s heat, something sweet and golden began to ooze from a crack above it. A fresh scrape runs through the puddle on the sill, straight inwards.

      In the earth below are the **prints** of one pair of sandals.
    relevant: true
    because: There is honey in the wall. Somebody in sandals stood here and slid something over the sill.

  - id: pedlar
    title: A pedlar
    kind: statement
    text: >
      “Dead? Old Anselm? But I saw him last week at Stow **fair**, or else somebody with the very same
      **nose**. He had a string of hungry children behind him. I would have gone closer, only it was
      getting dark and I had a long way to walk.”
    relevant: false
    because: There are a great many noses at Stow fair, and the light was poor.
    misleads: {writer: anselm, share: all, motive: family}

  - id: boat
    title: At the boathouse
    image: pictures/boat.svg
    alt: A rowing boat is tied to a post among bulrushes. A lantern stands on its seat, and it has only one oar.
    framed: Where is the other oar?
    text: A quiet corner of the grounds (card [[map]]). The **lantern** smells of fresh smoke, and there is a cushion on the seat.
    relevant: false
    because: The miller goes out after eels in the evening. He dropped the oar in the river.
    misleads: {carried: oar, where: boathouse}

  - id: contract
    title: The Earl’s order
    kind: document
    text: |
      *The first of August, 1320*

      I have paid the abbey twenty **pounds** for a Book of Beasts, to be made at fifty leaves a year.

      If it is not finished six years from today, the abbey shall pay back every penny.

      Ralph, **Earl** of Stow
    relevant: true
    because: The book took six years at a steady pace. Unless it is finished this week, the abbey owes twenty pounds.

  - id: joan
    title: Joan, the dyer
    kind: statement
    text: >
      “I miss him. I used to take my **wool** to his hut in the **afternoons**, and he would tell
      me about beasts, by his fire, as snug as a flea in a fleece. Me, write? Who would teach a dyer her letters? And
      never mind my fingers. They are always black.”
    relevant: true
    because: Joan’s odd saying turns up on the new leaf. On a dyer’s fingers, nobody notices ink.

  - id: room
    title: The writing room
    image: pictures/room.svg
    alt: >
      The room from above. Smooth grey ash covers the whole floor, without one footprint. The table stands
      in the middle. A straight line of golden drops runs between the table and a tiny window.
    framed: As found at sunrise
    text: The Abbot sifted **ash** over the floor as he left. The table is seven feet from door and window alike. The drops are sticky.
    relevant: true
    because: Nobody set foot in the room. Something dripped honey as it passed between the window and the table.

  - id: shading
    title: Four leaves of the book
    kind: photo
    image: pictures/shading.svg
    alt: >
      Four beasts, each shaded with slanting strokes. On leaves 1 and 150, the tops of the strokes lean to
      the right. On leaves 151 and 299, they lean to the left.
    framed: Look closely
    text: Four beasts from the book, each with the **number** of its leaf. The writing beside them looks just the same.
    relevant: true
    because: The shading changes direction halfway through the book, long before Anselm died.

  - id: post
    title: On the church door
    kind: note
    text: |
      The post of **chief scribe**, with a room by the fire, will go to whoever comes closest to Anselm’s skill.

      *Scribbled below:* It ought to be me! **Osric**
    relevant: false
    because: Osric would love a room by the fire, but his writing looks like the tracks of a hen.
    misleads: {writer: osric, motive: post}

  - id: porter
    title: The gatekeeper
    kind: statement
    text: >
      “Last night it came to that window twice, just after the midnight bell and again at cockcrow. All
      in white, with a **face** like the bottom of a basket! It bore a **pole** far taller than itself,
      with a flat, round end. The second time it hopped away, clutching its ankle.”
    relevant: true
    because: One visit fetched the leaf, and one brought it back. The gatekeeper saw the hood, the shovel and the sting.

  - id: cell
    title: Anselm’s hut
    text: |
      In his last years he worked here, and let no monk watch.

      A **cord**, worn smooth by his hand, runs from the bed to the door and on down the path. Each of his **jars** has a different number of knots tied round its neck.
    relevant: true
    because: Anselm found his way, and told his jars apart, by touch.

  - id: map
    title: The abbey grounds
    kind: document
    image: pictures/map.svg
    alt: >
      Four numbered buildings. Number 1, beside the church tower, has a tiny square window. Number 2 has two
      pointed windows. Number 3 has one round window. Number 4 has a window shaped like a triangle.
    framed: Four buildings
    text: |
      | 1 | Writing room | 2 | Mill |
      | 3 | Dovecote | 4 | Boathouse |
    relevant: true
    because: Only the dovecote has a round window.

  - id: locksmith
    title: The locksmith’s bill
    kind: document
    text: |
      | Work done in June | Pence |
      | Hinges oiled | 1 |
      | Kettle mended | 2 |
      | One **key** copied | 4 |

      The key was ordered by **Agnes**, who asked me not to trouble the Abbot about it.
    relevant: false
    because: Agnes had dropped the key of her own flour bin down the well, and was ashamed to say so.
    misleads: {how: key, writer: agnes, ghost: agnes}

  - id: wat
    title: Wat, the gardener
    kind: statement
    text: >
      “Nothing goes right. At **Midsummer** my best swarm flew off, and I never found where it settled.
      And this morning the **clothes** that I wear for the hives were on the wrong peg, and wet with dew.
      I have not had them on for a week.”
    relevant: true
    because: Wat’s bees found a new home at Midsummer, and somebody wore his beekeeping clothes last night.

  - id: leaf
    title: Last night’s leaf
    kind: photo
    image: pictures/leaf.svg
    alt: >
      A leaf with three notches in its edge. It shows a hedgehog, and the words “The hedgehog sleeps all
      winter, as snug as a flea in a fleece.” In the margin, a golden weathercock lies upside down among cabbages.
    text: Its edge is notched. Beside the hedgehog, a metal bird lies upside down. The back is **sticky**, and bits of dried pea are clinging to it.
    relevant: true
    because: This is the Abbot’s own notched leaf. It has Joan’s saying, peas from the dovecote and a picture of midnight’s accident.

  - id: badge
    title: On sale at the gate
    kind: photo
    image: pictures/badge.svg
    alt: Three tin badges, each showing a quill pen with rays of light around it, lie on a red cloth beside a pile of coins.
    framed: A penny each
    text: Since the haunting began, **pilgrims** have come from miles around. Wat sells them badges.
    relevant: false
    because: Wat knows a chance when he sees one, but the ghost came first and the badges afterwards.
    misleads: {motive: pilgrims, ghost: wat}

  - id: manual
    title: Advice to young scribes
    kind: document
    text: |
      Another may learn to copy your **letters** so well that nobody can tell them apart. But **shading** never lies.

      | A right hand shades | / / / / |
      | A left hand shades | \\ \\ \\ \\ |
    relevant: true
    because: The slant of the shading shows which hand held the pen.

  - id: alms
    title: The treasurer’s warning
    kind: note
    text: |
      Father Abbot,

      The **chest** is empty. If we have one more bill to pay, we must shut the almshouse, and I do not know where its twelve old people will go this **winter**.
    relevant: true
    because: Paying back the Earl would close the almshouse, where twelve people live.

  - id: miller
    title: The miller
    kind: statement
    text: >
      “My **millstones** have been turning day and night, and they say you can feel the rumble a long way
      off. I never go up to the loft, not with my knees. But I do count my white **sacks**, and I am one
      short.”
    relevant: false
    because: The mill has rumbled for a hundred years, and the miller is sitting on the missing sack.
    misleads: {chant: mill, face: sack, where: mill}

  - id: tools
    title: Long things
    image: pictures/tools.svg
    alt: >
      A man stands beside four things. The spade reaches his chest. The oar, with a narrow blade, is as tall
      as he is. The bread shovel is far taller, with a flat, round end. The banner is as tall as the shovel,
      and ends in a cross with a square flag.
    text: Anyone could **borrow** these. From the left, they are a spade, an oar, a bread shovel and a banner.
    relevant: true
    because: Only the bread shovel is taller than a man and has a flat, round end.

  - id: giles
    title: Old Brother Giles
    kind: statement
    text: >
      “Anselm grew very **proud** in his last three years. He walked straight past the **Bishop**
      without a bow. He even had young Osric read his letters aloud to him, like a lord. Still, the leaves
      kept coming, one every week, so nobody complained.”
    relevant: true
    because: It was not pride. For three years Anselm could see neither the Bishop nor his letters.

  - id: folder
    title: Under Anselm’s mattress
    text: |
      A flat leather **folder**, just the size for a few leaves of parchment. It is marked “Ready for later”, and it is empty.

      The cook says that Anselm was a great one for **surprises**, and never left a job half done.
    relevant: false
    because: The folder held oatcakes, for eating in bed. Anselm had no finished leaves put by.
    misleads: {when: before, how: swap, share: all}

  - id: watch
    title: The bell-ringer’s notes
    kind: note
    text: |
      *Last night*

      Rang midnight. At the last stroke our rusty **weathercock** fell off the tower into the cabbages.

      Soon after, a **light** in a round window. It burned until cockcrow.
    relevant: true
    because: Nobody could have drawn the fallen weathercock before midnight. The light was the writer’s candle.

  - id: agnes
    title: Agnes, the baker
    kind: statement
    text: >
      “I know nothing about ghosts. I came in at sunrise and slid my **loaves** into the **oven**, the
      same as ever. Now the monks want to know why the first batch tasted of honey underneath. I never
      have honey in my bakehouse!”
    relevant: true
    because: The honey was on the shovel that slid the loaves into the oven.

  - id: calendar
    title: From the abbey calendar
    kind: photo
    image: pictures/calendar.svg
    alt: >
      A beekeeper stands among straw hives and flying bees, in a long white robe. The front of the hood is
      closed with a round panel of woven wicker.
    framed: The work of July
    text: Each month has its picture, drawn from life in the abbey’s own **garden**.
    relevant: true
    because: A beekeeper dresses in white, with a round of basketwork over the face.

  - id: tablet
    title: A wax tablet, unsigned
    kind: note
    text: |
      *Dropped on the path:*

      ~~Five~~ ~~four~~ ~~three~~ ~~two~~ one more by the first of **August**, and the twelve old dears keep their beds.

      I **promised** him.
    relevant: true
    because: Joan was counting down the leaves, and thinking of the twelve in the almshouse.

  - id: tunnel
    title: A song of the village
    kind: note
    text: |
      Under the abbey,
      under the stone,
      runs a dark **tunnel**
      where cold winds moan.
      Take up your **spade**
      and dig if you dare.
      Nobody knows
      who is living down there.
    relevant: false
    because: Every abbey has a song about a tunnel. Wendle has only a drain.
    misleads: {how: tunnel, carried: spade, chant: wind, where: room}

  - id: sickroom
    title: The sickroom list
    kind: document
    text: |
      Came for **ointment** this morning:

      | Who | **Trouble** |
      | Agnes | Burnt thumb |
      | Joan | Stiff neck |
      | Osric | Swollen ankle |
      | Wat | Sore knee |
    relevant: true
    because: The ghost was stung on the ankle, and so was Osric.

deductions:
  - id: swarm
    text: Wat’s lost swarm has settled in the wall, above the window.
    needs: 2 of (abbot, wat, sill)
    quotes:
      abbot: began at Midsummer
      wat: my best swarm flew off
      sill: sweet and golden
  - id: same-leaf
    text: The hedgehog is on the very leaf that the Abbot left blank at dusk.
    needs: abbot and leaf
    quotes:
      abbot: three notches
      leaf: three notches
  - id: reached-in
    text: Nobody went into the room. Somebody reached the table from outside, with something long.
    needs: 2 of (room, sill, porter)
    quotes:
      room: line of golden drops
      sill: straight inwards
      porter: came to that window twice
  - id: honeyed
    text: Whatever reached through the window was used next to put bread in the oven.
    needs: agnes and (sill or room)
    quotes:
      agnes: tasted of honey underneath
  - id: blind
    text: For his last three years, Anselm could not see.
    needs: 2 of (giles, cell, stores)
    quotes:
      giles: read his letters aloud
      cell: number of knots
      stores: none in his last three years
  - id: two-hands
    text: A right-handed scribe made leaves 1 to 150. A left-handed one has made all the rest.
    needs: shading and manual
    quotes:
      shading: 151 and 299
      manual: shading never lies
  - id: saying
    text: The words on the new leaf are Joan’s own.
    needs: leaf and joan
    quotes:
      leaf: as snug as a flea in a fleece
      joan: as snug as a flea in a fleece
  - id: deadline
    text: Unless the book is finished by the first of August, twelve old people will lose their home.
    needs: 2 of (contract, alms, tablet)
    quotes:
      contract: pay back every penny
      alms: twelve old people
      tablet: keep their beds

questions:
  - id: chant
    text: What makes the chanting?
    options:
      wind: Wind under the floor
      mill: The millstones
      bees: A swarm of bees
      singer: An actor in hiding
  - id: face
    text: What hid the ghost’s face?
    options:
      hood: A beekeeper’s hood
      sack: A sack from the mill
      mask: An actor’s mask
      veil: A thick linen veil
  - id: carried
    text: What was the ghost carrying?
    options:
      spade: A garden spade
      oar: An oar
      banner: A church banner
      shovel: A bread shovel
  - id: ghost
    text: Who was seen as the ghost?
    options:
      agnes: Agnes
      osric: Osric
      wat: Wat
      joan: Joan
  - id: how
    text: How was the Abbot’s trap beaten?
    options:
      key: With a second key
      tunnel: Through a tunnel
      window: By way of the window
      swap: By a swap as the door opened
  - id: when
    text: When was the newest leaf finished?
    options:
      before: Before Anselm’s funeral
      yesterday: Yesterday, in daylight
      evening: Last night, before midnight
      late: Last night, after midnight
  - id: where
    text: Where was it written?
    options:
      dovecote: In the dovecote
      room: In the writing room
      mill: In the mill
      boathouse: In the boathouse
  - id: writer
    text: Who wrote it?
    options:
      anselm: Anselm
      joan: Joan
      osric: Osric
      agnes: Agnes
  - id: share
    text: How much of the book, as it is today, is Anselm’s own work?
    options:
      all: Every leaf
      most: All but four leaves
      half: About half
      nothing: None of it
  - id: motive
    text: Why have the new leaves been appearing?
    options:
      pilgrims: To draw pilgrims to the abbey
      alms: To keep the almshouse open
      post: To earn the post of chief scribe
      family: To provide for Anselm’s family

solution:
  story: |
    The new leaves are no forgery. They match the ones before them because **the same person wrote them.**

    Three years ago, halfway through the book, Anselm lost his sight. If the Earl’s money had to be paid back, the almshouse would close, so he told only two people. One was Osric, whose writing was hopeless. The other was Joan, whom he had been teaching for years, though the abbey lets none but monks touch its books. Every afternoon, behind the door of his hut, he told her about beasts and she did the rest. When he was dying, she promised to finish.

    Then the Abbot locked up all the parchment. So, after midnight, Osric would borrow Agnes’s bread shovel, reach through the window and lift a leaf off the table like a loaf. Joan filled it by candlelight in the dovecote, and at cockcrow he slid it back. Last night she could not resist adding the weathercock, which had just landed outside.

    They never meant to make a ghost. But Wat’s lost swarm had settled over that very window, humming like a choir, and Osric dared not go near without the beekeeper’s white robe and wicker hood. It was too short for him, and last night a bee found his ankle.

    The Abbot hears you out, and is silent for a long time. Then he unlocks the writing room and pulls out the chair. Leaf 300, the bee, is made by daylight, and the Earl has his book on time. Its last line reads: “Anselm began me. Joan finished me. Osric was stung.”
  answers:
    chant:
      answer: bees
      needs: swarm
      because: The sound began when Wat’s swarm vanished, and honey is oozing out of the wall.
    face:
      answer: hood
      needs: (porter and calendar) or (wat and (porter or swarm))
      because: >
        A white robe and a face like a basket are what a beekeeper wears. Wat’s were borrowed in the night,
        by somebody who had to stand under a bees’ nest.
      quotes:
        porter: bottom of a basket
        calendar: woven wicker
        wat: wet with dew
    carried:
      answer: shovel
      needs: (porter and tools) or honeyed
      because: Only the bread shovel has that length and shape. It took honey from the window back to the bakehouse.
      quotes:
        porter: flat, round end
        tools: flat, round end
    ghost:
      answer: osric
      needs: (porter and sickroom) or (sill and people)
      because: The ghost wore sandals and hurt its ankle. Both point to Osric alone.
      quotes:
        porter: clutching its ankle
        sill: one pair of sandals
    how:
      answer: window
      needs: reached-in
      because: >
        The ash was untrodden, and the leaf was the Abbot’s own. The scrape and the drops of honey show the
        way that it went out and came back.
      rules_out: {key: room, tunnel: room, swap: same-leaf}
    when:
      answer: late
      needs: (leaf and watch) or (porter and reached-in)
      because: >
        The leaf shows the weathercock, which fell at midnight. It was out of the room between the ghost’s
        two visits, from just after midnight until cockcrow.
      rules_out: {before: same-leaf, yesterday: same-leaf}
      quotes:
        leaf: weathercock lies upside down
        watch: Rang midnight
    where:
      answer: dovecote
      needs: (leaf and stores) or (watch and map)
      because: The sticky leaf picked up the doves’ peas, and a light burned until cockcrow in the dovecote’s round window.
      rules_out: {room: room}
      quotes:
        leaf: dried pea
        watch: round window
    writer:
      answer: joan
      needs: saying or (two-hands and people)
      because: The writer is left-handed, and says “as snug as a flea in a fleece”. So is Joan, and so does she.
      rules_out: {anselm: blind}
    share:
      answer: half
      needs: two-hands or (blind and contract)
      because: >
        The shading changes hands after leaf 150. That was three years into the six, just when Anselm stopped
        needing candles and began to find his way by touch.
      rules_out: {all: blind, most: blind}
    motive:
      answer: alms
      needs: deadline
      because: An unfinished book would cost the abbey twenty pounds, and that would shut the almshouse.

ranks:
  - from: 20
    title: Master of the quill
    text: Your names shall be written in gold.
  - from: 18
    title: Illuminator
    text: You have shed light on nearly everything.
  - from: 14
    title: Copyist
    text: A fair copy of the truth, with a few blots.
  - title: Ink stirrer
    text: The ghost of Wendle walks on. Sharpen your pen and try again.
