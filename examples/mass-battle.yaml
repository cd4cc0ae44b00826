# yaml-language-server: $schema=../schema/scenario.schema.json
# A wager as a war. A beaten side owes its bet, plus the winner's offence, less its own defence.
title: The field of Harrow Ford
rules:
  extends: wager
  cap: 24
sides:
  - name: The king's knights
    statName: Command
    stat: 11
    tokens: 6
    offence: 3
    defence: 3
    stakes: The road to the capital is open
    tactics: { action: all-out-attack, bet: 2 } # A fixed habit. Remove it for optimal play.
  - name: The river levy
    statName: Command
    stat: 12
    tokens: 12
    offence: 2
    defence: 1
    stakes: The ford holds until winter
    tactics: { action: defend, bet: 2 }
