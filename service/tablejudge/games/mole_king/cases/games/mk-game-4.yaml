# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: mole-king
cases:
  - id: mk-game-4
    title: A whole game of 4 on the short pack, ending in most_moles
    rules: [MK-1.4, MK-3.2]
    setup: {players: 4, seed: mk-game-4, pack: short@1}
    steps:
      - to_act: 0
        state: {draws: 13}
        view:
          players:
            - {seat: 0, gold: 1, silver: 0, hand_size: 3, deck_size: 0, marker: null, score: 0, resigned: false}
            - {seat: 1, gold: 1, silver: 0, hand_size: 3, deck_size: 0, marker: null, score: 0, resigned: false}
            - {seat: 2, gold: 1, silver: 0, hand_size: 3, deck_size: 0, marker: null, score: 0, resigned: false}
            - {seat: 3, gold: 1, silver: 0, hand_size: 3, deck_size: 0, marker: null, score: 0, resigned: false}
      - replay:
          commitment: 29bd9b014546a8372f4c98cfbb902ac6bcdb4748580c8635381093733a288710
          moves:
            - {action: {type: place, seat: 0, card: red-square, at: {x: 0, y: -1}, rotation: 270}}
            - {action: {type: end_turn, seat: 0, marker: {x: 0, y: -1}}}
            - {action: {type: place, seat: 1, card: blue-square, at: {x: 0, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 1, y: 1}}}
            - {action: {type: place, seat: 2, card: green-square, at: {x: -1, y: 0}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: gold}}
            - {action: {type: place, seat: 2, card: green-strip, at: {x: 1, y: -2}, rotation: 90}}
            - {action: {type: end_turn, seat: 2}}
            - {action: {type: place, seat: 3, card: yellow-square, at: {x: -1, y: 0}, rotation: 0}}
            - {action: {type: pay, seat: 3, token: gold}}
            - {action: {type: place, seat: 3, card: yellow-strip, at: {x: 1, y: -2}, rotation: 90}}
            - {action: {type: end_turn, seat: 3}}
            - {action: {type: place, seat: 0, card: red-strip, at: {x: -1, y: 0}, rotation: 0}}
            - {action: {type: pay, seat: 0, token: gold}}
            - {action: {type: place, seat: 0, card: red-dot, at: {x: 1, y: -2}, rotation: 0}}
            - {action: {type: end_turn, seat: 0, marker: {x: 1, y: -2}}}
            - {action: {type: place, seat: 1, card: blue-strip, at: {x: 2, y: 0}, rotation: 180}}
            - {action: {type: pay, seat: 1, token: gold}}
            - {action: {type: place, seat: 1, card: blue-dot, at: {x: 1, y: -1}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 1, y: -1}}}
            - {action: {type: place, seat: 2, card: green-dot, at: {x: 3, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 2}}
            - {action: {type: place, seat: 3, card: yellow-dot, at: {x: 0, y: -2}, rotation: 270}}
            - {action: {type: end_turn, seat: 3, marker: {x: 0, y: -2}}}
        to_act: null
        state: {draws: 13}
        view:
          players:
            - {seat: 0, gold: 0, silver: 6, hand_size: 0, deck_size: 0, marker: {x: 1, y: -2}, score: 4, resigned: false}
            - {seat: 1, gold: 0, silver: 5, hand_size: 0, deck_size: 0, marker: {x: 1, y: -1}, score: 3, resigned: false}
            - {seat: 2, gold: 0, silver: 5, hand_size: 0, deck_size: 0, marker: null, score: 1, resigned: false}
            - {seat: 3, gold: 0, silver: 7, hand_size: 0, deck_size: 0, marker: {x: 0, y: -2}, score: 2, resigned: false}
        outcome: {winners: [0], reason: most_moles}
