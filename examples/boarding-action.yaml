# yaml-language-server: $schema=../schema/scenario.schema.json
# A setting with its own gear and health track, kept in a rules file that many scenarios can share.
title: Boarding the Marigold
rules:
  extends: rules/void-marines.yaml
sides:
  - name: The marines
    stakes: The ship is retaken
    fighters:
      - { name: Sergeant Okoye, weapon: railgun, armour: powered-armour }
      - { name: Marine, weapon: carbine, armour: flak-vest }
  - name: The pirates
    stakes: The Marigold jumps with its cargo
    tactics: spread
    fighters:
      - { name: Captain Vey, weapon: plasma-cutter, armour: flak-vest, dice: 2 }
      - { name: Pirate, weapon: pistol, armour: vac-suit, count: 3 }
