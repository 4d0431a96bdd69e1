# yaml-language-server: $schema=../../schemas/case.schema.json
format: 1
title: "The Parrot Came Back"
authors: sherlock-tools
players: {min: 1, max: 3}
age: 8
minutes: 15
difficulty: 1
version: "1.0"
cover: pictures/parrot-head-3.svg
blurb: The hotel's parrot vanished on Monday. On Friday he was back, and he will not stop talking. Can you make sense of your only witness?
intro: |-
  Winkle Bay, November 1927. The most famous resident of the Hotel Splendid is the Admiral, a parrot with dreadful manners. At seven on Monday evening the owner, Mrs Pomfret, said good night to him in the lounge. At eleven his cage was empty.

  The police looked everywhere, except upstairs. Then, on Friday morning, there he was on his perch again, rather fatter, and with a great deal to say.

  Only four other people can pick him up without being bitten: two ladies and two gentlemen. Mrs Dabb, the cook, brings his dinner. Colonel Bluster plays draughts with him. Madame Trill, the singer, gives him grapes. And the Great Zambini, a magician, has a way with birds.

  One of them borrowed the Admiral, and Mrs Pomfret would like you to find out all about it.
rules: {min_discards: 3}
look: {theme: period, punctuation: typeset}
begins: "1927-11-07"
times:
  dark: "7.20 pm"
  light: "7.50 pm"
cast:
  dabb:
    name: Mrs Dabb
    portrait: pictures/dabb.svg
  colonel:
    name: Colonel Bluster
    aliases:
      - the Colonel
    portrait: pictures/colonel.svg
  madame:
    name: Madame Trill
    portrait: pictures/madame.svg
  great:
    name: The Great Zambini
    aliases:
      - Zambini
    portrait: pictures/great.svg
  alfie:
    name: Alfie
    portrait: pictures/alfie.svg
places:
  lounge: the lounge
  lift: the lift
  yew-room: the Yew Room
  fair: the fair
timeline:
  - who: [dabb, great, alfie]
    at: lift
    from: "dark"
    to: light
    text: The power goes off, and the lift sticks with Mrs Dabb, Zambini and Alfie inside.
  - who: colonel
    at: lounge
    from: 7.30 pm
    to: 7.35 pm
    text: The Colonel opens the cage by candlelight.
  - who: colonel
    at: yew-room
    from: 7.40 pm
    to: 8 pm
    text: He settles the Admiral in the Yew Room.
  - who: madame
    at: lounge
    from: 9.30 pm
    text: Madame Trill tries her top note, and notices nothing.
  - who: colonel
    at: fair
    from: day 3 2 pm
    to: day 3 4 pm
    text: A blue-tailed parrot wins £10.
  - who: colonel
    at: lounge
    from: day 5 6 am
    text: The Colonel puts the Admiral back.
crimes:
  theft:
    at: lounge
    from: "dark"
    to: light
    minutes: 5
    by: colonel
    question: question-d
cards:
  - id: card-a
    title: Ship's Parrot (Retired)
    kind: id-card
    fields:
      Name: "The Admiral"
      Colour: "Grey, with a red tail"
      Dislikes: "Being hurried"
    text: Copies any new noise that he hears again and again.
    image: pictures/parrot-head.svg
    alt: The head of a parrot with a large hooked beak.
  - id: card-b
    kind: statement
    speaker: madame
    text: '"That bird has learnt my **top note**, wobble and all. He sings it in the middle of my concerts, and people clap *him*! I have to hide in the Ash Room to practise. I would give my pearls for one week of **peace and quiet**."'
    relevant: false
    because: She wished him quiet, but wishing is all that she did.
    misleads: {question-b: a, question-c: b, question-d: madame}
  - id: card-c
    title: Sparks & Son
    kind: receipt
    text: |-
      **Electrical work** at the Hotel Splendid on **Monday evening**.

      | Job | Time |
      |---|--:|
      | Power off | 7.20-7.50 |
      | Bell off | 8.15-8.45 |
      | Door open | 9.10-9.40 |
      | Alarm off | 10.20-10.50 |

      To pay: 12 shillings. Thank you for the cake.
    relevant: true
    because: It tells you when the hotel had no electricity.
  - id: card-d
    title: Interview with a parrot
    kind: transcript
    text: |-
      Police: Where have you been, sir?
      Parrot: **Ping!** Going up!
      Police: Can you tell me more?
      Parrot: Splish, splosh. Glug-glug-glug.
      Police: And what did the thief say to you?
      Parrot: Hush, my little **dumpling**!
      Police: I beg your pardon?
      Parrot: You old haddock!
    relevant: true
    because: The Admiral repeats what he heard in his hiding place, and what the thief called him.
  - id: card-e
    kind: statement
    speaker: great
    text: '"Disaster! My **dove** has flown off with a pigeon, and what is a magician with an empty **hat**? I keep my trunks in the Oak Room, and on Monday I turned them all out, looking for something else with feathers."'
    relevant: false
    because: He did need a bird. His sister lent him one with a yellow tail.
    misleads: {question-b: c, question-c: d, question-d: great}
  - id: card-f
    title: The Winkle Bay Echo
    kind: newspaper
    text: |-
      # Parrots Galore!
      Three grey parrots caused a stir at Wednesday's **fair**. One with a red tail was sold for £3. One with a yellow tail flew out of a magician's hat. And one with a rare blue tail won the £10 talking prize, by calling the **Mayor** a haddock.
    relevant: true
    because: One of the three parrots was the Admiral in disguise.
  - id: card-g
    title: Dropped in the hall
    kind: letter
    hand: colonel
    text: |-
      My little **dumpling**,

      Happy birthday! Here is £10, so you shall have that **bicycle** after all. Never mind how I came by it.

      Excuse the faint writing. I am down to my last drop of blue ink.

      Your loving Uncle
    relevant: true
    because: The thief wrote it, and the thief is somebody's uncle.
  - id: card-h
    title: Upstairs
    kind: map
    text: Ash, Elm, Oak and Yew are the **spare rooms**. In each, you can hear whatever is **next door**.
    image: pictures/plan.svg
    alt: "A floor plan, with a landing down the middle. Along one side, in order: Piano, Ash, Bath, Yew, Lift. Along the other: Bath, Oak, Clock, Elm, stairs."
    relevant: true
    because: Only one spare room lies between a bath and the lift.
  - id: card-i
    title: Mrs Dabb's kitchen list
    kind: note
    hand: dabb
    text: |-
      Suet, currants, flour.

      New **oven**, £3. Where am I to find £3?

      Ask the **pet shop** what a talking bird is worth.

      Monday: stay up till 11 for the puddings.
    relevant: false
    because: She only wondered. Suet and flour may make dumplings, but they prove nothing.
    misleads: {question-a: d, question-c: a, question-d: dabb}
  - id: card-j
    title: Alfie, the lift boy
    kind: statement
    speaker: alfie
    text: '"When the power went off on Monday, my lift **stuck** between two floors. I had Mrs Dabb and the Great Zambini in there until it came on again. Some magician! He could not even get us out. We ate her **jam tarts** in the dark."'
    relevant: true
    because: Two of the four were shut in the lift while the Admiral was taken.
    claims:
      - who: [dabb, great, alfie]
        at: lift
        from: dark
        to: light
  - id: card-k
    kind: statement
    speaker: colonel
    text: '"Miss him? Pah! The bird **cheats** at draughts. Ought to be stuffed! Now, I did hear a frightful **screech** on Monday, at about half past nine. Might have been the parrot. Might have been Madame Trill. Hard to tell."'
    relevant: false
    because: He is all bluster, and the screech was Madame Trill. Nothing here gives him away.
    misleads: {question-a: c}
  - id: card-l
    title: Winkle Bay Police
    kind: report
    fields:
      Cage: "Found empty on Monday, with fresh drips of **candle wax** inside. Odd, as the lounge has electric lamps, which are left on all night."
      Bird: "Home and well. Someone has scrubbed his **tail**. It left blue smudges on my cuff."
    relevant: true
    because: The wax shows when he was taken, and the smudges show how he was disguised.
deductions:
  - id: step-a
    text: "The thief needed a candle, so the Admiral was taken while the electric lamps were not working."
    needs: card-l
    quotes:
      card-l: Fresh drips of **candle wax** inside
  - id: step-b
    text: "The Admiral was the blue-tailed parrot that won £10 at the fair."
    needs: card-f and (card-l or card-d)
    quotes:
      card-f: rare blue tail won the £10
      card-d: haddock
      card-l: blue smudges
  - id: step-c
    text: "The letter signed \"Uncle\" was written by the thief."
    needs: card-g and (card-d or (card-f and card-l))
    quotes:
      card-g:
        - My little dumpling
        - blue ink
      card-d:
        - Hush, my little
        - "**dumpling**"
questions:
  - id: question-a
    text: "When was the Admiral taken from his cage?"
    options:
      - "Between 7 and 8"
      - "Between 8 and 9"
      - "Between 9 and 10"
      - "Between 10 and 11"
  - id: question-b
    text: "In which room was the Admiral hidden?"
    options:
      - "The Ash Room"
      - "The Elm Room"
      - "The Oak Room"
      - "The Yew Room"
  - id: question-c
    text: "Why was the Admiral taken?"
    options:
      - "To sell him"
      - "To keep him quiet"
      - "To win a prize"
      - "To put him in a magic act"
      - "To teach him a love poem"
  - id: question-d
    text: "Who took the Admiral?"
    options:
      dabb: Mrs Dabb
      colonel: Colonel Bluster
      madame: Madame Trill
      great: The Great Zambini
solution:
  story: |-
    Colonel Bluster has a niece, whom he calls his little dumpling, and he had promised her a bicycle. A bicycle costs £10. The Colonel had ninepence.

    On Monday evening he was reading about the talking prize at the fair, when all the lights went out. He lit a candle, crept into the lounge, and carried the Admiral up to the empty Yew Room. There the two of them spent a happy week, eating biscuits and listening to the lift and the bath. Whenever somebody passed the door, the Colonel whispered the only soft words he knew.

    On Wednesday he inked the Admiral's tail blue, put on a large scarf, and took him to the fair. The Admiral looked the Mayor up and down, called him a haddock, and won. It took all Thursday to scrub the tail.

    Mrs Pomfret has forgiven the Colonel, on condition that he cleans the cage until Christmas. The niece has her bicycle. And every morning, in front of the whole hotel, the Admiral calls the Colonel his little dumpling.
  answers:
    question-a:
      answer: A
      needs: step-a and card-c
      because: Nobody carries a candle in a room full of electric light. The power was off only from 7.20 to 7.50.
      quotes:
        card-c: Power off
    question-b:
      answer: D
      needs: card-d and card-h
      because: He has learnt the noises of a lift and of a bath. Only the Yew Room has both next door.
      quotes:
        card-d:
          - Going up!
          - Splish, splosh
        card-h: you can hear whatever is **next door**
    question-c:
      answer: C
      needs: step-b
      because: His red tail was inked blue, so that nobody at the fair would know him. And he still calls people a haddock.
    question-d:
      answer: colonel
      needs: step-c and step-a and card-j
      because: The thief is an uncle, and so is one of the two men. Zambini was stuck in the lift, which leaves the Colonel.
      rules_out: {madame: step-c, great: step-a and card-j, dabb: step-c or (step-a and card-j)}
      quotes:
        card-g: Your loving Uncle
        card-j: until it came on again
ranks:
  - title: "Admiral of the Fleet"
    from: 8
    text: Not a feather out of place.
  - title: "Clever Polly"
    from: 5
    text: Help yourselves to a biscuit.
  - title: "Promising Chick"
    from: 2
    text: A little more flapping, and you will fly.
  - title: "Old Haddock"
    text: Never mind. So is the Mayor.
