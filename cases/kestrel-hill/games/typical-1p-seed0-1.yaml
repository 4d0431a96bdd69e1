# Simulated: team typical, recall 0.5. It scored 20.
format: 1
version: "1.0"
players: 1
deck: [15, 7, 25, 4, 23, 16, 10, 11, 22, 13, 5, 18, 9, 3, 19, 32, 30, 8, 6, 2, 21, 31, 20, 26, 29, 27, 28, 14, 24, 17, 12]
first: 1
moves:
  - reveal 15
  - reveal 10
  - reveal 23
  - hold 22
  - reveal 4
  - hold 25
  - discard 5
  - hold 9
  - discard 3
  - hold 19
  - reveal 32
  - hold 30
  - discard 8
  - discard 6
  - reveal 2
  - discard 21
  - hold 31
  - discard 20
  - reveal 18
  - discard 11
  - hold 27
  - hold 28
  - discard 14
  - reveal 26
  - hold 17
  - reveal 12
  - discard 24
  - reveal 13
  - reveal 7
  - reveal 29
  - discard 27
  - reveal 22
  - reveal 9
  - reveal 19
  - discard 17
  - discard 30
  - discard 16
  - reveal 31
  - discard 28
  - reveal 25
reshuffle: [22, 17, 27, 9, 31, 25, 19, 30, 28]
answers:
  left: C
  carrier: B
  witness: D
  reason: B
  put-down: A
  wheels: D
  where: C
  hidden: C
  hider: A
  motive: B
