# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
title: The Star of Kestrel Hill
language: en
authors: sherlock-tools
version: "1.0"
players: {min: 1, max: 8}
age: 8
minutes: 60
difficulty: 2
cover: pictures/cover.svg

intro: |
  For thirty years the pride of Kestrel Hill Observatory has been the Star: a meteorite of black iron, as big as a loaf and a struggle to lift. It is on the postcards, the tea towels and the village sign. This weekend it was packed up for its first trip away, on loan to the university.

  On Saturday night the astronomy club met in the dome and slept in the bunkhouse. Now it is Sunday morning, the gate is still locked, and the manager is on the telephone, asking you to come at once.

  Find out what happened on the hill last night: who did what, when, how and why. And find the Star.

rules:
  solo_reshuffle_at: 7
  shareable_style: bold

cards:
  - id: start
    title: Sunday, 7 am
    text: |
      The iron Star has gone from the observatory office, wooden case and all. Nobody has entered or left the grounds.

      Mrs Osei, the manager, and her son Pip ask for your help. Four club members stayed the night, and none admits to anything:

      Maud Ellery, who found the Star
      Dev Kapoor, a student
      Sasha Bloom, a shopkeeper
      Gil Tranter, the caretaker

  - id: log
    title: Saturday's sky log
    kind: note
    text: |
      | Time | Seen |
      | 9.20 | **Space station** |
      | 10.05 | Shooting star |
      | 10.30 | Moon rises |
      | 10.55 | **Space station** |
      | 11.40 | Cloud. Bed! |

      Added later: **rain** from 2.30 to 3.15 am.
    relevant: true
    because: The space station passed twice, but only once with the Moon up. The log also times the rain.

  - id: advert
    title: Bloom's Rocks and Fossils
    kind: document
    text: |
      Crystals, ammonites and sharks' teeth for every pocket.

      *Wanted:* **meteorites**, large or small. We have **collectors** waiting all over the world, and we pay the best prices in the county.

      Ask for Sasha at 4 Market Street. Closed on Mondays.
    relevant: false
    because: Sasha advertises like this all year round. Nothing connects the shop with last night.
    misleads: {hider: sasha, motive: sell}

  - id: tracks
    title: A muddy stretch of path
    image: pictures/tracks.svg
    alt: >
      Three evenly spaced wheel lines curve together through the mud. One set of
      footprints keeps pace with them, with a small round hole next to every second step.
    text: The only **tracks** here, all equally crisp. No rain has fallen on them. The wheels sank deep, as if under a heavy load.
    relevant: true
    because: Something with three wheels was pulled along after the rain, by someone who leant on a stick.

  - id: lamps
    title: Club rules
    kind: document
    text: |
      1. Eyes take half an hour to get used to the dark. From dusk, only the red **lamps** may be lit, indoors and in the porch.
      2. No torches. Leave your **phone** in the basket.
      3. Never touch the telescope's mirror.
      4. Wash your own mug.
    relevant: true
    because: Everything seen in the building or its porch last night was seen by red light.

  - id: pond
    title: Crater Pond
    kind: photo
    image: pictures/pond.svg
    alt: A duck on a pond fringed with reeds. Some reeds are bent over, and rings of ripples spread across the water.
    framed: Broken reeds
    text: The deepest water in the grounds (see card [[map]]). You cannot see the bottom, and the duck seems upset.
    relevant: false
    because: The duck bent the reeds, and is always like that.
    misleads: {where: pond}

  - id: osei
    title: Mrs Osei
    kind: statement
    text: >
      "I sat in the **office**, right beside the case, until half past ten. Then I joined Maud up in
      the **dome**, and she never left my side. We all went out together at twenty to twelve,
      empty-handed, and I locked up. If only I had looked in the office first!"
    relevant: true
    because: The case left after 10.30 and before 11.40, and Maud did not carry it.

  - id: garden
    title: The Moon Garden
    kind: photo
    image: pictures/garden.svg
    alt: Eight silver rocks, each about as big as a loaf, lie on a bed of gravel around a little flag.
    framed: Sunday morning
    text: A favourite spot for picnics. Visitors are asked not to climb on the display.
    relevant: true
    because: Count the rocks. There is one more than there should be.

  - id: rota
    title: Weekend rota
    kind: document
    text: |
      | Job | Friday | Saturday |
      | **Warden** | Gil | Maud |
      | Cocoa | Dev | Gil |
      | Sky log | Maud | Sasha |
      | **Tidier** | Sasha | Dev |

      No swapping, please.
    relevant: true
    because: On Saturday the Warden, who wrote the note, was Maud. The tidier, who read it, was Dev.

  - id: lab
    title: From the university
    kind: document
    text: |
      Dear Mrs Osei,

      Our van will call on **Monday**. How exciting that nobody has ever studied your Star! Every lump of iron that falls from space has plenty of **nickel** in it, and we shall begin by measuring how much.

      Professor Lindqvist
    relevant: true
    because: A real iron meteorite contains nickel, and on Monday the university would have looked for it.

  - id: dev
    title: Dev Kapoor
    kind: statement
    text: >
      "I joined the club in the autumn. I am saving up for a **telescope** of my own, but the one I
      want costs nine hundred **pounds** and so far I have forty. I wash cars, I walk dogs. I would do
      almost any job that paid."
    relevant: false
    because: Dev is short of money, like most students. Nobody offered him any.
    misleads: {reason: paid, hider: dev, motive: sell}

  - id: club
    kind: photo
    landscape: true
    fill: true
    image: pictures/club.svg
    alt: >
      The four members in daylight. Sasha wears a plain white top and a red hat, and holds binoculars.
      Maud wears blue and white stripes and a white hat, and leans on a walking stick. Dev wears red and
      white stripes and a dark blue hat, and waves. Gil wears a plain dark green top and a black hat,
      and holds a mug.
    framed: Dressed for Saturday night
    relevant: true
    because: By red light only Dev has a plain pale top and a dark hat. And only Maud uses a stick.

  - id: magnet
    title: Pip, after breakfast
    kind: statement
    text: >
      "I have been fishing all round the grounds with my **magnet**. I caught two nails and a bottle
      top. It even stuck to one rock, but not to the ones next to it. Now it has wet silver **paint**
      on it, and so have my trousers."
    relevant: true
    because: One silver rock is made of iron, and has only just been painted.

  - id: farmer
    title: A letter, delivered last month
    kind: note
    text: |
      To the Observatory.

      I have said it before and I say it again. That stone was picked up on my father's **farm**, so by rights it is **mine**. One day somebody with a **conscience** will bring it home.

      B. Hodge
    relevant: false
    because: Mr Hodge sends the same letter every year. Nobody has ever acted on it.
    misleads: {motive: return}

  - id: note
    title: Pinned up in the kitchen
    kind: note
    image: pictures/note.svg
    alt: >
      A note of five lines on white paper. In black: "Please take the". In red: "rubbish out. Don't
      touch the". In black: "wooden case. Leave it". In red: "where it is. The bins are". In black:
      "just behind Saturn."
    text: Addressed to "Saturday's **tidier**" and signed "The **Warden**", in black and red ink by turns.
    relevant: true
    because: Read only the black lines, as anyone in the observatory last night would have done.

  - id: door
    title: The only door
    text: |
      A **counter** on the observatory door records each time that it is opened from the inside. Since dusk on Saturday it shows:

      9.20 pm
      10.05 pm
      10.55 pm
      11.40 pm

      Then the door stayed locked until morning. None of the windows opens.
    relevant: true
    because: The case can have left at only four times, and just one falls while nobody was watching it.

  - id: visitors
    title: The yearly report
    kind: document
    image: pictures/visitors.svg
    alt: A bar chart headed "Visitors". Each of its five bars is shorter than the one before.
    text: Another poor year for **tickets**. What we need is a really big story in the **newspapers**.
    relevant: false
    because: The observatory would like more visitors, but nobody took the Star to get them.
    misleads: {motive: news}

  - id: packing
    title: Packing record
    kind: photo
    image: pictures/packing.svg
    alt: >
      On the left, a six-sided wooden case seen from above. On the right, the underside of the Star,
      which is full of small round holes like the bubbles in a sponge.
    framed: Packed on Saturday
    text: The case, and the underside of the Star, hidden by its stand for thirty years.
    relevant: true
    because: The case has six sides, and the Star is full of bubbles.

  - id: sasha
    title: Sasha Bloom
    kind: statement
    text: >
      "What an odd night! I had ringed a galaxy on my **chart** in red pen. Up in the dome the ring had
      vanished, yet this morning it is back. And I slept badly. Just after the rain stopped, something
      went slowly along the path: **squeak**, squeak, squeak."
    relevant: true
    because: Red ink could not be seen last night. Later, something squeaky was wheeled through the grounds.

  - id: glove
    title: In Comet Wood
    image: pictures/glove.svg
    alt: A large yellow gardening glove lies among toadstools, at the foot of a tree with a dark hollow in its trunk.
    text: A large **glove** lies under a hollow tree. The hole would easily take a loaf.
    relevant: false
    because: The glove was dropped weeks ago, and the tree holds nothing but woodlice.
    misleads: {where: wood, hider: gil}

  - id: map
    title: The **grounds**
    kind: document
    landscape: true
    fill: true
    image: pictures/map.svg
    alt: >
      A plan. A path leads from the observatory past models of Earth, Mars, Jupiter and Saturn. Beside
      Earth is the Moon Garden, marked "7 silver rocks". The tool shed is by Mars and the bunkhouse is by
      Jupiter. Just behind Saturn are the bins and the pump house. Crater Pond, Comet Wood, Rocket Park
      and the gate lie further off.
    relevant: true
    because: Just behind Saturn is the pump house, and the Moon Garden should have seven rocks.

  - id: diary
    title: A torn page, unsigned
    kind: note
    text: >
      I have been back to the kitchen to read it again. This morning it has five **lines**. Last night I could have
      sworn it had three. Who would ever **believe** me? Better to say **nothing**.
    relevant: true
    because: Dev wrote this. Last night he could see only three lines of the note.

  - id: swabs
    title: Behind the bunkhouse radiator
    image: pictures/swabs.svg
    alt: >
      A packet marked "Nickel test. Pink means nickel", and two used swabs. The one labelled "10p coin"
      has turned bright pink. The one labelled "Star" is still white.
    text: Somebody has hidden a chemist's **test kit** here. The receipt is dated Friday.
    relevant: true
    because: Somebody found out on Friday that the Star has no nickel in it, and kept quiet.

  - id: cocoa
    title: Club night refreshments
    kind: note
    text: |
      | Treat | Price |
      | **Cocoa** | 80p |
      | Rock cake | 60p |
      | Flying saucers | 10p |

      Please put the **tea trolley** back when you have finished. It keeps wandering off!
    relevant: false
    because: The trolley wanders only as far as the dome, and the rock cakes are not as heavy as all that.
    misleads: {wheels: trolley}

  - id: pip
    title: Pip Osei, aged nine
    kind: statement
    text: >
      "My bedroom faces the observatory. I was at the window, because the Moon was up and the space station was going over.
      Somebody came out under the **porch** lamp, carrying the case. I couldn't see the face. They had a
      dark **hat** and a plain pale top. No stripes or anything."
    relevant: true
    because: Pip tells you just what he saw, and what was in the sky when he saw it.

  - id: patches
    title: Dry patches
    image: pictures/patches.svg
    alt: >
      Three dry patches on wet paving. The one at the gate is oblong, the one at the pump house has six
      sides, and the one at the bunkhouse is round.
    framed: Wet paving
    text: In three places, something stood all through the rain and has since been moved.
    relevant: true
    because: The case made the six-sided patch. The others were left by a crate and a flowerpot.

  - id: maud
    title: Maud Ellery
    kind: statement
    text: >
      "I taught at the village school for forty years, so I know a sulk when I see one. **Gil** has been
      in one ever since Mrs Osei refused him a new mower. He said that she would be sorry when the grass
      reached her knees."
    relevant: false
    because: Gil does want a new mower. His only revenge has been to grumble.
    misleads: {carrier: gil, hider: gil, reason: joke}

  - id: guide
    title: The Young Rock Hunter
    kind: document
    text: |
      *Chapter 6: Lucky finds*

      Flint can look like an arrowhead, and fool's gold like the real thing. Waste from old iron **furnaces** is dark and heavy, and fools many people too. Turn it over and look for **bubbles**. Iron from space never has any.
    relevant: true
    because: A lump of iron with bubbles in it came from a furnace, not from space.

  - id: shed
    title: In the tool shed
    text: |
      Four things are parked here, and anyone could borrow them.

      | What | **Wheels** |
      | Wheelbarrow | 1 |
      | Sack truck | 2 |
      | Telescope cart | 3 |
      | Tea trolley | 4 |
    relevant: true
    because: Only the telescope cart would leave three lines. The tea trolley's four wheels leave two.

  - id: rocket
    title: Rocket Park
    image: pictures/rocket.svg
    alt: A red and white play rocket with a slide. A small hatch in its side hangs open.
    framed: A loose hatch
    text: The play rocket is hollow, and too narrow for a grown-up to crawl in and search.
    relevant: false
    because: The hatch has been loose since the summer. There is only a lost sock inside.
    misleads: {where: park}

  - id: gil
    title: Gil Tranter
    kind: statement
    text: >
      "**Rain** drummed on the roof from half past two until a quarter past three. I have been out
      sweeping since five, and nobody else stirred until seven. Now, if you have finished, I have that
      telescope cart to **oil**. It is the only thing on this hill that squeaks."
    relevant: true
    because: Gil times the rain, saw nothing moved after five, and knows what squeaks.

  - id: poster
    title: Fool your eyes!
    kind: document
    image: pictures/poster.svg
    alt: >
      Four balloons by daylight: white, red, green and blue. The same four by red light: the first two
      look equally pale, and the last two look black.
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
      The note was written to say two things. Last night it read: "Please take the wooden case. Leave it
      just behind Saturn."
    needs: note and (red-light or diary)
    quotes:
      note: [wooden case. Leave it, just behind Saturn]
      diary: sworn it had three
  - id: stripes
    text: The plain pale top that Pip saw was Dev's red and white one.
    needs: pip and club and red-light
    quotes:
      pip: plain pale top
      club: Dev wears red and white stripes
  - id: waited
    text: The case stood by the pump house until the rain was over.
    needs: patches and packing
    quotes:
      patches: the pump house has six sides
      packing: six-sided wooden case
  - id: stick
    text: Maud wheeled a heavy load through the grounds in the night.
    needs: tracks and club
    quotes:
      tracks: small round hole
      club: walking stick
  - id: extra-rock
    text: One of the silver rocks in the Moon Garden is the Star, freshly painted.
    needs: 2 of (map, garden, magnet)
    quotes:
      map: 7 silver rocks
      garden: Eight silver rocks
      magnet: stuck to one rock
  - id: bubbles
    text: The Star is full of bubbles, so it is waste from a furnace.
    needs: packing and guide
    quotes:
      packing: bubbles
      guide: Iron from space never has any
  - id: no-nickel
    text: Somebody knew that the Star would fail the university's test.
    needs: swabs and lab
    quotes:
      swabs: still white
      lab: plenty of nickel

questions:
  - id: left
    text: When did the case leave the observatory building?
    options:
      first: At 9.20 pm
      second: At 10.05 pm
      third: At 10.55 pm
      fourth: At 11.40 pm
  - id: carrier
    text: Who carried it out?
    options:
      maud: Maud Ellery
      dev: Dev Kapoor
      sasha: Sasha Bloom
      gil: Gil Tranter
  - id: witness
    text: Pip was mistaken about one thing. Which?
    options:
      load: What was being carried
      hat: The shade of the hat
      sky: What was in the sky
      top: The look of the top
  - id: reason
    text: Why was the case carried out?
    options:
      paid: To earn some money
      asked: To be helpful
      safe: To foil a thief
      joke: To get even
  - id: put-down
    text: Where was the case first put down outside?
    options:
      pump: By the pump house
      bunkhouse: By the bunkhouse
      gate: By the entrance gate
      shed: By the tool shed
  - id: wheels
    text: What was wheeled through the grounds that night?
    options:
      barrow: The wheelbarrow
      truck: The sack truck
      trolley: The tea trolley
      cart: The telescope cart
  - id: where
    text: Where is the Star now?
    options:
      pond: In Crater Pond
      wood: In Comet Wood
      garden: In the Moon Garden
      park: In Rocket Park
  - id: hidden
    text: When was it put there?
    options:
      midnight: Before 1 am
      early: Between 1 and 3 am
      late: Between 3 and 5 am
      dawn: After 5 am
  - id: hider
    text: Who put it there?
    options:
      maud: Maud Ellery
      dev: Dev Kapoor
      sasha: Sasha Bloom
      gil: Gil Tranter
  - id: motive
    text: Why was the Star hidden?
    options:
      sell: To sell it later
      secret: To avoid looking foolish
      news: To bring in more visitors
      return: To right an old wrong

solution:
  story: |
    The Star never fell from the sky. It is a lump of waste from an old iron furnace. Maud Ellery believed in it with all her heart for thirty years, until the university wrote about nickel. On Friday she bought a test kit and tried it in secret. The swab stayed white. By Monday, everyone she had ever taught would know.

    She could not carry the case down the steps, and she wanted to be in plain sight when it went. So, as Saturday's Warden, she wrote the tidier a note in two inks. Under the observatory's red lamps the red lines vanished, and what was left said: **Please take the wooden case. Leave it just behind Saturn.**

    Dev supposed that the van was coming early. At 10.55, while Maud stood beside Mrs Osei in the dome, he carried the case out and left it by the pump house. Pip saw him go, but the red porch lamp wiped out his stripes.

    Maud waited for the rain to stop. Soon after 3.15 she took the squeaky telescope cart in one hand and her stick in the other, tipped the Star on to the cart and buried the empty case in the compost heap. She had meant to use the pond, but could not bear to. She rolled the Star into the Moon Garden instead, and painted it silver with the tin from the shed.

    By daylight the note told Dev *not* to touch the case, and he was too frightened to speak. When Maud hears that, she owns up at once, and tells him how sorry she is. The Star is now back on its stand, with a new label in her handwriting: "Not a meteorite. Always check." It has never had so many visitors.
  answers:
    left:
      answer: third
      needs: (pip and log) or (door and osei)
      because: >
        Pip saw the space station with the Moon up, which happened only at 10.55. That is also the only
        time the door let anyone out while the case was unwatched.
      rules_out: {first: osei, second: osei}
      quotes:
        pip: the Moon was up
        osei: until half past ten
    carrier:
      answer: dev
      needs: stripes or (two-notes and rota)
      because: >
        By red light, only Dev has a plain pale top and a dark hat. He was also Saturday's tidier, for
        whom the note was meant.
      rules_out: {maud: osei, gil: pip and club}
    witness:
      answer: top
      needs: stripes
      because: The porch lamp was red, and by red light a red and white top looks plain.
    reason:
      answer: asked
      needs: two-notes
      because: With its red lines invisible, the Warden's note told the tidier to take the case outside.
    put-down:
      answer: pump
      needs: (two-notes and map) or waited
      because: >
        The note said "just behind Saturn", which is where the pump house stands. The case left its
        six-sided shape there, dry.
    wheels:
      answer: cart
      needs: (tracks and shed) or (sasha and gil)
      because: Only the telescope cart has three wheels, and only the telescope cart squeaks.
      quotes:
        tracks: Three evenly spaced wheel lines
        gil: the only thing on this hill that squeaks
    where:
      answer: garden
      needs: extra-rock
      because: Seven silver rocks have become eight. One of them has wet paint on it and attracts a magnet.
    hidden:
      answer: late
      needs: (sasha and log) or (gil and (sasha or tracks or waited))
      because: >
        The rain stopped at 3.15. The dry patch, the crisp tracks and the squeaking all came after that,
        and from five o'clock Gil was out sweeping.
      rules_out:
        midnight: log and (tracks or waited)
        early: log and (tracks or waited)
      quotes:
        sasha: Just after the rain stopped
        gil: sweeping since five
    hider:
      answer: maud
      needs: (two-notes and rota) or stick
      because: >
        Saturday's Warden wrote the trick note, and the Warden was Maud. Her walking stick left its marks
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
    text: A fine night's work. Only the faintest clues got past you.
  - from: 11
    title: Stargazer
    text: You found the bright stars, but missed some of the pattern.
  - title: Head in the clouds
    text: Give your eyes time to get used to the dark, and look again.
