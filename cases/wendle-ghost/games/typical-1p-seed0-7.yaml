# Simulated: team typical, recall 0.5. It scored 18.
format: 1
version: "1.0"
players: 1
deck: [18, 4, 28, 8, 26, 25, 12, 19, 13, 2, 7, 31, 15, 11, 22, 6, 23, 5, 27, 14, 21, 20, 30, 9, 3, 24, 17, 29, 32, 16, 10]
first: 1
moves:
  - reveal 26
  - hold 12
  - reveal 28
  - hold 13
  - discard 4
  - hold 7
  - hold 31
  - reveal 19
  - reveal 18
  - reveal 22
  - hold 2
  - hold 11
  - reveal 5
  - discard 23
  - hold 8
  - hold 15
  - discard 20
  - reveal 30
  - hold 9
  - reveal 6
  - hold 24
  - reveal 3
  - discard 17
  - hold 32
  - reveal 16
  - reveal 21
  - reveal 14
  - reveal 25
  - reveal 10
  - discard 29
  - discard 27
  - discard 13
  - reveal 24
  - discard 11
  - reveal 12
  - reveal 9
  - discard 15
  - discard 2
  - discard 31
  - discard 7
  - reveal 32
  - reveal 8
reshuffle: [13, 24, 11, 12, 9, 15, 2, 31, 7, 32, 8]
answers:
  chant: C
  face: A
  carried: D
  ghost: B
  how: C
  when: D
  where: A
  writer: B
  share: C
  motive: B
