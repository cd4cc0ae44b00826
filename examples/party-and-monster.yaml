# yaml-language-server: $schema=../schema/scenario.schema.json
# A monster is a fighter whose claws and hide are gear.
title: The troll under the bridge
rules:
  extends: skirmish-crunchy
  weapons:
    claws: { tier: 3, speed: 3, heft: 1 }
  armour:
    stone-hide: 3
sides:
  - name: The party
    stakes: The bridge is free to cross
    fighters:
      - { name: Hask, weapon: axe, armour: mail, strong: yes }
      - { name: Isaude, weapon: dagger, armour: leather, dice: 2, specialised: yes }
      - { name: Brother Wen, weapon: staff, armour: padded }
  - name: The troll
    stakes: The troll eats well
    fighters:
      # hidden keeps its numbers from the players.
      - { name: Grulm, weapon: claws, armour: stone-hide, tough: yes, dice: 2, hidden: yes }
