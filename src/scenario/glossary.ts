import { same } from '../input/source.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../systems/skirmish/options.js';
import { ALL_IN, WAGER_RULES, type WagerRules } from '../systems/wager/options.js';
import type { Rules } from './scenario.js';

export interface Gloss {
  /** The designer's own, our ruling on a gap, or a house rule of ours. */
  readonly origin: 'original' | 'ruling' | 'house';
  readonly text: string;
}

type Glossary<R> = Readonly<Record<Exclude<keyof R, 'system'>, Gloss>>;

const original = (text: string): Gloss => ({ origin: 'original', text });
const ruling = (text: string): Gloss => ({ origin: 'ruling', text });
const house = (text: string): Gloss => ({ origin: 'house', text });

export const WAGER_GLOSSARY: Glossary<WagerRules> = {
  tokenDivisor: original('A starting pile is the stat divided by this.'),
  rounding: ruling('Which way that division rounds.'),
  maxRoleplay: original('The largest role-play bonus.'),
  minBet: ruling('The least bet, unless the pile is smaller.'),
  order: ruling('Whether choices or dice come first.'),
  twentyFails: house('Whether a 20 always fails.'),
  critBelow: original('A roll below this is a crit.'),
  critOn: ruling('Whether a crit looks at the die or the total.'),
  success: ruling('Whether equalling the stat succeeds.'),
  extraFrom: house('Who pays an action’s extra token.'),
  cap: house('The most that a pile can hold.'),
  allIn: house('Who may go All In.'),
  allInRoll: ruling('The modifier to an All In roll.'),
  allInStake: ruling('All In stakes the smaller pile, or each whole pile.'),
  allInTie: ruling('What follows if both succeed or both fail All In.'),
  maxRounds: house('After this round, the larger pile wins.'),
  actions: original('What a side can pick. null removes one.'),
};

export const SKIRMISH_GLOSSARY: Glossary<SkirmishRules> = {
  ties: ruling('Whether equal initiatives strike together, or as listed.'),
  insight: original('Whether a 6 can lower a defence, and for whom.'),
  extraSixes: original('Whether every 6 is a benefit, or only the first.'),
  heft: original('Whether heavy weapons hurt more, and fast ones less.'),
  wait: original('Whether a fighter may act later, for +1 offence.'),
  waitCost: ruling('The initiative that waiting costs.'),
  health: original('One step an injury. The last is out.'),
  weapons: original('Each weapon’s tier, speed and heft. null removes one.'),
  armour: original('Each armour’s tier. null removes one.'),
};

/** An action that the original lacks, or gives otherwise, is a house rule. */
export function originOfAction({ actions }: WagerRules, name: string): Gloss['origin'] {
  return name === ALL_IN || same(actions[name], WAGER_RULES.actions[name]) ? 'original' : 'house';
}

/** Where an option's present value comes from. A figure or a list that the group has changed is its house rule. */
export function originInForce(rules: Rules, key: string): Gloss['origin'] {
  const [standard, glossary] =
    rules.system === 'wager' ? [WAGER_RULES, WAGER_GLOSSARY] : [SKIRMISH_RULES, SKIRMISH_GLOSSARY];
  const value: unknown = Reflect.get(rules, key);
  const isChoice = typeof value === 'string' || typeof value === 'boolean';
  return isChoice || same(value, Reflect.get(standard, key)) ? Reflect.get(glossary, key).origin : 'house';
}
