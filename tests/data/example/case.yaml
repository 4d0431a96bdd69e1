# The small sound case that the examples of the lint rules alter.
format: 1
title: The Last Biscuit
intro: The tin is empty. Who ate the last biscuit?
rules: {min_discards: 0}
cards:
  - {text: The tin was full at noon.}
  - {id: crumbs, text: "**Crumbs** lead to the basket.", relevant: true}
  - {id: basket, text: "The **basket** belongs to Rex.", relevant: true}
  - {id: rain, text: "It **rained** all day.", relevant: false}
questions:
  - {id: who, text: "Who ate it?", options: {dog: The dog, cat: The cat}}
solution:
  story: Rex ate it.
  answers:
    who: {answer: dog, needs: crumbs and basket}
ignore: [hangs-on-one-card]
