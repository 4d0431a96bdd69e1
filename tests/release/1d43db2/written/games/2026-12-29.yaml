format: 1
version: "1"
fingerprint: s5f4cad1f86e62a6
players: 2
deck: [card-b, card-d, card-e, card-h, card-g, card-f, card-c]
first: 1
moves:
  - reveal card-b
  - reveal card-d
  - discard card-e
  - reveal card-h
  - discard card-g
  - reveal card-f
  - discard card-c
seconds: [0, 0, 0, 0, 0, 0, 0]
answers:
  question-a: B
  question-b: A
date: "2026-12-29"
minutes: 1
