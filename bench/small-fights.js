// Holds approximate advice to the solver's, on seeded fights that are small enough to solve.
// The library is handed in, since the benchmarks use the build and the tests use the source.

const WEAPONS = ['dagger', 'club', 'staff', 'shortsword', 'axe', 'spear', 'longsword', 'polearm', 'bow'];
const ARMOURS = ['none', 'leather', 'leather', 'mail', 'mail', 'plate'];
const MODIFIERS = ['ganging-up', 'faltering', 'lucky-blow', 'two-blows', 'leader', 'volley'];
const TAGS = ['shield', 'leader', 'front', 'rear', 'surprised'];
const ABILITIES = [
  ...['cure', 'antidote', 'bless', 'guard', 'sleep', 'magic-missile', 'fireball', 'gaze'],
  ...['venom', 'paralysis', 'drain', 'grab'],
  { name: 'cure', uses: 2 },
  { name: 'breath', uses: 2 },
  { name: 'bash', gives: 'stunned', margin: 0 },
  { name: 'hold', gives: 'held', targets: 2, uses: 1 },
];
const STATUSES = ['regenerating', 'poisoned', 'warded'];
const SIZES = [
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 2],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
];
/** A choice is a real one if the worst on offer costs this much. */
const REAL = 0.02;

function anyFight(random, powers) {
  const oneOf = (list) => list[random(list.length)];
  const oneIn = (times) => random(times) === 0;
  const fighter = () => ({
    weapon: oneOf(WEAPONS),
    armour: oneOf(ARMOURS),
    dice: oneOf([1, 1, 1, 2]),
    attacks: oneOf([1, 1, 1, 1, 2]),
    endurance: oneOf([1, 2, 3, 4, 4, 4, 6]),
    specialised: oneIn(5),
    tags: TAGS.filter(() => oneIn(5)),
    ...(powers && {
      abilities: ABILITIES.filter(() => oneIn(12)).filter((each, _, all) => !all.includes(each.name)),
      statuses: STATUSES.filter(() => oneIn(12)),
    }),
  });
  return {
    rules: {
      extends: 'skirmish-osr',
      insight: oneOf(['off', 'personal', 'shared']),
      wait: oneIn(2),
      heft: oneIn(2),
      extraSixes: oneIn(2),
      die: oneOf([6, 6, 6, 8]),
      modifiers: Object.fromEntries(MODIFIERS.filter(() => oneIn(6)).map((name) => [name, true])),
    },
    sides: oneOf(SIZES).map((size) => ({
      tactics: oneOf(['focus', 'spread', 'random', 'optimal', 'optimal']),
      morale: oneOf([null, null, 7, 9]),
      fighters:
        size > 1 && oneIn(4) ? [{ ...fighter(), count: size }] : Array.from({ length: size }, fighter),
    })),
  };
}

/** The first choice among several after some careless play, or null if the fight ends first. */
function anyMoment({ computerPlayer, resolveScenario, startSkirmish, stepSkirmish }, random, powers) {
  const easy = computerPlayer(random);
  let { state } = startSkirmish(resolveScenario(anyFight(random, powers)));
  const skipped = random(12);
  for (let steps = 0, step = stepSkirmish(state); step.kind !== 'over' && steps < 40; steps++) {
    if (step.kind === 'roll')
      ({ state } = step.resolve(Array.from({ length: step.dice.count }, () => 1 + random(step.dice.sides))));
    else {
      const [{ side, entries }] = step.menus;
      const isWanted = !powers || entries.some(({ choice }) => choice.action === 'use');
      if (steps >= skipped && isWanted && entries.filter(({ tableOnly }) => !tableOnly).length > 1)
        return state;
      ({ state } = step.resolve([easy({ player: 'easy', side, state })]));
    }
    step = stepSkirmish(state);
  }
  return null;
}

/** Null if it is too large, which shows as soon as `advise` begins to play it out. */
function solvedAdvice({ advise }, state, maxStates) {
  const tooLarge = new Error();
  const onProgress = ({ stage }) => {
    if (stage === 'Playing it out') throw tooLarge;
  };
  try {
    return advise(state, { maxStates, onProgress });
  } catch (error) {
    if (error === tooLarge) return null;
    throw error;
  }
}

/** So many moments with a real choice, each with the solver's advice. With `powers`, an ability is on offer in each. */
export function smallFights(library, count, seed, { maxStates = 60_000, powers = false } = {}) {
  const random = library.seededRandom(seed);
  const fights = [];
  while (fights.length < count) {
    const state = anyMoment(library, random, powers);
    const solved = state && solvedAdvice(library, state, maxStates);
    if (solved && solved.choices[0].mix.at(-1).cost >= REAL) fights.push({ state, solved });
  }
  return fights;
}

function focusChoice({ computerPlayer, seededRandom }, state, side) {
  const sides = state.scenario.sides.map((each) => ({ ...each, tactics: 'focus' }));
  const focused = { ...state, scenario: { ...state.scenario, sides } };
  return computerPlayer(seededRandom(1))({ player: 'computer', side, state: focused });
}

/** The solver's bounds are on the score as a turn begins, so once its dice are rolled it must look again. */
function boundsAfter({ oddsAt, stepSkirmish }, state, side, { choices, bounds }) {
  if (!state.blow) return bounds;
  const { state: after } = stepSkirmish(state).resolve([choices[0].mix[0].choice]);
  const sides = state.scenario.sides.with(side, { ...state.scenario.sides[side], tactics: 'optimal' });
  return oddsAt({ ...after, scenario: { ...state.scenario, sides } }, { detail: false }).bounds;
}

const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

/** What the approximate choice and that of `focus` truly cost, and how often each stated error covers the truth. */
export function compareAdvice(library, fights) {
  const rows = fights.map(({ state, solved }, seed) => {
    const [{ side, mix: truth }] = solved.choices;
    const costOf = (choice) =>
      truth.find((each) => JSON.stringify(each.choice) === JSON.stringify(choice)).cost;
    const { choices, score } = library.advise(state, { approximate: true, seed });
    const [advised, ...others] = choices[0].mix;
    const [low, high] = boundsAfter(library, state, side, solved);
    const cost = costOf(advised.choice);
    return {
      cost,
      focus: costOf(focusChoice(library, state, side)),
      scoreOff: Math.abs(score - (low + high) / 2),
      costsCovered: others.map((each) =>
        Number(Math.abs(each.cost - costOf(each.choice)) <= each.error + 1e-9),
      ),
    };
  });
  const column = (name) => rows.flatMap((row) => row[name]);
  return {
    cost: mean(column('cost')),
    worst: Math.max(...column('cost')),
    focus: mean(column('focus')),
    scoreOff: mean(column('scoreOff')),
    costsCovered: mean(column('costsCovered')),
  };
}
