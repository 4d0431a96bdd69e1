# What blind readers made of this case. `sherlock-tools trial` writes this file, which spoils the case.
format: 1
readings:
  - packet: guess
    language: en
    fingerprint: "1ada4482a76b"
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 9 and 10
        reason: a middle hour seems likeliest
      - fingerprint: fdd48f359799
        answer: The Elm Room
        reason: a guess
      - fingerprint: c9b7400ec02e
        answer: To keep him quiet
        reason: he copies what he hears often, so probably picked up someone's secret
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: the Colonel has no obvious motive and may have rehearsed something private over draughts
  - packet: solve
    language: en
    fingerprint: c9a6f17d5218
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 7 and 8
        reason: candle wax in the cage of an electrically lit lounge means he was taken during the power cut, 7.20-7.50 (cards 12, 3).
      - fingerprint: fdd48f359799
        answer: The Yew Room
        reason: he copies noises he hears often and now does the lift and a bath; only Yew is next to both (cards 1, 4, 8).
      - fingerprint: c9b7400ec02e
        answer: To win a prize
        reason: his red tail was inked blue, and a blue-tailed parrot won the £10 talking prize with his word "haddock"; the letter writer has £10 and has used up his blue ink (cards 1, 4, 6, 7, 12).
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: the thief says "my little dumpling", as does the "Uncle" with the £10 and the blue ink, so is a man; Zambini (with Mrs Dabb) was stuck in the lift throughout the power cut, which leaves the Colonel (cards 4, 7, 10, 3, 12).
    matter: [e70b3e0195cf, "137efd5ff6b2", ea661eac500c, f36f512dc7ec, "493b95ccbb2b", "02d4afbbfde8", "96fadb1d768e", "2f15596e2f8c"]
    numbers:
      1: e70b3e0195cf
      3: "137efd5ff6b2"
      4: ea661eac500c
      6: f36f512dc7ec
      7: "493b95ccbb2b"
      8: "02d4afbbfde8"
      10: "96fadb1d768e"
      12: "2f15596e2f8c"
  - packet: steps
    language: en
    said:
      - fingerprint: "174cc9b143cb"
        answer: "yes"
      - fingerprint: c40cb8d692e5
        answer: "yes"
      - fingerprint: c84da10a5804
        answer: "yes"
      - fingerprint: cbc8c4f3ab75
        answer: "yes"
      - fingerprint: f56fb913302f
        answer: "yes"
      - fingerprint: "0a1b7bdf1ca5"
        answer: "yes"
      - fingerprint: "1a1bf15f8f54"
        answer: "yes"
      - fingerprint: "53adbb818034"
        answer: "yes"
      - fingerprint: e3016e179171
        answer: "yes"
      - fingerprint: "25d5afdcd659"
        answer: "yes"
      - fingerprint: "5ec44f7b60b7"
        answer: "yes"
      - fingerprint: "888049a0967d"
        answer: "yes"
      - fingerprint: ca520138a0ac
        answer: "yes"
  - packet: guess
    language: en
    fingerprint: "1ada4482a76b"
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 9 and 10
        reason: a guess; a middle hour is likeliest once alibis trim the ends
      - fingerprint: fdd48f359799
        answer: The Elm Room
        reason: a pure guess
      - fingerprint: c9b7400ec02e
        answer: To teach him a love poem
        reason: he copies repeated sounds, was kept for days and was returned with much to say
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: a shy colonel suits a love poem, and the magician is too obvious
  - packet: guess
    language: en
    fingerprint: "1ada4482a76b"
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 9 and 10
        reason: a guess; alibis usually leave a middle hour
      - fingerprint: fdd48f359799
        answer: The Elm Room
        reason: a guess; nothing here separates the rooms
      - fingerprint: c9b7400ec02e
        answer: To teach him a love poem
        reason: he copies what is repeated and came back fat from rewards and talkative
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: a blustering colonel who is secretly shy in love suits such a story
  - packet: decoys
    language: en
    fingerprint: cd91ef7bd14f
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 8 and 9
        reason: a guess; the Colonel's 9:30 screech (card 11) looks like misdirection, and a middle slot seems likelier.
      - fingerprint: fdd48f359799
        answer: The Elm Room
        reason: Ash and Oak (cards 2, 5) look like decoys; a guess between Elm and Yew.
      - fingerprint: c9b7400ec02e
        answer: To teach him a love poem
        reason: cards 2, 5 and 9 offer too-obvious motives; the love poem is oddly specific and fits card 1 and "a great deal to say".
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: the other three have decoy motives; the gruff Colonel (card 11) protests too much and suits a secret romance.
    numbers:
      1: e70b3e0195cf
      2: "41af73bc2f4e"
      5: "52665237cfa1"
      9: f3e209a8d4f2
      11: "5ca6ed34ff7e"
  - packet: solve
    language: en
    fingerprint: "86b20a947dca"
    said:
      - fingerprint: c2bed7da17a2
        answer: Between 7 and 8
        reason: candle wax in the cage means the electric lamps were out, and the power was off from 7.20 to 7.50 (3, 12).
      - fingerprint: fdd48f359799
        answer: The Yew Room
        reason: he copies the lift and the bath, and only the Yew Room is next door to both (1, 4, 8).
      - fingerprint: c9b7400ec02e
        answer: To win a prize
        reason: his tail was inked blue, and a blue-tailed parrot won the £10 talking prize by saying "haddock", as he does; the uncle has £10 and almost no blue ink (1, 4, 6, 7, 12).
      - fingerprint: f901edfef589
        answer: Colonel Bluster
        reason: Mrs Dabb and Zambini were stuck in the lift during the power cut, and the thief who says "my little dumpling" is an uncle, so not Madame Trill (3, 4, 7, 10).
    matter: [e70b3e0195cf, "137efd5ff6b2", ea661eac500c, f36f512dc7ec, "493b95ccbb2b", "02d4afbbfde8", "96fadb1d768e", "2f15596e2f8c"]
    numbers:
      1: e70b3e0195cf
      3: "137efd5ff6b2"
      4: ea661eac500c
      6: f36f512dc7ec
      7: "493b95ccbb2b"
      8: "02d4afbbfde8"
      10: "96fadb1d768e"
      12: "2f15596e2f8c"
    reply: "3ea531b30846"
handed_out:
  - packet: guess
    language: en
    code: "271009"
    fingerprint: "1ada4482a76b"
    asked:
      - fingerprint: c2bed7da17a2
        text: When was the Admiral taken from his cage?
        options:
          - Between 7 and 8
          - Between 8 and 9
          - Between 9 and 10
          - Between 10 and 11
        right: Between 7 and 8
      - fingerprint: fdd48f359799
        text: In which room was the Admiral hidden?
        options:
          - The Ash Room
          - The Elm Room
          - The Oak Room
          - The Yew Room
        right: The Yew Room
      - fingerprint: c9b7400ec02e
        text: Why was the Admiral taken?
        options:
          - To sell him
          - To keep him quiet
          - To win a prize
          - To put him in a magic act
          - To teach him a love poem
        right: To win a prize
      - fingerprint: f901edfef589
        text: Who took the Admiral?
        options:
          - Mrs Dabb
          - Colonel Bluster
          - Madame Trill
          - The Great Zambini
        right: Colonel Bluster
    cards: {1: e70b3e0195cf}
  - packet: solve
    language: en
    code: "270346"
    fingerprint: c9a6f17d5218
    asked:
      - fingerprint: c2bed7da17a2
        text: When was the Admiral taken from his cage?
        options:
          - Between 7 and 8
          - Between 8 and 9
          - Between 9 and 10
          - Between 10 and 11
        right: Between 7 and 8
      - fingerprint: fdd48f359799
        text: In which room was the Admiral hidden?
        options:
          - The Ash Room
          - The Elm Room
          - The Oak Room
          - The Yew Room
        right: The Yew Room
      - fingerprint: c9b7400ec02e
        text: Why was the Admiral taken?
        options:
          - To sell him
          - To keep him quiet
          - To win a prize
          - To put him in a magic act
          - To teach him a love poem
        right: To win a prize
      - fingerprint: f901edfef589
        text: Who took the Admiral?
        options:
          - Mrs Dabb
          - Colonel Bluster
          - Madame Trill
          - The Great Zambini
        right: Colonel Bluster
    cards:
      1: e70b3e0195cf
      2: "41af73bc2f4e"
      3: "137efd5ff6b2"
      4: ea661eac500c
      5: "52665237cfa1"
      6: f36f512dc7ec
      7: "493b95ccbb2b"
      8: "02d4afbbfde8"
      9: f3e209a8d4f2
      10: "96fadb1d768e"
      11: "5ca6ed34ff7e"
      12: "2f15596e2f8c"
  - packet: solve
    language: en
    code: "352223"
    fingerprint: "86b20a947dca"
    asked:
      - fingerprint: c2bed7da17a2
        text: When was the Admiral taken from his cage?
        options:
          - Between 7 and 8
          - Between 8 and 9
          - Between 9 and 10
          - Between 10 and 11
        right: Between 7 and 8
      - fingerprint: fdd48f359799
        text: In which room was the Admiral hidden?
        options:
          - The Ash Room
          - The Elm Room
          - The Oak Room
          - The Yew Room
        right: The Yew Room
      - fingerprint: c9b7400ec02e
        text: Why was the Admiral taken?
        options:
          - To sell him
          - To keep him quiet
          - To win a prize
          - To put him in a magic act
          - To teach him a love poem
        right: To win a prize
      - fingerprint: f901edfef589
        text: Who took the Admiral?
        options:
          - Mrs Dabb
          - Colonel Bluster
          - Madame Trill
          - The Great Zambini
        right: Colonel Bluster
    cards:
      1: e70b3e0195cf
      2: "41af73bc2f4e"
      3: "137efd5ff6b2"
      4: ea661eac500c
      5: "52665237cfa1"
      6: f36f512dc7ec
      7: "493b95ccbb2b"
      8: "02d4afbbfde8"
      9: f3e209a8d4f2
      10: "96fadb1d768e"
      11: "5ca6ed34ff7e"
      12: "2f15596e2f8c"
  - packet: steps
    language: en
    code: "120512"
    asked:
      - fingerprint: "174cc9b143cb"
      - fingerprint: c40cb8d692e5
      - fingerprint: c84da10a5804
      - fingerprint: cbc8c4f3ab75
      - fingerprint: f56fb913302f
      - fingerprint: "0a1b7bdf1ca5"
      - fingerprint: "1a1bf15f8f54"
      - fingerprint: "53adbb818034"
      - fingerprint: e3016e179171
      - fingerprint: "25d5afdcd659"
      - fingerprint: "5ec44f7b60b7"
      - fingerprint: "888049a0967d"
      - fingerprint: ca520138a0ac
    cards:
      1: e70b3e0195cf
      3: "137efd5ff6b2"
      4: ea661eac500c
      6: f36f512dc7ec
      7: "493b95ccbb2b"
      8: "02d4afbbfde8"
      10: "96fadb1d768e"
      12: "2f15596e2f8c"
  - packet: decoys
    language: en
    code: "173529"
    fingerprint: cd91ef7bd14f
    asked:
      - fingerprint: c2bed7da17a2
        text: When was the Admiral taken from his cage?
        options:
          - Between 7 and 8
          - Between 8 and 9
          - Between 9 and 10
          - Between 10 and 11
        right: Between 7 and 8
      - fingerprint: fdd48f359799
        text: In which room was the Admiral hidden?
        options:
          - The Ash Room
          - The Elm Room
          - The Oak Room
          - The Yew Room
        right: The Yew Room
      - fingerprint: c9b7400ec02e
        text: Why was the Admiral taken?
        options:
          - To sell him
          - To keep him quiet
          - To win a prize
          - To put him in a magic act
          - To teach him a love poem
        right: To win a prize
      - fingerprint: f901edfef589
        text: Who took the Admiral?
        options:
          - Mrs Dabb
          - Colonel Bluster
          - Madame Trill
          - The Great Zambini
        right: Colonel Bluster
    cards:
      1: e70b3e0195cf
      2: "41af73bc2f4e"
      5: "52665237cfa1"
      9: f3e209a8d4f2
      11: "5ca6ed34ff7e"
