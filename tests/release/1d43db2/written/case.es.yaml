# Write each "translation" in quotes, or under a | like its "source". Leave "source" as it is.
# Keep the **starred words** starred, and copy what stands in [[double brackets]].
# A picture needs a translation (the path of another picture) only if it holds words.
# When an original changes, its entry gains a "was". Revise the translation, and then delete the "was".
format: 1
language: es
words:
  title:
    source: "The Dry Umbrella"
    translation: "El paraguas seco"
  intro:
    source: |
      The prize umbrella has gone from the porch.

      Who took it?
    translation: ""
  cast.ida.name:
    source: "Ida Marsh"
    translation: ""
  cast.owen.name:
    source: "Owen Pike"
    translation: ""
  places.porch.name:
    source: "the porch"
    translation: ""
  places.ferry.name:
    source: "the ferry"
    translation: ""
  cards.card-a.text:
    source: "The umbrella hung in the porch at noon."
    translation: ""
  cards.card-b.text:
    source: "A **green glove** lies under the hook."
    translation: "Bajo el gancho hay un **guante verde**."
  cards.card-b.alt:
    source: "Something green."
    translation: ""
  cards.card-b.image:
    source: "pictures/glove.png"
    translation: ""
  cards.card-c.text:
    source: |
      The **gulls** were loud: "All day," says the cook.
    translation: ""
  cards.card-d.text:
    source: "[[@ida]] has lost a **glove**."
    translation: ""
  cards.card-e.text:
    source: "The **post** came late, to room #4."
    translation: ""
  cards.card-f.text:
    source: "[[@owen]] was on the **ferry** from 11:30 until 13:00."
    translation: ""
  cards.card-g.text:
    source: |
      A **kettle** is missing too.
      So is its lid.
    translation: ""
  cards.card-h.text:
    source: "It has not **rained** for a week."
    translation: ""
  deductions.step-a.text:
    source: "The glove is Ida's."
    translation: ""
  questions.question-a.text:
    source: "Who took it?"
    translation: ""
  questions.question-a.options.a:
    source: "Ida Marsh"
    translation: ""
  questions.question-a.options.b:
    source: "Owen Pike"
    translation: ""
  questions.question-b.text:
    source: "Where was Owen?"
    translation: ""
  questions.question-b.options.a:
    source: "On the ferry"
    translation: ""
  questions.question-b.options.b:
    source: "At home"
    translation: ""
  solution.story:
    source: "Ida took it, to keep off the sun."
    translation: ""
  ranks.1.title:
    source: "Constable"
    translation: ""
