# yaml-language-server: $schema=../../schema/goals.schema.json
# Try: tiltyard tune mob
title: A mob threatens a knight, and even duels stay as they are
rules: skirmish
goals:
  - title: Eight peasants are a threat
    sides: &knight-and-mob
      - { name: The knight, fighters: [{ weapon: longsword, armour: plate }] }
      - { name: The mob, fighters: [{ weapon: club, count: 8 }] }
    want: { second: 50%.. }
  - title: Three are not
    sides: *knight-and-mob
    set: [sides.1.fighters.0.count=3]
    want: { second: ..10% }
  - title: Two knights duel as before
    sides:
      - fighters: [{ weapon: longsword, armour: plate }]
      - fighters: [{ weapon: longsword, armour: plate }]
    want: { first: 43%..46%, rounds: 4.7..5.1 }
  - title: So do two peasants
    sides:
      - fighters: [{ weapon: club }]
      - fighters: [{ weapon: club }]
    want: { first: 39%..42%, rounds: 2.8..3.1 }
