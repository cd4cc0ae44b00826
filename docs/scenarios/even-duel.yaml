# yaml-language-server: $schema=../../schema/scenario.schema.json
# Two fighters alike in everything, at a margin of 0. Both weapons have one speed, so that only the tier differs.
title: An even duel
rules:
  extends: skirmish
  weapons:
    blade: { tier: 2, speed: 3 }
  armour:
    coat: 2
sides:
  - { name: The challenger, tactics: optimal, fighters: [{ weapon: blade, armour: coat }] }
  - { name: The champion, tactics: optimal, fighters: [{ weapon: spear, armour: mail }] }
