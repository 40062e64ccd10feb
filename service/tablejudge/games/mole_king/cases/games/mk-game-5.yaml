# Recorded from the referee's own play, to pin the seeded draws.
format: 1
game: mole-king
cases:
  - id: mk-game-5
    title: A whole game of 4 on the standard pack in revision 2, ending in most_moles
    rules: [MK-1.4, MK-3.2]
    setup: {players: 4, seed: mk-game-5, pack: standard@1, rules: 2}
    steps:
      - to_act: 0
        state: {draws: 17}
        view:
          players:
            - {seat: 0, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0, resigned: false}
            - {seat: 1, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0, resigned: false}
            - {seat: 2, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0, resigned: false}
            - {seat: 3, gold: 1, silver: 0, hand_size: 4, deck_size: 11, marker: null, score: 0, resigned: false}
      - replay:
          commitment: 49af68fa10c69142754b14351c60029ca512784c7d55ad4fec2b17c0e9424f95
          moves:
            - {action: {type: place, seat: 0, card: red-single-2, at: {x: 0, y: 1}, rotation: 0}}
            - {action: {type: end_turn, seat: 0, marker: {x: 0, y: 1}}}
            - {action: {type: place, seat: 1, card: blue-single-1, at: {x: 0, y: -1}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 0, y: -1}}}
            - {action: {type: place, seat: 2, card: green-single-3, at: {x: -1, y: -3}, rotation: 90}}
            - {action: {type: end_turn, seat: 2, marker: {x: 0, y: -3}}}
            - {action: {type: place, seat: 3, card: yellow-single-4, at: {x: 1, y: -3}, rotation: 0}}
            - {action: {type: end_turn, seat: 3, marker: {x: 1, y: -3}}}
            - {action: {type: place, seat: 0, card: red-single-4, at: {x: 1, y: 1}, rotation: 90}}
            - {action: {type: pay, seat: 0, token: gold}}
            - {action: {type: place, seat: 0, card: red-pair-3, at: {x: 1, y: 2}, rotation: 180}}
            - {action: {type: end_turn, seat: 0, marker: {x: 1, y: 2}}}
            - {action: {type: place, seat: 1, card: blue-single-3, at: {x: -1, y: 1}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: gold}}
            - {action: {type: place, seat: 1, card: blue-diagonal-3, at: {x: 2, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 2, y: 0}}}
            - {action: {type: place, seat: 2, card: green-single-4, at: {x: -1, y: -1}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: gold}}
            - {action: {type: place, seat: 2, card: green-pair-1, at: {x: -2, y: 1}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: -2, y: 1}}}
            - {action: {type: place, seat: 3, card: yellow-pair-1, at: {x: -2, y: -1}, rotation: 0}}
            - {action: {type: pay, seat: 3, token: gold}}
            - {action: {type: place, seat: 3, card: yellow-pair-3, at: {x: -1, y: -4}, rotation: 270}}
            - {action: {type: end_turn, seat: 3}}
            - {action: {type: place, seat: 0, card: red-pair-4, at: {x: -2, y: -4}, rotation: 0}}
            - {action: {type: pay, seat: 0, token: silver}}
            - {action: {type: place, seat: 0, card: red-diagonal-3, at: {x: -3, y: -1}, rotation: 0}}
            - {action: {type: end_turn, seat: 0, marker: {x: -3, y: -1}}}
            - {action: {type: place, seat: 1, card: blue-pair-1, at: {x: -2, y: -5}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: silver}}
            - {action: {type: place, seat: 1, card: blue-diagonal-2, at: {x: 1, y: 3}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 1, y: 3}}}
            - {action: {type: place, seat: 2, card: green-single-2, at: {x: -2, y: -6}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-pair-2, at: {x: 3, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: 3, y: 0}}}
            - {action: {type: place, seat: 3, card: yellow-full, at: {x: -2, y: 3}, rotation: 90}}
            - {action: {type: end_turn, seat: 3, marker: {x: -2, y: 3}}}
            - {action: {type: place, seat: 0, card: red-single-3, at: {x: 1, y: -4}, rotation: 0}}
            - {action: {type: pay, seat: 0, token: silver}}
            - {action: {type: place, seat: 0, card: red-pair-1, at: {x: -3, y: 1}, rotation: 180}}
            - {action: {type: end_turn, seat: 0, marker: {x: -3, y: 2}}}
            - {action: {type: place, seat: 1, card: blue-pair-3, at: {x: -3, y: -2}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: silver}}
            - {action: {type: place, seat: 1, card: blue-trio-3, at: {x: 0, y: -5}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 0, y: -5}}}
            - {action: {type: place, seat: 2, card: green-single-1, at: {x: 1, y: 4}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-diagonal-1, at: {x: -4, y: -2}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: -4, y: -2}}}
        to_act: 3
        state: {draws: 42}
        view:
          players:
            - {seat: 0, gold: 0, silver: 4, hand_size: 4, deck_size: 4, marker: {x: -3, y: 2}, score: 3, resigned: false}
            - {seat: 1, gold: 0, silver: 4, hand_size: 4, deck_size: 4, marker: {x: 0, y: -5}, score: 6, resigned: false}
            - {seat: 2, gold: 0, silver: 4, hand_size: 4, deck_size: 4, marker: {x: -4, y: -2}, score: 7, resigned: false}
            - {seat: 3, gold: 0, silver: 1, hand_size: 4, deck_size: 7, marker: null, score: 5, resigned: false}
      - replay:
          commitment: 49af68fa10c69142754b14351c60029ca512784c7d55ad4fec2b17c0e9424f95
          moves:
            - {action: {type: place, seat: 3, card: yellow-single-3, at: {x: 3, y: -1}, rotation: 0}}
            - {action: {type: end_turn, seat: 3, marker: {x: 4, y: -1}}}
            - {action: {type: place, seat: 0, card: red-diagonal-1, at: {x: -1, y: 3}, rotation: 90}}
            - {action: {type: pay, seat: 0, token: silver}}
            - {action: {type: place, seat: 0, card: red-trio-1, at: {x: -2, y: -8}, rotation: 270}}
            - {action: {type: end_turn, seat: 0, marker: {x: -2, y: -8}}}
            - {action: {type: place, seat: 1, card: blue-single-4, at: {x: -2, y: 4}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: silver}}
            - {action: {type: place, seat: 1, card: blue-pair-4, at: {x: -4, y: 1}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: -4, y: 1}}}
            - {action: {type: place, seat: 2, card: green-pair-3, at: {x: 0, y: -6}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-trio-2, at: {x: -3, y: 3}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: -3, y: 3}}}
            - {action: {type: place, seat: 3, card: yellow-diagonal-3, at: {x: 0, y: -7}, rotation: 0}}
            - {action: {type: pay, seat: 3, token: silver}}
            - {action: {type: place, seat: 3, card: yellow-pair-4, at: {x: -4, y: -3}, rotation: 0}}
            - {action: {type: end_turn, seat: 3, marker: {x: -4, y: -3}}}
            - {action: {type: place, seat: 0, card: red-single-1, at: {x: -3, y: -6}, rotation: 180}}
            - {action: {type: end_turn, seat: 0, marker: {x: -2, y: -6}}}
            - {action: {type: place, seat: 1, card: blue-single-2, at: {x: -3, y: -8}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: silver}}
            - {action: {type: place, seat: 1, card: blue-full, at: {x: 1, y: 6}, rotation: 90}}
            - {action: {type: end_turn, seat: 1, marker: {x: 1, y: 6}}}
            - {action: {type: place, seat: 2, card: green-diagonal-2, at: {x: -3, y: -9}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-trio-1, at: {x: -5, y: 1}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: -4, y: 2}}}
            - {action: {type: place, seat: 3, card: yellow-pair-2, at: {x: -4, y: 3}, rotation: 0}}
            - {action: {type: pay, seat: 3, token: silver}}
            - {action: {type: place, seat: 3, card: yellow-trio-2, at: {x: -4, y: -9}, rotation: 180}}
            - {action: {type: end_turn, seat: 3, marker: {x: -3, y: -8}}}
            - {action: {type: place, seat: 0, card: red-diagonal-2, at: {x: -4, y: -4}, rotation: 0}}
            - {action: {type: end_turn, seat: 0, marker: {x: -4, y: -4}}}
            - {action: {type: place, seat: 1, card: blue-diagonal-1, at: {x: 0, y: -8}, rotation: 0}}
            - {action: {type: pay, seat: 1, token: silver}}
            - {action: {type: place, seat: 1, card: blue-trio-1, at: {x: 5, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 5, y: 0}}}
            - {action: {type: place, seat: 2, card: green-pair-4, at: {x: 1, y: 7}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-trio-3, at: {x: 1, y: -6}, rotation: 180}}
            - {action: {type: end_turn, seat: 2, marker: {x: 1, y: -5}}}
            - {action: {type: place, seat: 3, card: yellow-single-2, at: {x: -5, y: 0}, rotation: 0}}
            - {action: {type: end_turn, seat: 3, marker: {x: -4, y: 1}}}
            - {action: {type: place, seat: 0, card: red-full, at: {x: 2, y: 6}, rotation: 0}}
            - {action: {type: pay, seat: 0, token: silver}}
            - {action: {type: place, seat: 0, card: red-trio-3, at: {x: 0, y: 6}, rotation: 0}}
            - {action: {type: end_turn, seat: 0, marker: {x: 0, y: 6}}}
            - {action: {type: place, seat: 1, card: blue-trio-2, at: {x: 3, y: 6}, rotation: 0}}
            - {action: {type: end_turn, seat: 1, marker: {x: 3, y: 6}}}
        to_act: 2
        state: {draws: 60}
        view:
          players:
            - {seat: 0, gold: 0, silver: 4, hand_size: 2, deck_size: 0, marker: {x: 0, y: 6}, score: 12, resigned: false}
            - {seat: 1, gold: 0, silver: 2, hand_size: 1, deck_size: 0, marker: {x: 3, y: 6}, score: 13, resigned: false}
            - {seat: 2, gold: 0, silver: 4, hand_size: 2, deck_size: 0, marker: null, score: 9, resigned: false}
            - {seat: 3, gold: 0, silver: 5, hand_size: 4, deck_size: 1, marker: {x: -4, y: 1}, score: 8, resigned: false}
      - replay:
          commitment: 49af68fa10c69142754b14351c60029ca512784c7d55ad4fec2b17c0e9424f95
          moves:
            - {action: {type: place, seat: 2, card: green-full, at: {x: 5, y: -1}, rotation: 0}}
            - {action: {type: pay, seat: 2, token: silver}}
            - {action: {type: place, seat: 2, card: green-diagonal-3, at: {x: -5, y: -4}, rotation: 0}}
            - {action: {type: end_turn, seat: 2, marker: {x: -4, y: -4}}}
            - {action: {type: place, seat: 3, card: yellow-trio-1, at: {x: 1, y: 8}, rotation: 0}}
            - {action: {type: pay, seat: 3, token: silver}}
            - {action: {type: place, seat: 3, card: yellow-trio-3, at: {x: 3, y: 1}, rotation: 0}}
            - {action: {type: end_turn, seat: 3}}
        to_act: null
        state: {draws: 61}
        view:
          players:
            - {seat: 0, gold: 0, silver: 4, hand_size: 2, deck_size: 0, marker: {x: 0, y: 6}, score: 11, resigned: false}
            - {seat: 1, gold: 0, silver: 2, hand_size: 1, deck_size: 0, marker: {x: 3, y: 6}, score: 11, resigned: false}
            - {seat: 2, gold: 0, silver: 3, hand_size: 0, deck_size: 0, marker: {x: -4, y: -4}, score: 15, resigned: false}
            - {seat: 3, gold: 0, silver: 4, hand_size: 3, deck_size: 0, marker: null, score: 14, resigned: false}
        outcome: {winners: [2], reason: most_moles}
