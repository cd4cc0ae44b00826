# yaml-language-server: $schema=../schema/scenario.schema.json
# Skill against gear. Try: tiltyard odds duel --set sides.0.fighters.0.dice=2
title: A duel at dawn
rules: skirmish
sides:
  - name: The fencer
    fighters:
      - { name: Ysolt, weapon: shortsword, armour: leather, dice: 3 } # She keeps the highest of three dice.
  - name: The captain
    fighters:
      - { name: Captain Rook, weapon: longsword, armour: mail }
