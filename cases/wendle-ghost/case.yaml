# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
title: The Ghost Writer of Wendle
language: en
authors: sherlock-tools
version: "2.0"
players: {min: 1, max: 8}
age: 8
minutes: 60
difficulty: 2
cover: pictures/cover.svg
blurb: The finest scribe in England is dead and buried. So who is finishing his book, in a locked room, by night?

intro: |
  It is the last week of July, 1326. Brother Anselm, the finest scribe in England, was buried at Midsummer, leaving his Book of Beasts five leaves (that is, pages) short of its three hundred. The Abbot of Wendle locked the writing room, with the book and all the abbey’s parchment on its table.

  Since then, four new leaves have appeared there, and nobody can tell the writing from the rest. The monks hear a low chanting. A figure with no face has been seen by moonlight.

  Last night the Abbot set a trap, and it caught nothing. He does not believe in ghosts, but he is running out of other ideas, so he has sent for you. Explain the haunting, every part of it.

rules:
  shareable_style: underline

look:
  theme: medieval

cast:
  osric: {name: Osric, aliases: Brother Osric}
  agnes:
    name: Agnes
    portrait: pictures/agnes.svg
  wat:
    name: Wat
    portrait: pictures/wat.svg
  joan:
    name: Joan
    portrait: pictures/joan.svg
  anselm: {name: Anselm, aliases: Brother Anselm}
  abbot:
    name: The Abbot
    portrait: pictures/abbot.svg
  porter:
    name: The gatekeeper
    portrait: pictures/porter.svg
  giles: {name: Old Brother Giles, aliases: Giles, portrait: pictures/giles.svg}
  miller:
    name: The miller
    portrait: pictures/miller.svg
  nurse:
    name: An old nurse
    portrait: pictures/nurse.svg
  earl: {name: The Earl}
  treasurer: {name: The treasurer}
  ringer: {name: The bell-ringer}

places:
  scriptorium: {name: the writing room, minutes_to: {window: 2}}
  window: {name: outside the window, minutes_to: {barn: 5, bakehouse: 3}}
  barn: the barn
  bakehouse: the bakehouse

times:
  dusk: 9 pm
  midnight: day 2 12 am
  cockcrow: day 2 4 am
  sunrise: day 2 4.30 am

crimes:
  fetching: {at: window, from: midnight, to: day 2 12.20 am, minutes: 5, by: osric, question: ghost}
  writing: {at: barn, from: midnight, to: cockcrow, minutes: 180, by: joan, question: writer}

timeline:
  - {who: abbot, at: scriptorium, from: dusk, text: "The Abbot leaves a notched leaf on the table, sifts ash over the floor, and locks the door."}
  - {who: osric, at: window, from: day 2 12.05 am, to: day 2 12.10 am, text: "Osric, dressed for the hives, lifts the leaf out on the bread shovel."}
  - {who: joan, at: barn, from: day 2 12.15 am, to: day 2 3.50 am, text: Joan writes and paints it by candlelight.}
  - {who: osric, at: window, from: cockcrow, to: day 2 4.05 am, text: "Osric slides it back, and is stung."}
  - {who: agnes, at: bakehouse, from: sunrise, text: Agnes puts in the first loaves with a sticky shovel.}

cards:
  - id: start
    title: Wendle Abbey, 1326
    text: |
      Anselm is dead, yet his book grows in a locked room. Something chants. A faceless ghost walks. Last night came leaf 299 of 300.

      Four who were close to Anselm have no alibi:

      Brother Osric, his pupil
      Agnes, his sister
      Wat, his godson
      Joan, his neighbour

  - id: abbot
    kind: statement
    speaker: abbot
    text: >
      “At dusk I cut a fresh **leaf**, secretly snipped three notches in it, and left it blank on the
      table. At sunrise I unlocked the door, and there was a hedgehog! And oh, that **chanting** in the
      wall. It began at Midsummer, and it is loudest on hot days.”
    claims:
      - {who: abbot, at: scriptorium, from: dusk}
      - {who: abbot, at: scriptorium, from: sunrise}
    relevant: true
    because: The notches show that the leaf was not swapped. The chanting began on the day that Wat lost his swarm.

  - id: stores
    title: The storekeeper’s book
    kind: document
    text: |
      | **Sacks** | Sent to |
      |---|---|
      | Barley | Mill |
      | Dried peas | Barn |
      | Salt | Boathouse |

      **Candles** for Anselm: he used to beg for more, but asked for none in his last three years.
    relevant: true
    because: Peas go only to the barn. And for three years, a candle was of no use to Anselm.

  - id: mask
    title: Left by the players
    kind: photo
    image: pictures/mask.svg
    alt: A smooth white mask with two narrow eye slits hangs on a curtain, between a drum and a horn.
    text: Travelling **actors** gave *The Dance of Ghosts* here in May. Wat borrowed one of their **costumes**, and never gave it back.
    relevant: false
    because: Wat borrowed a devil’s tail, to tie up his beans.
    misleads: {face: mask, ghost: wat}

  - id: people
    title: The four at **work**
    kind: photo
    landscape: true
    fill: true
    image: pictures/people.svg
    alt: >
      Four people face you. Osric wears a brown habit and sandals, with a bell in his right hand. Agnes wears
      red and pointed shoes, with a knife in her right hand. Wat wears green and boots, with a sickle in his
      right hand. Joan wears blue and pointed shoes, with a paddle in her left hand.
    relevant: true
    because: Only Joan is left-handed, and only Osric wears sandals.

  - id: sill
    title: Outside the window
    text: |
      The only **window** of the writing room (card [[room]]) is too small even for a child. In yesterday’s heat, something sweet and golden began to ooze from a crack above it. A fresh scrape runs through the puddle on the sill, straight inwards.

      In the earth below are the **prints** of one pair of sandals.
    relevant: true
    because: There is honey in the wall. Somebody in sandals stood here and slid something over the sill.

  - id: nurse
    kind: statement
    speaker: nurse
    text: >
      “Anselm? I brought him up, and he blotted everything he touched. It was his **sister** who had the
      gift. She did his **lessons**, and he got the praise. ‘One day they will all know,’ she used to say,
      and stamp her little foot.”
    relevant: false
    because: That was sixty years ago. Anselm practised, and Agnes found that she liked bread better.
    misleads: {writer: agnes, share: nothing, motive: credit}

  - id: boat
    title: At the boathouse
    image: pictures/boat.svg
    alt: A rowing boat is tied to a post among bulrushes. A lantern stands on its seat, and one oar hangs over the side.
    framed: Where is the other oar?
    text: The **lantern** smells of fresh smoke. The fishing rod and the eel **net** have gone from their hooks.
    relevant: false
    because: The miller goes out after eels in the evening, and drops things in the river.
    misleads: {carried: [oar, rod], face: net, where: boathouse}

  - id: contract
    title: The Earl’s order
    kind: letter
    hand: earl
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
    speaker: joan
    text: >
      “I miss him. For ten years I took my **wool** to his hut in the **afternoons**, and he would tell
      me about beasts, by his fire, as snug as a flea in a fleece. Me, write? Who would teach a dyer her letters? And
      never mind my fingers. They are always black.”
    relevant: true
    because: Joan’s odd saying turns up on the new leaf. On a dyer’s fingers, nobody notices ink.

  - id: room
    title: The writing room
    image: pictures/room.svg
    alt: >
      The room from above, with a door on the right, a tiny window on the left and a table in the middle. The
      floor is an even, unmarked grey, except for a row of golden drops between the table and the window.
    framed: As found at sunrise
    text: The Abbot sifted **ash** over the floor as he left. The table is seven feet from door and window alike. The drops are sticky.
    relevant: true
    because: Nobody set foot in the room. Something dripped honey as it passed between the window and the table.

  - id: shading
    title: Four leaves of the book
    kind: photo
    image: pictures/shading.svg
    alt: >
      Four beasts, shaded with strokes. 1: a lion, with strokes like / / /. 150: a fish, with / / /. 151: a
      hare, with \\ \\ \\. 299: a hedgehog, with \\ \\ \\.
    framed: Look closely
    text: Each beast has the **number** of its leaf. The whole abbey watched Anselm draw the lion.
    relevant: true
    because: The shading changes direction halfway through the book, long before Anselm died.

  - id: post
    title: On the church door
    kind: note
    hand: typed
    text: |
      The post of **chief scribe**, with a room by the fire, will go to whoever comes closest to Anselm’s skill.

      *Scribbled below:* It ought to be me! **Osric**
    relevant: false
    because: Osric would love a room by the fire, but his writing looks like the tracks of a hen.
    misleads: {writer: osric, motive: post}

  - id: porter
    kind: statement
    speaker: porter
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
    kind: map
    image: pictures/map.svg
    alt: >
      Four numbered buildings. Number 1, beside the church tower, has a tiny square window. Number 2 has two
      pointed windows. Number 3 has one round window. Number 4 has a window shaped like a triangle.
    framed: Four buildings
    text: |
      | 1 | Writing room |
      | 2 | Mill |
      | 3 | Barn |
      | 4 | Boathouse |
    relevant: true
    because: Only the barn has a round window.

  - id: locksmith
    title: The smith’s bill for June
    kind: receipt
    text: |
      | Ladder mended | 1d |
      | Flour **sieve** rimmed | 2d |
      | Small **key** copied | 4d |
      | In all | 7d |

      Ordered by Agnes, who asks me not to trouble the Abbot about it.
    relevant: false
    because: The key is for Agnes’s own flour bin, as she tells you. She was ashamed of losing it.
    misleads: {how: key, ghost: agnes, face: sieve, carried: ladder, where: room}

  - id: wat
    title: Wat, the gardener
    kind: statement
    speaker: wat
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
    because: This is the Abbot’s own notched leaf. It has Joan’s saying, peas from the barn and a picture of midnight’s accident.

  - id: badge
    title: On sale at the gate
    kind: photo
    image: pictures/badge.svg
    alt: Three tin badges, each showing a quill pen with rays of light around it, lie on a red cloth beside a pile of coins.
    framed: A penny each
    text: The innkeeper has promised Wat a gold piece if the ghost keeps the **pilgrims** coming till harvest.
    relevant: false
    because: Wat knows a chance when he sees one, but the ghost came first, and the badges and the promise afterwards.
    misleads: {motive: reward, ghost: wat}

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
    kind: letter
    hand: treasurer
    text: |
      Father Abbot,

      The **chest** is empty. If we owe one penny more, we must shut the almshouse. Where will its twelve old people go this **winter**? Young Osric asks me daily, for his grandmother is one of them.
    relevant: true
    because: Paying back the Earl would close the almshouse. That is why Osric helped.

  - id: miller
    kind: statement
    speaker: miller
    text: >
      “Since the summer began, my **millstones** have turned day and night, and they say the hum carries
      a long way under ground. I could stop them, but I won’t. And if you find my best **sieve**, I
      should like it back.”
    relevant: false
    because: The mill has hummed for a hundred summers, and the miller is sitting on his sieve.
    misleads: {chant: miller, face: sieve}

  - id: tools
    title: Long things
    image: pictures/tools.svg
    alt: >
      A man stands beside four things. The first has rungs, and is far taller than he is. The second is his own
      height, with a narrow blade. The third is far taller, and ends in a wooden disc. The fourth is as tall,
      and thin, with a line and a hook.
    text: Anyone could **borrow** these. From the left, they are a ladder, an oar, the baker’s shovel and a fishing rod.
    relevant: true
    because: Only the bread shovel is taller than a man and has a flat, round end.

  - id: giles
    kind: statement
    speaker: giles
    text: >
      “Anselm used to write in the cloister, for all to see. But in his last three years he grew very
      **proud**. He walked past the **Bishop** without a bow. He ate oatcakes in bed. He even had Osric
      read his letters aloud! That boy would do anything for him.”
    relevant: true
    because: It was not pride. For three years Anselm could see neither the Bishop nor his letters.

  - id: folder
    title: Under Anselm’s mattress
    text: |
      A flat leather **folder**, just the size for a few leaves of parchment. It is marked “Ready for later”, and there is nothing in it but crumbs.

      The cook says that Anselm was a great one for **surprises**, and never left a job half done.
    relevant: false
    because: The folder held the oatcakes that Anselm ate in bed. He had no finished leaves put by.
    misleads: {when: before, how: swap, share: all, writer: anselm}

  - id: watch
    title: The bell-ringer’s notes
    kind: note
    hand: ringer
    text: |
      *Last night*

      Rang midnight. At the last stroke our old **weathercock** fell off the tower into the cabbages.

      Soon after, a **light** in a round window. It burned until cockcrow.
    relevant: true
    because: Nobody could have drawn the fallen weathercock before midnight. The light was the writer’s candle.

  - id: agnes
    title: Agnes, the baker
    kind: statement
    speaker: agnes
    text: >
      “First I lose the key of my flour bin, and now this. I came in at sunrise and slid my **loaves** into
      the **oven**, the same as ever. The monks want to know why the first batch tasted of honey underneath.
      I never have honey in my bakehouse!”
    claims:
      - {who: agnes, at: bakehouse, from: sunrise}
    relevant: true
    because: The honey was on the shovel that slid the loaves into the oven.

  - id: calendar
    title: From the abbey calendar
    kind: photo
    image: pictures/calendar.svg
    alt: >
      A sunny garden, with a tree, flowers, two straw hives and some bees. Somebody stands there in a long
      white robe, with a round of woven wicker set in the front of the hood.
    framed: The work of July
    text: Each month has its picture, drawn from life. This one shows Wat in the abbey’s **garden**.
    relevant: true
    because: Wat keeps the bees. A beekeeper dresses in white, with a round of basketwork over the face.

  - id: tablet
    title: A wax tablet, unsigned
    kind: note
    hand: joan
    text: |
      *Dropped on the path:*

      ~~Five~~ ~~four~~ ~~three~~ ~~two~~ one more by the first of **August**, and the twelve old dears keep their beds.

      We **promised** him, both of us: one to fetch, and one to write.
    relevant: true
    because: Joan was counting down the leaves. She and Osric had promised Anselm to save the almshouse.

  - id: tunnel
    title: A song of the village
    kind: note
    hand: typed
    text: |
      Under the abbey,
      under the stone,
      runs a dark **tunnel**
      where cold winds moan.
      Let down a **ladder**
      and look, if you dare.
      Nobody knows
      who is living down there.
    relevant: false
    because: Every abbey has a song about a tunnel. Wendle has only a drain.
    misleads: {how: tunnel, carried: ladder, where: room}

  - id: sickroom
    title: The sickroom list
    kind: report
    text: |
      Came for **ointment** this morning:

      | Who | **Trouble** |
      |---|---|
      | Agnes | Burnt thumb |
      | Joan | Stiff neck |
      | Osric | Swollen ankle |
      | Wat | Sore knee |
    relevant: true
    because: The ghost hopped off clutching its ankle, and this morning Osric’s is swollen.

deductions:
  - id: swarm
    text: A swarm of bees has settled in the wall of the writing room.
    needs: sill or (abbot and wat)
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
      room: row of golden drops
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
    text: Anselm, who was right-handed, made leaves 1 to 150. A left-handed scribe has made all the rest.
    needs: shading and manual
    quotes:
      shading: "151: a hare"
      manual: shading never lies
  - id: saying
    text: The words on the new leaf are Joan’s own.
    needs: leaf and joan
    quotes:
      leaf: as snug as a flea in a fleece
      joan: as snug as a flea in a fleece
  - id: deadline
    text: Somebody is hurrying to finish the book, to spare the abbey a debt that it cannot afford.
    needs: 2 of (contract, alms, tablet)
    quotes:
      contract: pay back every penny
      alms: twelve old people
      tablet: keep their beds

# Each wrong option belongs to a rival story: a slighted sister, a hoard of leaves, or a hoax for money.
questions:
  - id: chant
    text: Who could best put a stop to the chanting?
    options:
      miller: The miller
      agnes: Agnes
      wat: Wat
      joan: Joan
  - id: face
    text: What hid the ghost’s face?
    options:
      hood: A hood
      sieve: A flour sieve
      net: An eel net
      mask: An actor’s mask
  - id: carried
    text: What was the ghost carrying?
    options:
      ladder: A ladder
      oar: An oar
      rod: A fishing rod
      shovel: A shovel
  - id: ghost
    text: Who was seen as the ghost?
    options:
      osric: Osric
      agnes: Agnes
      wat: Wat
      joan: Joan
  - id: how
    text: How was the Abbot’s trap beaten?
    options:
      key: With a second key
      window: By way of the window
      tunnel: By way of a tunnel
      swap: By a swap as the door opened
  - id: when
    text: When was the newest leaf finished?
    options:
      before: Before Anselm’s funeral
      yesterday: Yesterday, in daylight
      evening: Last night, before midnight
      late: Last night, after midnight
  - id: where
    text: Where was the newest leaf written?
    options:
      room: In the writing room
      barn: In the barn
      hut: In Anselm’s hut
      boathouse: In the boathouse
  - id: writer
    text: Who wrote the newest leaf?
    options:
      anselm: Anselm
      osric: Osric
      agnes: Agnes
      joan: Joan
  - id: share
    text: How many of the 299 leaves did Anselm write himself?
    options:
      nothing: Not one
      few: About 50
      half: About 150
      all: All 299
  - id: motive
    text: Why have the new leaves been appearing?
    options:
      debt: To head off a debt
      credit: To show who the true scribe was
      reward: To earn a promised reward
      post: To win the post of chief scribe

solution:
  story: |
    The new leaves are no forgery. They match the ones before them because **the same person wrote them.**

    Three years ago, halfway through the book, Anselm lost his sight. If the Earl’s money had to be paid back, the almshouse would close, so he told only two people. One was Osric, who became his eyes. Osric’s writing was hopeless, but he loved his master, and his own grandmother lives in the almshouse. The other was Joan, whom he had been teaching for years, though the abbey lets none but monks touch its books. Every afternoon, behind the door of his hut, he told her about beasts and she did the rest. When he was dying, they both promised to finish.

    Then the Abbot locked up all the parchment. So, after midnight, Osric would borrow Agnes’s bread shovel, reach through the window and lift a leaf off the table like a loaf. Joan filled it by candlelight in the barn, and at cockcrow he slid it back. Last night she could not resist adding the weathercock, which had just landed outside.

    They never meant to make a ghost. But Wat’s lost swarm had settled over that very window, humming like a choir, and Osric dared not go near without the beekeeper’s white robe and wicker hood. It was too short for him, and last night a bee found his ankle.

    As for the rest, Agnes’s secret key opens only her flour bin, and Anselm’s folder never held anything but oatcakes.

    The Abbot hears you out, and is silent for a long time. Then he unlocks the writing room and pulls out the chair. Leaf 300, the bee, is made by daylight, and the Earl has his book on time. Its last line reads: “Anselm began me. Joan finished me. Osric was stung.”
  answers:
    chant:
      answer: wat
      needs: swarm and (wat or calendar)
      because: The chanting is bees. It began when Wat’s swarm vanished, and honey is oozing out of the wall.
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
        tools: ends in a wooden disc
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
        The leaf shows the weathercock, which fell at midnight. The leaf was out of the room between the ghost’s
        two visits, from just after midnight until cockcrow.
      rules_out: {before: same-leaf, yesterday: same-leaf}
      quotes:
        leaf: weathercock lies upside down
        watch: Rang midnight
    where:
      answer: barn
      needs: (leaf and stores) or (watch and map)
      because: The sticky leaf picked up dried peas, and a light burned until cockcrow in the barn’s round window.
      rules_out: {room: room}
      quotes:
        leaf: dried pea
        watch: round window
    writer:
      answer: joan
      needs: saying or (two-hands and people)
      because: Like the writer, Joan is left-handed and says “as snug as a flea in a fleece”.
      rules_out: {anselm: blind}
    share:
      answer: half
      needs: two-hands or (blind and contract)
      because: >
        The shading changes hands after leaf 150. That was three years into the six, just when Anselm stopped
        needing candles and began to find his way by touch.
      rules_out: {all: blind}
    motive:
      answer: debt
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
