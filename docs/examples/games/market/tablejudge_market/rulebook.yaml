rules:
  - id: M-1
    text: >-
      Players take turns. First roll an eight-sided die. On 3 or more, take one of the goods that
      nobody holds, at random. Everyone sees it.
  - id: M-2
    text: >-
      Then sell up to 3 of your goods for their value, or pass. Under the house rule `double_rare`,
      rare goods pay double.
  - id: M-3
    text: The first player with {goal} coins wins.

refusals:
  - code: wrong_goods
    meaning: The player named too few or too many goods, or one that they do not hold.
