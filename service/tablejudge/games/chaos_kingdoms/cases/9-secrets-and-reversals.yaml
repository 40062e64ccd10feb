# Section 9: secret notes, votes and auctions, and cards that turn the rules round.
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
  - id: ck-ability-601
    title: Votes are secret, and count for nothing, until they are shown
    rules: [CK-9.10]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [vote], to_act: 0, view: {decision: {kind: player, secret: true}}, legal: {choose: 3}}
      - do: {type: choose, seat: 0, target: 1}
        viewer: 0
        events:
          - {type: question_answered, seat: 0, card: vote, kind: player, secret: true, target: null}
          - {type: note_written, seat: 0, card: vote, target: 1, number: null, private_to: 0}
        view: {notes: [{card: vote, seat: 0, says: {seat: 0, target: 1}}]}
      - do: {type: choose, seat: 1, target: 0}
        viewer: 2
        no_events: [note_written, note_shown]
        view: {notes: [{seat: 0, says: null}, {seat: 1, says: null}]}
      - do: {type: choose, seat: 2, target: 1}
        events:
          - {type: note_shown, seat: 0, card: vote, target: 1}
          - {type: note_shown, seat: 1, card: vote, target: 0}
          - {type: note_shown, seat: 2, card: vote, target: 1}
        view: {notes: null, players: [{lives: 5, xp: 2, gold_attack: 0}, {lives: 4, xp: 1, gold_attack: 1}, {lives: 5, xp: 2, gold_attack: 0}]}

  - id: ck-ability-602
    title: A right guess is checked against another player's word
    rules: [CK-9.10]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [whisper], to_act: 1, view: {decision: {kind: option, secret: true, options: [heads, tails]}}, legal: {choose: 2}}
      - do: {type: choose, seat: 1, option: 1}
        viewer: 1
        events: [{type: question_answered, option: null, word: null}, {type: note_written, seat: 1, word: tails, number: 2, private_to: 1}]
        view: {decision: {seat: 0, secret: null}}
      - do: {type: choose, seat: 0, option: 1}
        events: [{type: question_answered, seat: 0, option: 1, word: tails, secret: null}, {type: xp_changed, change: 5}, {type: note_shown, seat: 1, word: tails}]

  - id: ck-ability-603
    title: A wrong guess takes the other branch
    rules: [CK-9.10]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [whisper]}
      - {do: {type: choose, seat: 1, option: 1}}
      - {do: {type: choose, seat: 0, option: 0}, events: [{type: question_answered, word: heads}], view: {players: {0: {lives: 4, xp: 0}}}}

  - id: ck-ability-604
    title: A secret hex waits until a check finds somebody on it
    rules: [CK-9.10]
    state: {players: {0: {spells: [web]}}}
    steps:
      - {do: {type: activate, seat: 0, source: web}}
      - {do: {type: choose, seat: 0, at: {q: 0, r: 0}}, viewer: 0, events: [{type: note_written, at: {q: 0, r: 0}, target: null}]}
      - {do: {type: pass, seat: 0}, viewer: 1, view: {notes: [{card: web, seat: 0, says: null}]}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}, no_events: [note_shown, lives_changed]}
      - {do: {type: pass, seat: 1}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: -1, r: 1}}}
      - {do: {type: pass, seat: 0}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - do: {type: move, seat: 1, to: {q: 0, r: 0}}
        viewer: 1
        events: [{type: note_shown, seat: 0, at: {q: 0, r: 0}}, {type: lives_changed, seat: 1, change: -2}]
        view: {notes: [{seat: 0, says: {at: {q: 0, r: 0}, shown: true}}]}

  - id: ck-ability-605
    title: A note may name cards or a number, and replaces its writer's last one
    rules: [CK-9.10]
    state: {players: {0: {items: [{card: longbow}, {card: warhorse}]}, 1: {items: [{card: broadsword}, {card: winged-boots}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [urn]}
      - {do: {type: choose, seat: 0, cards: [longbow]}}
      - {do: {type: choose, seat: 1, cards: [broadsword]}, legal: {choose: 3}, offered: [{type: choose, seat: 0, number: 2}]}
      - do: {type: choose, seat: 0, number: 3}
        events: [{type: note_shown, seat: 1, cards: [broadsword]}, {type: note_shown, seat: 0, number: 3, word: null}, {type: cards_discarded, seat: 1, cards: [broadsword]}]
        view: {players: {0: {xp: 3, items: {$size: 2}}}}

  - id: ck-ability-606
    title: Each bid is higher than the last, and whoever passes is out
    rules: [CK-9.10]
    from: trio
    state: {players: {0: {xp: 6}, 1: {xp: 9}, 2: {xp: 4}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [vendue], to_act: 0, legal: {choose: 7}}
      - {do: {type: choose, seat: 0, number: 1}, events: [{type: question_answered, number: 1}], to_act: 1, legal: {choose: 9}}
      - {do: {type: choose, seat: 1, number: 1}, refused: {code: wrong_answer}}
      - {do: {type: choose, seat: 1, number: 2}, to_act: 2}
      - {do: {type: choose, seat: 2, number: 0}, to_act: 0}
      - {do: {type: choose, seat: 0, number: 5}, to_act: 1}
      - do: {type: choose, seat: 1, number: 6}
        view: {phase: start, players: [{xp: 6, gold_attack: 5}, {xp: 3, gold_attack: 7}, {xp: 4, gold_attack: 0}]}

  - id: ck-ability-607
    title: An auction without a bid has no winner
    rules: [CK-9.10]
    state: {players: {1: {xp: 2}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [vendue], to_act: 1}
      - {do: {type: choose, seat: 1, number: 0}, no_events: [gold_gained], view: {phase: start}}

  - id: ck-ability-608
    title: Reversed play goes anticlockwise, and rounds and lasting effects follow it
    rules: [CK-9.11, CK-9.6]
    from: trio
    state: {turn: 1, players: {0: {at: {q: -1, r: 0}}, 1: {lives: 4, at: {q: 0, r: 1}}}}
    steps:
      - {do: {type: encounter, seat: 1}, cards: [whirl], events: [{type: order_reversed, card: whirl}], view: {reversed: true, turn: 0, round: 3, players: {1: {attack: 7}}}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: pass, seat: 0}, view: {turn: 2, round: 3, players: {1: {attack: 7}}}}
      - {do: {type: roll, seat: 2}, dice: [1]}
      - {do: {type: move, seat: 2, to: {q: -1, r: 0}}}
      - {do: {type: pass, seat: 2}, view: {turn: 1, round: 3, players: {1: {attack: 3}}}}

  - id: ck-ability-609
    title: A second reversal restores the order
    rules: [CK-9.11]
    from: trio
    state: {reversed: true}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [whirl], view: {reversed: null, turn: 1, round: 2}}

  - id: ck-ability-610
    title: A card wins the game
    rules: [CK-9.11]
    from: trio
    state: {players: {0: {xp: 9}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [victory], events: [{type: game_over, winners: [0], reason: card}], outcome: {winners: [0], reason: card}}
      - {outcome: {winners: [0], reason: card}}

  - id: ck-ability-611
    title: A win by a card may be shared
    rules: [CK-9.11]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [victory], outcome: {winners: [0, 2], reason: card}}

  - id: ck-ability-612
    title: Where the lower total wins, the lowest die is the best, and a tie is noticed
    rules: [CK-9.11, CK-5.1]
    state: {players: {0: {gold_attack: 1}, 1: {items: [{card: yoke}]}}}
    steps:
      # Seat 0 wins only with a die 2 or more below the lower of two: 16 + 9 + 4 + 1 ways.
      # It ties 1 below that: 9 + 7 + 5 + 3 + 1 ways.
      - do: {type: attack_player, seat: 0, target: 1}
        dice: [2, 3, 6, 1, 5, 3]
        odds: {attack: 4, defence: 3, wins: 30, out_of: 191}
        events: [{type: battle, winner: attacker, rolls: [{attacker: 2, defender: 3}, {attacker: 1, defender: 3}]}]
        view: {players: {1: {lives: 4, xp: 1, gold_attack: 1}}}

  - id: ck-ability-613
    title: A beaten enemy is kept as a follower, and loses its abilities
    rules: [CK-9.12, CK-5.7]
    state: {players: {0: {items: [{card: whip}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [golem]}
      - do: {type: fight, seat: 0}
        dice: [6, 1]
        cards: [sleep]
        events: [{type: cards_gained, cards: [sleep]}, {type: cards_gained, seat: 0, cards: [golem], how: effect}]
        view: {players: {0: {followers: [golem], gold_attack: 1, attack: 5}}, decks: {encounter: {discards: []}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 0}}}
      - {offered: [{type: attack_follower, seat: 1, card: golem}]}
      - {do: {type: attack_follower, seat: 1, card: golem}, dice: [2, 1], odds: {attack: 3, defence: 3}, view: {players: {0: {followers: []}, 1: {xp: 4}}}}

  - id: ck-ability-614
    title: An enemy who follows is a follower to every card, and only an enemy is recruited
    rules: [CK-9.12]
    state: {discards: [squire, goblin], players: {0: {spells: [charm], items: [{card: whip}]}, 1: {followers: [golem]}}}
    steps:
      - {do: {type: activate, seat: 0, source: whip, ability: 2}, view: {players: {0: {followers: [goblin]}}}}
      - {do: {type: activate, seat: 0, source: charm}, view: {players: {0: {followers: [goblin, golem], attack: 5}}}}

  - id: ck-ability-615
    title: Both sides may boost a battle that a card brings about
    rules: [CK-5.2, CK-9.4]
    state: {players: {1: {spells: [battle-fury], items: [{card: wand-of-fire, charges: 2}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [feud], view: {decision: {seat: 1, kind: cards}}, legal: {choose: 4}}
      - do: {type: choose, seat: 1, cards: [wand-of-fire, battle-fury]}
        dice: [1, 6]
        events: [{type: power_used, seat: 1, source: battle-fury}, {type: power_used, source: wand-of-fire}, {type: battle, attack: 10, defence: 3, winner: attacker}]

  - id: ck-ability-616
    title: A spell that boosts such a battle can be countered
    rules: [CK-9.3]
    state: {players: {0: {spells: [counterspell]}, 1: {spells: [battle-fury]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [feud]}
      - {do: {type: choose, seat: 1, cards: [battle-fury]}, state: {pending: {$has: [{rule: casting, seat: 1, opponent: 0}]}}}
      - {do: {type: accept, seat: 0}, dice: [1, 6], events: [{type: battle, attack: 3, winner: defender}]}

  - id: ck-ability-617
    title: Changed terrain lasts, but a city stays and a Jabberwocky's hex gets no icon
    rules: [CK-9.13, CK-2.3]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [upheaval], legal: {choose: 4}}
      - do: {type: choose, seat: 0, at: {q: 0, r: 0}}
        events:
          - {type: terrain_changed, card: upheaval, hexes: [{q: 0, r: 0}], terrain: water}
          - {type: terrain_changed, card: upheaval, hexes: [{q: 0, r: 1}], terrain: plain}
          - {type: xp_changed, change: 9}
        view: {hexes: [{at: {q: 0, r: 0}, terrain: water}, {at: {q: 0, r: 1}, terrain: plain}]}
      - {do: {type: roll, seat: 1}, dice: [2], not_offered: [{type: move, to: {q: -1, r: 0}}]}
      - {do: {type: move, seat: 1, to: {q: 0, r: 1}}, not_offered: [encounter], offered: [{type: search, seat: 1}]}

  - id: ck-ability-618
    title: A hex that is changed again has its latest terrain
    rules: [CK-9.13]
    state: {hexes: [{at: {q: 0, r: 0}, terrain: adventure}], players: {0: {at: {q: 0, r: 0}}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [upheaval]}
      - {do: {type: choose, seat: 0, at: {q: 1, r: 0}}, state: {hexes: [{at: {q: 1, r: 0}, terrain: water}, {at: {q: 0, r: 0}, terrain: plain}]}}

  - id: ck-ability-619
    title: A city moves with its owner's token and whoever is in it, and leaves a plain hex
    rules: [CK-9.13]
    state: {cities: [{id: elm, owner: 1}], players: {1: {at: {q: 4, r: -2}, lives: 4}}}
    steps:
      # First to the pond, the only hex near Elm that has no icon and is not plain.
      - do: {type: encounter, seat: 0}
        cards: [wanderlust]
        events: [{type: moved, seat: 1, to: {q: 3, r: 0}}]
        view: {cities: {$has: [{id: elm, owner: 1, at: {q: 3, r: 0}}]}, players: {0: {xp: 0, at: {q: 0, r: 1}}}}
        not_offered: [{type: choose, at: {q: 4, r: 0}}, {type: choose, at: {q: 3, r: -2}}]
      - do: {type: choose, seat: 0, at: {q: 2, r: 0}}
        events: [{type: city_moved, city: elm, to: {q: 2, r: 0}}, {type: moved, seat: 1}]
        view: {hexes: [{at: {q: 4, r: -2}, terrain: plain}, {at: {q: 3, r: 0}, terrain: plain}, {at: {q: 2, r: 0}, terrain: city, city: elm}]}

  - id: ck-ability-620
    title: A city that is nowhere, or twice on the map, is impossible
    rules: [CK-9.13]
    state: {hexes: [{at: {q: 0, r: -2}, terrain: plain}]}
    steps:
      - {refused: {code: impossible_state}}

  - id: ck-ability-621
    title: A player becomes a hero or a faction that serves nobody, and can go back
    rules: [CK-1.6, CK-9.4]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [understudy], legal: {choose: 4}, not_offered: [{type: choose, cards: [page]}]}
      - {do: {type: choose, seat: 0, cards: [monk]}, events: [{type: character_chosen, seat: 0, hero: monk, faction: north}]}
      - {do: {type: accept, seat: 0}, view: {players: [{hero: knight, faction: south}, {hero: page, faction: fae}]}}

  - id: ck-ability-622
    title: Several extra turns come one after another, and give no further ones
    rules: [CK-9.6]
    state: {players: {0: {lives: 3}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [zeal], events: [{type: turns_changed, seat: 0, card: zeal, change: 2}], view: {turn: 0}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: pass, seat: 0}, view: {turn: 0, round: 2}, state: {more_turns: null}}
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}}
      - {do: {type: encounter, seat: 0}, cards: [zeal], view: {turn: 1, players: {0: {xp: 1}}}}

  - id: ck-ability-623
    title: No extra turns are no extra turn
    rules: [CK-9.6]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [zeal], view: {turn: 1, players: {0: {xp: 1}}}}

  - id: ck-ability-624
    title: A card that is set aside is held by nobody, and keeps its charges
    rules: [CK-9.13]
    state: {placed: [{card: longbow, under: echo}], players: {0: {items: [{card: vault}, {card: wand-of-fire, charges: 2}]}, 1: {items: [{card: echo}]}}}
    steps:
      - do: {type: activate, seat: 0, source: vault}
        events: [{type: cards_set_aside, seat: 0, card: vault, cards: [wand-of-fire]}]
        view: {placed: null, aside: [{card: longbow, under: echo}, {card: wand-of-fire, under: vault}], players: {0: {xp: 1, attack: 4, items: [{card: vault}]}}}
      - {do: {type: activate, seat: 0, source: vault, ability: 1}, view: {players: {0: {attack: 3, items: {1: {card: wand-of-fire, charges: 2}}}}}}

  - id: ck-ability-625
    title: What a card has set aside is discarded when it leaves play
    rules: [CK-9.13]
    state: {placed: [{card: longbow, under: vault, owner: 1}], players: {0: {items: [{card: vault}]}}}
    steps:
      - do: {type: activate, seat: 0, source: vault, ability: 3}
        events: [{type: cards_discarded, seat: 0, cards: [vault]}, {type: cards_discarded, seat: 1, cards: [longbow], why: effect}]
        view: {aside: null}

  - id: ck-ability-626
    title: A bound on the reach of spells counts after what is added to it
    rules: [CK-9.1]
    from: trio
    state: {players: {0: {spells: [lightning-bolt], items: [{card: veil}], at: {q: 0, r: 0}}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}, view: {players: {1: {lives: 4}, 2: {lives: 5}}}}

  - id: ck-ability-627
    title: Immunity does not stop a card that disables, in the view or in a battle
    rules: [CK-9.1]
    state: {players: {0: {spells: [incense], items: [{card: handcuff}]}, 1: {at: {q: 0, r: 1}, followers: [squire]}}}
    steps:
      - {do: {type: activate, seat: 0, source: incense}, view: {players: {1: {attack: 3}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [5, 1], odds: {defence: 3}}

  - id: ck-ability-628
    title: Losing what cannot be lost would do nothing
    rules: [CK-9.2]
    state: {players: {0: {followers: [beggar, collector], items: [{card: anchor}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: beggar}, refused: {code: no_effect}}

  - id: ck-ability-630
    title: Losing charges that are not there would do nothing
    rules: [CK-9.2]
    state: {players: {0: {followers: [collector], items: [{card: wand-of-fire, charges: 0}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: collector, ability: 5}, refused: {code: no_effect}}

  - id: ck-ability-629
    title: Who resigns while a spell is about to take their last life has no killer
    rules: [CK-2.7, CK-6.3]
    from: trio
    state: {players: {0: {spells: [lightning-bolt]}, 1: {lives: 1, items: [{card: trophy}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}}
      - {do: {type: choose, seat: 0, target: 1}, to_act: 1}
      - {do: {type: resign, seat: 1}, events: [{type: died, seat: 1, killer: null}], view: {players: {0: {xp: 0}}}}

  - id: ck-ability-631
    title: A player who is forbidden to win does so as soon as that ends
    rules: [CK-9.1, CK-1.7]
    state: {jabberwockies: [], players: {0: {items: [{card: wreath}], pieces: [tesseract-1, tesseract-2, tesseract-3, tesseract-4]}}}
    steps:
      - {to_act: 0, view: {phase: action}}
      - {do: {type: pass, seat: 0}, outcome: {winners: [0], reason: tesseract}}
      - {outcome: {winners: [0], reason: tesseract}}

  - id: ck-ability-632
    title: Shrines win nothing for a player who is forbidden to win, even after the last round
    rules: [CK-9.1, CK-1.8]
    state: {turn: 1, options: {shrines_to_win: 1, round_limit: 2}, cities: [{id: ash, owner: 0, shrine: true}], players: {0: {items: [{card: wreath}]}}}
    steps:
      - {do: {type: pass, seat: 1}, outcome: {winners: [], reason: round_limit}, state: {barred: [0]}}
      - {outcome: {winners: [], reason: round_limit}}

  - id: ck-ability-633
    title: Of two like abilities that last until they act, only one ends when it is used
    rules: [CK-9.6]
    state: {players: {0: {items: [{card: wreath}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: wreath, ability: 1}, view: {applied: {$size: 2}}}
      - {do: {type: activate, seat: 0, source: wreath, ability: 2}, view: {applied: {$size: 1}, players: {0: {xp: 1}}}}

  - id: ck-ability-634
    title: A choice in one round of for_each leaves the later rounds their own hex or card
    rules: [CK-9.4]
    state: {players: {0: {spells: [sleep], items: [{card: longbow}, {card: broadsword}]}}}
    steps:
      - do: {type: encounter, seat: 0}
        cards: [voyage]
        view: {marks: [{at: {q: 0, r: -2}}, {at: {q: 4, r: -2}}], players: {0: {xp: 3}}}
