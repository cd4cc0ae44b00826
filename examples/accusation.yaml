# yaml-language-server: $schema=../schema/scenario.schema.json
# The wager to learn with. Attack beats Probe, Probe beats Defend, and Defend beats Attack.
title: Accused at the harvest fair
rules: wager-slim
sides:
  - name: Tamsin the pedlar
    statName: Charisma
    stat: 13
    stakes: The crowd believes her, and she walks free
  - name: Reeve Oswin
    statName: Wisdom
    stat: 12
    stakes: She spends the fair in the stocks
