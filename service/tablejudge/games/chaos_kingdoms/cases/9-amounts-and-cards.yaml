# Section 9: effects that gain, lose, pay and give amounts, and those that move particular cards.
#
# The Anchor cannot be discarded by choice, traded, stolen or destroyed.
# The Clerk shows what a trigger is told. Its holder gains 1 gold attack for a card that an effect
# takes, 100 for a life that a follower's effect takes, and 1 XP for each life paid. Whoever gets a
# card from its holder in a trade gains 10 gold attack.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Seat 0 has moved, and may use powers before the action.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    round: 2
    phase: action
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}}
      - {seat: 1, hero: page, faction: south, at: {q: 3, r: -1}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: -2, r: 0}}

cases:
  # Gaining

  - id: ck-ability-101
    title: "A gained item is loot, a gained follower is taken, and the card knows what it drew"
    rules: [CK-9.8]
    state: {players: {0: {followers: [collector]}}}
    steps:
      - {do: {type: activate, seat: 0, source: collector}, cards: [broadsword], events: [{type: cards_gained, seat: 0, cards: [broadsword], how: loot}, {type: xp_changed, seat: 0, change: 3}]}
      - {do: {type: activate, seat: 0, source: collector, ability: 1}, cards: [squire], events: [{type: cards_gained, seat: 0, cards: [squire], how: taken}]}

  - id: ck-ability-102
    title: "Loot of any kind is gained from the top of the deck, without a shuffle"
    rules: [CK-9.8]
    state: {players: {0: {followers: [collector]}}, seed: top, deck_top: [{deck: loot, card: sleep}, {deck: loot, card: longbow}]}
    steps:
      - {do: {type: activate, seat: 0, source: collector, ability: 2}, view: {players: {0: {spells: [sleep]}}}, state: {deck_top: [{deck: loot, card: longbow}]}}

  - id: ck-ability-103
    title: "An ability that would draw 12 cards draws 10"
    rules: [CK-9.7]
    state: {players: {0: {followers: [collector]}}}
    steps:
      - {do: {type: activate, seat: 0, source: collector, ability: 3}, cards: [shatter, pickpocket, teleport, battle-fury, lightning-bolt, sleep, charm, scry, bolt, longbow], view: {players: {0: {spells: {$size: 9}, items: [{card: longbow}]}}}}
      - {do: {type: accept, seat: 0}, view: {players: {0: {xp: 10}}}}

  - id: ck-ability-104
    title: "Another card gains counters and charges, and loses charges down to none"
    rules: [CK-4.4, CK-9.4]
    state: {players: {0: {followers: [collector], items: [{card: wand-of-fire, charges: 2}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: collector, ability: 4}, view: {decision: {kind: confirm}}}
      - {do: {type: accept, seat: 0}, events: [{type: counters_changed, card: wand-of-fire, counters: 1}, {type: charges_changed, seat: 0, card: wand-of-fire, charges: 3}]}
      - {do: {type: activate, seat: 0, source: collector, ability: 5}, events: [{type: charges_changed, seat: 0, card: wand-of-fire, charges: 0}]}

  - id: ck-ability-105
    title: "Counters and charges are not gained without a card to put them on"
    rules: [CK-9.2]
    state: {players: {0: {lives: 4, followers: [collector], items: [{card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: collector, ability: 4}, refused: {code: no_effect, rule: CK-9.2}}

  - id: ck-ability-106
    title: "A single XP from a charged item sets off triggers, and adds no charge"
    rules: [CK-4.4, CK-9.3]
    state: {players: {0: {items: [{card: candle, charges: 3}, {card: echo}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: candle}, no_events: [charges_changed], view: {players: {0: {xp: 2, items: {0: {card: candle, charges: 2}}}}}}

  # Losing

  - id: ck-ability-107
    title: "Cards of two kinds are lost together, but not one that cannot be discarded"
    rules: [CK-9.1, CK-9.4]
    state: {players: {0: {followers: [beggar, clerk], spells: [sleep], items: [{card: anchor}, {card: broadsword}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: beggar}, no_events: [question_asked], view: {players: {0: {xp: 3, gold_attack: 3, followers: [beggar, clerk], spells: [], items: [{card: anchor}]}}}}
      - {do: {type: activate, seat: 0, source: beggar, ability: 1}, refused: {code: no_effect, rule: CK-9.2}}

  - id: ck-ability-108
    title: "A card that cannot be discarded does not count for a loss, unless no choice is left to its holder"
    rules: [CK-9.1, CK-9.4]
    state: {players: {0: {followers: [beggar], items: [{card: longbow}, {card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: beggar, ability: 4}, no_events: [question_asked, cards_discarded], view: {players: {0: {xp: 1}}}}
      - {do: {type: activate, seat: 0, source: beggar, ability: 2}, events: [{type: cards_discarded, seat: 0, cards: [anchor], why: effect}]}
      - {do: {type: activate, seat: 0, source: beggar, ability: 1}, events: [{type: cards_discarded, seat: 0, cards: [longbow], why: effect}]}

  - id: ck-ability-109
    title: "An opponent who chooses the loss may choose a card that cannot be discarded"
    rules: [CK-9.1, CK-9.4]
    state: {players: {0: {followers: [beggar]}, 1: {items: [{card: longbow}, {card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: beggar, ability: 6}, to_act: 0, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, cards: [anchor]}, events: [{type: cards_discarded, seat: 1, cards: [anchor], why: effect}]}

  - id: ck-ability-110
    title: "No card loses, discards or destroys a piece, but one that names it may give it"
    rules: [CK-7.3, CK-7.4]
    state: {players: {0: {followers: [beggar, cleaner, burglar, almoner], pieces: [tesseract-1]}, 1: {pieces: [tesseract-2]}}, jabberwockies: [{jabberwocky: 3, at: {q: -4, r: 1}}, {jabberwocky: 4, at: {q: -1, r: 4}}]}
    steps:
      - {do: {type: activate, seat: 0, source: beggar, ability: 3}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: cleaner, ability: 3}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: burglar, ability: 4}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: almoner, ability: 3}, view: {players: {1: {pieces: [tesseract-1, tesseract-2]}}}}

  - id: ck-ability-111
    title: "A life that a card takes is lost to that card's effect"
    rules: [CK-9.3]
    state: {players: {0: {followers: [beggar, clerk]}}}
    steps:
      - {do: {type: activate, seat: 0, source: beggar, ability: 5}, view: {players: {0: {lives: 4, xp: 0, gold_attack: 100}}}}

  # Paying

  - id: ck-ability-112
    title: "A payment is made with the cards that can be discarded, and is no effect"
    rules: [CK-9.1, CK-9.2]
    state: {players: {0: {followers: [banker, clerk], items: [{card: anchor}, {card: broadsword}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: banker}, events: [{type: cards_discarded, seat: 0, cards: [broadsword, longbow], why: cost}], view: {players: {0: {xp: 2, gold_attack: 0, items: [{card: anchor}]}}}}

  - id: ck-ability-113
    title: "A card that cannot be discarded pays only for its own power"
    rules: [CK-9.1, CK-9.2]
    state: {players: {0: {followers: [banker], items: [{card: anchor}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: banker}, refused: {code: no_effect, rule: CK-9.2}}
      - {do: {type: activate, seat: 0, source: anchor, ability: 1}, events: [{type: cards_discarded, seat: 0, cards: [anchor], why: cost}], view: {players: {0: {xp: 1}}}}

  - id: ck-ability-114
    title: "A cost of all, of up to some, or of none can be paid with what there is"
    rules: [CK-9.2]
    state: {players: {0: {xp: 7, followers: [banker], spells: [sleep], items: [{card: broadsword}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: banker, ability: 1}, view: {players: {0: {xp: 0, gold_attack: 1, items: []}}}}
      - {do: {type: activate, seat: 0, source: banker, ability: 2}, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, cards: [sleep]}, view: {players: {0: {gold_attack: 2, spells: []}}}}
      - {do: {type: activate, seat: 0, source: banker, ability: 3}, view: {players: {0: {gold_attack: 3}}}}

  - id: ck-ability-115
    title: "A cost of all lives leaves the last, and the rest are lost to a cost"
    rules: [CK-9.2, CK-9.3]
    state: {players: {0: {lives: 4, followers: [banker, clerk]}}}
    steps:
      - {do: {type: activate, seat: 0, source: banker, ability: 4}, view: {players: {0: {lives: 1, xp: 3, gold_attack: 1}}}}

  # Giving and swapping

  - id: ck-ability-116
    title: "A gift is a trade, so a card that cannot be traded is neither given nor counted"
    rules: [CK-6.9, CK-9.1]
    state: {players: {0: {followers: [almoner], items: [{card: anchor}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: almoner, ability: 1}, no_events: [question_asked, cards_gained], view: {players: {0: {xp: 1}}}}
      - {do: {type: activate, seat: 0, source: almoner}, events: [{type: cards_gained, seat: 1, cards: [longbow], how: trade, giver: 0}], view: {players: {0: {xp: 2, items: [{card: anchor}]}}}}

  - id: ck-ability-117
    title: "A power that gives is refused if there is nothing to give"
    rules: [CK-9.1, CK-9.2]
    state: {players: {0: {followers: [almoner], items: [{card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: almoner}, refused: {code: no_effect, rule: CK-9.2}}
      - {do: {type: activate, seat: 0, source: almoner, ability: 2}, refused: {code: no_effect, rule: CK-9.2}}

  - id: ck-ability-118
    title: "Dice pick who gets a gift, and with whom places are swapped"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {xp: 5, followers: [almoner]}}}
    steps:
      - {do: {type: activate, seat: 0, source: almoner, ability: 2}, dice: [2], view: {players: {0: {xp: 3}, 1: {xp: 0}, 2: {xp: 2}}}}
      - {do: {type: activate, seat: 0, source: almoner, ability: 4}, dice: [1], events: [{type: moved, seat: 0, to: {q: 3, r: -1}, by: effect}, {type: moved, seat: 1, to: {q: 0, r: 1}, by: effect}]}

  - id: ck-ability-119
    title: "Swapped cards are traded, each to the other player"
    rules: [CK-9.3]
    state: {players: {0: {followers: [almoner, clerk], spells: [sleep, charm]}, 1: {spells: [scry]}}}
    steps:
      - {do: {type: activate, seat: 0, source: almoner, ability: 5}, events: [{type: cards_gained, seat: 1, cards: [charm, sleep], how: trade, giver: 0}, {type: cards_gained, seat: 0, cards: [scry], how: trade, giver: 1}], view: {players: {0: {gold_attack: 0}, 1: {gold_attack: 20}}}}

  - id: ck-ability-120
    title: "Cards that are passed on are traded, and one that cannot be traded stays"
    rules: [CK-9.1, CK-9.4]
    from: trio
    state: {players: {0: {followers: [almoner], items: [{card: anchor}, {card: longbow}]}, 2: {items: [{card: warhorse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: almoner, ability: 6}, events: [{type: cards_gained, seat: 1, cards: [longbow], how: trade, giver: 0}, {type: cards_gained, seat: 0, cards: [warhorse], how: trade, giver: 2}]}

  # Taking and destroying

  - id: ck-ability-121
    title: "An effect takes neither a card that cannot be stolen nor the taker's own"
    rules: [CK-6.6, CK-9.1]
    state: {players: {0: {followers: [burglar], spells: [sleep]}, 1: {items: [{card: anchor}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: burglar, ability: 1}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: burglar}, view: {decision: {kind: confirm}}}
      - {do: {type: accept, seat: 0}, events: [{type: cards_gained, seat: 0, cards: [longbow], how: stolen, giver: 1}]}

  - id: ck-ability-122
    title: "One effect takes a card from the discards and steals another"
    rules: [CK-6.6, CK-9.8]
    state: {players: {0: {followers: [burglar]}, 1: {spells: [sleep]}}}
    steps:
      - {do: {type: activate, seat: 0, source: burglar, ability: 2}, cards: [longbow], events: [{type: cards_gained, seat: 0, cards: [longbow], how: effect, giver: null}, {type: cards_gained, seat: 0, cards: [sleep], how: stolen, giver: 1}]}

  - id: ck-ability-123
    title: "An effect destroys neither a protected card nor a discarded one"
    rules: [CK-5.8, CK-9.1]
    state: {players: {0: {followers: [burglar]}, 1: {items: [{card: anchor}, {card: broadsword}]}}, discards: [sleep]}
    steps:
      - {do: {type: activate, seat: 0, source: burglar, ability: 5}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: burglar, ability: 3}, view: {decision: {kind: confirm}}}
      - {do: {type: accept, seat: 0}, events: [{type: cards_discarded, seat: 1, cards: [broadsword], why: destroyed}, {type: xp_changed, seat: 0, change: 3}]}

  # Discarding

  - id: ck-ability-124
    title: "A ban on discarding binds a choice, and not a discard of the newest"
    rules: [CK-9.1, CK-9.4]
    state: {players: {0: {followers: [cleaner, clerk], items: [{card: longbow}, {card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: cleaner}, events: [{type: cards_discarded, seat: 0, cards: [longbow], why: effect}], view: {players: {0: {gold_attack: 1}}}}
      - {do: {type: activate, seat: 0, source: cleaner, ability: 1}, events: [{type: cards_discarded, seat: 0, cards: [anchor], why: effect}], view: {players: {0: {gold_attack: 2}}}}

  - id: ck-ability-125
    title: "A ban on discarding does not bind an opponent"
    rules: [CK-9.1]
    state: {players: {0: {followers: [cleaner]}, 1: {items: [{card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: cleaner, ability: 2}, events: [{type: cards_discarded, seat: 1, cards: [anchor], why: effect}], no_events: [xp_changed]}

  - id: ck-ability-126
    title: "A card that cannot be discarded by choice may discard itself"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: anchor, ability: 2}, events: [{type: cards_discarded, seat: 0, cards: [anchor], why: effect}]}

  - id: ck-ability-127
    title: "Cards are discarded from the board, and never a second time"
    rules: [CK-9.2, CK-9.8]
    state: {players: {0: {followers: [cleaner]}}, piles: [{at: {q: 4, r: -4}, spells: [sleep]}], placed: [{card: healer, at: {q: 3, r: -3}}]}
    steps:
      - {do: {type: activate, seat: 0, source: cleaner, ability: 5}, events: [{type: cards_discarded, seat: 0, cards: [healer, sleep], why: effect}], state: {piles: null, placed: null, discards: {$only: [healer, sleep]}}}
      - {do: {type: activate, seat: 0, source: cleaner, ability: 4}, refused: {code: no_effect}}

  - id: ck-ability-128
    title: "With two spells, the options are to discard two, up to three or all, but not three"
    rules: [CK-9.4]
    state: {players: {0: {followers: [cleaner], spells: [sleep, charm]}}}
    steps:
      - {do: {type: activate, seat: 0, source: cleaner, ability: 6}, legal: {choose: 3}, not_offered: [{type: choose, option: 1}]}
      - {do: {type: choose, seat: 0, option: 0}, view: {players: {0: {spells: []}}}}

  # Placing, putting back and copying

  - id: ck-ability-129
    title: "A card is left where the player stands, and not on a hex that there is none of"
    rules: [CK-9.2, CK-9.8]
    state: {players: {0: {followers: [carter], spells: [sleep], items: [{card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: carter, ability: 1}, refused: {code: no_effect}}
      - {do: {type: activate, seat: 0, source: carter}, view: {players: {0: {xp: 1, items: []}}}, state: {placed: [{card: longbow, at: {q: 0, r: 1}, owner: 0}]}}

  - id: ck-ability-130
    title: "A card that is moved to another hex still belongs to whoever first left it"
    rules: [CK-9.8]
    state: {players: {0: {followers: [carter]}}, placed: [{card: longbow, at: {q: 2, r: -3}, owner: 0}, {card: healer, at: {q: 3, r: -3}, owner: 1}]}
    steps:
      - {do: {type: activate, seat: 0, source: carter, ability: 2}, events: [{type: cards_placed, seat: 0, cards: [healer], at: {q: 0, r: 1}}], state: {placed: {$only: [{card: longbow, owner: 0}, {card: healer, at: {q: 0, r: 1}, owner: 1}]}}}

  - id: ck-ability-131
    title: "A card that is put back shuffles its own deck, and no other"
    rules: [CK-9.8]
    state: {players: {0: {followers: [carter], spells: [sleep]}}, seed: top, deck_top: [{deck: loot, card: longbow}, {deck: encounter, card: squire}]}
    steps:
      - {do: {type: activate, seat: 0, source: carter, ability: 3}, view: {players: {0: {xp: 1, spells: []}}}, state: {deck_top: [{deck: encounter, card: squire}]}}

  - id: ck-ability-132
    title: "A copy is of another card's first power, and costs nothing"
    rules: [CK-9.2, CK-9.4]
    state: {players: {0: {followers: [actor, squire], items: [{card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: actor}, events: [{type: ability_triggered, seat: 0, card: anchor, ability: 1}], no_events: [question_asked, cards_discarded], view: {players: {0: {xp: 1, items: [{card: anchor}]}}}}
