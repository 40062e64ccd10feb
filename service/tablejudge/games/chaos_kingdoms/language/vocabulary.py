"""The words that abilities are written in, each with how it reads on a card."""

from collections.abc import Callable

from tablejudge.engine.messages import Message

USES = {
    "before_roll": Message("before rolling"),
    "as_move": Message("instead of rolling"),
    "after_roll": Message("after rolling"),
    "after_move": Message("after moving"),
    "any_time": Message("at any time on your turn"),
    "as_action": Message("as an action"),
    "as_visit": Message("as a visit to a city"),
    "in_battle": Message("for one battle"),
}

# These come before the thing happens, so an ability can cancel or change it.
INTERRUPTS = {
    "encounter": Message("on drawing an encounter"),
    "drawn": Message("when this is drawn"),
    "casting": Message("on casting a spell"),
    "rolled": Message("on rolling a die"),
    "battle": Message("as a battle begins"),
    "losing_life": Message("before losing a life"),
    "dying": Message("before dying"),
    "losing_card": Message("before a card is taken away"),
}
AFTERWARDS = {
    "game_start": Message("at the start of the game"),
    "round_start": Message("at the start of a round"),
    "turn_start": Message("at the start of the turn"),
    "turn_end": Message("at the end of the turn"),
    "moved": Message("after a move"),
    "searched": Message("after a search"),
    "passed": Message("after taking no action"),
    "gained": Message("on gaining this card"),
    "leaves": Message("on losing this card"),
    "card_gained": Message("on gaining a card"),
    "card_lost": Message("on losing a card"),
    "used": Message("after using a power or a spell"),
    "won": Message("on winning a battle"),
    "lost": Message("on losing a battle"),
    "tied": Message("after a tie in a battle"),
    "life_lost": Message("after losing a life"),
    "healed": Message("after regaining a life"),
    "xp_gained": Message("after gaining XP"),
    "xp_lost": Message("after losing or spending XP"),
    "killed": Message("after killing a player"),
    "visit": Message("after visiting a city"),
    "captured": Message("after capturing a city"),
    "traded": Message("after a trade"),
}
MOMENTS = INTERRUPTS | AFTERWARDS
ABOUT_THIS_CARD = frozenset({"drawn", "gained", "leaves"})

ONCE = {
    "battle": Message("once a battle"),
    "turn": Message("once a turn"),
    "round": Message("once a round"),
    "game": Message("once a game"),
}

SPANS = {
    "battle_end": Message("until the end of the battle"),
    "turn_end": Message("until the end of the turn"),
    "this_turn_end": Message("until the end of the current turn"),
    "next_turn_end": Message("until the end of the next turn"),
    "your_next_turn": Message("until your next turn"),
    "round_end": Message("until the end of the round"),
    "fired": Message("until it has acted"),
    "game_end": Message("for the rest of the game"),
}
UNTIL = SPANS | {
    moment: Message("until this: {moment}", moment=phrase)
    for moment, phrase in AFTERWARDS.items()
    if moment not in SPANS and moment not in ABOUT_THIS_CARD
}

PLAYERS = {
    "you": Message("you"),
    "they": Message("the same player"),
    "others": Message("the other players"),
    "everyone": Message("all players"),
    "chosen": Message("the chosen player"),
    "written": Message("the player in the note"),
    "that_player": Message("that player"),
    "opponent": Message("the opponent"),
    "owner": Message("whoever played this card"),
    "active": Message("the player whose turn it is"),
    "left": Message("the next player"),
    "right": Message("the previous player"),
}

# Besides these, a kind is the id or a tag of any hero, faction or card.
KINDS = {
    "this": Message("this card"),
    "that": Message("that card"),
    "chosen": Message("the chosen card"),
    "written": Message("the cards in the note"),
    "those": Message("the same cards"),
    "item": Message("item"),
    "spell": Message("spell"),
    "loot": Message("loot card"),
    "follower": Message("follower"),
    "piece": Message("tesseract piece"),
    "enemy": Message("enemy"),
    "event": Message("event"),
    "encounter": Message("encounter card"),
    "charged": Message("item with charges"),
    "spare": Message("spare item"),
    "hero": Message("hero"),
    "faction": Message("faction"),
    "player": Message("player"),
    "city": Message("city"),
    "jabberwocky": Message("Jabberwocky"),
}
REFERENCES = frozenset({"this", "that", "chosen", "written", "those"})

ZONES = {
    "hand": Message("held"),
    "discards": Message("from the discards"),
    "deck": Message("from the deck"),
    "board": Message("from the board"),
    "aside": Message("set aside for this card"),
}
CARD_PICKS = {
    "choose": Message("by choice"),
    "all": Message("all"),
    "newest": Message("the newest"),
    "oldest": Message("the oldest"),
    "random": Message("at random"),
    "dearest": Message("worth most XP"),
    "cheapest": Message("worth least XP"),
    "strongest": Message("the strongest"),
    "weakest": Message("the weakest"),
}

# Besides these, a place is the id of a city.
PLACES = {
    "here": Message("this hex"),
    "chosen": Message("the chosen hex"),
    "written": Message("the hex in the note"),
    "that": Message("that hex"),
    "this": Message("the hex of this card"),
    "path": Message("a hex of that move"),
    "marked": Message("a hex with a token of this card"),
    "plain": Message("a plain hex"),
    "water": Message("water"),
    "adventure": Message("an adventure hex"),
    "edge": Message("the edge of the board"),
    "city": Message("a city"),
    "own_city": Message("a city of one's own"),
    "rival_city": Message("an opponent's city"),
    "neutral_city": Message("a neutral city"),
    "shrine": Message("a shrine"),
    "jabberwocky": Message("a Jabberwocky's hex"),
    "opponent": Message("an opponent's hex"),
    "pile": Message("a hex with a pile"),
    "card": Message("a hex with a card"),
}
PLACE_PICKS = {
    "choose": Message("by choice"),
    "all": Message("all"),
    "nearest": Message("the nearest"),
    "farthest": Message("the farthest"),
    "random": Message("at random"),
    "nearest_by_id": Message("the nearest, then the first by id"),
}

FACTS = {
    "lives": Message("lives"),
    "lives_lost": Message("lives missing"),
    "xp": Message("XP"),
    "gold": Message("gold attack"),
    "attack": Message("attack"),
    "range": Message("range"),
    "items": Message("items"),
    "spells": Message("spells"),
    "loot": Message("loot cards"),
    "followers": Message("followers"),
    "pieces": Message("tesseract pieces"),
    "cities": Message("cities"),
    "shrines": Message("shrines"),
    "distance": Message("distance"),
    "steps": Message("hexes moved this turn"),
    "roll": Message("this turn's movement roll"),
    "round": Message("the round"),
    "jabberwockies": Message("Jabberwockies on the board"),
    "counters": Message("counters"),
    "charges": Message("charges"),
    "strength": Message("strength"),
    "foe_attack": Message("the foe's attack"),
    "die": Message("the roll"),
    "amount": Message("that amount"),
    "chosen": Message("the chosen number"),
    "written": Message("the number in the note"),
    "votes": Message("votes received"),
    "agreeing": Message("notes that say the same"),
    "all": Message("all"),
}

CAUSES = {
    "battle": Message("a battle"),
    "foe": Message("the foe's die"),
    "effect": Message("a card's effect"),
    "cost": Message("a cost"),
    "move": Message("a move"),
    "jump": Message("a jump"),
    "search": Message("a search"),
    "charges": Message("rolling for charges"),
    "taken": Message("taking an encounter"),
    "loot": Message("drawing loot"),
    "trade": Message("a trade"),
    "stolen": Message("theft"),
    "inherited": Message("a kill"),
    "pile": Message("a pile"),
    "sold": Message("a sale"),
    "over_limit": Message("the item limit"),
    "destroyed": Message("destruction"),
    "beaten": Message("a follower's defeat"),
    "cast": Message("casting"),
    "heal": Message("healing in a city"),
    "sell": Message("selling in a city"),
    "cash_in": Message("cashing in"),
    "build_shrine": Message("building a shrine"),
}

AMOUNTS = ("lives", "xp", "gold", "loot", "items", "spells", "followers", "counters", "charges")
KIND_OF_AMOUNT = {"loot": "loot", "items": "item", "spells": "spell", "followers": "follower"}
SWAPPED = {
    "places": Message("places"),
    "heroes": Message("heroes"),
    "factions": Message("factions"),
    **{word: FACTS[word] for word in ("lives", "xp", "gold", *KIND_OF_AMOUNT)},
}

# These are added to a number of the rules.
ADDED: dict[str, Callable[[object], Message]] = {
    "attack": lambda n: Message("{n} attack", n=n),
    "foe_attack": lambda n: Message("{n} to the foe's attack", n=n),
    "battle_dice": lambda n: Message(
        "{n} battle dice, keeping the best (if minus, the worst)", n=n
    ),
    "damage": lambda n: Message("{n} to the lives that a beaten player loses", n=n),
    "wounds": lambda n: Message("{n} to the lives that a lost battle costs", n=n),
    "win_xp": lambda n: Message("{n} XP for a battle won", n=n),
    "loot": lambda n: Message("{n} to the loot cards for a battle won", n=n),
    "strength": lambda n: Message("{n} to a follower's own attack value", n=n),
    "city_defence": lambda n: Message("{n} to the attack of own cities", n=n),
    "city_bonus": lambda n: Message("{n} to the bonus for standing in a city", n=n),
    "boost": lambda n: Message("{n} to each boost", n=n),
    "extra_range": lambda n: Message("{n} range", n=n),
    "power_range": lambda n: Message("{n} to the reach of spells and powers", n=n),
    "trade_range": lambda n: Message("{n} to the reach of a trade", n=n),
    "move": lambda n: Message("{n} movement", n=n),
    "search": lambda n: Message("{n} to search rolls", n=n),
    "actions": lambda n: Message("{n} to the actions of a turn", n=n),
    "carry": lambda n: Message("{n} to the items that can be carried", n=n),
    "items_in_use": lambda n: Message("{n} to the items in use", n=n),
    "max_lives": lambda n: Message("{n} to the most lives", n=n),
    "healing": lambda n: Message("{n} to the lives regained in a city", n=n),
    "sale_xp": lambda n: Message("{n} XP for each card sold", n=n),
    "gold_price": lambda n: Message("{n} to the XP that 1 gold attack costs", n=n),
    "shrine_xp": lambda n: Message("{n} to the XP that a shrine costs", n=n),
    "shrine_attack": lambda n: Message("{n} to the attack that a shrine needs", n=n),
}
# Of these, the one that goes furthest counts.
BOUNDS: dict[str, Callable[[object], Message]] = {
    "range": lambda n: Message("attack at range {n}", n=n),
    "max_range": lambda n: Message("a range of at most {n}", n=n),
    "max_power_range": lambda n: Message("spells and powers reach at most {n}", n=n),
    "min_move": lambda n: Message("a move of up to {n}, however low the roll", n=n),
    "max_move": lambda n: Message("a move of at most {n}", n=n),
}
MODIFIERS = ADDED | BOUNDS

FORBIDDEN = {
    "move": Message("move"),
    "jump": Message("jump"),
    "enter": Message("end a move on a hex"),
    "fly": Message("fly"),
    "act": Message("take an action"),
    "encounter": Message("draw an encounter"),
    "search": Message("make a search"),
    "take": Message("take a card that was met"),
    "decline": Message("leave a card that was met"),
    "attack": Message("make an attack"),
    "be_attacked": Message("be attacked"),
    "have_follower_attacked": Message("have a follower attacked"),
    "have_city_attacked": Message("have a city attacked"),
    "retaliate": Message("retaliate"),
    "be_retaliated": Message("be retaliated against"),
    "cast": Message("cast spells"),
    "use": Message("use powers"),
    "visit": Message("visit a city"),
    "heal": Message("regain lives"),
    "lose_life": Message("lose lives"),
    "gain_xp": Message("gain XP"),
    "cash_in": Message("cash in XP"),
    "build_shrine": Message("build a shrine"),
    "sell": Message("sell a card"),
    "trade": Message("trade a card"),
    "discard": Message("discard a card by choice"),
    "be_stolen": Message("have a card stolen"),
    "be_destroyed": Message("have a card destroyed"),
    "win": Message("win by the tesseract or by shrines"),
}
ALLOWED = {
    "stay": Message("stay in place of moving"),
    "win_ties": Message("win tied battles"),
    "revisit": Message("visit the same city turn after turn"),
    "trespass": Message("visit without permission"),
    "sell_followers": Message("sell followers"),
}
