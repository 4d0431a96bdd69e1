# yaml-language-server: $schema=case.schema.json
#
# A small, complete case. Replace it piece by piece, here or in your browser with `sherlock-tools write`.
# Put a text in "quotes", or under a |, if it holds a colon or a #, or starts with a sign.
format: 1
title: "The Midnight Bell"
language: en
players: {min: 1, max: 3}  # The cover also takes authors, age, minutes, difficulty and a cover picture.
intro: |
  Last night, on the stroke of twelve, somebody rang the old harbour bell. Find out who it was, and why.

rules:
  min_discards: 3  # A full case has about 32 cards, and asks for 6.

look:
  theme: modern  # Or period, postwar, medieval or ink-saver.

# Of a card in their hand, players may read aloud only its **starred words** and its framed text.
cards:
  # Card 1 lies face up from the start, and needs no tag.
  - id: start
    title: The harbour bell
    image: pictures/bell.svg
    alt: A large bell in an open tower.  # For players who cannot see the picture.
    framed: Midnight  # A label on the picture. Try also "fill: true" and "landscape: true".
    text: |
      It rang for twenty minutes. Only Nell, Omar and Petra have keys to the tower. It takes two hands to pull the rope.

  - id: rope  # Proofs name a card by its id. Ids are never printed.
    title: The bell rope
    text: Two handprints in fine white **powder** are pressed into it.
    relevant: true
    because: The powder is flour.  # Printed in the solution.

  - id: gulls
    title: Petra
    kind: statement  # Or clue, document, note, photo, letter, email, chat, newspaper, receipt and more.
    text: |
      "Those **gulls** on the tower keep the whole ward awake."
    relevant: false  # Revealing it costs a point.
    misleads: {who: petra, why: gulls}  # The wrong options that it tempts players toward.

  - id: bakery
    title: On the bakery door
    kind: document
    text: Nell starts the **dough** at eleven each night. Please knock loudly.
    relevant: true

  - id: fog
    title: The weather
    text: Thick **fog** rolled in at dusk, and lay on the water until dawn.
    relevant: true

  - id: wager
    title: Chalked up at the inn
    kind: note
    text: Omar owes me a pie. He lost our **bet** about the tide.
    relevant: false
    misleads: {who: omar, why: bet}

  - id: sling
    title: Omar
    kind: statement
    text: |
      "Another week in this **sling**, and I can ride my bicycle again."
    relevant: true

  - id: cat
    title: The tower steps
    text: A ginger **cat** sleeps here most afternoons.
    relevant: false

  - id: ward
    title: Hospital rota
    kind: document
    text: |  # A line between bars is a row of a table.
      | **Night shift** | On the ward |
      | 22:00 to 06:00 | Petra |
    relevant: true

  - id: skipper
    title: The skipper of the Puffin
    kind: statement
    text: |
      "We tied up at twenty past twelve. I steered by **ear**."
    relevant: true

  - id: lamp
    title: The harbour lamp
    text: Its **bulb** blew on Sunday, and the new one has not come.
    relevant: true

  - id: fair
    title: A poster
    kind: document
    text: The summer **fair** opens on Saturday, with a brass band.
    relevant: false

# Steps between the cards and the answers. `needs` takes and, or, brackets, and "2 of (a, b, c)".
deductions:
  - id: floury
    text: Whoever pulled the rope had come straight from the dough.
    needs: rope and bakery
    quotes: {rope: white powder}  # Lint warns you if these words ever leave the card.
  - id: lost-boat
    text: A boat could not see its way into the harbour.
    needs: 2 of (fog, skipper, lamp)

questions:
  - id: who
    text: Who rang the bell?
    options:
      omar: Omar
      nell: Nell
      petra: Petra
  - id: why
    text: Why was it rung?
    options:
      gulls: To scare the gulls
      bet: To settle a wager
      boat: To guide a boat in

solution:
  story: |
    Kneading by her window, Nell heard the Puffin's engine circling in the fog. She ran to the tower, and rang until the boat was safe.
  answers:
    who:
      answer: nell
      needs: floury
      rules_out: {omar: sling, petra: ward}  # Ruling out every wrong option solves a question too.
      because: Only the baker has flour on her hands at midnight.
    why:
      answer: boat
      needs: lost-boat
      because: With no light to steer by, the skipper followed the sound.

ranks:
  - {from: 4, title: Harbour master}
  - {from: 2, title: Deckhand}
  - {title: Landlubber}  # One rank may leave out `from`, and takes the rest.
