# Forty model-written cards of the kinds that an owner might type in, one case each.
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
  - id: ck-card-1
    title: "Broadsword: +2 attack, and sells for 3 XP"
    rules: [CK-4.3, CK-8.3]
    state: {players: {0: {at: {q: 0, r: -2}, items: [{card: broadsword}]}}}
    steps:
      - {view: {players: {0: {attack: 5}}}}
      - {do: {type: sell, seat: 0, cards: [broadsword]}, view: {players: {0: {attack: 3, xp: 3}}}}

  - id: ck-card-2
    title: "Longbow: +1 attack at range 3"
    rules: [CK-5.4]
    state: {players: {0: {items: [{card: longbow}]}, 1: {at: {q: 3, r: -2}}}}
    steps:
      - {do: {type: attack_jabberwocky, seat: 0, jabberwocky: 2}, refused: {code: out_of_range, facts: {distance: 4, range: 3}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], odds: {attack: 4, defence: 8}, view: {players: {1: {lives: 4}}}}

  - id: ck-card-3
    title: "Wand of Fire: a die's worth of charges, each +3 for a battle"
    rules: [CK-4.4, CK-5.2]
    state: {phase: end, decision: {type: fight, seat: 0, card: goblin}}
    steps:
      - {do: {type: fight, seat: 0}, dice: [6, 1, 4], cards: [wand-of-fire], events: [{type: item_charged, charges: 4}]}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {do: {type: attack_player, seat: 1, target: 0}, view: {phase: defend}}
      - {do: {type: defend, seat: 0, boosts: [wand-of-fire]}, dice: [3, 1], odds: {attack: 3, defence: 6}, view: {players: {0: {items: [{charges: 3}]}, 1: {lives: 4}}}}

  - id: ck-card-4
    title: "Bag of Holding: five items are held, and three used"
    rules: [CK-4.2]
    state: {players: {0: {items: [{card: bag-of-holding}, {card: longbow}, {card: winged-boots}, {card: broadsword, spare: true}, {card: warhorse, spare: true}]}}}
    steps:
      - {to_act: 0, view: {phase: action, players: {0: {item_limit: 5, attack: 4}}}}

  - id: ck-card-5
    title: "Winged Boots: flight"
    rules: [CK-2.5]
    state: {players: {0: {items: [{card: winged-boots}]}}, phase: move, roll: 2}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: 3}}, view: {players: {0: {flies: true, at: {q: 0, r: 3}}}}}

  - id: ck-card-6
    title: "Healing Potion: discard to heal 2"
    rules: [CK-9.2]
    state: {players: {0: {lives: 2, items: [{card: healing-potion}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: healing-potion}, events: [{type: power_used, seat: 0, source: healing-potion}, {type: cards_discarded, why: cost}], view: {phase: action, players: {0: {lives: 4, items: []}}}}

  - id: ck-card-7
    title: "Plate Armour: a 5 or 6 saves the life that a battle costs"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: plate-armour}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6], refused: {code: chance_required, needs: {kind: die, for: ability, seat: 0, card: plate-armour}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6, 5], events: [{type: ability_triggered, seat: 0, card: plate-armour, ability: 0}, {type: die_rolled, seat: 0, dice: [5], card: plate-armour}, {type: cancelled, seat: 0, card: plate-armour, what: losing_life}], view: {players: {0: {lives: 5}}}}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [6, 1, 4], view: {players: {0: {lives: 4}}}}

  - id: ck-card-8
    title: "Dragonslayer Lance: +1, and +4 against dragons and Jabberwockies"
    rules: [CK-9.1]
    state: {players: {0: {at: {q: 3, r: 1}, items: [{card: dragonslayer-lance}]}}}
    steps:
      - {view: {players: {0: {attack: 4}}}}
      - {do: {type: attack_jabberwocky, seat: 0, jabberwocky: 2}, dice: [3, 1], odds: {attack: 7, defence: 6}, events: [{type: battle, attack_parts: {$has: [{kind: item, value: 3, source: dragonslayer-lance}]}}]}

  - id: ck-card-9
    title: "Lucky Coin: once a turn, one of your dice is rolled again"
    rules: [CK-9.9]
    state: {players: {0: {items: [{card: lucky-coin}]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [1], events: [{type: die_rolled, seat: 0, dice: [1]}, {type: question_asked, seat: 0, card: lucky-coin, kind: confirm}], legal: {accept: 1, decline: 1}, view: {phase: choose, decision: {type: choose, kind: confirm, card: lucky-coin, interrupts: rolled, about: 0, amount: 1, cause: move}}}
      - {do: {type: decline, seat: 0}, events: [{type: question_answered, seat: 0, card: lucky-coin, kind: confirm, option: 0}], view: {roll: 1}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 2], odds: {wins: 15, out_of: 30, excludes: [lucky-coin]}, no_events: [battle]}
      - {do: {type: accept, seat: 0}, dice: [5], events: [{type: die_changed, seat: 0, card: lucky-coin, before: 2, roll: 5}, {type: battle, rolls: [{attacker: 5, defender: 2}]}]}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [6, 1], odds: {excludes: null}, view: {players: {0: {lives: 4}}}}

  - id: ck-card-10
    title: "Cursed Crown: -2 attack, and bound until a visit"
    rules: [CK-9.1, CK-9.6]
    state: {players: {0: {at: {q: 0, r: -2}, lives: 4}, 1: {at: {q: 0, r: -1}}}, phase: end, decision: {type: fight, seat: 0, card: goblin}}
    steps:
      - {do: {type: fight, seat: 0}, dice: [6, 1], cards: [cursed-crown], events: [{type: effect_applied, seat: 0, card: cursed-crown, ability: 2, until: visit}], view: {players: {0: {attack: 1}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -2}}}
      - {do: {type: offer_trade, seat: 1, target: 0, take: [cursed-crown]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: cursed-crown, seat: 0}}}
      - {do: {type: pass, seat: 1}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 1, r: -2}}}
      - {do: {type: sell, seat: 0, cards: [cursed-crown]}, refused: {code: forbidden}}
      - {do: {type: heal, seat: 0}, events: [{type: effect_ended, seat: 0, card: cursed-crown, ability: 2}], view: {applied: null}}

  - id: ck-card-11
    title: "Warhorse: +2 movement"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: warhorse}]}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [1], events: [{type: rolled, roll: 1, steps: 3}]}

  - id: ck-card-12
    title: "Shatter: destroys loot anywhere, for its XP"
    rules: [CK-5.8]
    state: {players: {0: {spells: [shatter]}, 1: {at: {q: 4, r: -4}, items: [{card: broadsword}]}}}
    steps:
      - {do: {type: destroy, seat: 0, source: shatter, card: broadsword}, view: {players: {0: {xp: 3, spells: []}, 1: {items: []}}}}

  - id: ck-card-13
    title: "Pickpocket: steals loot or a piece"
    rules: [CK-6.6]
    state: {players: {0: {spells: [pickpocket]}, 1: {pieces: [tesseract-1], items: [{card: broadsword}]}}, jabberwockies: {0: null}}
    steps:
      - {do: {type: steal, seat: 0, source: pickpocket, card: tesseract-1}, view: {players: {0: {pieces: [tesseract-1]}}}}

  - id: ck-card-14
    title: "Teleport: to any hex, in place of the roll"
    rules: [CK-4.9]
    state: {players: {0: {spells: [teleport]}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: teleport, to: {q: 4, r: -4}}, view: {phase: action, players: {0: {at: {q: 4, r: -4}}}}}

  - id: ck-card-15
    title: "Battle Fury: +4 for one battle"
    rules: [CK-5.2]
    state: {players: {0: {spells: [battle-fury]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, dice: [1, 4], odds: {attack: 7}, view: {players: {0: {attack: 3}, 1: {lives: 4}}}}

  - id: ck-card-16
    title: "Lightning Bolt: a player within 4 loses a life"
    rules: [CK-9.2, CK-9.4]
    from: trio
    state: {players: {0: {spells: [lightning-bolt]}, 2: {lives: 1}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}, legal: {choose: 2}, view: {decision: {kind: player, step: [], touches: 0}}}
      - {do: {type: choose, seat: 0, target: 0}, refused: {code: wrong_answer, rule: CK-9.4, facts: {card: lightning-bolt}}}
      - {do: {type: choose, seat: 0, option: 1, target: 2}, refused: {code: wrong_answer, rule: CK-9.4, facts: {card: lightning-bolt, field: target}}}
      - {do: {type: accept, seat: 0}, refused: {code: wrong_answer, rule: CK-9.4, facts: {card: lightning-bolt, field: target}}}
      - {do: {type: choose, seat: 0, target: 2}, events: [{type: question_answered, kind: player, target: 2}, {type: died, seat: 2, killer: 0, card: lightning-bolt}], to_act: 1, view: {players: {0: {xp: 20, spells: []}}}}

  - id: ck-card-17
    title: "Counterspell: cancels a spell, and can be cancelled"
    rules: [CK-9.3]
    state: {players: {0: {spells: [lightning-bolt, counterspell-2, battle-fury]}, 1: {spells: [counterspell]}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}, to_act: 1, view: {decision: {interrupts: casting, that_card: lightning-bolt}}}
      - {do: {type: choose, seat: 1, option: 1}, refused: {code: wrong_answer, rule: CK-9.4, facts: {card: counterspell}}}
      - {do: {type: accept, seat: 1}, to_act: 0}
      - {do: {type: accept, seat: 0}, events: [{type: cancelled, seat: 1, card: counterspell-2}], view: {players: {1: {lives: 4}}, decks: {loot: {discards: [lightning-bolt, counterspell, counterspell-2]}}}}

  - id: ck-card-18
    title: "Sleep: a player misses their next turn"
    rules: [CK-9.6]
    from: trio
    state: {players: {0: {spells: [sleep]}}}
    steps:
      - {do: {type: activate, seat: 0, source: sleep}}
      - {do: {type: choose, seat: 0, target: 1}, events: [{type: turns_changed, seat: 1, card: sleep, change: -1}, {type: turn_missed, seat: 1}, {type: turn_started, seat: 2}], view: {players: {1: {missed_turns: null}}}}

  - id: ck-card-19
    title: "Charm: takes an opponent's follower, who may retaliate"
    rules: [CK-5.9, CK-9.4]
    state: {players: {0: {spells: [charm]}, 1: {followers: [squire, healer]}}}
    steps:
      - {do: {type: activate, seat: 0, source: charm}, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, cards: [squire, healer]}, refused: {code: wrong_count, rule: CK-9.4, facts: {card: charm, least: 1, most: 1, count: 2}}}
      - {do: {type: choose, seat: 0, cards: [squire]}, view: {phase: retaliate, players: {0: {followers: [squire], attack: 4}}}}

  - id: ck-card-20
    title: "Scry: the top three encounters are put in any order, in secret"
    rules: [CK-9.8]
    state: {players: {0: {spells: [scry]}}, seed: scry, deck_top: [{deck: encounter, card: goblin}, {deck: encounter, card: troll, seen_by: [1]}, {deck: encounter, card: ghost}]}
    steps:
      - {do: {type: activate, seat: 0, source: scry}, events: [{type: deck_seen, seat: 0, deck: encounter, count: 3, reorder: true}, {type: cards_seen, seat: 0, deck: encounter, private_to: 0, cards: [goblin, troll, ghost]}], state: {draws: 3}, view: {decks: {encounter: {top: [{place: 1, card: troll}]}}}}
      - {do: {type: choose, seat: 0, cards: [ghost, goblin, troll]}, events: [{type: question_answered, kind: order, cards: null}]}
      - {viewer: 1, view: {decks: {encounter: {top: null}}}}
      - {viewer: 0, view: {decks: {encounter: {top: [{card: ghost}, {card: goblin}, {card: troll}]}}}}
      - {do: {type: encounter, seat: 0}, events: [{type: card_drawn, card: ghost}], state: {draws: 4, deck_top: {$size: 2}}}

  - id: ck-card-21
    title: "Goblin: attack 2, and 2 XP"
    rules: [CK-3.4]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [goblin-2]}
      - {do: {type: fight, seat: 0}, dice: [1, 1], cards: [broadsword], odds: {attack: 3, defence: 2}, view: {players: {0: {xp: 2}}}}

  - id: ck-card-22
    title: "Squire: gives +1, defends with 3, and is worth 3 XP"
    rules: [CK-5.7]
    state: {players: {1: {followers: [squire]}}}
    steps:
      - {view: {players: {1: {attack: 4}}}}
      - {do: {type: attack_follower, seat: 0, card: squire}, dice: [2, 1], odds: {defence: 3}, view: {players: {0: {xp: 3}, 1: {followers: []}}}}

  - id: ck-card-23
    title: "Vampire: losing also costs a follower"
    rules: [CK-9.3]
    state: {players: {0: {followers: [squire, healer]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [vampire]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], view: {players: {0: {lives: 4}}}, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, cards: [squire]}, view: {players: {0: {followers: [healer]}}}, to_act: 1}

  - id: ck-card-24
    title: "Dragon: two loot for a win, and two lives for a loss"
    rules: [CK-9.1]
    state: {players: {0: {gold_attack: 6}, 1: {at: {q: 0, r: 0}}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dragon]}
      - {do: {type: fight, seat: 0}, dice: [6, 1], cards: [broadsword, longbow], view: {players: {0: {xp: 10, items: {$size: 2}}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 1}, cards: [dragon]}
      - {do: {type: fight, seat: 1}, dice: [6, 1], view: {players: {1: {lives: 3}}}}

  - id: ck-card-25
    title: "Bandit: losing costs an item in place of a life"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: winged-boots}, {card: warhorse}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [bandit]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], state: {pending: {0: {card: bandit, seat: 0, step: [1]}}}}
      - {do: {type: choose, seat: 0, cards: [warhorse]}, view: {players: {0: {lives: 5, items: [{card: winged-boots}]}}}}

  - id: ck-card-26
    title: "Ghost: items give no attack against it"
    rules: [CK-9.1]
    state: {players: {0: {followers: [squire], items: [{card: broadsword}, {card: dragonslayer-lance}, {card: wand-of-fire, charges: 1}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [ghost], view: {players: {0: {attack: 7}}}}
      - {do: {type: fight, seat: 0, boosts: [wand-of-fire]}, dice: [1, 2], odds: {attack: 4, defence: 4}}

  - id: ck-card-27
    title: "Troll: stays on its hex until it is beaten"
    rules: [CK-9.8]
    state: {players: {0: {lives: 1}, 1: {at: {q: 0, r: 0}}, 2: {seat: 2, hero: monk, faction: dwarves, at: {q: -2, r: 0}}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [troll]}
      - {do: {type: fight, seat: 0}, dice: [1, 1], events: [{type: died, card: troll}, {type: cards_placed, seat: 0, cards: [troll], at: {q: 0, r: 1}}], view: {placed: [{card: troll, at: {q: 0, r: 1}}]}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 1}, events: [{type: card_met, seat: 1, card: troll}]}
      - {do: {type: fight, seat: 1}, dice: [6, 1], cards: [longbow], view: {placed: null, decks: {encounter: {discards: [troll]}}}}

  - id: ck-card-28
    title: "Healer: a 6 at the start of the turn heals a life"
    rules: [CK-9.3]
    state: {players: {1: {lives: 3, followers: [healer]}}}
    steps:
      - {do: {type: pass, seat: 0}, dice: [6], to_act: 1, view: {phase: start, players: {1: {lives: 4}}}}

  - id: ck-card-29
    title: "Holy Spring: heals a life"
    rules: [CK-3.3]
    state: {players: {0: {lives: 3}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [holy-spring], view: {players: {0: {lives: 4}}}}

  - id: ck-card-30
    title: "Earthquake: every player loses a life"
    rules: [CK-9.5]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], events: [{type: lives_changed, seat: 0, lives: 4}, {type: lives_changed, seat: 1, lives: 4}, {type: lives_changed, seat: 2, lives: 4}]}

  - id: ck-card-31
    title: "Wheel of Fate: a life, nothing or 5 XP"
    rules: [CK-9.3]
    state: {players: {1: {at: {q: 0, r: 0}}}}
    steps:
      - {do: {type: encounter, seat: 0}, dice: [2], cards: [wheel-of-fate], view: {players: {0: {lives: 4, xp: 0}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 1}, dice: [5], cards: [wheel-of-fate], view: {players: {1: {lives: 5, xp: 5}}}}
      - {do: {type: roll, seat: 0}, dice: [3]}
      - {do: {type: move, seat: 0, to: {q: 3, r: 1}}}
      - {do: {type: encounter, seat: 0}, dice: [3], cards: [wheel-of-fate], view: {players: {0: {lives: 4, xp: 0}}}}

  - id: ck-card-32
    title: "Chaos Rift: swaps places with a player of your choice"
    rules: [CK-9.4]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [chaos-rift]}
      - {do: {type: choose, seat: 0, target: 2}, view: {players: {0: {at: {q: -2, r: 0}}, 2: {at: {q: 0, r: 1}}}}}

  - id: ck-card-33
    title: "Blizzard: everyone moves 1 hex until your next turn"
    rules: [CK-9.6]
    state: {players: {1: {spells: [teleport]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [blizzard], view: {applied: [{card: blizzard, seat: 0}, {seat: 1}]}}
      - {do: {type: activate, seat: 1, source: teleport, to: {q: 4, r: -4}}, refused: {code: forbidden}}
      - {do: {type: roll, seat: 1}, dice: [6], view: {steps: 1}}
      - {do: {type: move, seat: 1, to: {q: 1, r: -2}}, refused: {code: too_far, rule: CK-9.1, facts: {card: blizzard, distance: 2, steps: 1}}}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}}
      - {do: {type: pass, seat: 1}, view: {applied: null}}
      - {do: {type: roll, seat: 0}, dice: [6], view: {steps: 6}}

  - id: ck-card-34
    title: "Pedlar: 5 XP may buy a loot card"
    rules: [CK-9.2]
    state: {players: {0: {xp: 5}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [pedlar]}
      - {do: {type: accept, seat: 0}, cards: [broadsword], view: {players: {0: {xp: 0, items: [{card: broadsword}]}}}}

  - id: ck-card-35
    title: "Warrior: +2 attack"
    rules: [CK-4.3]
    state: {players: {0: {hero: warrior}}}
    steps:
      - {view: {players: {0: {attack: 3}}}}

  - id: ck-card-36
    title: "Thief: steals loot from an adjacent player, as the action"
    rules: [CK-6.6]
    state: {players: {0: {hero: thief}, 1: {items: [{card: broadsword}]}}}
    steps:
      - {do: {type: steal, seat: 0, source: thief, card: broadsword}, to_act: 1, view: {players: {0: {items: [{card: broadsword}]}}}}

  - id: ck-card-37
    title: "Wizard: starts with 2 spells, and draws one whenever he has none"
    rules: [CK-9.3]
    state: {players: {0: {hero: wizard}, 1: {at: null}}, phase: setup, round: 1, turn: 1}
    steps:
      - {do: {type: place_hero, seat: 1, at: {q: 4, r: -4}}, cards: [battle-fury, teleport], view: {players: {0: {spells: [battle-fury, teleport]}}}}
      - {do: {type: activate, seat: 0, source: teleport, to: {q: 3, r: -4}}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, dice: [6, 1], cards: [sleep], view: {players: {0: {spells: [sleep]}}}}

  - id: ck-card-38
    title: "Fae: water is like any other hex"
    rules: [CK-2.5]
    state: {players: {0: {faction: fae, at: {q: 0, r: 2}}}, phase: start}
    steps:
      - {do: {type: roll, seat: 0}, dice: [2], offered: [{type: move, seat: 0, to: {q: 2, r: 2}}]}

  - id: ck-card-39
    title: "Dwarves: +2 against cities, and 1 XP more for an item"
    rules: [CK-9.1]
    state: {players: {0: {faction: dwarves, at: {q: 0, r: -2}, spells: [sleep], items: [{card: broadsword}]}}, options: {actions_per_turn: 2}}
    steps:
      - {do: {type: attack_city, seat: 0, city: birch}, dice: [1, 1], odds: {attack: 6, defence: 5}}
      - {do: {type: sell, seat: 0, cards: [broadsword, sleep]}, view: {players: {0: {xp: 4}}}}

  - id: ck-card-40
    title: "Undead: beating a player heals a life"
    rules: [CK-9.3]
    state: {players: {1: {faction: undead, lives: 3}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6], view: {players: {0: {lives: 4}, 1: {lives: 4}}}}
