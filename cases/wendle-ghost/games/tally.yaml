# Made up by a model as an example: no real table played this game.
# A tally lists the cards that were revealed. Every other card was discarded.
format: 1
version: "1.0"
players: 4
revealed: [abbot, stores, mask, people, sill, contract, room, post, porter, map, wat, leaf, alms, tools, watch, calendar, sickroom]
answers:
  chant: bees
  face: hood
  carried: shovel
  ghost: osric
  how: window
  when: late
  where: dovecote
  writer: osric
  share: most
  motive: alms
