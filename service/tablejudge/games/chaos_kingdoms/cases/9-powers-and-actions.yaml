# Section 9: powers, and how abilities bear on the actions of a turn.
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
  # A third player stands far off, so that a death does not end the game.
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: -3, r: 3}}
  ash:
    players:
      0: {at: {q: 0, r: -2}}
  drill:
    pack: drill@1

cases:
  # Powers

  - id: ck-ability-501
    title: "A power that is refused is named in the refusal"
    rules: [CK-4.9]
    from: drill
    state: {phase: start, players: {0: {at: {q: 0, r: 2}, spells: [mend, haste, blink, soar]}}}
    steps:
      - {do: {type: activate, seat: 0, source: mend}, refused: {code: no_effect, rule: CK-4.9, facts: {card: mend, lives: 5}}}
      - {do: {type: activate, seat: 0, source: haste}, refused: {code: no_effect, rule: CK-4.9, facts: {card: haste}}}
      - {do: {type: activate, seat: 0, source: blink}, refused: {code: jump_needs_hex, rule: CK-4.9, facts: {card: blink}}}
      - {do: {type: activate, seat: 0, source: soar, to: {q: 0, r: 0}}, refused: {code: no_such_power, rule: CK-4.9, facts: {card: soar}}}

  - id: ck-ability-502
    title: "The use of a power says whether it was a hero's or a spell's"
    rules: [CK-4.9]
    from: drill
    state: {phase: start, players: {0: {hero: mage, faction: nomads, spells: [haste, soar], items: [{card: wings}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: soar}, refused: {code: no_effect, rule: CK-4.9, facts: {card: soar}}}
      - {do: {type: activate, seat: 0, source: nomads}, events: [{type: power_used, seat: 0, source: nomads, kind: null}]}
      - {do: {type: activate, seat: 0, source: haste}, events: [{type: power_used, seat: 0, source: haste, kind: spell}]}
      - {do: {type: activate, seat: 0, source: mage, to: {q: 0, r: 0}}, events: [{type: power_used, seat: 0, source: mage, kind: hero}]}

  - id: ck-ability-503
    title: "A card that is misused in an attack or a theft is named in the refusal"
    rules: [CK-5.3, CK-5.4, CK-5.8, CK-6.6, CK-7.3]
    from: drill
    state: {players: {0: {hero: thief, spells: [spark, banish]}, 1: {items: [{card: dagger}], pieces: [tesseract-1]}}, jabberwockies: {0: null}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, source: spark}, refused: {code: no_such_power, rule: CK-5.4, facts: {card: spark}}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [spark, spark]}, refused: {code: named_twice, rule: CK-5.3, facts: {card: spark}}}
      - {do: {type: steal, seat: 0, source: spark, card: dagger}, refused: {code: no_such_power, rule: CK-6.6, facts: {card: spark}}}
      - {do: {type: destroy, seat: 0, source: banish, card: dagger}, refused: {code: wrong_kind, rule: CK-5.8, facts: {source: banish, card: dagger}}}
      - {do: {type: steal, seat: 0, source: thief, card: tesseract-1}, refused: {code: piece_bound, rule: CK-7.3, facts: {source: thief, card: tesseract-1}}}

  - id: ck-ability-504
    title: "A spare's power is not offered until the spare is picked"
    rules: [CK-4.6, CK-9.2]
    state: {phase: start, players: {0: {lives: 2, items: [{card: bag-of-holding}, {card: longbow}, {card: broadsword}, {card: healing-potion, spare: true}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: healing-potion}, refused: {code: spare_item, rule: CK-4.6, facts: {card: healing-potion}}}
      - {do: {type: equip, seat: 0, items: [longbow, broadsword, healing-potion]}, events: [{type: equipped, seat: 0, items: [broadsword, healing-potion, longbow]}]}
      - {do: {type: activate, seat: 0, source: healing-potion}, view: {players: {0: {lives: 4}}}}

  - id: ck-ability-505
    title: "A power that is a visit needs a city"
    rules: [CK-8.1, CK-9.2]
    state: {players: {0: {items: [{card: clock, charges: 1}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: clock, ability: 2}, refused: {code: not_in_city, rule: CK-8.1}}

  - id: ck-ability-506
    title: "A healing power reaches the most lives that a card allows"
    rules: [CK-4.9, CK-9.1]
    state: {phase: start, players: {0: {items: [{card: salve}, {card: seal}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: salve}, events: [{type: lives_changed, seat: 0, change: 1, lives: 6}]}

  - id: ck-ability-507
    title: "Healing by a card can be forbidden while healing in a city is not"
    rules: [CK-4.9, CK-8.2, CK-9.1]
    state: {phase: start, players: {0: {at: {q: 0, r: -1}, lives: 3, items: [{card: salve}, {card: relic}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: salve}, refused: {code: forbidden, rule: CK-9.1, facts: {card: relic, seat: 0}}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: -2}}}
      - {do: {type: heal, seat: 0}, view: {players: {0: {lives: 4}}}}

  - id: ck-ability-508
    title: "Healing in a city can be forbidden while healing by a card is not"
    rules: [CK-8.2, CK-9.1]
    from: ash
    state: {players: {0: {lives: 2, items: [{card: healing-potion}, {card: relic}]}}}
    steps:
      - {do: {type: heal, seat: 0}, refused: {code: forbidden, rule: CK-9.1, facts: {card: relic, seat: 0}}}
      - {do: {type: activate, seat: 0, source: healing-potion}, view: {players: {0: {lives: 4}}}}

  - id: ck-ability-509
    title: "A jump may not end on a forbidden hex"
    rules: [CK-4.9, CK-9.1]
    # This corner has two neighbours, and one is an adventure hex. The Rope's jump is its ability 1.
    state: {phase: start, players: {0: {at: {q: -4, r: 0}, items: [{card: rope}, {card: map}]}}}
    steps:
      - {legal: {roll: 1, activate: 1}}
      - {do: {type: activate, seat: 0, source: rope, ability: 1, to: {q: -3, r: -1}}, refused: {code: forbidden, rule: CK-9.1, facts: {card: map, seat: 0}}}
      - {do: {type: activate, seat: 0, source: rope, ability: 1, to: {q: -4, r: 1}}, view: {phase: action, players: {0: {at: {q: -4, r: 1}}}}}

  - id: ck-ability-510
    title: "More reach for one card lengthens its jump, its strike and its theft"
    rules: [CK-4.9, CK-5.4, CK-6.7, CK-9.1]
    state: {phase: start, options: {actions_per_turn: 2}, players: {0: {items: [{card: rope}, {card: telescope}]}, 1: {at: {q: 2, r: -1}, items: [{card: warhorse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: rope, ability: 1, to: {q: 0, r: -2}}, refused: {code: out_of_range, facts: {distance: 3, range: 2}}}
      - {do: {type: activate, seat: 0, source: rope, ability: 1, to: {q: 0, r: -1}}, offered: [{type: attack_jabberwocky, seat: 0, jabberwocky: 1, source: rope}]}
      - {do: {type: attack_jabberwocky, seat: 0, jabberwocky: 3, source: rope}, refused: {code: out_of_range, facts: {distance: 4, range: 3}}}
      - {do: {type: steal, seat: 0, source: rope, card: warhorse}, events: [{type: cards_gained, seat: 0, cards: [warhorse], how: stolen, giver: 1}]}

  - id: ck-ability-511
    title: "One spell can be forbidden while the others are cast"
    rules: [CK-9.1]
    state: {players: {0: {spells: [sleep, lightning-bolt], items: [{card: stigma}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: sleep}, refused: {code: forbidden, rule: CK-9.1, facts: {card: stigma, seat: 0}}}
      - {do: {type: activate, seat: 0, source: lightning-bolt}, view: {players: {1: {lives: 4}}}}

  - id: ck-ability-512
    title: "A strike can be forbidden, and a boost disabled, against one kind of foe"
    rules: [CK-5.2, CK-5.4, CK-9.1]
    state: {players: {0: {at: {q: 0, r: -1}, spells: [bolt], items: [{card: stigma}, {card: wand-of-fire, charges: 2}]}}}
    steps:
      - {do: {type: attack_city, seat: 0, city: cedar, source: bolt}, refused: {code: forbidden, rule: CK-9.1, facts: {card: stigma, seat: 0}}}
      - {do: {type: attack_city, seat: 0, city: ash, boosts: [wand-of-fire]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: stigma, source: wand-of-fire}}}
      - {do: {type: attack_player, seat: 0, target: 1, source: bolt, boosts: [wand-of-fire]}, dice: [1, 1], events: [{type: battle, attack: 6, defence: 3, winner: attacker}]}

  - id: ck-ability-513
    title: "Each player has their own use of a limited power on a hex"
    rules: [CK-9.2, CK-9.8]
    state: {options: {actions_per_turn: 2}, placed: [{card: quarry, at: {q: 0, r: 1}}]}
    steps:
      - {do: {type: activate, seat: 0, source: quarry, ability: 1}, state: {used: [{card: quarry, ability: 1, seat: 0}]}}
      - {do: {type: activate, seat: 0, source: quarry, ability: 1}, refused: {code: used_up, rule: CK-9.2, facts: {card: quarry}}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}}
      - {do: {type: activate, seat: 1, source: quarry, ability: 1}, view: {players: {0: {xp: 2}, 1: {xp: 2}}}}

  # Battles

  - id: ck-ability-514
    title: "Each boost costs what its card says, down to the last counter"
    rules: [CK-5.2, CK-9.2]
    state: {options: {actions_per_turn: 2}, players: {0: {items: [{card: drum}, {card: dart}, {card: wand-of-fire, charges: 2}]}}, counters: [{card: drum, count: 1}, {card: wand-of-fire, count: 1}]}
    steps:
      # The Drum counts its counters after the cost, so it adds nothing.
      - do: {type: attack_jabberwocky, seat: 0, jabberwocky: 4, source: dart, boosts: [dart, drum, wand-of-fire]}
        dice: [1, 6]
        events: [{type: cards_discarded, seat: 0, cards: [dart], why: cost}, {type: counters_changed, card: drum, counters: 0}, {type: battle, attack: 6, defence: 8, winner: defender}]
        state: {counters: [{card: wand-of-fire, count: 1}], used: [{card: drum, ability: 1, seat: null}]}

  - id: ck-ability-515
    title: "The odds of an attack count the spells that are left after its source is cast"
    rules: [CK-5.3, CK-9.9]
    state: {players: {0: {spells: [bolt, sleep], items: [{card: tally}]}, 1: {at: {q: 3, r: -1}}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, source: bolt}, dice: [2, 2], odds: {attack: 4, defence: 3, wins: 21, out_of: 31}, events: [{type: battle, attack: 4, winner: attacker}]}

  - id: ck-ability-516
    title: "The odds of a fight count the spells that are left after its boosts are cast"
    rules: [CK-3.4, CK-9.9]
    state: {options: {actions_per_turn: 2}, players: {0: {spells: [battle-fury, sleep], items: [{card: tally}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dragon]}
      - {do: {type: fight, seat: 0, boosts: [battle-fury]}, dice: [1, 6], odds: {attack: 8, defence: 9, wins: 10, out_of: 31}, state: {decision: null}, view: {phase: action, actions_left: 1}}

  - id: ck-ability-517
    title: "Triggers know that a card was a spell, that it was cast, and at whom"
    rules: [CK-9.3]
    state: {players: {0: {spells: [battle-fury], items: [{card: tome}]}, 1: {xp: 5}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, dice: [3, 3], view: {players: {0: {gold_attack: 3}, 1: {xp: 4, lives: 4}}}}

  - id: ck-ability-518
    title: "Of an attacker's two spells, only the one that is cancelled fails"
    rules: [CK-5.3, CK-9.3]
    state: {players: {0: {spells: [battle-fury, bolt]}, 1: {at: {q: 3, r: -1}, spells: [counterspell]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, source: bolt, boosts: [battle-fury]}, to_act: 1, view: {decision: {card: counterspell, that_card: battle-fury}}}
      - {do: {type: accept, seat: 1}, dice: [2, 1], events: [{type: battle, attack: 3, defence: 3, winner: attacker}], view: {players: {0: {spells: []}}}}

  - id: ck-ability-519
    title: "A defender whose spell is cancelled keeps the other boosts"
    rules: [CK-5.3, CK-9.3]
    state: {players: {0: {spells: [counterspell]}, 1: {spells: [battle-fury], items: [{card: wand-of-fire, charges: 1}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: defend, seat: 1, boosts: [battle-fury, wand-of-fire]}, to_act: 0}
      - {do: {type: accept, seat: 0}, dice: [5, 1], events: [{type: battle, attack: 3, defence: 6, winner: attacker}]}

  - id: ck-ability-520
    title: "A card that forbids being attacked sees its holder as the defender"
    rules: [CK-9.1]
    state: {players: {1: {lives: 1, items: [{card: talisman}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, refused: {code: forbidden, rule: CK-9.1, facts: {card: talisman, seat: 1}}}

  # Lives and death

  - id: ck-ability-521
    title: "A battle that costs no life sets off nothing that guards one"
    rules: [CK-9.1, CK-9.3]
    state: {players: {0: {items: [{card: talisman}, {card: plate-armour}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6], events: [{type: battle, winner: defender}], no_events: [ability_triggered, lives_changed]}

  - id: ck-ability-522
    title: "A life is kept if its loss is forbidden for that cause, or is changed to nothing"
    rules: [CK-9.1, CK-9.3]
    from: trio
    state: {players: {0: {items: [{card: talisman}]}, 1: {items: [{card: shield}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], events: [{type: lives_changed, seat: 2, change: -1, lives: 4}]}

  - id: ck-ability-523
    title: "A trigger knows how many lives were lost, and to what"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: quill}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dragon]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], view: {players: {0: {lives: 3, gold_attack: 2}}}}

  - id: ck-ability-524
    title: "A death names the enemy that took the last life"
    rules: [CK-3.4, CK-6.1]
    from: drill
    state: {players: {0: {lives: 1}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [ogre]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], events: [{type: died, seat: 0, resigned: false, killer: null, card: ogre}]}

  - id: ck-ability-525
    title: "A death can still be cancelled after armour has failed to save the life"
    rules: [CK-9.3]
    state: {players: {0: {lives: 1, followers: [guard], items: [{card: plate-armour}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6, 2], events: [{type: cancelled, seat: 0, card: guard, what: dying}], view: {players: {0: {lives: 1, followers: []}}}}

  - id: ck-ability-526
    title: "Nobody is their own killer, and the dead keep no applied ability or missed turn"
    rules: [CK-6.3, CK-9.2, CK-9.6]
    from: trio
    state:
      players: {0: {lives: 1, missed_turns: 2, items: [{card: thorn}]}}
      applied: [{card: blizzard, ability: 1, seat: 0, until: game_end}, {card: blizzard, ability: 1, seat: 2, until: game_end}]
    steps:
      - {do: {type: activate, seat: 0, source: thorn}, events: [{type: died, seat: 0, killer: null, card: thorn}], no_events: [xp_changed], state: {players: {0: {missed_turns: null}}, applied: [{card: blizzard, seat: 2}]}}

  - id: ck-ability-527
    title: "Triggers know who was killed and where, and that the XP came of a kill"
    rules: [CK-6.1, CK-9.3]
    from: trio
    state: {players: {0: {items: [{card: quill}]}, 1: {lives: 1}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], view: {players: {0: {xp: 20, gold_attack: 20}}}, state: {pending: {$has: [{card: quill, ability: 2, opponent: 1}]}}}
      - {do: {type: accept, seat: 0}, view: {players: {0: {at: {q: 1, r: 0}}}}}

  - id: ck-ability-528
    title: "A winner who resigns once the battle is decided has no killer"
    rules: [CK-2.7, CK-6.3]
    from: trio
    state: {players: {0: {items: [{card: trophy}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], view: {decision: {card: trophy, ability: 0}, players: {1: {lives: 4}}}}
      - {do: {type: resign, seat: 0}, events: [{type: died, seat: 0, resigned: true, killer: null}], no_events: [xp_changed]}

  - id: ck-ability-529
    title: "A loser who resigns while a card could cancel their death is killed by the winner"
    rules: [CK-2.7, CK-6.3]
    from: trio
    state: {players: {1: {lives: 1, items: [{card: trophy}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], to_act: 1, view: {decision: {card: trophy, interrupts: dying}}}
      - {do: {type: resign, seat: 1}, events: [{type: died, seat: 1, resigned: true, killer: 0}], view: {players: {0: {xp: 20}}}}

  # Encounters

  - id: ck-ability-530
    title: "A card that works from the board is not met in place of a draw"
    rules: [CK-3.3, CK-9.8]
    state: {options: {actions_per_turn: 2}, placed: [{card: quarry, at: {q: 0, r: 1}}]}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [squire], no_events: [card_met], view: {decision: {type: take, card: squire}}}
      - {do: {type: accept, seat: 0}, state: {decision: null}, view: {phase: action, actions_left: 1, placed: [{card: quarry}]}}

  - id: ck-ability-531
    title: "An enemy whose encounter is cancelled is discarded unfought"
    rules: [CK-9.3]
    state: {players: {0: {followers: [scout]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dragon]}
      - {do: {type: accept, seat: 0}}
      - {do: {type: choose, seat: 0, option: 0}, to_act: 1, view: {phase: start, decks: {encounter: {discards: [dragon]}}}}

  - id: ck-ability-532
    title: "A drawn card that an interrupt takes is not offered again"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: snare}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [squire], to_act: 1, view: {players: {0: {followers: [squire]}}, decks: {encounter: {discards: []}}}}

  - id: ck-ability-533
    title: "An item that cannot be left is taken unasked, with the charges that it has"
    rules: [CK-4.7, CK-9.1, CK-9.8]
    state: {players: {0: {items: [{card: snare}]}}, placed: [{card: wand-of-fire, at: {q: 0, r: 1}, charges: 4}]}
    steps:
      - {do: {type: encounter, seat: 0}, to_act: 1, events: [{type: cards_gained, seat: 0, cards: [wand-of-fire], how: taken}], view: {players: {0: {items: {1: {card: wand-of-fire, charges: 4}}}}}}

  - id: ck-ability-534
    title: "A search's die can be changed, and a trigger knows the die that stood"
    rules: [CK-3.2, CK-9.3]
    state: {players: {0: {at: {q: 0, r: 0}, items: [{card: quill}]}}}
    steps:
      - {do: {type: search, seat: 0}, dice: [3], events: [{type: searched, seat: 0, roll: 4, found: false}], view: {players: {0: {gold_attack: 4}}}}

  # Moving

  - id: ck-ability-535
    title: "A shortened move is still one hex, and must be made"
    rules: [CK-2.2, CK-9.1]
    state: {phase: start, players: {0: {items: [{card: shackle}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [1], events: [{type: rolled, roll: 1, steps: 1}], legal: {move: 6}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}, refused: {code: must_move, rule: CK-2.2}}

  - id: ck-ability-536
    title: "Within a card's bound, it is water that stops a move"
    rules: [CK-2.3, CK-9.1]
    state: {phase: start, players: {0: {items: [{card: shackle}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [5], events: [{type: rolled, roll: 5, steps: 2}]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 3}}, refused: {code: water_in_the_way, rule: CK-2.3, facts: {distance: 2, steps: 2}}}
      - {do: {type: move, seat: 0, to: {q: 0, r: -1}}, events: [{type: moved, by: move, path: [{q: 0, r: 0}, {q: 0, r: -1}]}]}

  - id: ck-ability-537
    title: "A player whose roll forbids the move stays, which sets off nothing that follows a move"
    rules: [CK-9.1, CK-9.3]
    state: {phase: start, players: {0: {items: [{card: shackle}]}, 1: {items: [{card: spoor}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [6], events: [{type: rolled, roll: 6, steps: 0}], legal: {move: 1}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}, view: {phase: action}, no_events: [ability_triggered]}

  - id: ck-ability-538
    title: "A move around a gap counts the hexes entered"
    rules: [CK-2.6, CK-9.3]
    # The Spoor gives XP for the hexes of the path, then the length of the move, then the distance.
    state: {phase: move, roll: 3, players: {0: {at: {q: -4, r: 0}, items: [{card: spoor}]}}}
    steps:
      - {do: {type: move, seat: 0, to: {q: -2, r: 0}}, events: [{type: xp_changed, change: 3}, {type: xp_changed, change: 3}, {type: xp_changed, change: 2}]}

  - id: ck-ability-539
    title: "A jump enters one hex, and counts its distance"
    rules: [CK-4.9, CK-9.3]
    state: {phase: start, players: {0: {at: {q: -4, r: 0}, spells: [teleport], items: [{card: spoor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: teleport, to: {q: -2, r: 0}}, events: [{type: moved, by: jump, path: [{q: -2, r: 0}]}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}]}

  # The item limit

  - id: ck-ability-540
    title: "Items that cannot be discarded stay if the others are just enough"
    rules: [CK-4.5, CK-9.1]
    state: {players: {0: {items: [{card: tar}, {card: longbow}, {card: warhorse}, {card: broadsword, spare: true}]}}}
    steps:
      - {do: {type: discard, seat: 0, cards: [longbow]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: tar}}}
      - {do: {type: discard, seat: 0, cards: [broadsword]}, view: {phase: action}}

  - id: ck-ability-541
    title: "Items that cannot be discarded go if the others are too few"
    rules: [CK-4.5, CK-9.1]
    state: {players: {0: {items: [{card: tar}, {card: longbow}, {card: warhorse}, {card: broadsword, spare: true}, {card: pike, spare: true}]}}}
    steps:
      - {do: {type: discard, seat: 0, cards: [broadsword, longbow]}, events: [{type: cards_discarded, seat: 0, cards: [broadsword, longbow], why: over_limit}]}

  # Visits

  - id: ck-ability-542
    title: "A player who may take no action cannot visit"
    rules: [CK-8.1, CK-9.1]
    from: ash
    state: {players: {0: {lives: 4, items: [{card: chain}]}}}
    steps:
      - {do: {type: heal, seat: 0}, refused: {code: forbidden, rule: CK-9.1, facts: {card: chain, seat: 0}}}

  - id: ck-ability-543
    title: "Triggers know the kind of a visit, its city and the city's owner"
    rules: [CK-8.2, CK-9.3]
    from: ash
    state: {players: {0: {lives: 4, items: [{card: quill}]}}, cities: [{id: ash, owner: 1}], permissions: [{city: ash, granted: true}]}
    steps:
      - {do: {type: heal, seat: 0}, view: {players: {0: {lives: 5, gold_attack: 1}, 1: {xp: 3}}}}

  - id: ck-ability-544
    title: "Only what may be sold is offered, and a trigger knows that its XP came of a sale"
    rules: [CK-8.3, CK-9.1, CK-9.3]
    from: ash
    state: {players: {0: {items: [{card: tar}, {card: quill}, {card: broadsword}]}}}
    steps:
      - {do: {type: sell, seat: 0, cards: [quill]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: tar}}}
      - {do: {type: sell, seat: 0, cards: [broadsword]}, view: {players: {0: {xp: 3, gold_attack: 3}}}}

  - id: ck-ability-545
    title: "Gold attack costs at least 1 XP, however far a card lowers its price"
    rules: [CK-8.4, CK-8.11, CK-9.1]
    from: ash
    state: {players: {0: {xp: 3, items: [{card: sceptre}]}}}
    steps:
      - {do: {type: cash_in, seat: 0, xp: 0}, refused: {code: no_effect, rule: CK-8.11, facts: {minimum: 1}}}
      - {do: {type: cash_in, seat: 0, xp: 3}, events: [{type: xp_changed, change: -3, xp: 0}, {type: gold_gained, change: 3, gold_attack: 3}]}
      - {view: {players: {0: {attack: 6}}}}

  - id: ck-ability-546
    title: "A card can make a shrine free, but cannot lift the limit of gold attack"
    rules: [CK-8.9, CK-8.11, CK-9.1]
    from: ash
    state: {players: {0: {xp: 1, gold_attack: 9999, items: [{card: sceptre}]}}, cities: [{id: ash, owner: 0}]}
    steps:
      - {do: {type: cash_in, seat: 0, xp: 1}, refused: {code: no_effect, rule: CK-8.11, facts: {limit: 9999}}}
      - {do: {type: build_shrine, seat: 0}, events: [{type: shrine_built, seat: 0, city: ash, shrines: 1}], no_events: [xp_changed]}
