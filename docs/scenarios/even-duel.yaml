# yaml-language-server: $schema=../../schema/scenario.schema.json
# Two fighters alike in everything, at a margin of 0. Both weapons have one speed, so that only the tier differs.
title: An even duel
rules:
  extends: skirmish
  weapons:
    own: { tier: 2, speed: 3 }
  armour:
    own: 2
sides:
  - { name: The challenger, tactics: optimal, fighters: [{ weapon: own, armour: own }] }
  - { name: The champion, tactics: optimal, fighters: [{ weapon: spear, armour: mail }] }
