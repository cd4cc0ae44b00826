/** The most that Tiltyard accepts. */
export const LIMITS = {
  fileBytes: 1_048_576,
  fighters: 500,
  members: 12,
  dice: 10,
  /** Of one die. */
  faces: 20,
  endurance: 40,
  attacks: 4,
  tags: 20,
  modifiers: 30,
  /** Of each, in a rule set, beside the catalogue's. */
  statuses: 30,
  abilities: 30,
  /** On one sheet. */
  ownAbilities: 8,
  /** Of one ability. */
  targets: 12,
  uses: 9,
  firstRounds: 10,
  /** In a series. */
  fights: 50,
  stat: 100,
  startingTokens: 200,
  actions: 20,
  healthSteps: 20,
  name: 200,
  narration: 10_000,
  /** In one bestiary. */
  creatures: 5_000,
  /** On one creature. */
  notes: 100,
  /** Of stat blocks, a bestiary or a roster. */
  importBytes: 10_485_760,
  /** Tiers, speeds, modifiers, caps and piles set by a GM, either side of zero. */
  number: 1_000,
  recordBytes: 67_108_864,
  /** Every past state stays in memory, and this many take up to 1 GB. A fight of hundreds reaches that sooner. */
  recordInputs: 500_000,
  seed: 4_294_967_295,
  /** Of a simulation. */
  games: 1_000_000_000,
  rounds: 1_000_000,
} as const;

/** Where a simulated or automatic game stops, unless told otherwise. */
export const DEFAULT_MAX_ROUNDS = 10_000;
