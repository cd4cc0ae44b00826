# yaml-language-server: $schema=../schema/scenario.schema.json
# The smallest wager: two sides, each with a stat and something to win.
title: The duke's bake-off
rules: wager-tuned # For the rules as first written, use wager.
sides:
  - name: Mirabel
    statName: Dexterity
    stat: 14 # A d20 must come in below this. Half of it, 7, is her pile of tokens.
    stakes: She wins the royal contract
  - name: Old Tobb
    statName: Wisdom # The two stats can differ, so long as the story explains it.
    stat: 12
    stakes: Mirabel leaves town
