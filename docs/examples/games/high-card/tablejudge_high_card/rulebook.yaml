rules:
  - id: HC-1
    text: The deck has 24 cards, numbered from 1. Each player is dealt 5, which only they may see.
  - id: HC-2
    text: >-
      A twelve-sided die sets the prize. Then each player in turn bids one card of their hand,
      face up.
  - id: HC-3
    text: The highest bid wins the prize. All bids are spent, and the next prize is rolled.
  - id: HC-4
    text: When the hands are empty, the players with the most points win.

refusals:
  - code: not_in_hand
    meaning: The player does not hold that card.
