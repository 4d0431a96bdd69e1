# What blind readers made of this case. `sherlock-tools trial` writes this file, which spoils the case.
format: 1
readings:
  - packet: solve
    language: en
    fingerprint: bb088522e26e
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.55 pm
        reason: Pip saw both the Moon (up from 10.30) and the space station, so it was the 10.55 pass; the door opened then and the office was unwatched (2, 7, 16, 25).
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: under the red porch lamp Dev's red and white stripes look plain and pale, and his blue hat dark; he was also Saturday's tidier (5, 9, 12, 25, 32).
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: the top was really striped; red light hid the stripes (5, 12, 25, 32).
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: by red light the red lines of the tidier's note vanished, leaving "Please take the wooden case. Leave it just behind Saturn" (5, 9, 15, 19, 22).
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: the bike shed is just past Saturn, and its dry patch is a hexagon like the case (15, 18, 21, 26).
      - fingerprint: "2ac91f4acf21"
        answer: The handcart
        reason: three grooves mean three wheels, and only the handcart squeaks (4, 19, 29, 31).
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: the lawn has eight silver rocks instead of seven, and one is magnetic and wet with paint (8, 13, 21).
      - fingerprint: b6d0dab28617
        answer: After 3 am
        reason: the case stood by the shed all through the rain, which ended at 3.15; the tracks and the squeaking came afterwards (2, 4, 19, 26, 31).
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: the round dots by the shoe prints are Maud's walking stick; as Saturday's Warden she wrote the trick note, and kept an alibi in the dome (4, 7, 9, 12, 15).
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: her famous find is furnace waste (bubble holes, no nickel), and the professor's test would expose the teacher's mistake; the shame is inferred, not stated (10, 18, 23, 28).
    matter: [c77dc2e77b8f, fbce7baaface, "67413d0bc517", "2278ed46540a", a5ea13f1c39b, "76a5bdec3b8c", "2f34a531289d", "9586b169e898", "0bc8cf76bbf3", c888a1dbcb0b, "80791ab5051a", "884adff16769", e861b1d98196, f2cae597c9d9, "8a5b83a44e01", "8dbf03c4d92e", dc5c2ddc908c, fca4b34e7fe7, "41107397bdd2", "491cae3b10ae", f718a1bf65cb, "488e748bc500", "25ef2ec032cb"]
    numbers:
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      12: "0bc8cf76bbf3"
      13: c888a1dbcb0b
      15: "80791ab5051a"
      16: "884adff16769"
      18: e861b1d98196
      19: f2cae597c9d9
      21: "8a5b83a44e01"
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      25: fca4b34e7fe7
      26: "41107397bdd2"
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: dd7470cf2a69
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: guess
    language: en
    fingerprint: dab4d362761d
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.30 pm
        reason: a middle time seems likeliest
      - fingerprint: "47a35f60173b"
        answer: Maud Ellery
        reason: the teacher is a plausible innocent carrier
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: colours mislead under an observatory's red lights
      - fingerprint: "35bacb5cdd38"
        answer: They took it for another box
        reason: a mix-up of boxes, with a different person hiding it later
      - fingerprint: "06f4d199886c"
        answer: By the pump house
        reason: a plausible out-of-the-way spot
      - fingerprint: "2ac91f4acf21"
        answer: The telescope truck
        reason: suits the setting and a heavy load
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: hidden in plain sight, perhaps in a planet model
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: in the small hours while others slept
      - fingerprint: "094c9a81e41e"
        answer: Dev Kapoor
        reason: the fall on his farm may have been a hoax
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: tests would expose the Star as no meteorite
  - packet: guess
    language: en
    fingerprint: dab4d362761d
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.30 pm
        reason: a middle time in the late cluster
      - fingerprint: "47a35f60173b"
        answer: Maud Ellery
        reason: the teacher has no motive and suits an innocent carrier
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: red astronomy lights change how colours look
      - fingerprint: "35bacb5cdd38"
        answer: They took it for another box
        reason: a mix-up with a box of club equipment
      - fingerprint: "06f4d199886c"
        answer: By the pump house
        reason: a guess at an out-of-the-way spot
      - fingerprint: "2ac91f4acf21"
        answer: The telescope truck
        reason: made for moving heavy things at an observatory
      - fingerprint: f251e6b506f0
        answer: In the playground
        reason: hidden in plain sight, less obvious than the rockery
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: deep in the night while the others slept
      - fingerprint: "094c9a81e41e"
        answer: Dev Kapoor
        reason: he may know that the Star is not a real meteorite
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: tests would expose an old hoax
  - packet: guess
    language: en
    fingerprint: dab4d362761d
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.05 pm
        reason: a middle time seems likeliest
      - fingerprint: "47a35f60173b"
        answer: Maud Ellery
        reason: the teacher suits an innocent carrier
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: colours mislead under an observatory's red light
      - fingerprint: "35bacb5cdd38"
        answer: They took it for another box
        reason: a mix-up of boxes, with someone else hiding it later
      - fingerprint: "06f4d199886c"
        answer: By the pump house
        reason: a quiet spot to leave a heavy box
      - fingerprint: "2ac91f4acf21"
        answer: The telescope truck
        reason: built for heavy loads and fits the setting
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: the rockery and pond are too obvious
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: in the small hours after the club went to bed
      - fingerprint: "094c9a81e41e"
        answer: Dev Kapoor
        reason: his find may be a hoax that sending it away would expose
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: fear of the Star being shown up as a fake
  - packet: steps
    language: en
    said:
      - fingerprint: "2ea757638d75"
        answer: "yes"
      - fingerprint: "3383bd9e374a"
        answer: "yes"
      - fingerprint: "349c84a0b7dd"
        answer: "yes"
      - fingerprint: "5f729f3f4df9"
        answer: "yes"
      - fingerprint: "6cb07ac45f81"
        answer: "yes"
      - fingerprint: "6d7826875e7b"
        answer: "yes"
      - fingerprint: "89983fafdbf7"
        answer: "yes"
      - fingerprint: "9625efd0f74f"
        answer: "yes"
      - fingerprint: bec5280b477b
        answer: "yes"
      - fingerprint: fd9eaf441068
        answer: "yes"
      - fingerprint: "3a9d413351ac"
        answer: "yes"
      - fingerprint: "4d3f5fc4ac13"
        answer: "yes"
      - fingerprint: "7dbfcf7bdff2"
        answer: "yes"
      - fingerprint: "98a4cfab4e1b"
        answer: "yes"
      - fingerprint: "98a7b6fd6cd0"
        answer: "yes"
      - fingerprint: b1b59405356e
        answer: "yes"
      - fingerprint: f168e773ee0c
        answer: "yes"
      - fingerprint: "024a9d9cce93"
        answer: "yes"
      - fingerprint: "174d5def6e94"
        answer: "yes"
      - fingerprint: "1a686f57aacf"
        answer: "yes"
      - fingerprint: "1ab036f0e84c"
        answer: "yes"
      - fingerprint: "2dc7a28f9bcc"
        answer: "yes"
      - fingerprint: "362cdc6e7a93"
        answer: "yes"
      - fingerprint: "430f12f4fa79"
        answer: "yes"
      - fingerprint: "62ff72c6de68"
        answer: "yes"
      - fingerprint: "691007508417"
        answer: "yes"
      - fingerprint: "7e36e746b4b6"
        answer: "yes"
      - fingerprint: "91a7a61f0378"
        answer: "yes"
      - fingerprint: b75def9912be
        answer: "yes"
      - fingerprint: c80678286209
        answer: "yes"
      - fingerprint: c89dac6b1241
        answer: "yes"
      - fingerprint: de5312a0f63c
        answer: "yes"
      - fingerprint: e454dd416636
        answer: "yes"
      - fingerprint: e92a9d8f437c
        answer: "yes"
      - fingerprint: f889b3fb210a
        answer: "yes"
      - fingerprint: fa73dded7c30
        answer: "yes"
      - fingerprint: fe1142bf6aa0
        answer: "yes"
      - fingerprint: fff6a64a6cf7
        answer: "yes"
  - packet: decoys
    language: en
    fingerprint: d52b15c7e585
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.30 pm
        reason: a guess; a middle time seems likeliest.
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: cards 11 and 27 point too openly at Gil and Sasha; Dev may have carried it innocently.
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: red observatory lights would make a top's colour easy to mistake.
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: cards 24, 11 and 27 look like red herrings for the other three reasons.
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: pump house (card 24) and gate (card 14) look like decoys; a guess between the other two.
      - fingerprint: "2ac91f4acf21"
        answer: The handcart
        reason: wheelbarrow (6), tea trolley (24) and truck (27) look like decoys.
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: pond (6), rockery (20) and playground (30) look like false leads.
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: a guess; the small hours, with everybody asleep.
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: Maud is the only one with no open motive, and she casts suspicion on others (27).
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: money (3), promise (14) and observatory (17) look like decoys; this one fits a teacher's pride.
    numbers:
      3: b666ebdac670
      6: "32a24493c178"
      11: ef0aab648b64
      14: def2a569ef35
      17: "9f862be4251e"
      20: "21a2f817d3d8"
      24: "197c85609369"
      27: "40a66edfc39b"
      30: dd7470cf2a69
  - packet: decoys
    language: en
    fingerprint: "685ff7288fc3"
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.30 pm
        reason: a guess at a middle time
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: cards 11 and 27 point too loudly at Gil; Dev may have carried it innocently
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: a top's colour is easily mistaken at night or under red observatory light
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: the other reasons are offered by cards 24, 11 and 27, which look like red herrings
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: pump house (24) and gate (14) look like decoys; a guess between the rest
      - fingerprint: "2ac91f4acf21"
        answer: The telescope truck
        reason: wheelbarrow (6) and trolley (24) look like decoys; the truck suits the setting
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: cards 6, 20 and 30 advertise the other three places too openly
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: a guess at the small hours
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: a teacher of forty years has a reputation to lose, and she points at others (27)
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: the other motives are openly offered by cards 3, 14 and 17, so likely decoys
    numbers:
      3: b666ebdac670
      6: "32a24493c178"
      11: ef0aab648b64
      14: def2a569ef35
      17: "6e59ae4d39c3"
      20: "21a2f817d3d8"
      24: "197c85609369"
      27: d38a91335d93
      30: b3f0aa0644a8
  - packet: solve
    language: en
    fingerprint: "0630c1560946"
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.55 pm
        reason: Pip saw the Moon up (after 10.30) and the space station passing; the door opened at 10.55, and the case was watched until 10.15 (2, 7, 16, 25).
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: under the red porch lamp Dev's red and white stripes look plain and pale, and his blue hat dark; Sasha's hat would look pale, Gil's top dark, and Maud was striped and in the dome (5, 7, 12, 25, 32).
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: the top was really striped, but red light hid the stripes (5, 12, 25, 32).
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: Dev was Saturday's tidier, and by red light the Warden's note read "Please take the wooden case. Leave it just behind Saturn" (5, 9, 15, 19, 22).
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: the bike shed is past Saturn and has a hexagonal dry patch, the shape of the case (15, 18, 21, 26).
      - fingerprint: "2ac91f4acf21"
        answer: The handcart
        reason: three grooves mean three wheels, and only the handcart squeaks (4, 19, 29, 31).
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: there are eight silver rocks where the map has seven, and one is magnetic and freshly painted (8, 13, 21).
      - fingerprint: b6d0dab28617
        answer: After 3 am
        reason: the case stood at the bike shed all through the rain, which ended at 3.15; the squeaking and the tracks came afterwards (2, 4, 19, 26, 31).
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: the round dot beside the shoe prints is Maud's walking stick; as Warden she wrote the two-colour note and so knew where the case would be; the tilting cart spared her the lifting (4, 9, 12, 15, 29).
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: 'her famous find is furnace waste (bubble holes, no nickel), and the professor''s test on Monday would expose it (10, 18, 23, 28). Her pencilled "good mystery" (17) points to D, but I take it for a decoy, as it does not explain the hidden test kit. That the kit is hers is an inference: no card names its owner.'
    matter: [fbce7baaface, "67413d0bc517", "2278ed46540a", a5ea13f1c39b, "76a5bdec3b8c", "2f34a531289d", "9586b169e898", "0bc8cf76bbf3", c888a1dbcb0b, "80791ab5051a", "884adff16769", e861b1d98196, f2cae597c9d9, "8a5b83a44e01", "8dbf03c4d92e", dc5c2ddc908c, fca4b34e7fe7, "41107397bdd2", "491cae3b10ae", f718a1bf65cb, "488e748bc500", "25ef2ec032cb"]
    numbers:
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      12: "0bc8cf76bbf3"
      13: c888a1dbcb0b
      15: "80791ab5051a"
      16: "884adff16769"
      17: "6e59ae4d39c3"
      18: e861b1d98196
      19: f2cae597c9d9
      21: "8a5b83a44e01"
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      25: fca4b34e7fe7
      26: "41107397bdd2"
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: b3f0aa0644a8
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: solve
    language: en
    fingerprint: a048cc9d1f0a
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.55 pm
        reason: Pip saw both the Moon (up from 10.30) and the space station, so it was the 10.55 pass; the door opened then, and the case was unwatched after 10.15 (2, 7, 16, 25)
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: under the red porch lamp Dev's red and white stripes look plain and pale and his blue hat dark; Sasha's hat would look pale, Gil's top dark, and Maud was with Mrs Osei (5, 7, 12, 25, 32)
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: the top was really striped, but red light hid the stripes (5, 12, 25, 32)
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: Dev was Saturday's tidier, and by red light the note read only "Please take the / wooden case. Leave it / just behind Saturn" (5, 9, 15, 19, 22, 32)
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: the case is a hexagon, as is the dry patch at the bike shed, which is just past Saturn (15, 18, 21, 26)
      - fingerprint: "2ac91f4acf21"
        answer: The handcart
        reason: three grooves mean three wheels, and only the handcart squeaks (4, 19, 29, 31)
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: there are eight silver rocks where the map has seven, and one is magnetic and wet with paint (8, 13, 21)
      - fingerprint: b6d0dab28617
        answer: After 3 am
        reason: the case stood at the bike shed all through the rain, which ended at 3.15; the tracks and the squeaking came afterwards (2, 4, 19, 26, 31)
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: the dot beside the shoe prints is Maud's walking stick; as Saturday's Warden she wrote the trick note, and the cart tilts, so she need not lift the load (4, 9, 12, 15, 29)
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: her famous find is furnace waste (bubble holes, no nickel), and the professor would expose it on Monday; the hidden test kit suggests she had just found out, so the pencilled "mystery" remark looks like a false lead (10, 18, 23, 28; against 17)
    matter: [c77dc2e77b8f, fbce7baaface, "67413d0bc517", "2278ed46540a", a5ea13f1c39b, "76a5bdec3b8c", "2f34a531289d", "9586b169e898", "857f3e3d2f82", c888a1dbcb0b, c3bb0b6e0db0, "884adff16769", e861b1d98196, f2cae597c9d9, d695f0e190d8, "8dbf03c4d92e", dc5c2ddc908c, fca4b34e7fe7, "41107397bdd2", "491cae3b10ae", f718a1bf65cb, "488e748bc500", "25ef2ec032cb"]
    inconsistent:
      - (minor) card 4 calls its mud "the only unpaved corner", yet there is a lawn (8, 21) and bare, freshly dug earth at the rockery (20).
    numbers:
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      15: c3bb0b6e0db0
      16: "884adff16769"
      17: "6e59ae4d39c3"
      18: e861b1d98196
      19: f2cae597c9d9
      20: "21a2f817d3d8"
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      25: fca4b34e7fe7
      26: "41107397bdd2"
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: b3f0aa0644a8
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: steps
    language: en
    said:
      - fingerprint: "38777925e5b5"
        answer: "yes"
      - fingerprint: "445745bf4498"
        answer: "yes"
      - fingerprint: "82de4db9906d"
        answer: "yes"
      - fingerprint: "99248867e379"
        answer: "yes"
      - fingerprint: aa5e5455871e
        answer: "yes"
      - fingerprint: db6fe59e3321
        answer: "yes"
      - fingerprint: "52cfdb59ee10"
        answer: "yes"
      - fingerprint: "22f2f20fd474"
        answer: "yes"
  - packet: decoys
    language: en
    fingerprint: b85c6bb00484
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.30 pm
        reason: a guess; a middle time
      - fingerprint: "47a35f60173b"
        answer: Maud Ellery
        reason: a guess; cards 3, 11, 14 and 27 push the other three too openly
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: a guess; a top is easily mistaken under red observatory light
      - fingerprint: "35bacb5cdd38"
        answer: They took it for another box
        reason: an innocent mix-up suits such stories; card 24 shows a second box
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: pump house (card 24) and gate (card 14) look like decoys
      - fingerprint: "2ac91f4acf21"
        answer: The telescope truck
        reason: wheelbarrow (card 6) and trolley (card 24) look like decoys; the truck fits the setting
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: pond, rockery and playground (cards 6, 20, 30) look like decoys
      - fingerprint: b6d0dab28617
        answer: Between 1.30 and 3
        reason: a guess; moved again while the others slept
      - fingerprint: "094c9a81e41e"
        answer: Gil Tranter
        reason: Gil dusts it daily (card 1) and may have a secret; the others' motives look like decoys
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: the only motive not advertised by cards 3, 14 and 17
    numbers:
      1: c77dc2e77b8f
      3: b666ebdac670
      6: "32a24493c178"
      11: ef0aab648b64
      14: def2a569ef35
      17: "6e59ae4d39c3"
      20: "21a2f817d3d8"
      24: "197c85609369"
      27: f5da85c0f578
      30: b3f0aa0644a8
  - packet: solve
    language: en
    fingerprint: "4eeeef9d3526"
    said:
      - fingerprint: a0368e1125f7
        answer: At 10.55 pm
        reason: Pip saw the Moon and the space station together, which fits only 10.55; the door opened then, and Mrs Osei had left the office (2, 7, 16, 25).
      - fingerprint: "47a35f60173b"
        answer: Dev Kapoor
        reason: under the red porch lamp Dev's red and white stripes look plain and pale and his blue hat looks dark. Sasha's hat would look pale, Gil's top black, and Maud was in the dome (5, 7, 12, 25, 32).
      - fingerprint: f970bc447471
        answer: The person’s top
        reason: the top was striped, but red light hid the stripes (5, 12, 25, 32).
      - fingerprint: "35bacb5cdd38"
        answer: They thought it was their job
        reason: Dev was Saturday's tidier, and with the red lines invisible the note read "Please take the wooden case. Leave it just behind Saturn" (5, 9, 15, 19, 22).
      - fingerprint: "06f4d199886c"
        answer: By the bike shed
        reason: the case is a hexagon, and so is the dry patch at the bike shed, which is past Saturn (15, 18, 21, 26).
      - fingerprint: "2ac91f4acf21"
        answer: The handcart
        reason: three grooves mean three wheels, and only the handcart squeaks (4, 19, 29, 31).
      - fingerprint: f251e6b506f0
        answer: On the picnic lawn
        reason: the lawn has eight silver rocks where the map says seven, and one is magnetic and has wet paint (8, 13, 21).
      - fingerprint: b6d0dab28617
        answer: After 3 am
        reason: the case stood at the bike shed all through the rain, which ended at 3.15; the tracks and the squeak came after it (2, 4, 19, 26, 31).
      - fingerprint: "094c9a81e41e"
        answer: Maud Ellery
        reason: the round dot beside the footprints is Maud's walking stick, and as Saturday's warden she wrote the trick note (4, 9, 12, 15).
      - fingerprint: "556279051bb2"
        answer: Fear of being laughed at
        reason: her famous find is furnace waste, with bubble holes and no nickel, and the professor would have shown it up on Monday (10, 18, 23, 28). The fear is my inference, as no card says who bought the kit. Card 17 gives her another motive, but does not explain the hidden test.
    matter: [c77dc2e77b8f, fbce7baaface, "67413d0bc517", "2278ed46540a", a5ea13f1c39b, "76a5bdec3b8c", "2f34a531289d", "9586b169e898", "857f3e3d2f82", c888a1dbcb0b, c3bb0b6e0db0, "884adff16769", e861b1d98196, f2cae597c9d9, d695f0e190d8, "8dbf03c4d92e", dc5c2ddc908c, fca4b34e7fe7, "41107397bdd2", "491cae3b10ae", f718a1bf65cb, "488e748bc500", "25ef2ec032cb"]
    inconsistent:
      - 'Small, and no bar to solving: card 30 puts the playground "near the picnic lawn", while the words for card 21 say it lies "further off".'
    numbers:
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      15: c3bb0b6e0db0
      16: "884adff16769"
      17: "6e59ae4d39c3"
      18: e861b1d98196
      19: f2cae597c9d9
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      25: fca4b34e7fe7
      26: "41107397bdd2"
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: b3f0aa0644a8
      31: "488e748bc500"
      32: "25ef2ec032cb"
    reply: ee807e52f10e
handed_out:
  - packet: guess
    language: en
    code: "588232"
    fingerprint: dab4d362761d
    asked:
      - fingerprint: a0368e1125f7
        text: When did the case leave the observatory building?
        options:
          - At 9.20 pm
          - At 10.05 pm
          - At 10.30 pm
          - At 10.55 pm
        right: At 10.55 pm
      - fingerprint: "47a35f60173b"
        text: Who carried the case out?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Dev Kapoor
      - fingerprint: f970bc447471
        text: Pip saw the case go, but was wrong about one thing. Which?
        options:
          - The person’s top
          - The person’s hat
          - What was being carried
          - What was in the sky
        right: The person’s top
      - fingerprint: "35bacb5cdd38"
        text: Why did that person carry the case out?
        options:
          - They took it for another box
          - They were being paid
          - They thought it was their job
          - They wanted to foil a thief
        right: They thought it was their job
      - fingerprint: "06f4d199886c"
        text: Where was the case first put down outside?
        options:
          - By the bike shed
          - By the pump house
          - By the gate
          - By the bunkhouse
        right: By the bike shed
      - fingerprint: "2ac91f4acf21"
        text: What was wheeled through the grounds that night?
        options:
          - The wheelbarrow
          - The telescope truck
          - The tea trolley
          - The handcart
        right: The handcart
      - fingerprint: f251e6b506f0
        text: Where is the Star now?
        options:
          - On the picnic lawn
          - In the duck pond
          - In the rockery
          - In the playground
        right: On the picnic lawn
      - fingerprint: b6d0dab28617
        text: When did the Star reach its hiding place?
        options:
          - Before midnight
          - Between midnight and 1.30
          - Between 1.30 and 3
          - After 3 am
        right: After 3 am
      - fingerprint: "094c9a81e41e"
        text: Who hid the Star there?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Maud Ellery
      - fingerprint: "556279051bb2"
        text: What drove that person to hide the Star?
        options:
          - Need of money
          - Fear of being laughed at
          - A promise to a relative
          - Hope of saving the observatory
        right: Fear of being laughed at
    cards: {1: c77dc2e77b8f}
  - packet: solve
    language: en
    code: "634678"
    fingerprint: a048cc9d1f0a
    asked:
      - fingerprint: a0368e1125f7
        text: When did the case leave the observatory building?
        options:
          - At 9.20 pm
          - At 10.05 pm
          - At 10.30 pm
          - At 10.55 pm
        right: At 10.55 pm
      - fingerprint: "47a35f60173b"
        text: Who carried the case out?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Dev Kapoor
      - fingerprint: f970bc447471
        text: Pip saw the case go, but was wrong about one thing. Which?
        options:
          - The person’s top
          - The person’s hat
          - What was being carried
          - What was in the sky
        right: The person’s top
      - fingerprint: "35bacb5cdd38"
        text: Why did that person carry the case out?
        options:
          - They took it for another box
          - They were being paid
          - They thought it was their job
          - They wanted to foil a thief
        right: They thought it was their job
      - fingerprint: "06f4d199886c"
        text: Where was the case first put down outside?
        options:
          - By the bike shed
          - By the pump house
          - By the gate
          - By the bunkhouse
        right: By the bike shed
      - fingerprint: "2ac91f4acf21"
        text: What was wheeled through the grounds that night?
        options:
          - The wheelbarrow
          - The telescope truck
          - The tea trolley
          - The handcart
        right: The handcart
      - fingerprint: f251e6b506f0
        text: Where is the Star now?
        options:
          - On the picnic lawn
          - In the duck pond
          - In the rockery
          - In the playground
        right: On the picnic lawn
      - fingerprint: b6d0dab28617
        text: When did the Star reach its hiding place?
        options:
          - Before midnight
          - Between midnight and 1.30
          - Between 1.30 and 3
          - After 3 am
        right: After 3 am
      - fingerprint: "094c9a81e41e"
        text: Who hid the Star there?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Maud Ellery
      - fingerprint: "556279051bb2"
        text: What drove that person to hide the Star?
        options:
          - Need of money
          - Fear of being laughed at
          - A promise to a relative
          - Hope of saving the observatory
        right: Fear of being laughed at
    cards:
      1: c77dc2e77b8f
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      6: "32a24493c178"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      11: ef0aab648b64
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      14: def2a569ef35
      15: c3bb0b6e0db0
      16: "884adff16769"
      17: "6e59ae4d39c3"
      18: e861b1d98196
      19: f2cae597c9d9
      20: "21a2f817d3d8"
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      24: "197c85609369"
      25: fca4b34e7fe7
      26: "41107397bdd2"
      27: f5da85c0f578
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: b3f0aa0644a8
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: solve
    language: en
    code: "676016"
    fingerprint: "4eeeef9d3526"
    asked:
      - fingerprint: a0368e1125f7
        text: When did the case leave the observatory building?
        options:
          - At 9.20 pm
          - At 10.05 pm
          - At 10.30 pm
          - At 10.55 pm
        right: At 10.55 pm
      - fingerprint: "47a35f60173b"
        text: Who carried the case out?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Dev Kapoor
      - fingerprint: f970bc447471
        text: Pip saw the case go, but was wrong about one thing. Which?
        options:
          - The person’s top
          - The person’s hat
          - What was being carried
          - What was in the sky
        right: The person’s top
      - fingerprint: "35bacb5cdd38"
        text: Why did that person carry the case out?
        options:
          - They took it for another box
          - They were being paid
          - They thought it was their job
          - They wanted to foil a thief
        right: They thought it was their job
      - fingerprint: "06f4d199886c"
        text: Where was the case first put down outside?
        options:
          - By the bike shed
          - By the pump house
          - By the gate
          - By the bunkhouse
        right: By the bike shed
      - fingerprint: "2ac91f4acf21"
        text: What was wheeled through the grounds that night?
        options:
          - The wheelbarrow
          - The telescope truck
          - The tea trolley
          - The handcart
        right: The handcart
      - fingerprint: f251e6b506f0
        text: Where is the Star now?
        options:
          - On the picnic lawn
          - In the duck pond
          - In the rockery
          - In the playground
        right: On the picnic lawn
      - fingerprint: b6d0dab28617
        text: When did the Star reach its hiding place?
        options:
          - Before midnight
          - Between midnight and 1.30
          - Between 1.30 and 3
          - After 3 am
        right: After 3 am
      - fingerprint: "094c9a81e41e"
        text: Who hid the Star there?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Maud Ellery
      - fingerprint: "556279051bb2"
        text: What drove that person to hide the Star?
        options:
          - Need of money
          - Fear of being laughed at
          - A promise to a relative
          - Hope of saving the observatory
        right: Fear of being laughed at
    cards:
      1: c77dc2e77b8f
      2: fbce7baaface
      3: b666ebdac670
      4: "67413d0bc517"
      5: "2278ed46540a"
      6: "32a24493c178"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      11: ef0aab648b64
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      14: def2a569ef35
      15: c3bb0b6e0db0
      16: "884adff16769"
      17: "6e59ae4d39c3"
      18: e861b1d98196
      19: f2cae597c9d9
      20: "21a2f817d3d8"
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      24: "197c85609369"
      25: fca4b34e7fe7
      26: "41107397bdd2"
      27: f5da85c0f578
      28: "491cae3b10ae"
      29: f718a1bf65cb
      30: b3f0aa0644a8
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: steps
    language: en
    code: "506410"
    asked:
      - fingerprint: "38777925e5b5"
      - fingerprint: "445745bf4498"
      - fingerprint: "82de4db9906d"
      - fingerprint: "99248867e379"
      - fingerprint: aa5e5455871e
      - fingerprint: db6fe59e3321
      - fingerprint: "52cfdb59ee10"
      - fingerprint: "22f2f20fd474"
    cards:
      1: c77dc2e77b8f
      4: "67413d0bc517"
      8: "76a5bdec3b8c"
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      15: c3bb0b6e0db0
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      25: fca4b34e7fe7
  - packet: steps
    language: en
    code: "362034"
    asked:
      - fingerprint: "2ea757638d75"
      - fingerprint: "3383bd9e374a"
      - fingerprint: "38777925e5b5"
      - fingerprint: "445745bf4498"
      - fingerprint: "5f729f3f4df9"
      - fingerprint: "6d7826875e7b"
      - fingerprint: "82de4db9906d"
      - fingerprint: "89983fafdbf7"
      - fingerprint: bec5280b477b
      - fingerprint: fd9eaf441068
      - fingerprint: "99248867e379"
      - fingerprint: aa5e5455871e
      - fingerprint: db6fe59e3321
      - fingerprint: "52cfdb59ee10"
      - fingerprint: "98a4cfab4e1b"
      - fingerprint: "98a7b6fd6cd0"
      - fingerprint: b1b59405356e
      - fingerprint: "024a9d9cce93"
      - fingerprint: "174d5def6e94"
      - fingerprint: "1a686f57aacf"
      - fingerprint: "1ab036f0e84c"
      - fingerprint: "22f2f20fd474"
      - fingerprint: "362cdc6e7a93"
      - fingerprint: "430f12f4fa79"
      - fingerprint: "62ff72c6de68"
      - fingerprint: "691007508417"
      - fingerprint: "7e36e746b4b6"
      - fingerprint: "91a7a61f0378"
      - fingerprint: b75def9912be
      - fingerprint: c80678286209
      - fingerprint: c89dac6b1241
      - fingerprint: de5312a0f63c
      - fingerprint: e454dd416636
      - fingerprint: e92a9d8f437c
      - fingerprint: f889b3fb210a
      - fingerprint: fa73dded7c30
      - fingerprint: fe1142bf6aa0
      - fingerprint: fff6a64a6cf7
    cards:
      1: c77dc2e77b8f
      2: fbce7baaface
      4: "67413d0bc517"
      5: "2278ed46540a"
      7: a5ea13f1c39b
      8: "76a5bdec3b8c"
      9: "2f34a531289d"
      10: "9586b169e898"
      12: "857f3e3d2f82"
      13: c888a1dbcb0b
      15: c3bb0b6e0db0
      16: "884adff16769"
      18: e861b1d98196
      19: f2cae597c9d9
      21: d695f0e190d8
      22: "8dbf03c4d92e"
      23: dc5c2ddc908c
      25: fca4b34e7fe7
      26: "41107397bdd2"
      28: "491cae3b10ae"
      29: f718a1bf65cb
      31: "488e748bc500"
      32: "25ef2ec032cb"
  - packet: decoys
    language: en
    code: "351513"
    fingerprint: b85c6bb00484
    asked:
      - fingerprint: a0368e1125f7
        text: When did the case leave the observatory building?
        options:
          - At 9.20 pm
          - At 10.05 pm
          - At 10.30 pm
          - At 10.55 pm
        right: At 10.55 pm
      - fingerprint: "47a35f60173b"
        text: Who carried the case out?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Dev Kapoor
      - fingerprint: f970bc447471
        text: Pip saw the case go, but was wrong about one thing. Which?
        options:
          - The person’s top
          - The person’s hat
          - What was being carried
          - What was in the sky
        right: The person’s top
      - fingerprint: "35bacb5cdd38"
        text: Why did that person carry the case out?
        options:
          - They took it for another box
          - They were being paid
          - They thought it was their job
          - They wanted to foil a thief
        right: They thought it was their job
      - fingerprint: "06f4d199886c"
        text: Where was the case first put down outside?
        options:
          - By the bike shed
          - By the pump house
          - By the gate
          - By the bunkhouse
        right: By the bike shed
      - fingerprint: "2ac91f4acf21"
        text: What was wheeled through the grounds that night?
        options:
          - The wheelbarrow
          - The telescope truck
          - The tea trolley
          - The handcart
        right: The handcart
      - fingerprint: f251e6b506f0
        text: Where is the Star now?
        options:
          - On the picnic lawn
          - In the duck pond
          - In the rockery
          - In the playground
        right: On the picnic lawn
      - fingerprint: b6d0dab28617
        text: When did the Star reach its hiding place?
        options:
          - Before midnight
          - Between midnight and 1.30
          - Between 1.30 and 3
          - After 3 am
        right: After 3 am
      - fingerprint: "094c9a81e41e"
        text: Who hid the Star there?
        options:
          - Sasha Bloom
          - Maud Ellery
          - Dev Kapoor
          - Gil Tranter
        right: Maud Ellery
      - fingerprint: "556279051bb2"
        text: What drove that person to hide the Star?
        options:
          - Need of money
          - Fear of being laughed at
          - A promise to a relative
          - Hope of saving the observatory
        right: Fear of being laughed at
    cards:
      1: c77dc2e77b8f
      3: b666ebdac670
      6: "32a24493c178"
      11: ef0aab648b64
      14: def2a569ef35
      17: "6e59ae4d39c3"
      20: "21a2f817d3d8"
      24: "197c85609369"
      27: f5da85c0f578
      30: b3f0aa0644a8
