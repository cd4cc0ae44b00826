# yaml-language-server: $schema=../schema/scenario.schema.json
# A wager against the clock, with a party that shares one pile and takes turns to speak.
title: Talking past the gate
rules:
  extends: wager-osr
  maxRounds: 6 # The gate shuts at dusk. Then the larger pile wins.
sides:
  - name: The company
    stakes: They are let in, weapons and all
    statName: Charisma
    stat: 13
    members:
      - { name: Isaude, stats: { Charisma: 13, Wisdom: 10 } }
      - { name: Brother Wen, stats: { Wisdom: 15, Intelligence: 11 } }
      - { name: Hask, stats: { Strength: 14, Charisma: 8 } }
  - name: The gate sergeant
    stakes: They spend the night outside the walls
    statName: Wisdom
    stat: 12
