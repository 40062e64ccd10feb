"""The figures of the rulebook. Where a house rule can change one, it is the default."""

LIVES = 5  # CK-1.2, CK-8.2
SPACING = 5  # CK-1.3, CK-1.4
SHRINES_TO_WIN = 5  # CK-1.7
SEARCH_FINDS = 6  # CK-3.2
ITEM_SLOTS = 3  # CK-4.1
ADJACENT = 1  # CK-5.4, CK-6.2, CK-6.8
CITY_BONUS = 5  # CK-5.6
OWN_CITY_BONUS = 10  # CK-5.6
KILL_XP = 20  # CK-6.1
JABBERWOCKY_ATTACK = {"final": (4, 6, 8, 10), "prototype": (10, 15, 20, 25)}  # CK-7.2
JABBERWOCKIES = (1, 2, 3, 4)
PIECES = tuple(f"tesseract-{number}" for number in JABBERWOCKIES)  # CK-7.1
XP_FOR_GOLD = 10  # CK-8.4
NEUTRAL_CITY_ATTACK = 5  # CK-8.6
HELD_CITY_ATTACK = 10  # CK-8.6
MOST_CITIES = 5  # CK-8.7
SHRINE_ATTACK = 10  # CK-8.9
SHRINE_XP = 10  # CK-8.9
MOST_XP = MOST_GOLD = 9_999  # CK-8.11
MOST_LIVES = MOST_CHARGES = HIGHEST_DIE = 99  # CK-9.7
MOST_MISSED_TURNS = MOST_EXTRA_TURNS = MOST_ACTIONS = 9  # CK-9.7
MOST_DRAWN = MOST_REPEATS = 10  # CK-9.7
MOST_EXTRA_DICE = 3  # CK-9.7
MOST_OF_A_KIND = 30  # CK-4.10
LONGEST_WORD = 80  # that a card offers as a choice
LONGEST_CHAIN = 500  # CK-9.7
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6  # CK-1.1
