# yaml-language-server: $schema=case.schema.json
format: 1
title: "The Dry Umbrella"
draft: false
version: "2"
intro: |-
  The prize umbrella has gone from the porch.

  Who took it?
rules: {min_discards: 2}
cast:
  ida: Ida Marsh
  owen: Owen Pike
places:
  porch: the porch
  ferry: the ferry
crimes:
  theft:
    at: porch
    from: "12:00"
    to: "12:30"
    minutes: 5
    by: ida
cards:
  - id: card-a
    text: The umbrella hung in the porch at noon.
  - id: card-h
    text: It has not **rained** for a week.
    relevant: false
  - id: card-b
    text: A **green glove** lies under the hook.
    image: pictures/glove.png
    alt: Something green.
    relevant: true
  - id: card-c
    text: 'The **gulls** were loud: "All day," says the cook.'
    relevant: false
  - id: card-d
    text: "[[@ida]] has lost a **glove**."
    relevant: true
  - id: card-e
    text: "The **post** came late, to room #4."
    relevant: false
  - id: card-f
    text: "[[@owen]] was on the **ferry** from 11:30 until 13:00."
    relevant: true
    claims:
      - who: owen
        at: ferry
        from: "11:30"
        to: "13:00"
  - id: card-g
    text: |-
      A **kettle** is missing too.
      So is its lid.
    relevant: false
deductions:
  - id: step-a
    text: "The glove is Ida's."
    needs: card-b and card-d
questions:
  - id: question-a
    text: "Who took it?"
    options:
      - "Ida Marsh"
      - "Owen Pike"
  - id: question-b
    text: "Where was Owen?"
    options:
      - "On the ferry"
      - "At home"
solution:
  story: Ida took it, to keep off the sun.
  answers:
    question-a: {answer: a, needs: step-a}
    question-b: {answer: a, needs: card-f}
ranks:
  - title: "Constable"
