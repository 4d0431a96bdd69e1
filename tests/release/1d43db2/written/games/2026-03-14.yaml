format: 1
version: "1"
fingerprint: sef6d6336cf1d5cc
players: 2
revealed: [card-b, card-c, card-d]
answers:
  question-a: A
  question-b: B
date: "2026-03-14"
minutes: 12
notes: Quick.
card_notes:
  card-c: Why gulls?
