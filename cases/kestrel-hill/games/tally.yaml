# A made-up example of how to note down a game at a real table.
format: 1
version: "1.0"
players: 4
revealed: [2, 4, 5, 6, 7, 8, 9, 12, 13, 15, 18, 19, 21, 23, 25, 27, 29, 31, 32]
answers: {left: C, carrier: B, witness: D, reason: B, put-down: A, wheels: D, where: C, hidden: B, hider: A, motive: A}
