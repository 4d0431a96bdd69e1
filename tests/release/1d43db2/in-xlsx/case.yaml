# yaml-language-server: $schema=case.schema.json
format: 1
title: "The Dry Umbrella"
draft: false
version: "1"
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
cards: cards.xlsx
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
