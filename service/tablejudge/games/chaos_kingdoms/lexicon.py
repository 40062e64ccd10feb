"""What people may type for a type of action and for a field, besides its own name."""

from tablejudge.engine.messages import Message

ATTACK = Message("attack")
VERBS = {
    "choose_character": Message("choose, pick, play"),
    "place_hero": Message("place, start"),
    "place_jabberwocky": Message("place, put"),
    "roll": Message("roll, roll the die, r"),
    "move": Message("move, go, walk, m"),
    "equip": Message("equip"),
    "activate": Message("use, cast, jump"),
    "ask_permission": Message("ask, ask to visit"),
    "encounter": Message("encounter, draw"),
    "search": Message("search"),
    "heal": Message("heal"),
    "sell": Message("sell"),
    "cash_in": Message("cash in, exchange"),
    "build_shrine": Message("build, shrine"),
    "offer_trade": Message("trade, offer, give, ask"),
    "attack_player": ATTACK,
    "attack_follower": ATTACK,
    "attack_city": ATTACK,
    "attack_jabberwocky": ATTACK,
    "destroy": Message("destroy"),
    "steal": Message("steal"),
    "pass": Message("pass, skip, done, end, end turn"),
    "fight": Message("fight, attack"),
    "defend": Message("defend"),
    "accept": Message("accept, yes, y, ok, take, allow"),
    "decline": Message("decline, no, n, leave, forbid, refuse"),
    "choose": Message("choose, pick, answer, order"),
    "adjust": Message("adjust, correct"),
    "discard": Message("discard, drop"),
}
KEYWORDS = {
    "boosts": Message("boost, boost with, plus, with"),
    "source": Message("using, by"),
    "take": Message("for"),
}
