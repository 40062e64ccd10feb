"""The figures that the rulebook fixes, and the limits of packs and states."""

FEWEST_PLAYERS = 2  # MK-1.3
COLOURS = 4  # MK-1.3: one for each seat
STARTING_GOLD = 1  # MK-1.1

LARGEST_DECK = 60  # MK-1.5
LONGEST_SIDE = 4  # of a card, in sections
MOST_MOLES = 4  # in a section
MOST_GOLD = 99
MOST_SILVER = 999  # more than the largest deck of the largest cards can earn
