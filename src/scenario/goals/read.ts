import type { Path } from '../../core/errors.js';
import { grouped } from '../../core/words.js';
import { bareKey, quoted } from '../../parsing/names.js';
import { read } from '../../parsing/shapes.js';
import { inside, isMapping, type Place, plainSource, refuse, type Source } from '../../parsing/source.js';
import { type Point, pointsOf } from '../axes.js';
import type { ReadOptions } from '../resolve.js';
import { fieldOf, type ReadRules } from '../rules.js';
import type { Scenario } from '../scenario.js';
import { titleOf } from '../title.js';
import { yamlSource } from '../yaml.js';
import { type PlacedSetting, placed, readAll, scenarioUnder, settingsAt } from './faults.js';
import type { Goal, Goals, Want } from './goals.js';
import { checkMeasureExists, isFraction, readMeasure } from './measures.js';
import { readRange } from './range.js';
import { goalShape, goalsShape, MOST_GOALS } from './shapes.js';
import { tuningOf } from './systems.js';
import { axesAt, type Varied, variedScenarios } from './varied.js';
import { recording } from './written.js';

export interface GoalsOptions extends Pick<ReadOptions, 'file' | 'set' | 'readRules' | 'onUnread'> {
  /** Finds the example or file that a goal's `scenario` names. Without it, each goal must have its own `sides`. */
  readonly readScenario?: ReadRules;
}

/** Each value under `vary` is checked in each goal. */
const MOST_CHECKS = 20_000;
const MOST_WANTS = 50;

type TypedGoal = ReturnType<typeof goalShape.parse>;

/** What every goal of a file is read with. */
interface Context {
  readonly top: Place;
  readonly rules: unknown;
  readonly vary: readonly Varied[];
  readonly options: GoalsOptions;
}

/** The goal's own sides, or the scenario that it names. */
function ownSource(
  { scenario, system, rules, sides }: TypedGoal,
  place: Place,
  { readScenario }: GoalsOptions,
): Source {
  const { source } = place;
  if ((scenario === undefined) === (sides === undefined))
    refuse(place, `A goal needs either "sides" or a "scenario"${sides ? ', and not both' : ''}.`);
  const inGoal = (path: Path): string => source.where([...place.path, ...path]);
  if (scenario === undefined) return { data: { system, rules, sides }, file: source.file, where: inGoal };

  const named = inside(place, 'scenario');
  if (!readScenario)
    refuse(named, `A scenario such as ${quoted(scenario)} can't be read here. Write its sides in.`);
  const { file, text } = placed(named, () => readScenario(scenario.trim(), source.file));
  const found = yamlSource(text, file);
  if (!fieldOf(found.data, 'sides')) refuse(named, `${file} is not a scenario, since it has no "sides".`);
  return found;
}

/** The scenario with the rules that stand at `place` instead of its own. */
function withRules(source: Source, rules: unknown, place: Place): Source {
  const kept = Object.entries(source.data as object).filter(([key]) => bareKey(key) !== 'rules');
  return {
    data: { ...Object.fromEntries(kept), rules },
    file: source.file,
    where: (path) =>
      path[0] === 'rules' ? place.source.where([...place.path, ...path]) : source.where(path),
  };
}

function pointsIn({ each = [], gap }: TypedGoal, place: Place): Point[] {
  const axes = axesAt(each, inside(place, 'each'));
  const points =
    axes.length > 0 ? placed(inside(place, 'each'), () => pointsOf(axes)) : [{ values: {}, set: [] }];
  if (gap === undefined) return points;
  const here = inside(place, 'gap');
  if (axes.length !== 2 || axes.some(({ values }) => values.some((value) => typeof value !== 'number')))
    refuse(here, 'A gap needs two paths under "each", with numbers for their values.');
  const { low, high } = readRange(/^[+-]?\d+$/.test(`${gap}`) ? `${gap}..${gap}` : gap, false, here);
  const kept = points.filter(({ values }) => {
    const apart = Number(values[axes[0].path]) - Number(values[axes[1].path]);
    return apart >= (low ?? apart) && apart <= (high ?? apart);
  });
  if (kept.length === 0) refuse(here, 'No first value under "each" is above a second by this much.');
  return kept;
}

/** `sides: {0: {anyDead: …}}` is the same as `sides.0.anyDead: …`. */
function flattened(data: unknown, path: readonly string[] = []): [string[], unknown][] {
  return isMapping(data) && path.length < 5
    ? Object.entries(data).flatMap(([key, value]) => flattened(value, [...path, key]))
    : [[[...path], data]];
}

function wantsAt(typed: unknown, scenarios: readonly Scenario[], place: Place): Want[] {
  const entries = isMapping(typed) ? flattened(typed) : [];
  if (entries.length === 0) refuse(place, 'Say how it should come out, as in "want: { first: 40%..60% }".');
  if (entries.length > MOST_WANTS)
    refuse(place, `This is past the limit of ${MOST_WANTS} measures.`, 'over-limit');
  const choices = [...new Set(scenarios.flatMap((each) => tuningOf(each).choices(each)))];
  const seen = new Set<string>();
  return readAll(entries, ([path, range]) => {
    const here = inside(place, ...path);
    const measure = readMeasure(path.join('.'), scenarios[0], choices, here);
    checkMeasureExists(measure, scenarios, here);
    if (seen.has(measure)) refuse(here, `${quoted(measure)} is given twice, in two spellings.`);
    seen.add(measure);
    return { measure, ...readRange(range, isFraction(measure), here) };
  });
}

function goalsAt(typed: TypedGoal, points: readonly Point[], place: Place, context: Context): Goal[] {
  const { top, vary, options } = context;
  const own = ownSource(typed, place, options);
  const rules = context.rules ?? typed.rules;
  const source = rules === undefined ? own : withRules(own, rules, context.rules === undefined ? place : top);
  const set = settingsAt(typed.set ?? [], inside(place, 'set'));

  // A path that stands in the goals file is relative to it, even in a scenario from elsewhere.
  const ownRules = rules === undefined ? fieldOf(own.data, 'rules') : undefined;
  const ownPaths = [
    fieldOf(ownRules, 'extends') ?? ownRules,
    ...[fieldOf(own.data, 'sides')]
      .flat()
      .flatMap((side) => [fieldOf(side, 'party'), fieldOf(side, 'bestiary')]),
  ];
  const { readRules: given, onUnread } = options;
  const files = {};
  const readRules =
    given &&
    recording(
      (path, from) => given(path, from === own.file && !ownPaths.includes(path) ? top.source.file : from),
      files,
    );

  return readAll(points, (point): Goal => {
    const settings: PlacedSetting[] = [
      ...set,
      ...point.set.map((text) => ({ text, place: inside(place, 'each') })),
      ...(options.set ?? []).map((text) => ({ text })),
    ];
    const scenario = scenarioUnder(source, settings, { readRules, onUnread });
    const varied = variedScenarios(vary, (more) =>
      scenarioUnder(source, [...settings, ...more], { readRules }),
    );
    const values = Object.values(point.values).join(', ');
    const title = typed.title ?? titleOf(scenario);
    return {
      title: values ? `${title} (${values})` : title,
      scenario,
      want: wantsAt(typed.want, [scenario, ...varied], inside(place, 'want')),
      written: { file: source.file, data: source.data, set: settings.map(({ text }) => text), files },
    };
  });
}

function goalsOf(source: Source, options: GoalsOptions): Goals {
  const top: Place = { source, path: [] };
  if (!isMapping(source.data) || (fieldOf(source.data, 'sides') && !fieldOf(source.data, 'goals')))
    refuse(
      top,
      'A goals file has a list under "goals", each with its "sides" or a "scenario", and what you "want" of it.',
    );
  const { title = null, rules, goals: list, vary: axes } = read(goalsShape, source.data, top);
  if (axes?.length === 0) refuse(inside(top, 'vary'), 'Give at least one PATH=VALUES, or leave this out.');
  const vary = axesAt(axes ?? [], inside(top, 'vary'));

  let count = 0;
  const values = vary.reduce((sum, axis) => sum + axis.values.length, 0);
  const context: Context = { top, rules, vary, options };
  const goals = readAll(list, (data, index) => {
    const place = inside(top, 'goals', index);
    const typed = read(goalShape, data, place);
    const points = pointsIn(typed, place);
    count += points.length;
    if (count > MOST_GOALS)
      refuse(inside(top, 'goals'), `This is past the limit of ${MOST_GOALS} goals.`, 'over-limit');
    if (count * values > MOST_CHECKS) {
      const limit = `Its values, times the goals, are past the limit of ${grouped(MOST_CHECKS)}.`;
      refuse(inside(top, 'vary'), limit, 'over-limit');
    }
    return goalsAt(typed, points, place, context);
  });
  const { system } = goals[0][0].scenario;
  const odd = goals.findIndex((each) => each.some(({ scenario }) => scenario.system !== system));
  if (odd >= 0)
    refuse(inside(top, 'goals', odd), `The first goal is a ${system}, and all must be of one system.`);
  return {
    title,
    goals: goals.flat(),
    vary: axes ? vary.map(({ path, values }) => ({ path, values })) : null,
  };
}

/** Reads a goals file from YAML or JSON text. `set` changes every goal's scenario. */
export function parseGoals(text: string, options: GoalsOptions = {}): Goals {
  return goalsOf(yamlSource(text, options.file ?? 'goals'), options);
}

/** Reads goals from a plain object, in the form of a goals file. */
export function resolveGoals(data: unknown, options: GoalsOptions = {}): Goals {
  return goalsOf({ ...plainSource(data), file: options.file ?? '' }, options);
}
