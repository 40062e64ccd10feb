game: market
name: standard
version: 1
goods:
  - {id: silk, name: Fine Silk, value: 4, rare: true}
  - {id: salt, name: Sea Salt, value: 2}
  - {id: wool, name: Wool}
  - {id: iron, name: Iron Ore, value: 3}
  - {id: wine, name: Red Wine, value: 3}
  - {id: fish, name: Fish, value: 2}
