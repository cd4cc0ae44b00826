# yaml-language-server: $schema=../schema/scenario.schema.json
# House rules at work: shields, front and rear ranks, a bow, and orcs who may run away.
title: Orcs in the guardroom
rules: skirmish-osr
sides:
  - name: The adventurers
    stakes: The way to the stairs is clear
    fighters:
      # Tags are labels that the rules read. Nobody can reach the rear rank while the front rank stands.
      - { name: Hask, weapon: longsword, armour: mail, tags: [shield, front] }
      - { name: Brother Wen, weapon: club, armour: mail, strong: yes, tags: [shield, front] }
      - { name: Isaude, weapon: bow, armour: leather, dice: 2, tags: [rear] }
      - { name: Mirabel, weapon: sling, tags: [rear] }
  - name: The orcs
    stakes: The alarm is raised
    # They roll 2d6 at their first loss and at half strength, and flee on more than this.
    morale: 8
    fighters:
      - { name: Orc, weapon: spear, armour: leather, count: 6 }
