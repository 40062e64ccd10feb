# Section 9: the language of abilities, beyond the forty cards.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Both players have attack 3, and seat 0 is to act on an adventure hex.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    round: 2
    phase: action
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}}
      - {seat: 1, hero: page, faction: south, at: {q: 1, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: -2, r: 0}}

cases:
  - id: ck-ability-1
    title: "Numbers are multiplied, divided, rounded and bounded"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: broadsword}]}, 1: {lives: 4}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [census], events: [{type: xp_changed, change: 7}, {type: xp_changed, change: 3}, {type: gold_gained, change: 3}, {type: xp_changed, change: 3}, {type: xp_changed, change: 2}]}

  - id: ck-ability-2
    title: "Every fact of a player can be counted"
    rules: [CK-9.1]
    state: {players: {0: {lives: 1, gold_attack: 2, followers: [squire], spells: [sleep, charm], pieces: [tesseract-1], items: [{card: longbow}]}}, jabberwockies: {0: null}, cities: [{id: ash, owner: 0, shrine: true}, {id: birch, owner: 0}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [audit], events: [{type: xp_changed, change: 4}, {type: xp_changed, change: 2}, {type: xp_changed, change: 9}, {type: xp_changed, change: 3}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 3}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}]}

  - id: ck-ability-3
    title: "The turn, the board and cards can be counted"
    rules: [CK-9.1]
    from: trio
    state: {players: {0: {at: {q: 0, r: -1}, items: [{card: broadsword}, {card: wand-of-fire, charges: 3}]}, 2: {followers: [squire]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [5]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 0}, cards: [survey], view: {players: {0: {xp: 11, gold_attack: 5}, 1: {xp: 1}, 2: {gold_attack: 3}}}}

  - id: ck-ability-4
    title: "Conditions are tested for each player"
    rules: [CK-9.1]
    from: trio
    state: {players: {0: {at: {q: 0, r: 0}, xp: 6, items: [{card: winged-boots}, {card: longbow}]}, 1: {lives: 2, at: {q: 0, r: 2}}, 2: {lives: 4, xp: 10}}, phase: move, roll: 1}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 0}, cards: [trial], view: {players: {0: {gold_attack: 1299}, 1: {gold_attack: 748}, 2: {gold_attack: 160}}}}

  - id: ck-ability-5
    title: "Amounts are given as far as there are any"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {lives: 2}, 2: {xp: 3, gold_attack: 2, items: [{card: longbow}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [levy], view: {players: {0: {xp: 3, gold_attack: 1, lives: 3, items: [{card: longbow}]}, 1: {lives: 4}, 2: {xp: 0, gold_attack: 1, lives: 5}}}}

  - id: ck-ability-6
    title: "At a table, dice make a random pick"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: longbow}, {card: warhorse}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [lottery], refused: {code: chance_required, needs: {kind: die, for: pick, seat: 0, card: lottery}}}
      - {do: {type: encounter, seat: 0}, dice: [5, 4, 6, 6, 1, 3], cards: [lottery], view: {players: {0: {at: {q: 0, r: -2}, items: [{card: longbow}]}, 1: {xp: 5}}}}

  - id: ck-ability-7
    title: "Cards are picked by worth, strength and age, or by choice"
    rules: [CK-9.4]
    state: {players: {0: {followers: [squire, healer], spells: [sleep, charm], items: [{card: longbow}, {card: broadsword}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [purge], legal: {choose: 4}, view: {players: {0: {followers: [squire], spells: [charm], items: [{card: longbow}]}}}}
      - {do: {type: choose, seat: 0, cards: [charm, longbow]}, view: {players: {0: {xp: 2}}}}

  - id: ck-ability-8
    title: "An option that cannot be done in full is not offered"
    rules: [CK-9.4]
    state: {players: {0: {xp: 5}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [crossroads], legal: {choose: 2}, view: {decision: {kind: option, options: {$size: 3}}}}
      - {do: {type: choose, seat: 0, option: 0}, view: {players: {0: {xp: 0, gold_attack: 1}}}}

  - id: ck-ability-9
    title: "The only option is taken unasked"
    rules: [CK-9.4]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [crossroads], view: {players: {0: {xp: 3}}}, to_act: 1}

  - id: ck-ability-10
    title: "What is paid for follows the payment"
    rules: [CK-9.2]
    state: {players: {0: {lives: 2, gold_attack: 3, spells: [sleep]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [toll]}
      - {do: {type: accept, seat: 0}, cards: [longbow, squire], view: {players: {0: {lives: 1, gold_attack: 3, spells: [], followers: [squire], items: [{card: longbow}]}}}}

  - id: ck-ability-11
    title: "Nobody pays with their last life"
    rules: [CK-9.2]
    state: {players: {0: {lives: 1, gold_attack: 3, spells: [sleep]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [toll], view: {players: {0: {lives: 1, gold_attack: 0, spells: [sleep]}}}}

  - id: ck-ability-12
    title: "A chosen number and a roll are remembered"
    rules: [CK-9.4]
    state: {players: {0: {xp: 4}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [wager], legal: {choose: 3}}
      - {do: {type: choose, seat: 0, number: 3}, dice: [4, 4], view: {players: {0: {xp: 7, gold_attack: 2}}}}

  - id: ck-ability-13
    title: "In a roll-off, all roll again if all tie"
    rules: [CK-9.5]
    from: trio
    state: {players: {2: {gold_attack: 1}}}
    steps:
      - {do: {type: encounter, seat: 0}, dice: [2, 2, 1, 6, 3, 2], cards: [contest], view: {players: {0: {xp: 5, lives: 5}, 1: {lives: 4}, 2: {lives: 4}}}}

  - id: ck-ability-14
    title: "Lives, XP and cards are swapped, and numbers set"
    rules: [CK-9.4]
    state: {players: {0: {lives: 2, xp: 4, items: [{card: longbow}]}, 1: {xp: 9, items: [{card: warhorse}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [mirror], view: {players: {0: {lives: 3, xp: 9, gold_attack: 3, items: [{card: warhorse}]}, 1: {lives: 2, xp: 4, items: [{card: longbow}]}}}}

  - id: ck-ability-15
    title: "Players are pushed away and drawn toward a hex"
    rules: [CK-9.4]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [gust], to_act: 0, view: {decision: {kind: hex, touches: 1}}, legal: {choose: 3}}
      - {do: {type: choose, seat: 0, at: {q: 3, r: -2}}, view: {players: {0: {at: {q: 0, r: -1}}, 1: {at: {q: 3, r: -2}}}}}

  - id: ck-ability-16
    title: "The nearest Jabberwocky comes closer"
    rules: [CK-7.4, CK-9.4]
    state: {jabberwockies: {1: {at: {q: 2, r: 1}}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [roar], events: [{type: jabberwocky_moved, jabberwocky: 2, to: {q: 1, r: 1}}], offered: [{type: choose, seat: 0, at: {q: -4, r: 4}}], not_offered: [{type: choose, at: {q: 0, r: 4}}]}

  - id: ck-ability-17
    title: "Shrines and cities fall and are won"
    rules: [CK-8.7, CK-9.4]
    state: {cities: [{id: ash, owner: 1, shrine: true}, {id: birch, owner: 1}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [revolt], legal: {choose: 4}, events: [{type: shrine_razed, city: ash}, {type: cities_abandoned, seat: 1, cities: [ash]}, {type: cities_abandoned, cities: [birch]}]}
      - {do: {type: choose, seat: 0, at: {q: 1, r: -2}}, state: {cities: [{id: birch, owner: 0, shrine: true}]}, events: [{type: shrine_built, seat: 0, city: birch, shrines: 1}]}

  - id: ck-ability-18
    title: "Cards are taken from the discards, the board and a deck"
    rules: [CK-9.8]
    state: {players: {0: {spells: [sleep]}}, discards: [longbow, charm], piles: [{at: {q: 4, r: -4}, items: [{card: wand-of-fire, charges: 2}]}], placed: [{card: healer, at: {q: 3, r: -3}}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [salvage], events: [{type: cards_returned, seat: 0, cards: [sleep], on_top: false}, {type: deck_refilled, deck: loot}], view: {piles: [], placed: null, decks: {loot: {discards: []}}, players: {0: {followers: [healer, squire], spells: [], items: [{card: longbow}, {charges: 2}]}}}}

  - id: ck-ability-19
    title: "One of two revealed cards is met"
    rules: [CK-9.8]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [omen, goblin, squire]}
      - {do: {type: choose, seat: 0, cards: [squire]}, view: {phase: take, decks: {encounter: {discards: [omen, goblin]}}}}

  - id: ck-ability-20
    title: "A deck is drawn from for one kind of card"
    rules: [CK-9.8]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [hunt, squire], refused: {code: card_unavailable}}
      - {do: {type: encounter, seat: 0}, cards: [hunt, ghost], view: {phase: fight}}

  - id: ck-ability-21
    title: "At a table a look is only announced"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: longbow}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [glimpse], events: [{type: deck_seen, deck: loot, count: 2, reorder: null}], no_events: [cards_seen], state: {deck_top: null}}

  - id: ck-ability-22
    title: "A card that is put on top is known to all"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: longbow}]}}, seed: top, deck_top: [{deck: encounter, card: glimpse}]}
    steps:
      - {do: {type: encounter, seat: 0}, events: [{type: cards_seen, cards: {$size: 2}}], state: {draws: 3, deck_top: [{deck: loot, card: longbow, seen_by: [0, 1]}, {seen_by: [0]}, {seen_by: [0]}]}}

  - id: ck-ability-23
    title: "A foe that a card calls up gives no loot"
    rules: [CK-3.4, CK-9.3]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [ambush], view: {decision: {type: fight, card: ambush, strength: 6}}}
      - {do: {type: fight, seat: 0}, dice: [6, 1], odds: {defence: 6}, no_events: [card_drawn], view: {players: {0: {gold_attack: 1, xp: 0}}, decks: {encounter: {discards: [ambush]}}}}

  - id: ck-ability-24
    title: "A battle that a card starts out of turn is not retaliated"
    rules: [CK-5.10, CK-9.3]
    steps:
      - {do: {type: encounter, seat: 0}, dice: [6, 1], cards: [feud], view: {players: {0: {lives: 4}}}}

  - id: ck-ability-25
    title: "An extra turn gives no further one"
    rules: [CK-9.6]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [haste], events: [{type: turns_changed, seat: 0, change: 1}, {type: turn_started, seat: 0, round: 2}]}
      - {do: {type: roll, seat: 0}, dice: [3]}
      - {do: {type: move, seat: 0, to: {q: 3, r: 1}}}
      - {do: {type: encounter, seat: 0}, cards: [haste], to_act: 1}

  - id: ck-ability-26
    title: "Applied abilities end at their moments"
    rules: [CK-9.6]
    state: {players: {1: {xp: 5}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [curse], view: {players: {0: {attack: 5}, 1: {attack: 3, xp: 4}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}}
      - {do: {type: pass, seat: 1}, view: {players: {0: {attack: 3}}}}
      - {do: {type: roll, seat: 0}, dice: [1], view: {steps: 2}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: pass, seat: 0}, view: {applied: null, players: {0: {attack: 5}, 1: {xp: 3}}}}

  - id: ck-ability-27
    title: "A card on a hex works for whoever is there"
    rules: [CK-9.8]
    state: {players: {1: {at: {q: 0, r: 0}}}, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [altar], view: {players: {0: {attack: 4}, 1: {attack: 4}}}}
      - {do: {type: activate, seat: 0, source: altar, ability: 1}, view: {players: {0: {xp: 5}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}, to_act: 0, view: {players: {1: {lives: 4}}}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: activate, seat: 0, source: altar, ability: 1}, refused: {code: not_held, rule: CK-9.2, facts: {card: altar}}}

  - id: ck-ability-28
    title: "A chain that is too long is cut"
    rules: [CK-9.7]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [riot], events: [chain_cut], to_act: 1, state: {pending: null, chain: null}}

  - id: ck-ability-29
    title: "No ability answers itself"
    rules: [CK-9.7]
    state: {players: {0: {items: [{card: echo}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, dice: [5], cards: [wheel-of-fate], view: {players: {0: {xp: 6}}}}

  - id: ck-ability-30
    title: "Text is announced for the players to carry out"
    rules: [CK-9.3]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [riddle], events: [{type: manual_effect, seat: 0, card: riddle}]}

  - id: ck-ability-31
    title: "An enemy forbids spells, grows, and disables followers"
    rules: [CK-9.1]
    state: {players: {0: {followers: [squire], spells: [battle-fury], items: [{card: longbow}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [golem], legal: {fight: 1}}
      - {do: {type: fight, seat: 0, boosts: [battle-fury]}, refused: {code: forbidden, facts: {card: golem}}}
      - {do: {type: fight, seat: 0}, dice: [2, 2], odds: {wins: 15, out_of: 36}, events: [{type: battle, winner: defender, attack: 4, defence_parts: [{kind: strength, value: 3}, {kind: ability, value: 1, source: golem}]}]}

  - id: ck-ability-32
    title: "A cancelled death leaves one life"
    rules: [CK-9.3]
    state: {players: {0: {lives: 2, followers: [guard]}}, phase: end, decision: {type: fight, seat: 0, card: dragon}}
    steps:
      - {do: {type: fight, seat: 0}, dice: [1, 6], view: {players: {0: {lives: 1, followers: []}}}}

  - id: ck-ability-33
    title: "An owner's abilities help followers and cities"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 0, r: -1}}, 1: {at: {q: 0, r: -2}, followers: [guard]}}, cities: [{id: ash, owner: 1}], options: {actions_per_turn: 3}}
    steps:
      - {do: {type: attack_city, seat: 0, city: ash}, dice: [1, 1], odds: {defence: 13}}
      - {do: {type: attack_follower, seat: 0, card: guard}, dice: [1, 1], odds: {defence: 4}}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 1], odds: {defence: 15}}

  - id: ck-ability-34
    title: "An encounter is avoided once a round"
    rules: [CK-9.3, CK-9.5]
    state: {players: {0: {followers: [scout]}}, options: {actions_per_turn: 3}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake]}
      - {do: {type: accept, seat: 0}}
      - {do: {type: choose, seat: 0, option: 0}, view: {players: {0: {lives: 5}}}}
      - {do: {type: encounter, seat: 0}, cards: [healer], events: [{type: cards_discarded, cards: [healer], why: declined}]}
      - {do: {type: encounter, seat: 0}, cards: [squire], view: {players: {0: {followers: [scout, squire]}}}, state: {used: [{card: scout}]}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}}
      - {do: {type: pass, seat: 1}, state: {used: null}}

  - id: ck-ability-35
    title: "An encounter is passed to another player"
    rules: [CK-9.3]
    state: {players: {0: {followers: [scout]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [goblin]}
      - {do: {type: accept, seat: 0}}
      - {do: {type: choose, seat: 0, option: 1}, to_act: 1, view: {phase: fight}}

  - id: ck-ability-36
    title: "Extra dice and won ties count in the odds"
    rules: [CK-9.9]
    state: {players: {0: {spells: [battle-fury], items: [{card: pike}]}, 1: {gold_attack: 5}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, dice: [1, 4, 4], odds: {attack: 8, defence: 8, wins: 161, out_of: 216}, events: [{type: die_rolled, seat: 0, dice: [1, 4]}, {type: die_rolled, seat: 1, dice: [4]}, {type: battle, rolls: [{attacker: 4, defender: 4}]}], view: {players: {0: {xp: 2}, 1: {lives: 3}}}}

  - id: ck-ability-37
    title: "A curse takes dice, range, flight and the attack of cities"
    rules: [CK-9.1]
    state: {players: {0: {faction: fae, followers: [squire], items: [{card: lead}]}, 1: {items: [{card: pike}]}}, cities: [{id: ash, owner: 0}]}
    steps:
      - {view: {players: {0: {attack: 3, flies: false, item_limit: 1, range: 1}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 3, 1, 3], odds: {attack: 3, wins: 155, out_of: 1296}, view: {players: {0: {lives: 3}}}}

  - id: ck-ability-38
    title: "Range is added to, and may depend on the foe"
    rules: [CK-5.4, CK-9.1]
    state: {players: {0: {hero: thief, items: [{card: sight}]}, 1: {at: {q: 3, r: -1}, items: [{card: longbow}]}}}
    steps:
      - {view: {players: {0: {range: 2}}}, offered: [{type: attack_jabberwocky, seat: 0, jabberwocky: 1}, {type: steal, seat: 0, source: thief, card: longbow}], not_offered: [attack_player]}

  - id: ck-ability-39
    title: "The numbers of a visit can be modified"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 0, r: -2}, xp: 20, last_visit: ash, followers: [squire], items: [{card: seal}]}}, cities: [{id: ash, owner: 1}]}
    steps:
      - {do: {type: cash_in, seat: 0, xp: 10}, refused: {code: not_whole_tens, rule: CK-8.11, facts: {xp: 10, price: 7}}}
      - {offered: [{type: cash_in, seat: 0, xp: 14}, {type: sell, seat: 0, cards: [squire]}]}
      - {do: {type: heal, seat: 0}, view: {players: {0: {lives: 7, max_lives: 7}}}}

  - id: ck-ability-40
    title: "A cheaper shrine is built, and extra lives go with their card"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 0, r: -2}, xp: 6, lives: 7, items: [{card: seal}]}, 1: {hero: thief, at: {q: 0, r: 0}}}, cities: [{id: ash, owner: 0}]}
    steps:
      - {do: {type: build_shrine, seat: 0}, view: {players: {0: {xp: 0}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: -1}}}
      - {do: {type: steal, seat: 1, source: thief, card: seal}, view: {players: {0: {lives: 5}}}}

  - id: ck-ability-41
    title: "A move has a least length, may stay, and avoids some hexes"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 0, r: 0}, items: [{card: map}]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [1], view: {steps: 3}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}, refused: {code: forbidden, facts: {card: map}}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}, events: [{type: moved, path: null}]}
      - {do: {type: search, seat: 0}, dice: [4], cards: [goblin], events: [{type: searched, roll: 4, found: true}]}

  - id: ck-ability-42
    title: "An item adds a slot"
    rules: [CK-4.2]
    state: {players: {0: {items: [{card: belt}, {card: broadsword}, {card: longbow}, {card: dragonslayer-lance}]}}}
    steps:
      - {view: {players: {0: {attack: 7, item_limit: 4}}}}

  - id: ck-ability-43
    title: "A player who cannot move stays, and one who cannot act passes"
    rules: [CK-9.1]
    state: {players: {0: {hero: thief, spells: [teleport, sleep], items: [{card: chain}]}, 1: {items: [{card: longbow}]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, refused: {code: forbidden}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}, refused: {code: forbidden}}
      - {legal: {move: 1}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}, legal: {pass: 1}}

  - id: ck-ability-44
    title: "Immunity and protection are named in refusals"
    rules: [CK-9.1]
    state: {players: {0: {hero: thief, at: {q: 0, r: -1}, spells: [sleep, shatter]}, 1: {items: [{card: ward}, {card: longbow}]}}, cities: [{id: ash, owner: 1}]}
    steps:
      - {do: {type: activate, seat: 0, source: sleep}, refused: {code: no_effect, rule: CK-9.2, facts: {card: sleep}}}
      - {do: {type: destroy, seat: 0, source: shatter, card: longbow}, refused: {code: forbidden, rule: CK-9.1, facts: {card: ward, seat: 1, source: shatter}}}
      - {do: {type: attack_city, seat: 0, city: ash}, refused: {code: forbidden}}

  - id: ck-ability-45
    title: "An immune player is passed by, and a bound card cannot be stolen"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: ward}]}, 1: {hero: thief}}, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], view: {players: {0: {lives: 5}, 1: {lives: 4}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], view: {phase: start}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {do: {type: steal, seat: 1, source: thief, card: ward}, refused: {code: forbidden}}

  - id: ck-ability-46
    title: "A card binds other players and its holder"
    rules: [CK-9.1]
    state: {players: {1: {lives: 3, items: [{card: flag}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, refused: {code: forbidden, facts: {card: flag}}}
      - {do: {type: encounter, seat: 0}, cards: [earthquake], view: {players: {0: {lives: 4, attack: 2}, 1: {lives: 3, attack: 3}}}}

  - id: ck-ability-47
    title: "Powers keep to their time, their condition and their charges"
    rules: [CK-9.2]
    state: {players: {0: {at: {q: 0, r: -1}, items: [{card: clock, charges: 2}]}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: clock}, refused: {code: wrong_time, rule: CK-9.2, facts: {card: clock}}}
      - {do: {type: roll, seat: 0}, dice: [2]}
      - {do: {type: activate, seat: 0, source: clock, ability: 1}, view: {steps: 4}}
      - {do: {type: activate, seat: 0, source: clock, ability: 1}, refused: {code: used_up, rule: CK-9.2, facts: {card: clock}}}
      - {do: {type: move, seat: 0, to: {q: 0, r: -2}}}
      - {do: {type: activate, seat: 0, source: clock}, view: {actions_left: 2, players: {0: {items: [{charges: 0}]}}}}
      - {do: {type: activate, seat: 0, source: clock, ability: 2}, to_act: 0, view: {players: {0: {items: [{charges: 2}]}}}}

  - id: ck-ability-48
    title: "A power whose condition fails, or that would do nothing, is refused"
    rules: [CK-9.2]
    state: {players: {0: {items: [{card: clock, charges: 1}, {card: healing-potion}], spells: [teleport]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [3]}
      - {do: {type: activate, seat: 0, source: clock, ability: 1}, refused: {code: condition_unmet, rule: CK-9.2, facts: {card: clock}}}
      - {do: {type: activate, seat: 0, source: healing-potion}, refused: {code: no_effect, rule: CK-9.2, facts: {card: healing-potion}}}
      - {do: {type: activate, seat: 0, source: teleport}, refused: {code: wrong_phase, rule: CK-2.7, facts: {phase: move}}}

  - id: ck-ability-49
    title: "Counters pay for a boost, and count once it is paid"
    rules: [CK-9.6, CK-9.9]
    state: {players: {0: {items: [{card: drum}]}}, options: {actions_per_turn: 3}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [drum]}, refused: {code: cannot_pay, rule: CK-9.2, facts: {card: drum}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], view: {counters: [{card: drum, count: 2}]}}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [drum]}, dice: [1, 6], odds: {attack: 4}}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [drum]}, refused: {code: used_up}}

  - id: ck-ability-50
    title: "A thrown item lends range and is discarded"
    rules: [CK-5.4, CK-9.2]
    state: {players: {0: {items: [{card: dart}]}, 1: {at: {q: 3, r: -1}}}, counters: [{card: dart, count: 1}]}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, source: dart, boosts: [dart]}, dice: [1, 2], odds: {defence: 1}, view: {counters: null, players: {0: {items: []}, 1: {lives: 4}}}}

  - id: ck-ability-51
    title: "A changed die can win a battle outright"
    rules: [CK-9.9]
    state: {players: {0: {items: [{card: die}]}}, phase: end, decision: {type: fight, seat: 0, card: vampire}}
    steps:
      - {do: {type: fight, seat: 0}, dice: [1, 6], events: [{type: die_rolled, dice: [1], foe: null}, {type: die_rolled, seat: 0, dice: [6], foe: true}]}
      - {do: {type: accept, seat: 0}, cards: [longbow], events: [{type: battle, winner: attacker}]}

  - id: ck-ability-52
    title: "A loss of lives is lessened, and a theft stopped"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: shield}, {card: longbow}]}, 1: {hero: thief}}, phase: end, decision: {type: fight, seat: 0, card: dragon}}
    steps:
      - {do: {type: fight, seat: 0}, dice: [1, 6], view: {players: {0: {lives: 4}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {do: {type: steal, seat: 1, source: thief, card: longbow}, view: {players: {0: {items: [{card: longbow}]}}}}

  - id: ck-ability-53
    title: "A battle is avoided, changed or given up as it begins"
    rules: [CK-9.3, CK-9.6]
    state: {players: {1: {items: [{card: horn}]}}, options: {actions_per_turn: 3}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, odds: {excludes: [horn]}, to_act: 1}
      - {do: {type: accept, seat: 1}}
      - {do: {type: choose, seat: 1, option: 0}, no_events: [battle], view: {phase: action}}
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: accept, seat: 1}}
      - {do: {type: choose, seat: 1, option: 1}, dice: [3, 1], events: [{type: battle, defence: 6}, effect_ended]}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: accept, seat: 1}}
      - {do: {type: choose, seat: 1, option: 2}, events: [{type: battle, rolls: [], winner: attacker}]}

  - id: ck-ability-54
    title: "A spell and a wound are turned on another player"
    rules: [CK-9.3]
    state: {players: {0: {spells: [sleep]}, 1: {items: [{card: doll}]}}, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: activate, seat: 0, source: sleep}, view: {players: {0: {missed_turns: 1}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1]}
      - {do: {type: accept, seat: 1}, view: {players: {0: {lives: 4}, 1: {lives: 5}}}}

  - id: ck-ability-55
    title: "A cancelled boost adds nothing"
    rules: [CK-9.3]
    state: {players: {0: {spells: [battle-fury]}, 1: {spells: [counterspell]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, odds: {attack: 7, excludes: [counterspell]}}
      - {do: {type: accept, seat: 1}, dice: [1, 2], events: [{type: battle, attack: 3}]}

  - id: ck-ability-56
    title: "A cancelled jump leaves the roll"
    rules: [CK-9.3]
    state: {players: {0: {spells: [teleport]}, 1: {spells: [counterspell]}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: teleport, to: {q: 4, r: -4}}}
      - {do: {type: accept, seat: 1}, view: {phase: start, players: {0: {at: {q: 0, r: 1}}}}}

  - id: ck-ability-57
    title: "Triggers follow what befalls their holder"
    rules: [CK-9.3]
    state: {players: {0: {at: {q: 0, r: -1}, lives: 3, items: [{card: diary}, {card: healing-potion}]}, 1: {at: {q: 0, r: 0}, lives: 1}, 2: {seat: 2, hero: monk, faction: dwarves, at: {q: -1, r: 0}}}, options: {actions_per_turn: 5}}
    steps:
      - {do: {type: activate, seat: 0, source: healing-potion}, view: {players: {0: {gold_attack: 7}}}}
      - {do: {type: search, seat: 0}, dice: [1], view: {players: {0: {gold_attack: 8}}}}
      - {do: {type: attack_city, seat: 0, city: ash}, dice: [1, 1], view: {players: {0: {gold_attack: 10}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 1], view: {players: {0: {gold_attack: 35}}}}
      - {do: {type: offer_trade, seat: 0, target: 2, give: [diary]}}
      - {do: {type: accept, seat: 2}, view: {players: {0: {gold_attack: 42}, 2: {gold_attack: 7}}}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 2}, dice: [1]}
      - {do: {type: move, seat: 2, to: {q: -1, r: 1}}}
      - {do: {type: pass, seat: 2}, view: {players: {2: {gold_attack: 11}}}}

  - id: ck-ability-58
    title: "A power is copied, an effect dispelled and a card left behind"
    rules: [CK-9.2, CK-9.8]
    state: {players: {0: {items: [{card: book}]}}, phase: start, discards: [sleep], applied: [{card: blizzard, ability: 1, seat: 0, owner: 1, until: your_next_turn}]}
    steps:
      - {do: {type: activate, seat: 0, source: book}, view: {players: {1: {missed_turns: 1}}}, state: {discards: [sleep]}}
      - {do: {type: activate, seat: 0, source: book, ability: 1}, state: {applied: null}}
      - {do: {type: activate, seat: 0, source: book, ability: 2}}
      - {do: {type: choose, seat: 0, at: {q: 0, r: 0}}, view: {phase: action, placed: [{card: book, at: {q: 0, r: 0}}]}}

  - id: ck-ability-59
    title: "Effects destroy for XP, steal a piece and drain charges"
    rules: [CK-5.8, CK-9.2]
    state: {players: {0: {items: [{card: pick}]}, 1: {pieces: [tesseract-1], items: [{card: broadsword}, {card: wand-of-fire, charges: 3}]}}, jabberwockies: {0: null}, phase: start, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: activate, seat: 0, source: pick, ability: 2}, events: [{type: charges_changed, seat: 1, card: wand-of-fire, charges: 2}]}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: activate, seat: 0, source: pick, ability: 1}, view: {phase: action, players: {0: {pieces: [tesseract-1]}}}}
      - {do: {type: activate, seat: 0, source: pick}, view: {phase: retaliate, players: {0: {xp: 3}, 1: {items: []}}}}

  - id: ck-ability-60
    title: "A half-resolved effect can be written by hand"
    rules: [CK-9.4]
    state: {players: {0: {items: [{card: longbow}, {card: warhorse}]}}, phase: end, pending: [{card: bandit, seat: 0, step: [1]}]}
    steps:
      - {do: {type: choose, seat: 0, cards: [longbow]}, to_act: 1, view: {players: {0: {items: [{card: warhorse}]}}}}

  - id: ck-ability-61
    title: "An entry that asks nothing is an impossible state"
    rules: [CK-9.4]
    state: {phase: end, pending: [{card: bandit, seat: 0, step: [1]}]}
    steps:
      - {refused: {code: impossible_state, errors: [{pointer: /state/pending/0}]}}

  - id: ck-ability-62
    title: "A bound item is kept over the limit"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: cursed-crown}, {card: longbow}, {card: warhorse}, {card: broadsword, spare: true}]}}, applied: [{card: cursed-crown, ability: 2, seat: 0, until: visit}]}
    steps:
      - {do: {type: discard, seat: 0, cards: [cursed-crown]}, refused: {code: forbidden}}
      - {legal: {discard: 3}}

  - id: ck-ability-63
    title: "Cards are passed on at once, hexes are marked, and a move is skipped"
    rules: [CK-9.4, CK-9.8]
    state: {players: {0: {items: [{card: longbow}, {card: warhorse}]}, 1: {items: [{card: broadsword}]}}, cities: [{id: ash, owner: 0}, {id: elm, owner: 0}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [carnival], to_act: 0, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, cards: [longbow]}, events: [{type: hex_marked, seat: 0, card: carnival, at: {q: 0, r: -2}, change: 1}, {type: hex_marked, at: {q: 4, r: -2}}, {type: hex_marked, seat: 0, card: carnival, at: {q: 0, r: -2}, change: -1}], to_act: 1, view: {phase: action, marks: [{card: carnival, at: {q: 4, r: -2}}], players: {0: {xp: 3}, 1: {items: [{card: longbow}]}}}}

  - id: ck-ability-64
    title: "Heroes are swapped, and a Jabberwocky is fought from afar"
    rules: [CK-7.1, CK-9.4]
    steps:
      - {do: {type: encounter, seat: 0}, dice: [6, 1], cards: [masque], events: [{type: character_chosen, seat: 0, hero: page, faction: north}, {type: character_chosen, seat: 1, hero: knight, faction: south}], view: {players: {0: {hero: page, pieces: [tesseract-2]}}}}

  - id: ck-ability-65
    title: "A trade reaches further, a boost is noticed, and so is spent XP"
    rules: [CK-6.8, CK-9.1, CK-9.3]
    state: {players: {0: {xp: 5, spells: [battle-fury], items: [{card: scales}]}, 1: {at: {q: 3, r: -1}}}, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [pedlar]}
      - {do: {type: accept, seat: 0}, cards: [warhorse], view: {players: {0: {gold_attack: 5}}}, offered: [{type: offer_trade, seat: 0, target: 1, give: [scales]}]}
      - {do: {type: encounter, seat: 0}, cards: [goblin]}
      - {do: {type: fight, seat: 0, boosts: [battle-fury]}, dice: [1, 1], cards: [sleep], odds: {attack: 13}}

  - id: ck-ability-66
    title: "A card forbids encounters, powers and retaliation"
    rules: [CK-9.1]
    state: {players: {0: {lives: 3, items: [{card: taboo}, {card: healing-potion}, {card: wand-of-fire, charges: 1}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, refused: {code: forbidden, rule: CK-9.1, facts: {card: taboo, seat: 0}}}
      - {do: {type: activate, seat: 0, source: healing-potion}, refused: {code: forbidden}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [wand-of-fire]}, refused: {code: forbidden}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [6, 1], to_act: 0, view: {phase: start}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 1, r: 1}}}
      - {do: {type: search, seat: 0}, refused: {code: forbidden}}

  - id: ck-ability-67
    title: "A card forbids the kinds of visit, and gaining XP"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 0, r: -2}, lives: 3, xp: 20, gold_attack: 9, items: [{card: taboo}, {card: broadsword}]}}, cities: [{id: ash, owner: 0}]}
    steps:
      - {do: {type: heal, seat: 0}, refused: {code: forbidden}}
      - {do: {type: cash_in, seat: 0, xp: 10}, refused: {code: forbidden}}
      - {do: {type: build_shrine, seat: 0}, refused: {code: forbidden}}
      - {do: {type: sell, seat: 0, cards: [broadsword]}, view: {players: {0: {xp: 20}}}}

  - id: ck-ability-68
    title: "A card forbids visiting one city"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 4, r: -2}, items: [{card: taboo}, {card: broadsword}]}}}
    steps:
      - {do: {type: sell, seat: 0, cards: [broadsword]}, refused: {code: forbidden}}

  - id: ck-ability-69
    title: "A card protects its holder from afar, and disables their hero"
    rules: [CK-9.1]
    state: {players: {0: {spells: [shatter]}, 1: {hero: thief, followers: [squire], spells: [sleep], items: [{card: truce}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, refused: {code: forbidden, facts: {card: truce, seat: 1}}}
      - {do: {type: attack_follower, seat: 0, card: squire}, refused: {code: forbidden}}
      - {do: {type: destroy, seat: 0, source: shatter, card: truce}, refused: {code: forbidden}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}}
      - {do: {type: steal, seat: 1, source: thief, card: shatter}, refused: {code: forbidden, rule: CK-9.1, facts: {card: truce, source: thief}}}

  - id: ck-ability-70
    title: "A disabled hero gives no attack"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: truce}]}}}
    steps:
      - {view: {players: {0: {attack: 1}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], odds: {attack: 1}}

  - id: ck-ability-71
    title: "The odds count a defender's spells once they are cast"
    rules: [CK-9.9]
    state: {players: {0: {xp: 9}, 1: {spells: [battle-fury], items: [{card: tally}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, odds: {defence: 4}}
      - {do: {type: defend, seat: 1, boosts: [battle-fury]}, dice: [6, 1], odds: {defence: 7}, view: {players: {0: {xp: 8}, 1: {lives: 4}}}}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [1, 1], odds: {attack: 5}}

  - id: ck-ability-72
    title: "A power that is a visit sets off what a visit does"
    rules: [CK-8.1, CK-9.2]
    state: {players: {0: {at: {q: 0, r: -2}, items: [{card: tally}, {card: clock, charges: 0}]}}, cities: [{id: ash, owner: 0}]}
    steps:
      - {do: {type: activate, seat: 0, source: clock, ability: 2}, to_act: 1, view: {players: {0: {xp: 2, last_visit: ash}}}}

  - id: ck-ability-73
    title: "A trigger knows which card caused its moment"
    rules: [CK-9.3]
    state: {players: {1: {items: [{card: tally}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], view: {players: {1: {gold_attack: 1}}}}

  - id: ck-ability-74
    title: "Any one of a card's dice may be rolled again"
    rules: [CK-9.9]
    state: {players: {0: {xp: 2, items: [{card: lucky-coin}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, dice: [4, 1], cards: [wager], view: {decision: {amount: 4, cause: effect}}}
      - {do: {type: decline, seat: 0}}
      - {do: {type: accept, seat: 0}, dice: [4], view: {players: {0: {xp: 4}}}}

  - id: ck-ability-75
    title: "The die for charges may be rolled again"
    rules: [CK-4.7, CK-9.9]
    state: {players: {0: {xp: 5, items: [{card: lucky-coin}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [pedlar]}
      - {do: {type: accept, seat: 0}, dice: [1], cards: [wand-of-fire], view: {decision: {cause: charges, that_card: wand-of-fire}}}
      - {do: {type: accept, seat: 0}, dice: [6], events: [{type: item_charged, seat: 0, card: wand-of-fire, charges: 6}]}

  - id: ck-ability-76
    title: "A cancelled range loses the attack"
    rules: [CK-9.3]
    state: {players: {0: {spells: [bolt]}, 1: {at: {q: 3, r: -1}, spells: [counterspell]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, source: bolt}}
      - {do: {type: accept, seat: 1}, no_events: [battle], view: {turn: 1, phase: start}}

  - id: ck-ability-77
    title: "Resigning does not escape a wound that abilities hold up"
    rules: [CK-6.3]
    from: trio
    state: {players: {1: {items: [{card: doll}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], to_act: 1}
      - {do: {type: resign, seat: 1}, events: [{type: died, killer: 0}]}

  - id: ck-ability-78
    title: "Resigning does not escape a battle that abilities hold up"
    rules: [CK-6.3]
    from: trio
    state: {players: {1: {items: [{card: horn}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: resign, seat: 0}, events: [{type: died, killer: 1}]}

  - id: ck-ability-79
    title: "Every kind of hex can be counted"
    rules: [CK-9.1]
    from: trio
    state: {cities: [{id: ash, owner: 1, shrine: true}, {id: birch, owner: 1}, {id: fir, owner: 2}, {id: elm, owner: 0}], piles: [{at: {q: 4, r: -4}, spells: [sleep]}], placed: [{card: troll, at: {q: 3, r: -3}}, {card: ghost, at: {q: 3, r: -4}}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [atlas], events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}, {type: xp_changed, change: 3}, {type: xp_changed, change: 3}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}]}

  - id: ck-ability-80
    title: "Cards are filtered, ranked and swept off the board"
    rules: [CK-9.4]
    state: {players: {0: {followers: [squire, healer], items: [{card: bag-of-holding}, {card: broadsword}, {card: longbow}, {card: warhorse, spare: true}]}}, piles: [{at: {q: 4, r: -4}, spells: [sleep]}], placed: [{card: troll, at: {q: 0, r: 0}}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [ledger], events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: gold_gained, change: 2}], view: {piles: [], placed: null, decks: {loot: {discards: [bag-of-holding, longbow, warhorse, sleep]}}, players: {0: {followers: [healer], items: [{card: broadsword}]}}}}

  - id: ck-ability-81
    title: "Options that cannot be done are left out, and missed turns stop at 9"
    rules: [CK-9.4, CK-9.7]
    state: {players: {0: {xp: 3, items: [{card: wand-of-fire, charges: 2}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [muster], view: {decision: {kind: confirm}}}
      - {do: {type: decline, seat: 0}, events: [{type: cards_placed, seat: 0, cards: [wand-of-fire], at: {q: 1, r: 0}}, {type: turns_changed, seat: 0, change: -9}], state: {placed: [{card: wand-of-fire, owner: 0, charges: 2}]}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {do: {type: pass, seat: 1}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: 0}}}
      - {do: {type: encounter, seat: 1}, view: {decision: {type: take, charges: 2}}}
      - {do: {type: accept, seat: 1}, view: {players: {1: {items: [{card: wand-of-fire, charges: 2}]}}}}

  - id: ck-ability-82
    title: "A trigger knows the move, and the thief"
    rules: [CK-9.3, CK-4.6]
    state: {players: {0: {at: {q: 0, r: 0}, items: [{card: spoor}, {card: bag-of-holding}, {card: longbow}, {card: broadsword, spare: true}]}, 1: {hero: thief}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: spoor, ability: 3}}
      - {do: {type: equip, seat: 0, items: [bag-of-holding, longbow, broadsword]}, refused: {code: item_used}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 2, r: -1}}, events: [{type: xp_changed, change: 2}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}], view: {players: {0: {gold_attack: 0}}}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}, view: {players: {0: {gold_attack: 1}}}}
      - {do: {type: steal, seat: 1, source: thief, card: longbow}, view: {players: {1: {lives: 4}}}}

  - id: ck-ability-83
    title: "A cancelled boost leaves the others"
    rules: [CK-9.3]
    state: {players: {0: {spells: [battle-fury], items: [{card: wand-of-fire, charges: 1}]}, 1: {spells: [counterspell]}}, phase: end, decision: {type: fight, seat: 0, card: troll}}
    steps:
      - {do: {type: fight, seat: 0, boosts: [battle-fury, wand-of-fire]}}
      - {do: {type: accept, seat: 1}, dice: [1, 1], cards: [sleep], events: [{type: battle, attack: 6}]}

  - id: ck-ability-84
    title: "Nobody holds more than 30 spells"
    rules: [CK-4.10]
    state: {players: {0: {spells: [sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep, sleep]}}}
    steps:
      - {refused: {code: impossible_state, errors: {$has: [{pointer: /state/players/0/spells}]}}}
