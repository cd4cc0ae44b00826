# yaml-language-server: $schema=../../schema/goals.schema.json
# Try: tiltyard tune hard-fight
title: How many peasants make a hard fight?
goals:
  - scenario: knight-and-mob
    want: { first: 20%..50% }
vary:
  - sides.1.fighters.0.count=1..12
