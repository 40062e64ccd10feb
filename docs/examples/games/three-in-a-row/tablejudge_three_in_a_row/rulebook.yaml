rules:
  - id: T-1
    text: Two players take turns. On your turn, mark a free square of a board of 3 by 3.
  - id: T-2
    text: Three of your marks in a row, a column or a diagonal win. A full board is a draw.

refusals:
  - code: not_free
    meaning: The square is marked already, or is not on the board.
