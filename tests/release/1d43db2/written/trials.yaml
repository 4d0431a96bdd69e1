# What blind readers made of this case. `sherlock-tools trial` writes this file, which spoils the case.
format: 1
readings:
  - packet: guess
    language: en
    fingerprint: "0bed3f3906d7"
    said:
      - fingerprint: e324f73694fb
        answer: Ida Marsh
      - fingerprint: e11f8f82d870
        answer: "?"
  - packet: solve
    language: en
    fingerprint: "086de1e5d274"
    said:
      - fingerprint: e324f73694fb
        answer: Ida Marsh
      - fingerprint: e11f8f82d870
        answer: On the ferry
    matter: ["0e7b5d72d83e", dcaf2fc4ee44, "50fba54b8108"]
  - packet: steps
    language: en
    said:
      - fingerprint: "7c7f7713ff91"
        answer: "no"
        reason: many people own gloves
      - fingerprint: "6a5f1cb92c17"
        answer: "yes"
      - fingerprint: b48a00f481df
        answer: "yes"
handed_out:
  - packet: guess
    language: en
    code: "302540"
    fingerprint: "0bed3f3906d7"
    asked:
      - fingerprint: e324f73694fb
        text: Who took it?
        options:
          - Ida Marsh
          - Owen Pike
        right: Ida Marsh
      - fingerprint: e11f8f82d870
        text: Where was Owen?
        options:
          - On the ferry
          - At home
        right: On the ferry
    cards: {1: f7d034a2cd36}
  - packet: decoys
    language: en
    code: "106723"
    fingerprint: "430bd76fbc96"
    asked:
      - fingerprint: e324f73694fb
        text: Who took it?
        options:
          - Ida Marsh
          - Owen Pike
        right: Ida Marsh
      - fingerprint: e11f8f82d870
        text: Where was Owen?
        options:
          - On the ferry
          - At home
        right: On the ferry
    cards:
      1: f7d034a2cd36
      3: "8bf66fb24484"
      5: "954a1510c2a8"
      7: fe39c90b95a3
      8: c73abe0536f5
  - packet: solve
    language: en
    code: "869873"
    fingerprint: "086de1e5d274"
    asked:
      - fingerprint: e324f73694fb
        text: Who took it?
        options:
          - Ida Marsh
          - Owen Pike
        right: Ida Marsh
      - fingerprint: e11f8f82d870
        text: Where was Owen?
        options:
          - On the ferry
          - At home
        right: On the ferry
    cards:
      1: f7d034a2cd36
      2: "0e7b5d72d83e"
      3: "8bf66fb24484"
      4: dcaf2fc4ee44
      5: "954a1510c2a8"
      6: "50fba54b8108"
      7: fe39c90b95a3
      8: c73abe0536f5
  - packet: steps
    language: en
    code: "747337"
    asked:
      - fingerprint: "7c7f7713ff91"
      - fingerprint: "6a5f1cb92c17"
      - fingerprint: b48a00f481df
    cards:
      1: f7d034a2cd36
      2: "0e7b5d72d83e"
      4: dcaf2fc4ee44
      6: "50fba54b8108"
