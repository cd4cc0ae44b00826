# yaml-language-server: $schema=../../schema/goals.schema.json
# Try: tiltyard tune slim-wager
title: A wager that is short, open and worth thinking about, at stats from 10 to 18
rules: wager-slim
goals:
  - title: It is neither over at once nor a slog
    sides: &sides [{ stat: 10 }, { stat: 10 }]
    each: &stats [sides.0.stat=10..18, sides.1.stat=10..18]
    gap: 0..6
    want: { endsBy.2: ..5%, endsBy.15: 95%.., rounds: 4..9 }
  - title: A lead of 6 tells, but is no sure thing
    sides: *sides
    each: *stats
    gap: 6..6
    want: { score: 0.7..0.92 }
  # A worth is the first side's, so each pair is taken both ways round.
  - title: Every action, and raising, is worth having
    sides: *sides
    each: *stats
    gap: -3..3
    want: { worth.*: 0.005.. }
