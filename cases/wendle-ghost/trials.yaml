# What blind readers made of this case. `sherlock-tools trial` writes this file, which spoils the case.
format: 1
readings:
  - packet: guess
    language: en
    fingerprint: "3880b84ab201"
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees and neighbour Joan their keeper
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve would serve as a faceless bee mask
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach the swarm
      - fingerprint: e2c2d5adf82f
        answer: Joan
        reason: the ghost is likely separate from the writer, Joan after her bees
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: a written leaf swapped for a blank is the classic locked-room trick
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: fine writing needs daylight and was done beforehand
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where Anselm's work was always done
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: his sister is the ghost writer of the title
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches because she wrote it all
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: an unfinished book would mean money to repay
  - packet: solve
    language: en
    fingerprint: "5ad7b1e0d197"
    said:
      - fingerprint: f0fb3df12d46
        answer: Wat
        reason: "the chanting is Wat's lost swarm in the wall: it began at Midsummer, is loudest in heat, and honey oozes out (2, 6, 18)."
      - fingerprint: f731151281a2
        answer: A hood
        reason: the wicker-fronted hood of Wat's white bee clothes, which someone borrowed overnight (14, 18, 29).
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: the baker's shovel is long with a flat round end, and it carried honey from the sill to the loaves (6, 14, 24, 28).
      - fingerprint: e2c2d5adf82f
        answer: Osric
        reason: sandal prints, and the ghost hurt its ankle; Osric wears sandals and has a swollen ankle (5, 6, 14, 32).
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: "the leaf went out and back on the shovel: scrape on the sill, honey drops to the table, no footprints in the ash (6, 11, 14, 19)."
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: it is the notched leaf and shows the weathercock that fell at midnight; it was taken after midnight and returned at cockcrow (2, 14, 19, 27).
      - fingerprint: "745352163352"
        answer: In the barn
        reason: dried peas on its back, and a light all night in the round window (3, 16, 19, 27).
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: left-handed shading, Joan alone is left-handed, and the leaf uses her "flea in a fleece" saying (5, 10, 12, 19, 21).
      - fingerprint: "65db41791c28"
        answer: About 150
        reason: the shading changes hand at leaf 151; at fifty a year that is three years ago, when Anselm went blind and Joan took over in his hut (3, 9, 10, 12, 15, 21, 25).
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: unless the book is done by 1 August the abbey must repay twenty pounds and shut the almshouse (9, 22, 30).
    matter: ["887edcff8155", "416ee7734359", "3575385b3d88", d5f44dde89b5, ce211c28923b, "2a7e212728c3", e99f66c07728, cef4c19b40da, "3dce247c021b", "63e712c023d6", "3edd0f55429e", "18f3c06d4c9d", "3337d963796e", da5c17dae80a, d5cb153ef824, "70df699dc893", "7ad048b748a0", "51713c632fe9", "11dbace54038", bf7d21d7c388, "53400a440e43", "1496e2bfd742", e77c654562db]
    inconsistent:
      - Joan implies that she cannot write (10), against 5, 12, 19 and 21; I take this as her deliberate evasion, not a flaw.
      - "a stretch rather than a contradiction: a blind Anselm (3, 15, 25) taught an unlettered dyer (10) to match his hand perfectly, with no apparent pause in the fifty leaves a year (9, 12)."
    numbers:
      1: "887edcff8155"
      2: "416ee7734359"
      3: "3575385b3d88"
      5: d5f44dde89b5
      6: ce211c28923b
      9: "2a7e212728c3"
      10: e99f66c07728
      11: cef4c19b40da
      12: "3dce247c021b"
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "18f3c06d4c9d"
      18: "3337d963796e"
      19: da5c17dae80a
      21: d5cb153ef824
      22: "70df699dc893"
      24: "7ad048b748a0"
      25: "51713c632fe9"
      27: "11dbace54038"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: e77c654562db
  - packet: guess
    language: en
    fingerprint: "3880b84ab201"
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees and neighbour Joan a beekeeper
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve makes an improvised bee veil
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach the honey
      - fingerprint: e2c2d5adf82f
        answer: Wat
        reason: after honey gives each suspect a role
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: Osric swaps a written leaf for a blank on entering
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: written ahead by daylight and smuggled in
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where the book was always really made
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: the sister is the hidden scribe
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches throughout because it was always hers
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: the book must be finished by Lammas or money is owed
  - packet: guess
    language: en
    fingerprint: "3880b84ab201"
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees, and the neighbour a beekeeper
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve makes a makeshift bee mask
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach the bees' nest
      - fingerprint: e2c2d5adf82f
        answer: Wat
        reason: a boy after honey, unconnected with the writing
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: a swap is the neatest locked-room trick
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: the leaf probably shows something that happened in the night
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where the book was always written
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: the sister is the secret scribe
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches because it was all hers
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: a Lammas deadline, with money owed if the book is unfinished
  - packet: steps
    language: es
    said:
      - fingerprint: "3135b460a48e"
        answer: "yes"
      - fingerprint: "34d8b35eda54"
        answer: "yes"
      - fingerprint: "3b85f1c408d4"
        answer: "yes"
      - fingerprint: "581bca27b7ee"
        answer: "yes"
      - fingerprint: "611354a21c8c"
        answer: "yes"
      - fingerprint: "8083784971c0"
        answer: "yes"
      - fingerprint: "83cb00cdd6a5"
        answer: "yes"
      - fingerprint: a05a6003a453
        answer: "yes"
      - fingerprint: a2d929b7f303
        answer: "yes"
      - fingerprint: a92259cd1d34
        answer: "yes"
      - fingerprint: b0ba627a4884
        answer: "yes"
      - fingerprint: b2a30492351b
        answer: "yes"
      - fingerprint: b7cb3a3b8525
        answer: "yes"
      - fingerprint: c1cb201a0105
        answer: "yes"
      - fingerprint: c9e94b84f0d7
        answer: "yes"
      - fingerprint: cae0a59c0ed5
        answer: "yes"
      - fingerprint: "66d15b16af38"
        answer: "yes"
      - fingerprint: "66fd9f3333f1"
        answer: "yes"
      - fingerprint: "862fc01183b1"
        answer: "yes"
      - fingerprint: "890ce4a412a2"
        answer: "yes"
      - fingerprint: b7a512c44881
        answer: "yes"
      - fingerprint: c6abf0a74216
        answer: "yes"
      - fingerprint: c999f6b1df4a
        answer: "yes"
      - fingerprint: ec517d7e59dc
        answer: "yes"
      - fingerprint: "0c91081a94d2"
        answer: "yes"
      - fingerprint: "2e94a85a0a11"
        answer: "yes"
      - fingerprint: "3e542509d9d1"
        answer: "yes"
      - fingerprint: "4737be96d096"
        answer: "yes"
      - fingerprint: "4b55b897a993"
        answer: "yes"
      - fingerprint: "61ec9799ee1a"
        answer: "yes"
      - fingerprint: "6f0a06e2d939"
        answer: "yes"
      - fingerprint: "80b60f2ef26e"
        answer: "yes"
      - fingerprint: "91cc88efd65c"
        answer: "yes"
      - fingerprint: "97ba2a310cb3"
        answer: "yes"
      - fingerprint: a59656cc95c0
        answer: "yes"
      - fingerprint: a922a66cdad1
        answer: "yes"
      - fingerprint: aab05e0d2593
        answer: "yes"
      - fingerprint: d8035decb9ba
        answer: "yes"
      - fingerprint: dcff7ca9263c
        answer: "yes"
      - fingerprint: de2717d517dd
        answer: "yes"
      - fingerprint: eb303022344c
        answer: "yes"
      - fingerprint: eedb25667b1c
        answer: "yes"
      - fingerprint: feed702654cb
        answer: "yes"
  - packet: decoys
    language: en
    fingerprint: "233509365c36"
    said:
      - fingerprint: f0fb3df12d46
        answer: Agnes
        reason: I guess the hum is bees and Agnes keeps them (sieve and ladder, card 17); the miller (23) looks a decoy
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve would serve as a bee veil (cards 17, 23); the mask (4) is too obvious
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach the bees, mended on card 17
      - fingerprint: e2c2d5adf82f
        answer: Agnes
        reason: ordered both sieve and ladder (card 17)
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: key (17) and tunnel (31) look like decoys, and a leaf can pass through a window
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: fine writing needs daylight; the folder (26) looks a decoy
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: "guess: the true scribe works where the book was always made"
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: is the one suspect these cards never point at
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the title suggests a ghostwriter, and Anselm blotted everything (card 7)
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: the only motive with no obvious card pushing it (7, 13, 20)
    numbers:
      4: c9728fe211d0
      7: "8e2748aa2394"
      13: e3f7a6b4c2f1
      17: "33be7f1a676d"
      20: "26b340bdabf2"
      23: "61b4eb8343ca"
      26: "4044223ca16d"
      31: "4682707fb070"
  - packet: solve
    language: es
    fingerprint: ca669b034dc6
    said:
      - fingerprint: b3d01e1546b7
        answer: Wat
        reason: the chant is Wat's swarm, lost at San Juan and nesting in the wall; louder in heat, honey oozes from the crack (2, 6, 18).
      - fingerprint: "1b717c5e0aa7"
        answer: Una capucha
        reason: the hood of the beekeeping suit with its wicker disc; the suit was moved and wet with dew (14, 18, 29).
      - fingerprint: "126de40825e2"
        answer: Una pala
        reason: "the baker's peel: long, with a flat round end, and it left honey under the loaves (6, 14, 24, 28)."
      - fingerprint: a982d4276ff4
        answer: Osric
        reason: sandal prints and a swollen ankle (5, 6, 14, 32).
      - fingerprint: "7ae8f17cbf95"
        answer: Por la ventana
        reason: "the leaf went out and back through the window on the peel: furrow in the honey, drops on untrodden ash, sticky back (6, 11, 14, 19)."
      - fingerprint: "8a71e1eade49"
        answer: Anoche, después de las doce
        reason: it is the notched leaf and shows the weathercock that fell at the last stroke of twelve (2, 19, 27).
      - fingerprint: "55f625de2dda"
        answer: En el granero
        reason: light in a round window, which is the granary's, and dried peas on the leaf (3, 16, 19, 27).
      - fingerprint: c8ee1a652e00
        answer: Juana
        reason: left-handed shading, her saying "más a gusto que pulga en vellón", evenings with Anselmo (5, 10, 12, 19, 21).
      - fingerprint: a05219c7057a
        answer: Unas 150
        reason: the shading changes hand between 150 and 151; at fifty leaves a year that is three years ago, when he went blind (3, 9, 12, 15, 21, 25).
      - fingerprint: "194aadd0c880"
        answer: Para evitar una deuda
        reason: unless the book is done by 1 August the abbey owes twenty pounds and the almshouse closes (9, 22, 30).
    matter: [fdc1bebc029a, "01836ff7f5bc", "7797c01dc9e4", "56eaa08e09c7", "4e8490f950e5", d826317093bf, f454d1358a79, "438abab68e49", f594b06d0590, d64863e6a7ed, c7e338f869cf, "5b3cb4bfa3c9", "869520210eae", "224807bc6d40", "862a7fb5d47d", ff34641070c0, "11d550af90ca", c00a617d83f8, "32f0f4febf02", "17a408ff111d", f470c4e9d089, "7c94750ecfc4", "533013a0c573"]
    numbers:
      1: fdc1bebc029a
      2: "01836ff7f5bc"
      3: "7797c01dc9e4"
      5: "56eaa08e09c7"
      6: "4e8490f950e5"
      9: d826317093bf
      10: f454d1358a79
      11: "438abab68e49"
      12: f594b06d0590
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "5b3cb4bfa3c9"
      18: "869520210eae"
      19: "224807bc6d40"
      21: "862a7fb5d47d"
      22: ff34641070c0
      24: "11d550af90ca"
      25: c00a617d83f8
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      32: "533013a0c573"
  - packet: steps
    language: en
    said:
      - fingerprint: "0e36d9b3958e"
        answer: "yes"
      - fingerprint: "3337ae092fff"
        answer: "yes"
      - fingerprint: "33af0ab1ebf8"
        answer: "yes"
      - fingerprint: "38910221aac2"
        answer: "yes"
      - fingerprint: "3e73d6e1eced"
        answer: "yes"
      - fingerprint: "49d91014b3f3"
        answer: "yes"
      - fingerprint: "4c86cba7e3c1"
        answer: "yes"
      - fingerprint: "6ad2365b04b6"
        answer: "yes"
      - fingerprint: "78775d955121"
        answer: "yes"
      - fingerprint: "7a9f5838c5f4"
        answer: "yes"
      - fingerprint: "9082a723b169"
        answer: "yes"
      - fingerprint: "968625a9bb15"
        answer: "yes"
      - fingerprint: b356b68722e2
        answer: "yes"
      - fingerprint: d0241b776b87
        answer: "yes"
      - fingerprint: e7ec5f9424e7
        answer: "yes"
      - fingerprint: f62232756001
        answer: "yes"
      - fingerprint: "2254c5caa915"
        answer: "yes"
      - fingerprint: "88e0ca32580d"
        answer: "yes"
      - fingerprint: "998ed2871fc9"
        answer: "yes"
      - fingerprint: abc919676093
        answer: "yes"
      - fingerprint: c2542b9fad8d
        answer: "yes"
      - fingerprint: db8a2101499c
        answer: "yes"
      - fingerprint: e2443353cf18
        answer: "yes"
      - fingerprint: e5b855c67113
        answer: "yes"
      - fingerprint: "106ac15231ab"
        answer: "yes"
      - fingerprint: "1d7c3136c35d"
        answer: "yes"
      - fingerprint: "36d031bbfbee"
        answer: "yes"
      - fingerprint: "392eebb78af1"
        answer: "yes"
      - fingerprint: "4475c58d105b"
        answer: "yes"
      - fingerprint: "5499411f624e"
        answer: "yes"
      - fingerprint: "5587303f047d"
        answer: "yes"
      - fingerprint: "609b9170d204"
        answer: "yes"
      - fingerprint: "67d4de3802c8"
        answer: "yes"
      - fingerprint: "6fdcce4e8fc7"
        answer: "yes"
      - fingerprint: "752b68bab7cd"
        answer: "yes"
      - fingerprint: a39ce8fff482
        answer: "yes"
      - fingerprint: acac46fedf0f
        answer: "yes"
      - fingerprint: af75313ef55c
        answer: "yes"
      - fingerprint: b7a379e80095
        answer: "yes"
      - fingerprint: c406619ee91d
        answer: "yes"
      - fingerprint: da6b5384d43a
        answer: "yes"
      - fingerprint: e1bc66b92a2e
        answer: "yes"
      - fingerprint: f8d2b0e9cc35
        answer: "yes"
  - packet: solve
    language: en
    fingerprint: "3ee808c634db"
    said:
      - fingerprint: f0fb3df12d46
        answer: Wat
        reason: "the chanting is Wat's lost swarm in the wall: since Midsummer, loudest in heat, honey oozing (2, 6, 18)"
      - fingerprint: f731151281a2
        answer: A hood
        reason: the wicker-fronted hood of Wat's bee clothes, borrowed overnight (14, 18, 29)
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: the baker's shovel is long with a round flat end, and it carried honey from the sill to the loaves (6, 14, 24, 28)
      - fingerprint: e2c2d5adf82f
        answer: Osric
        reason: sandal prints, and the ghost clutched its ankle; Osric has sandals and a swollen ankle (5, 6, 14, 32)
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: "the leaf went out and back on the shovel: scraped sill, honey drops, untouched ash (6, 11, 14, 19)"
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: the notched leaf shows the weathercock that fell at midnight, and was out between the ghost's two visits (2, 14, 19, 27)
      - fingerprint: "745352163352"
        answer: In the barn
        reason: dried pea on the leaf, and a light in the round window until cockcrow (3, 16, 19, 27)
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: left-handed shading, and Joan is the left-hander; the leaf has her "flea in a fleece", and her fingers are black (5, 10, 12, 19, 21)
      - fingerprint: "65db41791c28"
        answer: About 150
        reason: the shading changes hand at leaf 151, three years in at fifty a year, when Anselm went blind and Joan took over (3, 9, 10, 12, 15, 21, 25)
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: an unfinished book on 1 August means repaying the Earl and shutting the almshouse (9, 22, 30)
    matter: ["887edcff8155", "416ee7734359", "3575385b3d88", d5f44dde89b5, ce211c28923b, "2a7e212728c3", c7688a4d08d4, cef4c19b40da, "3dce247c021b", "63e712c023d6", "3edd0f55429e", "18f3c06d4c9d", "3337d963796e", da5c17dae80a, d5cb153ef824, "70df699dc893", "7ad048b748a0", "51713c632fe9", "0fadf237c3d5", bf7d21d7c388, "53400a440e43", "1496e2bfd742", e77c654562db]
    inconsistent:
      - Joan denies that she can write (10), against 5, 12, 19 and 21; I take this as her deliberate lie, not a fault.
      - The cover and card 1 suggest that Anselm wrote the first 295 leaves, while 12 and 21 show a new hand from 151; this too looks like the intended twist.
    numbers:
      1: "887edcff8155"
      2: "416ee7734359"
      3: "3575385b3d88"
      5: d5f44dde89b5
      6: ce211c28923b
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: cef4c19b40da
      12: "3dce247c021b"
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "18f3c06d4c9d"
      18: "3337d963796e"
      19: da5c17dae80a
      21: d5cb153ef824
      22: "70df699dc893"
      24: "7ad048b748a0"
      25: "51713c632fe9"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: e77c654562db
  - packet: guess
    language: en
    fingerprint: d3e01ad98d30
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees, and the neighbour a beekeeper
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve makes a makeshift bee veil and a blank face
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach a nest high in the wall
      - fingerprint: e2c2d5adf82f
        answer: Wat
        reason: the godson after honey, separate from the writing
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: a blank leaf swapped for a written one as the room was opened
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: fine work needs daylight and was prepared ahead
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where the book was always really made
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: the sister is the hidden scribe
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches because she wrote it all
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: an unfinished book would mean repaying money
  - packet: guess
    language: en
    fingerprint: d3e01ad98d30
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees, and the neighbour a beekeeper
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve would make a faceless bee mask
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach the bees
      - fingerprint: e2c2d5adf82f
        answer: Joan
        reason: going after her swarm
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: a written leaf swapped for a blank explains the parchment
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: fine writing needs daylight
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where the book was always written
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: the sister is the secret scribe
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches because it was all hers
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: an unfinished book would mean repaying money
  - packet: guess
    language: en
    fingerprint: d3e01ad98d30
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the chanting is probably bees, and the neighbour may keep them
      - fingerprint: f731151281a2
        answer: A flour sieve
        reason: a sieve would make a makeshift bee veil
      - fingerprint: ee34d2ee0f36
        answer: A ladder
        reason: to reach honey in the roof
      - fingerprint: e2c2d5adf82f
        answer: Wat
        reason: a boy after honey, with each suspect given one role
      - fingerprint: bd387ecc8f41
        answer: By a swap as the door opened
        reason: the pupil could swap the leaf on entering
      - fingerprint: "3332c7cf6951"
        answer: Yesterday, in daylight
        reason: fine writing needs daylight
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: written where the rest of the book was made
      - fingerprint: "981d10a322ba"
        answer: Agnes
        reason: the sister as the ghost writer of the title
      - fingerprint: "65db41791c28"
        answer: Not one
        reason: the writing matches because it was always hers
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: an advance may be owed back if the book is unfinished
  - packet: solve
    language: en
    fingerprint: e27ef9e10523
    said:
      - fingerprint: f0fb3df12d46
        answer: Wat
        reason: "the chanting is Wat's lost swarm in the wall: it began at Midsummer, is loudest in heat, and honey oozes from the crack; he is the beekeeper (2, 6, 18, 29)."
      - fingerprint: f731151281a2
        answer: A hood
        reason: the white bee robe has a wicker-fronted hood, "like the bottom of a basket", and was found on the wrong peg, wet with dew (14, 18, 29).
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: the baker's shovel is very tall with a flat round end; it scraped through the honey on the sill and flavoured the loaves underneath (6, 14, 24, 28).
      - fingerprint: e2c2d5adf82f
        answer: Osric
        reason: the prints are of sandals, which only Osric wears, and the ghost hurt its ankle, as he did (5, 6, 14, 32).
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: "the leaf was lifted out and put back on the shovel: scrape on the sill, honey drops from window to table, untrodden ash, sticky back, two visits (6, 11, 14, 19)."
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: it is the leaf notched at dusk, it shows the weathercock that fell at midnight, and it was away from midnight until cockcrow (2, 14, 19, 27).
      - fingerprint: "745352163352"
        answer: In the barn
        reason: dried peas cling to it and the peas went to the barn; the barn has the round window that was lit until cockcrow (3, 16, 19, 27).
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: the shading is left-handed and only Joan is left-handed; the leaf has her "snug as a flea in a fleece"; she spent years at his hut and has black fingers; one fetches, one writes (5, 10, 12, 19, 21, 30).
      - fingerprint: "65db41791c28"
        answer: About 150
        reason: the shading changes hands at leaf 151, three years in at fifty a year, just when Anselm went blind (no candles, guide cord, knotted jars, letters read aloud, Bishop unseen) (3, 9, 12, 15, 21, 25).
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: unless the book is finished by 1 August the abbey must repay twenty pounds and shut the almshouse, where Osric's grandmother lives (9, 22, 30).
    matter: ["7df0e383b658", "416ee7734359", f16c94b4bd5b, c10b9138830f, ce211c28923b, "2a7e212728c3", c7688a4d08d4, bafcb3b5b694, a4c2a42e0d21, "63e712c023d6", "3edd0f55429e", "138d06ee3fda", "3337d963796e", "0dfb760c9fd3", d5cb153ef824, "70df699dc893", "603b40f6e875", "51713c632fe9", "0fadf237c3d5", bf7d21d7c388, "53400a440e43", "1496e2bfd742", "6a6207c0e40e"]
    numbers:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      5: c10b9138830f
      6: ce211c28923b
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      21: d5cb153ef824
      22: "70df699dc893"
      24: "603b40f6e875"
      25: "51713c632fe9"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: "6a6207c0e40e"
  - packet: solve
    language: es
    fingerprint: "14f34e7bc1ae"
    said:
      - fingerprint: b3d01e1546b7
        answer: Wat
        reason: the chant is Wat's swarm, lost at San Juan and nesting in the wall, from which honey oozes (2, 6, 18).
      - fingerprint: "1b717c5e0aa7"
        answer: Una capucha
        reason: the white robe and basket-like face are Wat's wicker-fronted beekeeping hood, moved and wet with dew (14, 18, 29).
      - fingerprint: "126de40825e2"
        answer: Una pala
        reason: a very long pole with a flat round end is the baker's peel; it crossed the honey on the sill and flavoured the loaves (6, 14, 24, 28).
      - fingerprint: a982d4276ff4
        answer: Osric
        reason: sandal prints, and the ghost hurt an ankle; Osric wears sandals and has a swollen ankle (5, 6, 14, 32).
      - fingerprint: "7ae8f17cbf95"
        answer: Por la ventana
        reason: "the leaf went out and back on the peel: furrow in the honey, drips to the table, unmarked ash, sticky back (6, 11, 14, 19)."
      - fingerprint: "8a71e1eade49"
        answer: Anoche, después de las doce
        reason: the notched leaf shows the weathervane that fell on the last stroke of midnight (2, 19, 27).
      - fingerprint: "55f625de2dda"
        answer: En el granero
        reason: light in the round window, which is the granary's, and dried pea bits on the leaf (3, 16, 19, 27).
      - fingerprint: c8ee1a652e00
        answer: Juana
        reason: the shading is left-handed and only Juana is left-handed; her saying is on the leaf (5, 10, 12, 19, 21).
      - fingerprint: a05219c7057a
        answer: Unas 150
        reason: shading changes hand between leaves 150 and 151; at 50 a year that is three years ago, when he went blind (3, 9, 12, 15, 21, 25).
      - fingerprint: "194aadd0c880"
        answer: Para evitar una deuda
        reason: unless the book is finished by 1 August the abbey must repay twenty pounds and close the almshouse (9, 22, 30).
    matter: ["01836ff7f5bc", "9fd7a1b6332e", d1d689d087d5, "4e8490f950e5", d826317093bf, f454d1358a79, "5836a184826c", "94c06f382d88", d64863e6a7ed, c7e338f869cf, "9cf63ead116d", "869520210eae", "731d7c297c51", "862a7fb5d47d", ff34641070c0, "313c83faef8b", c00a617d83f8, "32f0f4febf02", "17a408ff111d", f470c4e9d089, "7c94750ecfc4", "6afbb23997e4"]
    numbers:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      5: d1d689d087d5
      6: "4e8490f950e5"
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      18: "869520210eae"
      19: "731d7c297c51"
      21: "862a7fb5d47d"
      22: ff34641070c0
      24: "313c83faef8b"
      25: c00a617d83f8
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      32: "6afbb23997e4"
  - packet: steps
    language: es
    said:
      - fingerprint: "0e6e83128037"
        answer: "yes"
      - fingerprint: "13b5f525813a"
        answer: "yes"
      - fingerprint: "14b4ec54db41"
        answer: "yes"
      - fingerprint: "2c9906cf1dc3"
        answer: "yes"
      - fingerprint: "3981963be126"
        answer: "yes"
      - fingerprint: "3de70529ba65"
        answer: "yes"
      - fingerprint: "4cf0f451771e"
        answer: "yes"
      - fingerprint: "4ec024ff0967"
        answer: "yes"
      - fingerprint: "5976f28ed487"
        answer: "yes"
      - fingerprint: "6a3554afad6a"
        answer: "yes"
      - fingerprint: "99c28727bd7c"
        answer: "yes"
      - fingerprint: "9a5daa641405"
        answer: "yes"
      - fingerprint: a755ffd24469
        answer: "yes"
      - fingerprint: c366d2fa71cc
        answer: "yes"
      - fingerprint: f4cd944ecf71
        answer: "yes"
      - fingerprint: fc895569fcbf
        answer: "yes"
      - fingerprint: "039b1c76c79a"
        answer: "yes"
      - fingerprint: "4780cb1df7e1"
        answer: "yes"
      - fingerprint: "68d2bfa0939e"
        answer: "yes"
      - fingerprint: b73ab586615f
        answer: "yes"
      - fingerprint: c4cb424cf74e
        answer: "yes"
      - fingerprint: c933a8f61c9e
        answer: "yes"
      - fingerprint: cf085273848b
        answer: "yes"
      - fingerprint: cf88ce553db7
        answer: "yes"
      - fingerprint: "17ad10a6bf39"
        answer: "yes"
      - fingerprint: "2c348af22fd5"
        answer: "yes"
      - fingerprint: "3107338a2482"
        answer: "yes"
      - fingerprint: "3f339350a2e2"
        answer: "yes"
      - fingerprint: "3f44a3fb16eb"
        answer: "yes"
      - fingerprint: "64dffc2fbb7f"
        answer: "yes"
      - fingerprint: "6ea87b534606"
        answer: "yes"
      - fingerprint: "80c30f7796ce"
        answer: "yes"
      - fingerprint: "91150c65534b"
        answer: "yes"
      - fingerprint: "9352ccea6502"
        answer: "yes"
      - fingerprint: be884031e896
        answer: "yes"
      - fingerprint: c37a323be48f
        answer: "yes"
      - fingerprint: c44a87b0479a
        answer: "yes"
      - fingerprint: cdc80a4a80b5
        answer: "yes"
      - fingerprint: e89d72c439a4
        answer: "yes"
      - fingerprint: ee8f4ad831bb
        answer: "yes"
      - fingerprint: fa2b2b87a295
        answer: "yes"
      - fingerprint: fc2b27ddb305
        answer: "yes"
      - fingerprint: fdd8d5215aa5
        answer: "yes"
  - packet: steps
    language: en
    said:
      - fingerprint: "123bbc203a24"
        answer: "yes"
      - fingerprint: "1e7a41f6b9e8"
        answer: "yes"
      - fingerprint: "237c05a6768c"
        answer: "yes"
      - fingerprint: "2ce021e7aebd"
        answer: "yes"
      - fingerprint: "2fc87557563a"
        answer: "yes"
      - fingerprint: "5611ffe05c5f"
        answer: "yes"
      - fingerprint: "5b959e778145"
        answer: "yes"
      - fingerprint: "8105168bd8eb"
        answer: "yes"
      - fingerprint: "81a9b722555f"
        answer: "yes"
      - fingerprint: "889356386e6c"
        answer: "yes"
      - fingerprint: "9878c1e2eaeb"
        answer: "yes"
      - fingerprint: a991c6549a61
        answer: "yes"
      - fingerprint: ca2ac5629c88
        answer: "yes"
      - fingerprint: df24661d1f99
        answer: "yes"
      - fingerprint: e907e3c689cf
        answer: "yes"
      - fingerprint: ed4487a354ec
        answer: "yes"
      - fingerprint: "3923c2e3f739"
        answer: "yes"
      - fingerprint: "689988306eef"
        answer: "yes"
      - fingerprint: "7f186676a142"
        answer: "yes"
      - fingerprint: "86811f48ced0"
        answer: "yes"
      - fingerprint: ae5e5f294b56
        answer: "yes"
      - fingerprint: b209d2b4d4fb
        answer: "yes"
      - fingerprint: c30edb7e13c4
        answer: "yes"
      - fingerprint: d40188d2df4b
        answer: "yes"
      - fingerprint: "03ff6a0d379d"
        answer: "yes"
      - fingerprint: "09ffc88b3560"
        answer: "yes"
      - fingerprint: "0b79b22d27a1"
        answer: "yes"
      - fingerprint: "1a0b0f87653e"
        answer: "yes"
      - fingerprint: "1a6d00bbd0a8"
        answer: "yes"
      - fingerprint: "1cdf457594c6"
        answer: "yes"
      - fingerprint: "248b38694d94"
        answer: "yes"
      - fingerprint: "316b0b465146"
        answer: "yes"
      - fingerprint: "342c0cf26199"
        answer: "yes"
      - fingerprint: "4ae8792a567a"
        answer: "yes"
      - fingerprint: "543459b21494"
        answer: "yes"
      - fingerprint: "71ee61e90c2b"
        answer: "yes"
      - fingerprint: "7d7b00db9dff"
        answer: "yes"
      - fingerprint: "841983bbc940"
        answer: "yes"
      - fingerprint: addef0fcb37c
        answer: "yes"
      - fingerprint: b6c706a7e432
        answer: "yes"
      - fingerprint: dd7129b895d3
        answer: "yes"
      - fingerprint: e99c3e919126
        answer: "yes"
      - fingerprint: fbc26b847e6a
        answer: "yes"
  - packet: decoys
    language: en
    fingerprint: "123f38613397"
    said:
      - fingerprint: f0fb3df12d46
        answer: Joan
        reason: the hum is probably bees, kept by the neighbour; the miller (card 23) looks like a red herring
      - fingerprint: f731151281a2
        answer: A hood
        reason: a beekeeper's hood would look faceless; mask, sieve and net (cards 4, 17, 8) look planted
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: a long baker's shovel could pass leaves through a window; oar, rod and ladder (cards 8, 31) look planted
      - fingerprint: e2c2d5adf82f
        answer: Joan
        reason: no card here points at Joan, and she may be the beekeeper
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: key (card 17) and tunnel (card 31) seem too obvious
      - fingerprint: "3332c7cf6951"
        answer: Last night, before midnight
        reason: "guess: parchment fetched, written and returned in the night"
      - fingerprint: "745352163352"
        answer: In Anselm’s hut
        reason: "guess: his hut would have his pens and ink"
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: least suspected; cards 7, 13 and 26 point too plainly at the others
      - fingerprint: "65db41791c28"
        answer: About 50
        reason: the title suggests a long-time ghost writer; cards 7 and 26 bait the two extremes
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: the only motive not dangled by cards 7, 13 and 20
    numbers:
      4: c9728fe211d0
      7: "8e2748aa2394"
      8: "658805cf5b49"
      13: e3f7a6b4c2f1
      17: "33be7f1a676d"
      20: "26b340bdabf2"
      23: "61b4eb8343ca"
      26: "4044223ca16d"
      31: "4682707fb070"
  - packet: solve
    language: en
    fingerprint: b32f8b9f97a7
    said:
      - fingerprint: f0fb3df12d46
        answer: Wat
        reason: "the chanting is Wat's lost swarm in the wall: it began at Midsummer, is loudest in the heat, and honey oozes from the crack (2, 6, 18)."
      - fingerprint: f731151281a2
        answer: A hood
        reason: the white robe and basket face are the beekeeper's clothes with their wicker-fronted hood, which somebody borrowed last night (14, 18, 29).
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: the baker's shovel is very tall with a flat round end, and it passed honey to the loaves (6, 14, 24, 28).
      - fingerprint: e2c2d5adf82f
        answer: Osric
        reason: wears sandals and has a swollen ankle (5, 6, 14, 32).
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: the leaf went out and back through the window on the shovel, leaving a scrape on the sill, drops of honey and no footprints in the ash (6, 11, 14, 19).
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: it is the notched leaf, and it shows the weathercock that fell at midnight (2, 19, 27).
      - fingerprint: "745352163352"
        answer: In the barn
        reason: dried peas cling to it, the peas went to the barn, and a light burned in the barn's round window (3, 16, 19, 27).
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: the shading is left-handed, only Joan works with her left hand, and the leaf uses her saying about the flea in a fleece (5, 10, 12, 19, 21).
      - fingerprint: "65db41791c28"
        answer: About 150
        reason: the shading changes hand at leaf 151, three years in at fifty a year, which is when Anselm went blind (3, 9, 12, 15, 21, 25).
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: unless the book is done by the first of August the abbey must repay twenty pounds and shut the almshouse (9, 22, 30).
    matter: ["7df0e383b658", "416ee7734359", f16c94b4bd5b, c10b9138830f, ce211c28923b, "2a7e212728c3", c7688a4d08d4, bafcb3b5b694, a4c2a42e0d21, "63e712c023d6", "3edd0f55429e", "138d06ee3fda", "3337d963796e", "0dfb760c9fd3", d5cb153ef824, "70df699dc893", "603b40f6e875", "51713c632fe9", "0fadf237c3d5", bf7d21d7c388, "53400a440e43", "1496e2bfd742", "6a6207c0e40e"]
    inconsistent:
      - "Small, and no bar to solving: scraping through the puddle on the sill (6) would put honey under the shovel, but the leaf's back (19) and the loaves' undersides (28) touch its top. I assumed honey also dripped on it from the crack above."
    numbers:
      2: "416ee7734359"
      3: f16c94b4bd5b
      5: c10b9138830f
      6: ce211c28923b
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      21: d5cb153ef824
      22: "70df699dc893"
      24: "603b40f6e875"
      25: "51713c632fe9"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: "6a6207c0e40e"
    reply: "32afc9ce30b7"
  - packet: steps
    language: en
    said:
      - fingerprint: "25b2d6706ab7"
        answer: "yes"
      - fingerprint: cd29034719bc
        answer: "yes"
      - fingerprint: dd15727204f2
        answer: "yes"
    reply: "64000bff5fc3"
  - packet: solve
    language: es
    fingerprint: ac82d5d8e4aa
    said:
      - fingerprint: b3d01e1546b7
        answer: Wat
        reason: "the chant is Wat's lost swarm in the wall: it began at San Juan, is louder in the heat, and honey leaks from the crack (2, 6, 18)."
      - fingerprint: "1b717c5e0aa7"
        answer: Una capucha
        reason: the beekeeper's hood with its wicker front; Wat's bee clothes were moved and wet with dew (14, 18, 29).
      - fingerprint: "126de40825e2"
        answer: Una pala
        reason: the baker's peel is long with a flat round end, and it left honey under the first loaves (14, 24, 28, 6).
      - fingerprint: a982d4276ff4
        answer: Osric
        reason: sandal prints and a swollen ankle both point to Osric (5, 6, 14, 32).
      - fingerprint: "7ae8f17cbf95"
        answer: Por la ventana
        reason: "the leaf went out and back through the window on the peel: groove in the honey, drops to the table, unmarked ash (6, 11, 14, 19)."
      - fingerprint: "8a71e1eade49"
        answer: Anoche, después de las doce
        reason: the notched leaf shows the weathercock that fell on the last stroke of twelve (2, 19, 27).
      - fingerprint: "55f625de2dda"
        answer: En el granero
        reason: dried peas on the leaf, and light in the round window, which is the granary's (3, 16, 19, 27).
      - fingerprint: c8ee1a652e00
        answer: Juana
        reason: the shading is left-handed and only Juana is; the leaf also uses her saying "más a gusto que pulga en vellón" (5, 10, 12, 19, 21).
      - fingerprint: a05219c7057a
        answer: Unas 150
        reason: the shading changes between leaves 150 and 151; he was blind for his last three years, at fifty leaves a year (3, 9, 12, 15, 21, 25).
      - fingerprint: "194aadd0c880"
        answer: Para evitar una deuda
        reason: unless the book is done by 1 August the abbey owes twenty pounds and the almshouse closes (9, 22, 30).
    matter: ["484ea94173bc", "01836ff7f5bc", "9fd7a1b6332e", d1d689d087d5, "4e8490f950e5", d826317093bf, f454d1358a79, "5836a184826c", "94c06f382d88", d64863e6a7ed, c7e338f869cf, "9cf63ead116d", "869520210eae", "731d7c297c51", "862a7fb5d47d", ff34641070c0, "313c83faef8b", c00a617d83f8, "32f0f4febf02", "17a408ff111d", f470c4e9d089, "7c94750ecfc4", "6afbb23997e4"]
    inconsistent:
      - no firm contradiction; the lines below are small doubts.
      - (small) the peel crossed the honey at midnight and dripped on the floor, yet there is one groove and one row of drops after two visits; and scooping up a flat leaf from seven feet in the dark without smearing its face would be hard (6, 11, 14, 19).
      - (small) Juana draws the weathercock upside down in the cabbages while working in the granary; she must have seen it on the way or heard of it from Osric, and no card says so (16, 19, 27).
      - (small) the porter watched the figure at the window twice, but neither stopped it nor mentions the pole going in or a leaf coming out (14).
      - (small) Anselmo's nurse is still alive though he reads as an old man; possible, as his age is not given (7, 25).
    numbers:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      5: d1d689d087d5
      6: "4e8490f950e5"
      7: b161bfd02397
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      18: "869520210eae"
      19: "731d7c297c51"
      21: "862a7fb5d47d"
      22: ff34641070c0
      24: "313c83faef8b"
      25: c00a617d83f8
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      32: "6afbb23997e4"
    reply: d3da583b7f2f
  - packet: steps
    language: es
    said:
      - fingerprint: "47db327d40fa"
        answer: "yes"
      - fingerprint: c932ee14c97a
        answer: "yes"
      - fingerprint: ccdba4590944
        answer: "yes"
    reply: "5d6d8c606297"
  - packet: solve
    language: en
    fingerprint: eb8189e0e980
    said:
      - fingerprint: f0fb3df12d46
        answer: Wat
        reason: "the chanting is Wat's lost swarm in the wall: both date from Midsummer, it is loudest in heat, and honey oozes from the crack (2, 6, 18)."
      - fingerprint: f731151281a2
        answer: A hood
        reason: the wicker-fronted hood of Wat's white bee clothes, found on the wrong peg and wet with dew (14, 18, 29).
      - fingerprint: ee34d2ee0f36
        answer: A shovel
        reason: the baker's shovel is long with a flat round end, and it carried honey from the sill to the loaves (6, 14, 24, 28).
      - fingerprint: e2c2d5adf82f
        answer: Osric
        reason: sandal prints under the window, and Osric has the swollen ankle (5, 6, 14, 32).
      - fingerprint: bd387ecc8f41
        answer: By way of the window
        reason: "the leaf went out and came back through the window on the shovel: scrape on the sill, honey drops, no footprints in the ash, two visits (6, 11, 14, 19)."
      - fingerprint: "3332c7cf6951"
        answer: Last night, after midnight
        reason: it is the notched leaf and shows the weathercock that fell at midnight; it was fetched after the bell and returned at cockcrow (2, 14, 19, 27).
      - fingerprint: "745352163352"
        answer: In the barn
        reason: the light was in the round window, which is the barn's, and dried peas stuck to the leaf (3, 16, 19, 27).
      - fingerprint: "981d10a322ba"
        answer: Joan
        reason: the shading is left-handed and only Joan is; the leaf has her saying about the flea in a fleece; Osric fetched and she wrote (5, 10, 12, 19, 21, 30).
      - fingerprint: "65db41791c28"
        answer: About 150
        reason: "the shading changes hand at leaf 151, three years in at fifty a year, when Anselm went blind: no candles, guide cord, knotted jars, letters read aloud (3, 9, 12, 15, 21, 25)."
      - fingerprint: "83fb26307442"
        answer: To head off a debt
        reason: unless the book is done by 1 August the abbey owes the Earl twenty pounds and the almshouse shuts (9, 22, 30).
    matter: ["7df0e383b658", "416ee7734359", f16c94b4bd5b, c10b9138830f, ce211c28923b, "2a7e212728c3", c7688a4d08d4, bafcb3b5b694, a4c2a42e0d21, "63e712c023d6", "3edd0f55429e", "138d06ee3fda", "3337d963796e", "0dfb760c9fd3", d5cb153ef824, "70df699dc893", "603b40f6e875", "51713c632fe9", "0fadf237c3d5", bf7d21d7c388, "53400a440e43", "1496e2bfd742", "6a6207c0e40e"]
    numbers:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      5: c10b9138830f
      6: ce211c28923b
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      21: d5cb153ef824
      22: "70df699dc893"
      24: "603b40f6e875"
      25: "51713c632fe9"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: "6a6207c0e40e"
    reply: "486a6410c901"
  - packet: steps
    language: en
    said:
      - fingerprint: e81751494e41
        answer: "yes"
    reply: ed6b11e4828d
  - packet: solve
    language: es
    fingerprint: "9d262f8e7bf4"
    said:
      - fingerprint: b3d01e1546b7
        answer: Wat
        reason: the chant is Wat's lost swarm in the wall. Both date from San Juan, it is louder in the heat, and honey leaks from the crack (2, 6, 18).
      - fingerprint: "1b717c5e0aa7"
        answer: Una capucha
        reason: the hood of Wat's white bee suit has a wicker face, like the bottom of a basket. Someone borrowed the suit last night (14, 18, 29).
      - fingerprint: "126de40825e2"
        answer: Una pala
        reason: the baker's peel is taller than a man and ends in a flat disc. It went through the honey on the sill and left honey under the loaves (6, 14, 24, 28).
      - fingerprint: a982d4276ff4
        answer: Osric
        reason: sandal prints, and the ghost hurt an ankle. Only Osric has sandals and a swollen ankle (5, 6, 14, 32).
      - fingerprint: "7ae8f17cbf95"
        answer: Por la ventana
        reason: the leaf went out through the window on the peel at midnight and came back at cockcrow. The ash has no marks but honey drops, and the notched leaf is sticky underneath (2, 6, 11, 14, 19).
      - fingerprint: "8a71e1eade49"
        answer: Anoche, después de las doce
        reason: it is the notched leaf and it shows the weathercock that fell on the last stroke of twelve (2, 19, 27).
      - fingerprint: "55f625de2dda"
        answer: En el granero
        reason: bits of dried pea on the leaf, and a light in the round window, which is the granary's (3, 16, 19, 27).
      - fingerprint: c8ee1a652e00
        answer: Juana
        reason: the shading is left-handed and only Juana works with her left hand. The leaf also uses her saying about the flea in the fleece (5, 10, 12, 19, 21).
      - fingerprint: a05219c7057a
        answer: Unas 150
        reason: the shading changes hand at leaf 151. At fifty a year that is three years in, when Anselmo went blind (no candles, guide rope, knotted jars, letters read to him). Everyone saw him do the early work (3, 9, 12, 15, 21, 25).
      - fingerprint: "194aadd0c880"
        answer: Para evitar una deuda
        reason: unless the book is done by 1 August 1326 the abbey must repay twenty pounds and close the almshouse, where Osric's grandmother lives (9, 22, 30).
    matter: ["484ea94173bc", "01836ff7f5bc", "9fd7a1b6332e", d1d689d087d5, "4e8490f950e5", d826317093bf, f454d1358a79, "5836a184826c", "94c06f382d88", d64863e6a7ed, c7e338f869cf, "9cf63ead116d", "869520210eae", "731d7c297c51", "862a7fb5d47d", ff34641070c0, "313c83faef8b", c00a617d83f8, "32f0f4febf02", "17a408ff111d", f470c4e9d089, "7c94750ecfc4", "6afbb23997e4"]
    inconsistent:
      - no real contradiction. The lines below are small doubts. I went by the words beside the pictures and did not open them.
      - card 12 says the whole abbey saw Anselmo draw the lion, while card 7 says he blotted everything and his sister had the gift. I took card 7 as a false lead about his childhood.
      - it is not clear how a peel alone lifts a flat leaf off a table seven feet away, at night, through a tiny window (6, 11, 24). Card 6 has one furrow, though the peel went in on two visits (14).
      - the honey only began to leak yesterday (6), and Wat's suit is only said to have been moved last night (18), yet the faceless figure seems to have been seen before (cover). It works if Osric wore it against the bees each time and Wat did not notice.
    numbers:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      5: d1d689d087d5
      6: "4e8490f950e5"
      7: b161bfd02397
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      18: "869520210eae"
      19: "731d7c297c51"
      21: "862a7fb5d47d"
      22: ff34641070c0
      24: "313c83faef8b"
      25: c00a617d83f8
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      32: "6afbb23997e4"
    reply: cc15f27b9306
  - packet: steps
    language: es
    said:
      - fingerprint: bd0e36438381
        answer: "yes"
    reply: "6125575f5750"
handed_out:
  - packet: guess
    language: es
    code: "125942"
    fingerprint: e3df46445f6a
    asked:
      - fingerprint: b3d01e1546b7
        text: ¿Quién es la persona más indicada para acabar con el cántico?
        options:
          - El molinero
          - Inés
          - Wat
          - Juana
        right: Wat
      - fingerprint: "1b717c5e0aa7"
        text: ¿Qué ocultaba la cara del fantasma?
        options:
          - Una capucha
          - Un cedazo
          - Una red de anguilas
          - Una máscara de actor
        right: Una capucha
      - fingerprint: "126de40825e2"
        text: ¿Qué llevaba el fantasma?
        options:
          - Una escalera
          - Un remo
          - Una caña de pescar
          - Una pala
        right: Una pala
      - fingerprint: a982d4276ff4
        text: ¿Quién era la figura sin rostro?
        options:
          - Osric
          - Inés
          - Wat
          - Juana
        right: Osric
      - fingerprint: "7ae8f17cbf95"
        text: ¿Cómo lograron burlar la trampa del abad?
        options:
          - Con una segunda llave
          - Por la ventana
          - Por un túnel
          - Con un cambiazo al abrirse la puerta
        right: Por la ventana
      - fingerprint: "8a71e1eade49"
        text: ¿Cuándo se terminó la hoja más reciente?
        options:
          - Antes del entierro de Anselmo
          - Ayer, de día
          - Anoche, antes de las doce
          - Anoche, después de las doce
        right: Anoche, después de las doce
      - fingerprint: "55f625de2dda"
        text: ¿Dónde se escribió la hoja más reciente?
        options:
          - En el scriptorium
          - En el granero
          - En la cabaña de Anselmo
          - En la caseta de barcas
        right: En el granero
      - fingerprint: c8ee1a652e00
        text: ¿Quién escribió la hoja más reciente?
        options:
          - Anselmo
          - Osric
          - Inés
          - Juana
        right: Juana
      - fingerprint: a05219c7057a
        text: ¿Cuántas de las 299 hojas escribió el propio Anselmo?
        options:
          - Ni una
          - Unas 50
          - Unas 150
          - Las 299
        right: Unas 150
      - fingerprint: "194aadd0c880"
        text: ¿Para qué han ido apareciendo las hojas nuevas?
        options:
          - Para evitar una deuda
          - Para mostrar quién escribía de verdad
          - Para cobrar una recompensa prometida
          - Para ganar el puesto de escriba mayor
        right: Para evitar una deuda
    cards: {1: "484ea94173bc"}
  - packet: decoys
    language: es
    code: "664566"
    fingerprint: "70bd6821f331"
    asked:
      - fingerprint: b3d01e1546b7
        text: ¿Quién es la persona más indicada para acabar con el cántico?
        options:
          - El molinero
          - Inés
          - Wat
          - Juana
        right: Wat
      - fingerprint: "1b717c5e0aa7"
        text: ¿Qué ocultaba la cara del fantasma?
        options:
          - Una capucha
          - Un cedazo
          - Una red de anguilas
          - Una máscara de actor
        right: Una capucha
      - fingerprint: "126de40825e2"
        text: ¿Qué llevaba el fantasma?
        options:
          - Una escalera
          - Un remo
          - Una caña de pescar
          - Una pala
        right: Una pala
      - fingerprint: a982d4276ff4
        text: ¿Quién era la figura sin rostro?
        options:
          - Osric
          - Inés
          - Wat
          - Juana
        right: Osric
      - fingerprint: "7ae8f17cbf95"
        text: ¿Cómo lograron burlar la trampa del abad?
        options:
          - Con una segunda llave
          - Por la ventana
          - Por un túnel
          - Con un cambiazo al abrirse la puerta
        right: Por la ventana
      - fingerprint: "8a71e1eade49"
        text: ¿Cuándo se terminó la hoja más reciente?
        options:
          - Antes del entierro de Anselmo
          - Ayer, de día
          - Anoche, antes de las doce
          - Anoche, después de las doce
        right: Anoche, después de las doce
      - fingerprint: "55f625de2dda"
        text: ¿Dónde se escribió la hoja más reciente?
        options:
          - En el scriptorium
          - En el granero
          - En la cabaña de Anselmo
          - En la caseta de barcas
        right: En el granero
      - fingerprint: c8ee1a652e00
        text: ¿Quién escribió la hoja más reciente?
        options:
          - Anselmo
          - Osric
          - Inés
          - Juana
        right: Juana
      - fingerprint: a05219c7057a
        text: ¿Cuántas de las 299 hojas escribió el propio Anselmo?
        options:
          - Ni una
          - Unas 50
          - Unas 150
          - Las 299
        right: Unas 150
      - fingerprint: "194aadd0c880"
        text: ¿Para qué han ido apareciendo las hojas nuevas?
        options:
          - Para evitar una deuda
          - Para mostrar quién escribía de verdad
          - Para cobrar una recompensa prometida
          - Para ganar el puesto de escriba mayor
        right: Para evitar una deuda
    cards:
      1: "484ea94173bc"
      4: c0424cafa7fc
      7: b161bfd02397
      8: "64169f619ea5"
      13: "1173b54d21c2"
      17: "5024989c2bc7"
      20: f75ab6e82002
      23: "66fd9b56a75a"
      26: "1354deffb3f0"
      31: "2c5059f39d07"
  - packet: guess
    language: en
    code: "819764"
    fingerprint: d3e01ad98d30
    asked:
      - fingerprint: f0fb3df12d46
        text: Who could best put a stop to the chanting?
        options:
          - The miller
          - Agnes
          - Wat
          - Joan
        right: Wat
      - fingerprint: f731151281a2
        text: What hid the ghost’s face?
        options:
          - A hood
          - A flour sieve
          - An eel net
          - An actor’s mask
        right: A hood
      - fingerprint: ee34d2ee0f36
        text: What was the ghost carrying?
        options:
          - A ladder
          - An oar
          - A fishing rod
          - A shovel
        right: A shovel
      - fingerprint: e2c2d5adf82f
        text: Who was seen as the ghost?
        options:
          - Osric
          - Agnes
          - Wat
          - Joan
        right: Osric
      - fingerprint: bd387ecc8f41
        text: How was the Abbot’s trap beaten?
        options:
          - With a second key
          - By way of the window
          - By way of a tunnel
          - By a swap as the door opened
        right: By way of the window
      - fingerprint: "3332c7cf6951"
        text: When was the newest leaf finished?
        options:
          - Before Anselm’s funeral
          - Yesterday, in daylight
          - Last night, before midnight
          - Last night, after midnight
        right: Last night, after midnight
      - fingerprint: "745352163352"
        text: Where was the newest leaf written?
        options:
          - In the writing room
          - In the barn
          - In Anselm’s hut
          - In the boathouse
        right: In the barn
      - fingerprint: "981d10a322ba"
        text: Who wrote the newest leaf?
        options:
          - Anselm
          - Osric
          - Agnes
          - Joan
        right: Joan
      - fingerprint: "65db41791c28"
        text: How many of the 299 leaves did Anselm write himself?
        options:
          - Not one
          - About 50
          - About 150
          - All 299
        right: About 150
      - fingerprint: "83fb26307442"
        text: Why have the new leaves been appearing?
        options:
          - To head off a debt
          - To show who the true scribe was
          - To earn a promised reward
          - To win the post of chief scribe
        right: To head off a debt
    cards: {1: "7df0e383b658"}
  - packet: decoys
    language: en
    code: "735382"
    fingerprint: "123f38613397"
    asked:
      - fingerprint: f0fb3df12d46
        text: Who could best put a stop to the chanting?
        options:
          - The miller
          - Agnes
          - Wat
          - Joan
        right: Wat
      - fingerprint: f731151281a2
        text: What hid the ghost’s face?
        options:
          - A hood
          - A flour sieve
          - An eel net
          - An actor’s mask
        right: A hood
      - fingerprint: ee34d2ee0f36
        text: What was the ghost carrying?
        options:
          - A ladder
          - An oar
          - A fishing rod
          - A shovel
        right: A shovel
      - fingerprint: e2c2d5adf82f
        text: Who was seen as the ghost?
        options:
          - Osric
          - Agnes
          - Wat
          - Joan
        right: Osric
      - fingerprint: bd387ecc8f41
        text: How was the Abbot’s trap beaten?
        options:
          - With a second key
          - By way of the window
          - By way of a tunnel
          - By a swap as the door opened
        right: By way of the window
      - fingerprint: "3332c7cf6951"
        text: When was the newest leaf finished?
        options:
          - Before Anselm’s funeral
          - Yesterday, in daylight
          - Last night, before midnight
          - Last night, after midnight
        right: Last night, after midnight
      - fingerprint: "745352163352"
        text: Where was the newest leaf written?
        options:
          - In the writing room
          - In the barn
          - In Anselm’s hut
          - In the boathouse
        right: In the barn
      - fingerprint: "981d10a322ba"
        text: Who wrote the newest leaf?
        options:
          - Anselm
          - Osric
          - Agnes
          - Joan
        right: Joan
      - fingerprint: "65db41791c28"
        text: How many of the 299 leaves did Anselm write himself?
        options:
          - Not one
          - About 50
          - About 150
          - All 299
        right: About 150
      - fingerprint: "83fb26307442"
        text: Why have the new leaves been appearing?
        options:
          - To head off a debt
          - To show who the true scribe was
          - To earn a promised reward
          - To win the post of chief scribe
        right: To head off a debt
    cards:
      1: "7df0e383b658"
      4: c9728fe211d0
      7: "8e2748aa2394"
      8: "658805cf5b49"
      13: e3f7a6b4c2f1
      17: "33be7f1a676d"
      20: "26b340bdabf2"
      23: "61b4eb8343ca"
      26: "4044223ca16d"
      31: "4682707fb070"
  - packet: solve
    language: en
    code: "292813"
    fingerprint: e27ef9e10523
    asked:
      - fingerprint: f0fb3df12d46
        text: Who could best put a stop to the chanting?
        options:
          - The miller
          - Agnes
          - Wat
          - Joan
        right: Wat
      - fingerprint: f731151281a2
        text: What hid the ghost’s face?
        options:
          - A hood
          - A flour sieve
          - An eel net
          - An actor’s mask
        right: A hood
      - fingerprint: ee34d2ee0f36
        text: What was the ghost carrying?
        options:
          - A ladder
          - An oar
          - A fishing rod
          - A shovel
        right: A shovel
      - fingerprint: e2c2d5adf82f
        text: Who was seen as the ghost?
        options:
          - Osric
          - Agnes
          - Wat
          - Joan
        right: Osric
      - fingerprint: bd387ecc8f41
        text: How was the Abbot’s trap beaten?
        options:
          - With a second key
          - By way of the window
          - By way of a tunnel
          - By a swap as the door opened
        right: By way of the window
      - fingerprint: "3332c7cf6951"
        text: When was the newest leaf finished?
        options:
          - Before Anselm’s funeral
          - Yesterday, in daylight
          - Last night, before midnight
          - Last night, after midnight
        right: Last night, after midnight
      - fingerprint: "745352163352"
        text: Where was the newest leaf written?
        options:
          - In the writing room
          - In the barn
          - In Anselm’s hut
          - In the boathouse
        right: In the barn
      - fingerprint: "981d10a322ba"
        text: Who wrote the newest leaf?
        options:
          - Anselm
          - Osric
          - Agnes
          - Joan
        right: Joan
      - fingerprint: "65db41791c28"
        text: How many of the 299 leaves did Anselm write himself?
        options:
          - Not one
          - About 50
          - About 150
          - All 299
        right: About 150
      - fingerprint: "83fb26307442"
        text: Why have the new leaves been appearing?
        options:
          - To head off a debt
          - To show who the true scribe was
          - To earn a promised reward
          - To win the post of chief scribe
        right: To head off a debt
    cards:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      4: c9728fe211d0
      5: c10b9138830f
      6: ce211c28923b
      7: "8e2748aa2394"
      8: "658805cf5b49"
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      13: e3f7a6b4c2f1
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      17: "33be7f1a676d"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      20: "26b340bdabf2"
      21: d5cb153ef824
      22: "70df699dc893"
      23: "61b4eb8343ca"
      24: "603b40f6e875"
      25: "51713c632fe9"
      26: "4044223ca16d"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      31: "4682707fb070"
      32: "6a6207c0e40e"
  - packet: solve
    language: en
    code: "773953"
    fingerprint: b32f8b9f97a7
    asked:
      - fingerprint: f0fb3df12d46
        text: Who could best put a stop to the chanting?
        options:
          - The miller
          - Agnes
          - Wat
          - Joan
        right: Wat
      - fingerprint: f731151281a2
        text: What hid the ghost’s face?
        options:
          - A hood
          - A flour sieve
          - An eel net
          - An actor’s mask
        right: A hood
      - fingerprint: ee34d2ee0f36
        text: What was the ghost carrying?
        options:
          - A ladder
          - An oar
          - A fishing rod
          - A shovel
        right: A shovel
      - fingerprint: e2c2d5adf82f
        text: Who was seen as the ghost?
        options:
          - Osric
          - Agnes
          - Wat
          - Joan
        right: Osric
      - fingerprint: bd387ecc8f41
        text: How was the Abbot’s trap beaten?
        options:
          - With a second key
          - By way of the window
          - By way of a tunnel
          - By a swap as the door opened
        right: By way of the window
      - fingerprint: "3332c7cf6951"
        text: When was the newest leaf finished?
        options:
          - Before Anselm’s funeral
          - Yesterday, in daylight
          - Last night, before midnight
          - Last night, after midnight
        right: Last night, after midnight
      - fingerprint: "745352163352"
        text: Where was the newest leaf written?
        options:
          - In the writing room
          - In the barn
          - In Anselm’s hut
          - In the boathouse
        right: In the barn
      - fingerprint: "981d10a322ba"
        text: Who wrote the newest leaf?
        options:
          - Anselm
          - Osric
          - Agnes
          - Joan
        right: Joan
      - fingerprint: "65db41791c28"
        text: How many of the 299 leaves did Anselm write himself?
        options:
          - Not one
          - About 50
          - About 150
          - All 299
        right: About 150
      - fingerprint: "83fb26307442"
        text: Why have the new leaves been appearing?
        options:
          - To head off a debt
          - To show who the true scribe was
          - To earn a promised reward
          - To win the post of chief scribe
        right: To head off a debt
    cards:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      4: c9728fe211d0
      5: c10b9138830f
      6: ce211c28923b
      7: "8e2748aa2394"
      8: "658805cf5b49"
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      13: e3f7a6b4c2f1
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      17: "33be7f1a676d"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      20: "26b340bdabf2"
      21: d5cb153ef824
      22: "70df699dc893"
      23: "61b4eb8343ca"
      24: "603b40f6e875"
      25: "51713c632fe9"
      26: "4044223ca16d"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      31: "4682707fb070"
      32: "6a6207c0e40e"
  - packet: solve
    language: en
    code: "937424"
    fingerprint: eb8189e0e980
    asked:
      - fingerprint: f0fb3df12d46
        text: Who could best put a stop to the chanting?
        options:
          - The miller
          - Agnes
          - Wat
          - Joan
        right: Wat
      - fingerprint: f731151281a2
        text: What hid the ghost’s face?
        options:
          - A hood
          - A flour sieve
          - An eel net
          - An actor’s mask
        right: A hood
      - fingerprint: ee34d2ee0f36
        text: What was the ghost carrying?
        options:
          - A ladder
          - An oar
          - A fishing rod
          - A shovel
        right: A shovel
      - fingerprint: e2c2d5adf82f
        text: Who was seen as the ghost?
        options:
          - Osric
          - Agnes
          - Wat
          - Joan
        right: Osric
      - fingerprint: bd387ecc8f41
        text: How was the Abbot’s trap beaten?
        options:
          - With a second key
          - By way of the window
          - By way of a tunnel
          - By a swap as the door opened
        right: By way of the window
      - fingerprint: "3332c7cf6951"
        text: When was the newest leaf finished?
        options:
          - Before Anselm’s funeral
          - Yesterday, in daylight
          - Last night, before midnight
          - Last night, after midnight
        right: Last night, after midnight
      - fingerprint: "745352163352"
        text: Where was the newest leaf written?
        options:
          - In the writing room
          - In the barn
          - In Anselm’s hut
          - In the boathouse
        right: In the barn
      - fingerprint: "981d10a322ba"
        text: Who wrote the newest leaf?
        options:
          - Anselm
          - Osric
          - Agnes
          - Joan
        right: Joan
      - fingerprint: "65db41791c28"
        text: How many of the 299 leaves did Anselm write himself?
        options:
          - Not one
          - About 50
          - About 150
          - All 299
        right: About 150
      - fingerprint: "83fb26307442"
        text: Why have the new leaves been appearing?
        options:
          - To head off a debt
          - To show who the true scribe was
          - To earn a promised reward
          - To win the post of chief scribe
        right: To head off a debt
    cards:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      4: c9728fe211d0
      5: c10b9138830f
      6: ce211c28923b
      7: "8e2748aa2394"
      8: "658805cf5b49"
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      13: e3f7a6b4c2f1
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      17: "33be7f1a676d"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      20: "26b340bdabf2"
      21: d5cb153ef824
      22: "70df699dc893"
      23: "61b4eb8343ca"
      24: "603b40f6e875"
      25: "51713c632fe9"
      26: "4044223ca16d"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      31: "4682707fb070"
      32: "6a6207c0e40e"
  - packet: steps
    language: en
    code: "361880"
    asked:
      - fingerprint: "123bbc203a24"
      - fingerprint: "1e7a41f6b9e8"
      - fingerprint: "237c05a6768c"
      - fingerprint: "2ce021e7aebd"
      - fingerprint: "2fc87557563a"
      - fingerprint: "5611ffe05c5f"
      - fingerprint: "5b959e778145"
      - fingerprint: "8105168bd8eb"
      - fingerprint: "81a9b722555f"
      - fingerprint: "889356386e6c"
      - fingerprint: "9878c1e2eaeb"
      - fingerprint: a991c6549a61
      - fingerprint: ca2ac5629c88
      - fingerprint: df24661d1f99
      - fingerprint: e907e3c689cf
      - fingerprint: ed4487a354ec
      - fingerprint: "3923c2e3f739"
      - fingerprint: "689988306eef"
      - fingerprint: "7f186676a142"
      - fingerprint: "86811f48ced0"
      - fingerprint: ae5e5f294b56
      - fingerprint: b209d2b4d4fb
      - fingerprint: c30edb7e13c4
      - fingerprint: d40188d2df4b
      - fingerprint: "03ff6a0d379d"
      - fingerprint: "09ffc88b3560"
      - fingerprint: "0b79b22d27a1"
      - fingerprint: "1a0b0f87653e"
      - fingerprint: "1a6d00bbd0a8"
      - fingerprint: "1cdf457594c6"
      - fingerprint: "248b38694d94"
      - fingerprint: "316b0b465146"
      - fingerprint: "342c0cf26199"
      - fingerprint: "4ae8792a567a"
      - fingerprint: "543459b21494"
      - fingerprint: "71ee61e90c2b"
      - fingerprint: "7d7b00db9dff"
      - fingerprint: "841983bbc940"
      - fingerprint: addef0fcb37c
      - fingerprint: b6c706a7e432
      - fingerprint: dd7129b895d3
      - fingerprint: e99c3e919126
      - fingerprint: fbc26b847e6a
    cards:
      1: "7df0e383b658"
      2: "416ee7734359"
      3: f16c94b4bd5b
      5: c10b9138830f
      6: ce211c28923b
      9: "2a7e212728c3"
      10: c7688a4d08d4
      11: bafcb3b5b694
      12: a4c2a42e0d21
      14: "63e712c023d6"
      15: "3edd0f55429e"
      16: "138d06ee3fda"
      18: "3337d963796e"
      19: "0dfb760c9fd3"
      21: d5cb153ef824
      22: "70df699dc893"
      24: "603b40f6e875"
      25: "51713c632fe9"
      27: "0fadf237c3d5"
      28: bf7d21d7c388
      29: "53400a440e43"
      30: "1496e2bfd742"
      32: "6a6207c0e40e"
  - packet: steps
    language: en
    code: "753681"
    asked:
      - fingerprint: "25b2d6706ab7"
      - fingerprint: cd29034719bc
      - fingerprint: dd15727204f2
    cards:
      1: "7df0e383b658"
      9: "2a7e212728c3"
      22: "70df699dc893"
      30: "1496e2bfd742"
  - packet: steps
    language: en
    code: "329280"
    asked:
      - fingerprint: e81751494e41
    cards: {1: "7df0e383b658", 9: "2a7e212728c3", 22: "70df699dc893"}
  - packet: solve
    language: es
    code: "295267"
    fingerprint: "14f34e7bc1ae"
    asked:
      - fingerprint: b3d01e1546b7
        text: ¿Quién es la persona más indicada para acabar con el cántico?
        options:
          - El molinero
          - Inés
          - Wat
          - Juana
        right: Wat
      - fingerprint: "1b717c5e0aa7"
        text: ¿Qué ocultaba la cara del fantasma?
        options:
          - Una capucha
          - Un cedazo
          - Una red de anguilas
          - Una máscara de actor
        right: Una capucha
      - fingerprint: "126de40825e2"
        text: ¿Qué llevaba el fantasma?
        options:
          - Una escalera
          - Un remo
          - Una caña de pescar
          - Una pala
        right: Una pala
      - fingerprint: a982d4276ff4
        text: ¿Quién era la figura sin rostro?
        options:
          - Osric
          - Inés
          - Wat
          - Juana
        right: Osric
      - fingerprint: "7ae8f17cbf95"
        text: ¿Cómo lograron burlar la trampa del abad?
        options:
          - Con una segunda llave
          - Por la ventana
          - Por un túnel
          - Con un cambiazo al abrirse la puerta
        right: Por la ventana
      - fingerprint: "8a71e1eade49"
        text: ¿Cuándo se terminó la hoja más reciente?
        options:
          - Antes del entierro de Anselmo
          - Ayer, de día
          - Anoche, antes de las doce
          - Anoche, después de las doce
        right: Anoche, después de las doce
      - fingerprint: "55f625de2dda"
        text: ¿Dónde se escribió la hoja más reciente?
        options:
          - En el scriptorium
          - En el granero
          - En la cabaña de Anselmo
          - En la caseta de barcas
        right: En el granero
      - fingerprint: c8ee1a652e00
        text: ¿Quién escribió la hoja más reciente?
        options:
          - Anselmo
          - Osric
          - Inés
          - Juana
        right: Juana
      - fingerprint: a05219c7057a
        text: ¿Cuántas de las 299 hojas escribió el propio Anselmo?
        options:
          - Ni una
          - Unas 50
          - Unas 150
          - Las 299
        right: Unas 150
      - fingerprint: "194aadd0c880"
        text: ¿Para qué han ido apareciendo las hojas nuevas?
        options:
          - Para evitar una deuda
          - Para mostrar quién escribía de verdad
          - Para cobrar una recompensa prometida
          - Para ganar el puesto de escriba mayor
        right: Para evitar una deuda
    cards:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      4: c0424cafa7fc
      5: d1d689d087d5
      6: "4e8490f950e5"
      7: b161bfd02397
      8: "64169f619ea5"
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      13: "1173b54d21c2"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      17: "5024989c2bc7"
      18: "869520210eae"
      19: "731d7c297c51"
      20: f75ab6e82002
      21: "862a7fb5d47d"
      22: ff34641070c0
      23: "66fd9b56a75a"
      24: "313c83faef8b"
      25: c00a617d83f8
      26: "1354deffb3f0"
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      31: "2c5059f39d07"
      32: "6afbb23997e4"
  - packet: solve
    language: es
    code: "798542"
    fingerprint: ac82d5d8e4aa
    asked:
      - fingerprint: b3d01e1546b7
        text: ¿Quién es la persona más indicada para acabar con el cántico?
        options:
          - El molinero
          - Inés
          - Wat
          - Juana
        right: Wat
      - fingerprint: "1b717c5e0aa7"
        text: ¿Qué ocultaba la cara del fantasma?
        options:
          - Una capucha
          - Un cedazo
          - Una red de anguilas
          - Una máscara de actor
        right: Una capucha
      - fingerprint: "126de40825e2"
        text: ¿Qué llevaba el fantasma?
        options:
          - Una escalera
          - Un remo
          - Una caña de pescar
          - Una pala
        right: Una pala
      - fingerprint: a982d4276ff4
        text: ¿Quién era la figura sin rostro?
        options:
          - Osric
          - Inés
          - Wat
          - Juana
        right: Osric
      - fingerprint: "7ae8f17cbf95"
        text: ¿Cómo lograron burlar la trampa del abad?
        options:
          - Con una segunda llave
          - Por la ventana
          - Por un túnel
          - Con un cambiazo al abrirse la puerta
        right: Por la ventana
      - fingerprint: "8a71e1eade49"
        text: ¿Cuándo se terminó la hoja más reciente?
        options:
          - Antes del entierro de Anselmo
          - Ayer, de día
          - Anoche, antes de las doce
          - Anoche, después de las doce
        right: Anoche, después de las doce
      - fingerprint: "55f625de2dda"
        text: ¿Dónde se escribió la hoja más reciente?
        options:
          - En el scriptorium
          - En el granero
          - En la cabaña de Anselmo
          - En la caseta de barcas
        right: En el granero
      - fingerprint: c8ee1a652e00
        text: ¿Quién escribió la hoja más reciente?
        options:
          - Anselmo
          - Osric
          - Inés
          - Juana
        right: Juana
      - fingerprint: a05219c7057a
        text: ¿Cuántas de las 299 hojas escribió el propio Anselmo?
        options:
          - Ni una
          - Unas 50
          - Unas 150
          - Las 299
        right: Unas 150
      - fingerprint: "194aadd0c880"
        text: ¿Para qué han ido apareciendo las hojas nuevas?
        options:
          - Para evitar una deuda
          - Para mostrar quién escribía de verdad
          - Para cobrar una recompensa prometida
          - Para ganar el puesto de escriba mayor
        right: Para evitar una deuda
    cards:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      4: c0424cafa7fc
      5: d1d689d087d5
      6: "4e8490f950e5"
      7: b161bfd02397
      8: "64169f619ea5"
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      13: "1173b54d21c2"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      17: "5024989c2bc7"
      18: "869520210eae"
      19: "731d7c297c51"
      20: f75ab6e82002
      21: "862a7fb5d47d"
      22: ff34641070c0
      23: "66fd9b56a75a"
      24: "313c83faef8b"
      25: c00a617d83f8
      26: "1354deffb3f0"
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      31: "2c5059f39d07"
      32: "6afbb23997e4"
  - packet: solve
    language: es
    code: "469192"
    fingerprint: "9d262f8e7bf4"
    asked:
      - fingerprint: b3d01e1546b7
        text: ¿Quién es la persona más indicada para acabar con el cántico?
        options:
          - El molinero
          - Inés
          - Wat
          - Juana
        right: Wat
      - fingerprint: "1b717c5e0aa7"
        text: ¿Qué ocultaba la cara del fantasma?
        options:
          - Una capucha
          - Un cedazo
          - Una red de anguilas
          - Una máscara de actor
        right: Una capucha
      - fingerprint: "126de40825e2"
        text: ¿Qué llevaba el fantasma?
        options:
          - Una escalera
          - Un remo
          - Una caña de pescar
          - Una pala
        right: Una pala
      - fingerprint: a982d4276ff4
        text: ¿Quién era la figura sin rostro?
        options:
          - Osric
          - Inés
          - Wat
          - Juana
        right: Osric
      - fingerprint: "7ae8f17cbf95"
        text: ¿Cómo lograron burlar la trampa del abad?
        options:
          - Con una segunda llave
          - Por la ventana
          - Por un túnel
          - Con un cambiazo al abrirse la puerta
        right: Por la ventana
      - fingerprint: "8a71e1eade49"
        text: ¿Cuándo se terminó la hoja más reciente?
        options:
          - Antes del entierro de Anselmo
          - Ayer, de día
          - Anoche, antes de las doce
          - Anoche, después de las doce
        right: Anoche, después de las doce
      - fingerprint: "55f625de2dda"
        text: ¿Dónde se escribió la hoja más reciente?
        options:
          - En el scriptorium
          - En el granero
          - En la cabaña de Anselmo
          - En la caseta de barcas
        right: En el granero
      - fingerprint: c8ee1a652e00
        text: ¿Quién escribió la hoja más reciente?
        options:
          - Anselmo
          - Osric
          - Inés
          - Juana
        right: Juana
      - fingerprint: a05219c7057a
        text: ¿Cuántas de las 299 hojas escribió el propio Anselmo?
        options:
          - Ni una
          - Unas 50
          - Unas 150
          - Las 299
        right: Unas 150
      - fingerprint: "194aadd0c880"
        text: ¿Para qué han ido apareciendo las hojas nuevas?
        options:
          - Para evitar una deuda
          - Para mostrar quién escribía de verdad
          - Para cobrar una recompensa prometida
          - Para ganar el puesto de escriba mayor
        right: Para evitar una deuda
    cards:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      4: c0424cafa7fc
      5: d1d689d087d5
      6: "4e8490f950e5"
      7: b161bfd02397
      8: "64169f619ea5"
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      13: "1173b54d21c2"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      17: "5024989c2bc7"
      18: "869520210eae"
      19: "731d7c297c51"
      20: f75ab6e82002
      21: "862a7fb5d47d"
      22: ff34641070c0
      23: "66fd9b56a75a"
      24: "313c83faef8b"
      25: c00a617d83f8
      26: "1354deffb3f0"
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      31: "2c5059f39d07"
      32: "6afbb23997e4"
  - packet: steps
    language: es
    code: "941798"
    asked:
      - fingerprint: "0e6e83128037"
      - fingerprint: "13b5f525813a"
      - fingerprint: "14b4ec54db41"
      - fingerprint: "2c9906cf1dc3"
      - fingerprint: "3981963be126"
      - fingerprint: "3de70529ba65"
      - fingerprint: "4cf0f451771e"
      - fingerprint: "4ec024ff0967"
      - fingerprint: "5976f28ed487"
      - fingerprint: "6a3554afad6a"
      - fingerprint: "99c28727bd7c"
      - fingerprint: "9a5daa641405"
      - fingerprint: a755ffd24469
      - fingerprint: c366d2fa71cc
      - fingerprint: f4cd944ecf71
      - fingerprint: fc895569fcbf
      - fingerprint: "039b1c76c79a"
      - fingerprint: "4780cb1df7e1"
      - fingerprint: "68d2bfa0939e"
      - fingerprint: b73ab586615f
      - fingerprint: c4cb424cf74e
      - fingerprint: c933a8f61c9e
      - fingerprint: cf085273848b
      - fingerprint: cf88ce553db7
      - fingerprint: "17ad10a6bf39"
      - fingerprint: "2c348af22fd5"
      - fingerprint: "3107338a2482"
      - fingerprint: "3f339350a2e2"
      - fingerprint: "3f44a3fb16eb"
      - fingerprint: "64dffc2fbb7f"
      - fingerprint: "6ea87b534606"
      - fingerprint: "80c30f7796ce"
      - fingerprint: "91150c65534b"
      - fingerprint: "9352ccea6502"
      - fingerprint: be884031e896
      - fingerprint: c37a323be48f
      - fingerprint: c44a87b0479a
      - fingerprint: cdc80a4a80b5
      - fingerprint: e89d72c439a4
      - fingerprint: ee8f4ad831bb
      - fingerprint: fa2b2b87a295
      - fingerprint: fc2b27ddb305
      - fingerprint: fdd8d5215aa5
    cards:
      1: "484ea94173bc"
      2: "01836ff7f5bc"
      3: "9fd7a1b6332e"
      5: d1d689d087d5
      6: "4e8490f950e5"
      9: d826317093bf
      10: f454d1358a79
      11: "5836a184826c"
      12: "94c06f382d88"
      14: d64863e6a7ed
      15: c7e338f869cf
      16: "9cf63ead116d"
      18: "869520210eae"
      19: "731d7c297c51"
      21: "862a7fb5d47d"
      22: ff34641070c0
      24: "313c83faef8b"
      25: c00a617d83f8
      27: "32f0f4febf02"
      28: "17a408ff111d"
      29: f470c4e9d089
      30: "7c94750ecfc4"
      32: "6afbb23997e4"
  - packet: steps
    language: es
    code: "683369"
    asked:
      - fingerprint: "47db327d40fa"
      - fingerprint: c932ee14c97a
      - fingerprint: ccdba4590944
    cards:
      1: "484ea94173bc"
      9: d826317093bf
      22: ff34641070c0
      30: "7c94750ecfc4"
  - packet: steps
    language: es
    code: "615906"
    asked:
      - fingerprint: bd0e36438381
    cards: {1: "484ea94173bc", 9: d826317093bf, 22: ff34641070c0}
