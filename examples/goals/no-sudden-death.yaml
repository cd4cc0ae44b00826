# yaml-language-server: $schema=../../schema/goals.schema.json
# Try: tiltyard tune no-sudden-death
title: No single blow kills
rules: skirmish
goals:
  # The villager strikes second, so a fight that ends in round 1 took one blow.
  - title: A villager outlasts a knight's first blow
    sides:
      - { name: The knight, fighters: [{ weapon: longsword, armour: plate, initiative: 2 }] }
      - { name: The villager, fighters: [{ weapon: club }] }
    want: { endsBy.1: ..0%, rounds: ..5 }
  - title: So does a guard, against a champion
    sides:
      - name: The champion
        fighters: [{ weapon: polearm, armour: mail, strong: yes, specialised: yes, initiative: 3 }]
      - { name: The guard, fighters: [{ weapon: spear, armour: leather }] }
    want: { endsBy.1: ..0%, first: 75%.. }
  - title: Two knights duel as before
    sides:
      - fighters: [{ weapon: longsword, armour: plate }]
      - fighters: [{ weapon: longsword, armour: plate }]
    want: { first: 43%..46%, rounds: 4.7..5.1 }
