"""The figures that the rulebook fixes."""

FEWEST_PLAYERS = 2  # MK-1.3
COLOURS = 4  # MK-1.3: one for each seat
CARDS_EACH = 15  # MK-1.1
HAND = 4  # MK-1.1, MK-2.10
STARTING_GOLD = 1  # MK-1.1
SILVER_TO_GOLD = 4  # MK-2.6, MK-3.5

LONGEST_SIDE = 4  # of a card, in sections
MOST_MOLES = 4  # in a section
MOST_SILVER = 999
# No chain of cards gets further than this from the starting card.
FURTHEST = COLOURS * CARDS_EACH * LONGEST_SIDE
