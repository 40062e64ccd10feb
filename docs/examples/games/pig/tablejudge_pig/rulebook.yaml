rules:
  - id: PIG-1
    text: >-
      Players take turns. On your turn, roll the die as often as you like. Each roll is added to
      your pot, but a 1 empties the pot and ends your turn.
  - id: PIG-2
    text: When your pot is not empty, you may hold. It is added to your score, and your turn ends.
  - id: PIG-3
    text: You win as soon as your score and your pot together reach 100.

refusals:
  - code: empty_pot
    meaning: There is nothing to hold.
