# House rules, decks of other sizes, and corrections.
format: 1
game: mole-king
positions:
  # A table game, with only the starting card laid: it covers (0, 0) to (1, 1). Red, seat 0, is to place.
  default:
    game: mole-king
    format: 1
    rules: 1
    pack: standard@1
    players: [{seat: 0}, {seat: 1}]
  adjustable:
    options: {allow_adjust: true}

cases:
  - id: mk-120
    title: The options set the size of a hand and the gold at the start
    rules: [MK-1.1, MK-1.5]
    setup: {players: 3, seed: drill, first_seat: 0, options: {hand_size: 6, starting_gold: 3}}
    steps:
      - state: {draws: 18, options: {hand_size: 6, starting_gold: 3}, players: [{hand: {$size: 6}, gold: 3}, {gold: 3}, {gold: 3}]}
        events: [{type: cards_drawn, seat: 0, count: 6}, {type: cards_drawn, seat: 1, count: 6}, {type: cards_drawn, seat: 2, count: 6}]
        view: {players: {2: {hand_size: 6, deck_size: 9}}}

  - id: mk-121
    title: Without gold at the start, the first extra placement must be earned
    rules: [MK-1.5, MK-2.6]
    setup: {players: 2, table: true, options: {starting_gold: 0}}
    steps:
      - state: {players: [{gold: 0}, {gold: 0}]}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, legal: {end_turn: 5}}
      - {do: {type: pay, seat: 0, token: gold}, refused: {code: cannot_pay, facts: {token: gold, price: 1, held: 0}}}

  - id: mk-122
    title: A hand of one card leaves nothing for an extra placement
    rules: [MK-1.5, MK-2.7, MK-2.10]
    state: {options: {hand_size: 1}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, view: {players: {0: {hand_size: 0, deck_size: 14}}}}
      - {do: {type: pay, seat: 0, token: gold}, refused: {code: empty_hand, rule: MK-2.7}}
      - {do: {type: end_turn, seat: 0}, events: [{type: cards_drawn, seat: 0, count: 1}], no_events: [endgame_started]}

  - id: mk-123
    title: A large hand is refilled only as far as the deck goes
    rules: [MK-1.5, MK-2.10]
    state: {options: {hand_size: 14}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}
      - do: {type: pay, seat: 0, token: gold}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 4, y: 0}}, refused: {code: not_in_hand, rule: MK-2.2, facts: {card: red-full}}}
      - do: {type: place, seat: 0, card: red-pair-1, at: {x: 4, y: 0}}
      - do: {type: end_turn, seat: 0}
        events: [{type: cards_drawn, seat: 0, count: 1}]
        view: {players: {0: {hand_size: 13, deck_size: 0}}}

  - id: mk-124
    title: A state may hold no more gold than the option gives
    rules: [MK-1.5]
    state: {options: {starting_gold: 2}, players: {0: {gold: 2}, 1: {gold: 3}}}
    steps:
      - refused: {code: impossible_state, errors: [{pointer: /state/players/1/gold}]}

  - id: mk-125
    title: A deck that is smaller than a hand is drawn whole
    rules: [MK-1.5]
    setup: {players: 2, seed: drill, first_seat: 0, pack: short}
    steps:
      - state: {players: {0: {hand: {$only: [red-dot, red-square, red-strip]}}}}
        events: [{type: cards_drawn, seat: 0, count: 3}, {type: cards_drawn, seat: 1, count: 3}]
        view: {players: [{hand_size: 3, deck_size: 0}, {hand_size: 3, deck_size: 0}]}

  - id: mk-126
    title: The endgame begins with the last card of a short deck
    rules: [MK-1.5, MK-3.1]
    state:
      pack: short@1
      placed: [{card: red-dot, at: {x: 0, y: 0}}, {card: red-square, at: {x: 0, y: 0}}]
    steps:
      - {do: {type: place, seat: 0, card: red-strip, at: {x: 2, y: 0}}, events: [{type: endgame_started, seat: 0}]}
      - do: {type: end_turn, seat: 0}
      - {do: {type: place, seat: 1, card: blue-dot, at: {x: 2, y: 0}}, refused: {code: mole_guarded}}
      - do: {type: place, seat: 1, card: blue-dot, at: {x: 3, y: 0}}
      - {do: {type: end_turn, seat: 1}, events: [{type: game_over, winners: [0], scores: [5, 1], tiebreak: null}]}

  - id: mk-127
    title: Corrections are refused unless the state asks for them
    rules: [MK-1.6]
    steps:
      - {do: {type: adjust, seat: 0, target: 0, set: {silver: 3}}, refused: {code: adjust_not_allowed}}

  - id: mk-128
    title: Any player corrects any player's tokens, out of turn, and the turn goes on
    rules: [MK-1.6]
    from: adjustable
    steps:
      - legal: {place: some}
      - do: {type: adjust, seat: 1, target: 0, set: {gold: 2, silver: 5}, note: We forgot last turn}
        events: [{type: adjusted, seat: 1, target: 0, gold: 2, silver: 5, note: We forgot last turn}]
        to_act: 0
        view: {phase: place, players: [{gold: 2, silver: 5}, {gold: 1, silver: 0}]}
      - do: {type: adjust, seat: 0, target: 0, set: {gold: 0}}
        events: [{type: adjusted, gold: 0, silver: 5, note: null}]
      - do: {type: adjust, seat: 0, target: 1, set: {silver: 1}}
        view: {players: [{gold: 0, silver: 5}, {gold: 1, silver: 1}]}
      - {do: {type: adjust, seat: 0, target: 1, set: {silver: 0}}, view: {players: {1: {silver: 0}}}}

  - id: mk-129
    title: Corrected silver can be spent at once
    rules: [MK-1.6, MK-2.6]
    from: adjustable
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}, not_offered: [{type: pay, token: silver}]}
      - {do: {type: adjust, seat: 0, target: 0, set: {silver: 4}}, offered: [{type: pay, seat: 0, token: silver}]}

  - id: mk-130
    title: A correction names a seat of the game, and comes from a player who is still in
    rules: [MK-1.6]
    from: adjustable
    state: {players: {2: {seat: 2, resigned: true}}}
    steps:
      - {do: {type: adjust, seat: 0, target: 3, set: {gold: 0}}, refused: {code: no_such_target, rule: MK-1.6, facts: {target: 3}}}
      - {do: {type: adjust, seat: 2, target: 0, set: {gold: 0}}, refused: {code: not_playing}}
      - {do: {type: adjust, seat: 0, target: 2, set: {gold: 0}}, view: {players: {2: {gold: 0}}}}

  - id: mk-131
    title: A correction cannot pass the supply of silver, or 99 gold
    rules: [MK-1.6, MK-2.5]
    from: adjustable
    state: {options: {silver_supply: 16}, players: {1: {silver: 10}}}
    steps:
      - {do: {type: adjust, seat: 0, target: 0, set: {silver: 7}}, refused: {code: impossible_adjustment, errors: [{pointer: /state/players}]}}
      - {do: {type: adjust, seat: 0, target: 0, set: {gold: 100}}, refused: {code: impossible_adjustment}}
      - {do: {type: adjust, seat: 0, target: 0, set: {gold: 99, silver: 6}}, view: {silver_left: 0}}

  - id: mk-132
    title: A correction leaves hands and the seed's draws alone
    rules: [MK-1.6]
    from: adjustable
    state:
      seed: drill
      draws: 8
      players:
        0: {hand: [red-single-1, red-single-2, red-single-3, red-single-4]}
        1: {hand: [blue-full, blue-pair-1, blue-pair-2, blue-pair-3]}
    steps:
      - do: {type: adjust, seat: 0, target: 1, set: {silver: 2}}
        state: {draws: 8, players: {1: {silver: 2, hand: [blue-full, blue-pair-1, blue-pair-2, blue-pair-3]}}}
        no_events: [cards_drawn, cards_seen, turn_started]

  - id: mk-240
    title: The option sets the price in silver, and gold stays at 1
    rules: [MK-1.5, MK-2.6]
    state: {options: {silver_price: 5}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, view: {silver_price: 5, silver_left: null}}
      - {do: {type: pay, seat: 0, token: silver}, refused: {code: cannot_pay, rule: MK-2.6, facts: {price: 5, held: 4}}}
      - {do: {type: pay, seat: 0, token: gold}, events: [{type: paid, token: gold, amount: 1}]}

  - id: mk-241
    title: A lower price takes only that much silver
    rules: [MK-1.5, MK-2.6]
    state: {options: {silver_price: 3}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}
      - do: {type: pay, seat: 0, token: silver}
        events: [{type: paid, token: silver, amount: 3}]
        view: {players: {0: {gold: 1, silver: 1}}}

  - id: mk-242
    title: Under the option silver_supply, silver runs out in revision 1 too
    rules: [MK-2.4, MK-2.5]
    state: {options: {silver_supply: 3}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}
        events: [{type: card_placed, covered: 4}, {type: silver_gained, amount: 3, silver: 3}]
        view: {silver_left: 0}

  - id: mk-243
    title: A supply of 0 is a game without silver
    rules: [MK-2.5]
    state: {options: {silver_supply: 0}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, no_events: [silver_gained], view: {silver_left: 0}}

  - id: mk-244
    title: A placement names the colours of the moles that it buries
    rules: [MK-2.3]
    state:
      placed: [{card: blue-trio-1, at: {x: 2, y: 0}}, {card: red-diagonal-1, at: {x: 0, y: 0}}]
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}
        events: [{type: card_placed, covered: 4, buried: [0, 1, 1]}]
      - do: {type: pay, seat: 0, token: gold}
      - do: {type: place, seat: 0, card: red-pair-1, at: {x: 3, y: -1}}
        events: [{type: card_placed, covered: 1, buried: [1]}]

  - id: mk-320
    title: In a tie, a gold counts as the price in silver
    rules: [MK-1.5, MK-3.5]
    state:
      pack: short@1
      options: {tiebreak: tokens, silver_price: 6}
      turn: 1
      players: {0: {gold: 0, silver: 5}}
      # Red has run out, and shows 5 moles. Blue shows 3, and has its strip of 2 left.
      placed:
        - {card: blue-dot, at: {x: 0, y: 0}}
        - {card: red-dot, at: {x: 0, y: 0}}
        - {card: red-square, at: {x: 0, y: 0}}
        - {card: red-strip, at: {x: 0, y: 2}}
        - {card: blue-square, at: {x: 2, y: 0}}
    steps:
      - do: {type: place, seat: 1, card: blue-strip, at: {x: 0, y: -1}}
      - {do: {type: end_turn, seat: 1}, events: [{type: game_over, winners: [1], scores: [5, 5], tiebreak: [5, 6]}]}
