# yaml-language-server: $schema=../../schema/rules.schema.json
extends: skirmish
standardGear: no # Leaves only unarmed and none.
wait: yes # Taking aim.
health: [fine, grazed, wounded, down]
weapons:
  pistol: { tier: 1, speed: 5 }
  carbine: { tier: 2, speed: 4 }
  plasma-cutter: { tier: 3, speed: 2 }
  railgun: { tier: 4, speed: 1 }
armour:
  vac-suit: 1
  flak-vest: 2
  powered-armour: 3
