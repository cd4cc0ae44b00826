# yaml-language-server: $schema=../schema/scenario.schema.json
# Each round is a week at court. Actions are data, so a setting can add its own.
title: The chancellor's seal
rules:
  extends: wager
  cap: 16
  allIn: trailing # Only the desperate may risk an open accusation.
  actions:
    slander: { roll: 2, extra: 1, versus: { probe: -6, all-out-defence: -4 } }
sides:
  - name: Lady Corvane
    statName: Intelligence
    stat: 15
    tokens: 5 # Clever, but new to court and short of favours.
    stakes: Her brother is made chancellor
  - name: The Bishop of Aumery
    statName: Charisma
    stat: 12
    tokens: 8
    stakes: House Corvane is sent back to its estates
