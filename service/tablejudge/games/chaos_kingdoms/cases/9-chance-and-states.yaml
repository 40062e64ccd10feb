# Chance, states and records: what the contract says beside the rulebook. docs/reference/chance.md gives the draws.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Both players have attack 3, and seat 0 is to roll.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 1
    pack: drill@1
    round: 2
    phase: start
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 0}}
      - {seat: 1, hero: squire, faction: south, at: {q: 1, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
  trio:
    players:
      2: {seat: 2, hero: page, faction: east, at: {q: -2, r: 0}}
  exploring:
    phase: action
    players: {0: {at: {q: 0, r: 1}}}

cases:
  - id: ck-901
    title: A seeded die is the seed's next draw
    rules: [CK-2.2]
    state: {seed: drill, draws: 5}
    steps:
      - {do: {type: roll, seat: 0}, view: {roll: 5}, state: {seed: drill, draws: 6}}

  - id: ck-902
    title: A seed is hashed as UTF-8
    rules: [CK-2.2]
    state: {seed: größe ♞}
    steps:
      - {do: {type: roll, seat: 0}, view: {roll: 4}, state: {draws: 1}}

  - id: ck-903
    title: A seeded card is drawn from those left, in the order of their ids
    rules: [CK-3.1, CK-1.1]
    from: exploring
    state: {seed: drill, discards: [amnesia], players: {1: {followers: [dog], items: [{card: club}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, events: [{type: card_drawn, card: medic}], state: {draws: 1}}

  - id: ck-904
    title: A seeded fight draws the attacker's die, the defender's, both again on a tie, and the loot
    rules: [CK-5.1, CK-3.4]
    from: exploring
    state: {seed: drill, draws: 231}
    steps:
      - {do: {type: encounter, seat: 0}, view: {decision: {type: fight, card: rat}}}
      - do: {type: fight, seat: 0}
        events: [{type: battle, rolls: [{attacker: 2, defender: 4}, {attacker: 5, defender: 6}]}, {type: card_drawn, card: soar}]
        state: {draws: 237}

  - id: ck-905
    title: A random setup makes every choice by the seed, after the lot for the first seat
    rules: [CK-1.1, CK-1.2, CK-1.3, CK-1.4, CK-1.5]
    setup: {players: 3, seed: drill, pack: drill, options: {setup: random}}
    steps:
      - to_act: 1
        state: {draws: 18}
        view:
          phase: start
          round: 1
          players:
            - {hero: squire, faction: west, at: {q: -3, r: 2}}
            - {hero: monk, faction: south, at: {q: 1, r: 3}}
            - {hero: knight, faction: porters, at: {q: -1, r: -3}}
          jabberwockies:
            $only:
              - {jabberwocky: 1, at: {q: 3, r: 0}}
              - {jabberwocky: 2, at: {q: -4, r: 3}}
              - {jabberwocky: 3, at: {q: -1, r: 4}}
              - {jabberwocky: 4, at: {q: 1, r: -4}}

  - id: ck-906
    title: No lot is drawn for a first seat that is named
    rules: [CK-1.1]
    setup: {players: 3, seed: drill, pack: drill@1, first_seat: 0}
    steps:
      - {to_act: 0, state: {seed: drill, draws: null}, view: {phase: setup}}

  - id: ck-907
    title: A seeded game takes no dice from the table
    rules: [CK-2.2]
    state: {seed: drill}
    steps:
      - {do: {type: roll, seat: 0}, dice: [6], refused: {code: chance_not_allowed}}

  - id: ck-908
    title: A table gives exactly the dice that are needed
    rules: [CK-2.2]
    steps:
      - {do: {type: roll, seat: 0}, refused: {code: chance_required, needs: {kind: die, for: move, seat: 0}}}
      - {do: {type: roll, seat: 0}, dice: [6, 1], refused: {code: chance_left_over, facts: {dice: 1, cards: 0}}}
      - {do: {type: roll, seat: 0}, dice: [6], cards: [rat], refused: {code: chance_left_over, facts: {dice: 0, cards: 1}}}

  - id: ck-909
    title: A table is told what has happened so far, and which cards can come
    rules: [CK-3.4]
    from: exploring
    state: {discards: [bow], players: {1: {items: [{card: axe}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [rat]}
      - do: {type: fight, seat: 0}
        dice: [6, 1]
        refused: {code: chance_required, needs: {kind: card, deck: loot, seat: 0, one_of: {$size: 27, $has: [sword], $lacks: [axe, bow, club]}}}
        events: [{type: battle, winner: attacker}]

  - id: ck-910
    title: A table cannot draw a card that is held, or that is of the other deck
    rules: [CK-3.1]
    from: exploring
    state: {discards: [axe], players: {1: {followers: [dog]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dog], refused: {code: card_unavailable, facts: {card: dog, deck: encounter}}}
      - {do: {type: encounter, seat: 0}, cards: [axe], refused: {code: card_unavailable}}

  - id: ck-911
    title: A card from the discards means that the table has reshuffled
    rules: [CK-3.5]
    from: exploring
    state: {discards: [rat, axe, ogre]}
    steps:
      - do: {type: encounter, seat: 0}
        cards: [rat]
        events: [{type: deck_refilled, deck: encounter}]
        view: {decks: {encounter: {size: 27, discards: []}, loot: {discards: [axe]}}}

  - id: ck-912
    title: A table game has no seed
    rules: [CK-1.1]
    setup: {players: 2, table: true, seed: drill, pack: drill}
    steps:
      - refused: {code: seed_not_allowed}

  - id: ck-913
    title: A table game has no random setup
    rules: [CK-1.2]
    setup: {players: 2, table: true, pack: drill, options: {setup: random}}
    steps:
      - refused: {code: seed_not_allowed}

  - id: ck-914
    title: The first player is one of the seats
    rules: [CK-1.1]
    setup: {players: 2, table: true, pack: drill, first_seat: 2}
    steps:
      - refused: {code: no_such_seat}

  - id: ck-915
    title: A state names a pack that the service has
    rules: [CK-1.1]
    state: {pack: drill@999}
    steps:
      - refused: {code: unknown_pack, facts: {pack: drill@999}}

  - id: ck-916
    title: A state of a later format is not guessed at
    rules: [CK-1.1]
    state: {format: 999}
    steps:
      - refused: {code: unsupported_format}

  - id: ck-917
    title: A state of a later rulebook is not guessed at
    rules: [CK-1.1]
    state: {rules: 999}
    steps:
      - refused: {code: unsupported_rules}

  - id: ck-918
    title: A card in two places is impossible
    rules: [CK-1.1]
    state: {players: {0: {spells: [spark]}}, discards: [spark]}
    steps:
      - refused: {code: impossible_state}

  - id: ck-919
    title: A hero off the board is impossible
    rules: [CK-2.6]
    state: {players: {1: {at: {q: -3, r: 0}}}}
    steps:
      - refused: {code: impossible_state, errors: {$has: [{pointer: /state/players/1/at}]}}

  - id: ck-920
    title: Six lives are impossible
    rules: [CK-8.2]
    state: {players: {0: {lives: 6}}}
    steps:
      - refused: {code: impossible_state, errors: {$has: [{pointer: /state/players/0/lives}]}}

  - id: ck-921
    title: A fight with a follower is a decision that cannot be open
    rules: [CK-3.3]
    from: exploring
    state: {phase: end, decision: {type: fight, seat: 0, card: dog}}
    steps:
      - refused: {code: impossible_state}

  - id: ck-922
    title: A record is replayed with its dice, and its outcome is checked
    rules: [CK-1.7]
    state: {phase: action, players: {1: {lives: 1}}}
    steps:
      - replay:
          moves: &kill [{action: {type: attack_player, seat: 0, target: 1}, chance: {dice: [2, 1]}}]
          outcome: {winners: [1], reason: last_standing}
        refused: {code: record_mismatch}
      - replay: {moves: *kill, outcome: {winners: [0], reason: last_standing}}
        outcome: {winners: [0], reason: last_standing}
        events: [battle, died, game_over]

  - id: ck-923
    title: A replay names the move that it refuses
    rules: [CK-2.2]
    state: {seed: drill}
    steps:
      - replay: {moves: [{action: {type: roll, seat: 0}}, {action: {type: move, seat: 0, to: {q: 0, r: -3}}}]}
        refused: {code: too_far, rule: CK-2.2, move: 1, facts: {distance: 3, steps: 2}}

  - id: ck-924
    title: A replay does not make up the seed that its setup lacks
    rules: [CK-1.1]
    setup: {players: 2, pack: drill}
    steps:
      - replay: {moves: [{action: {type: resign, seat: 0}}]}
        refused: {code: seed_required}
