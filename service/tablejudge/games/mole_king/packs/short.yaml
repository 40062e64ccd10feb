game: mole-king
name: short
version: 1
title: Short decks
description: >-
  Our own unofficial cards for a game that is over in a few moves. Each colour has three, which is
  fewer than a hand, and no two are the same size.

start: . . / . .

cards:
  - {id: dot, face: M}
  - {id: strip, face: M . M}
  - {id: square, face: M M / M .}
