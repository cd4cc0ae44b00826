# yaml-language-server: $schema=../schema/scenario.schema.json
# Each round is a week at court. Actions are data, so a setting can add its own.
title: The chancellor's seal
rules:
  extends: wager-tuned
  cap: 16
  actions:
    slander: { roll: 2, extra: 1, presses: yes, versus: { probe: -6, all-out-defence: -6 } }
sides:
  - name: Lady Corvane
    statName: Intelligence
    stat: 14
    tokens: 5 # Clever, but new to court and short of favours.
    stakes: Her brother is made chancellor
  - name: The Bishop of Aumery
    statName: Charisma
    stat: 12
    tokens: 8
    stakes: House Corvane is sent back to its estates
