# yaml-language-server: $schema=../schema/scenario.schema.json
# Abilities at work: a cleric who heals, a magic-user with two spells, and spiders whose bite is poisonous.
title: The ogre’s spiders
rules: skirmish-osr
sides:
  - name: The party
    stakes: The prisoners are cut down alive
    fighters:
      - { name: Hask, weapon: longsword, armour: plate, dice: 2, tags: [front] }
      # A name alone gives the catalogue's ability. Add fields to change it for this fighter.
      - {
          name: Brother Wen,
          weapon: club,
          armour: mail,
          strong: yes,
          tags: [front],
          abilities: [{ name: cure, uses: 2 }],
        }
      - { name: Mirabel, weapon: sling, tags: [rear], abilities: [sleep, magic-missile] }
  - name: The larder
    stakes: Three more hang from the rafters
    fighters:
      # These come from the starting bestiary. The spiders have venom, and the ogre is too big to be put to sleep.
      - { creature: Ogre }
      - { creature: Giant Spider, count: 2 }
