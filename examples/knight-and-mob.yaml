# yaml-language-server: $schema=../schema/scenario.schema.json
# A club can't get through plate, until someone spots a gap and tells the rest.
# Try: tiltyard odds knight-and-mob --set rules.insight=off
title: The knight and the mob
rules:
  extends: skirmish
  insight: shared
sides:
  - name: The knight
    stakes: The tithe is collected
    fighters:
      - { name: Sir Aldous, weapon: longsword, armour: plate, dice: 2, initiative: 2 }
  - name: The mob
    stakes: The village keeps its grain
    fighters:
      - { name: Peasant, weapon: club, count: 5 }
