import type { TuningChange } from '../../parsing/tuning.js';
import type { Goal, Goals } from '../../scenario/goals/goals.js';
import { isAudited } from '../../scenario/goals/measures.js';
import { tuningOf } from '../../scenario/goals/systems.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Candidate } from './candidates.js';
import type { TuneJob, Verdict } from './job.js';
import { changedScenario } from './space.js';
import type { JobOutcome, Workers } from './workers.js';

/** The sums of a candidate's verdicts on the goals that have been tried. */
export interface CandidateTotals {
  readonly candidate: Candidate;
  /** Its position in the order of the scan, which breaks ties. */
  readonly place: number;
  miss: number;
  offCentre: number;
  /** Whether some goal is known to be missed. */
  failed: boolean;
  doubt?: Verdict['doubt'];
}

export interface Scan {
  /** The indexes of the goals to try. */
  readonly goals: readonly number[];
  /** Whether a candidate's other goals can be left untried. Once true of a candidate, it must stay so. */
  givesUp(totals: CandidateTotals): boolean;
  /** Is called for every candidate, once it is given up or has been tried against every goal. */
  onTotals(totals: CandidateTotals): void | Promise<void>;
}

/** One goal, and what the search has learnt about it. */
interface Trial {
  readonly goal: Goal;
  readonly effort: number;
  /** By change, a number that it shares with those that act alike in this goal, or 0 if it does nothing there. */
  readonly effects: readonly number[];
  readonly verdicts: Map<string, Verdict>;
  /** The time spent on this goal in scans, and how many candidates missed it. */
  ms: number;
  failed: number;
}

/** An audit solves the conflict about this many times. */
const AUDIT_EFFORT = 6;
/** Milliseconds of work that make a job worth sending. */
const JOB_EFFORT = 20;
const LARGEST_BATCH = 500;
/** The most verdicts remembered over all goals, which holds the memory to a few hundred megabytes. */
const MOST_VERDICTS = 1_000_000;

export function effortOf({ want }: Goal, scenario: Scenario): number {
  return (
    tuningOf(scenario).effort(scenario) * (want.some(({ measure }) => isAudited(measure)) ? AUDIT_EFFORT : 1)
  );
}

function effectsIn({ scenario }: Goal, changes: readonly TuningChange[]): number[] {
  const numbers = new Map<string | null, number>([[null, 0]]);
  return changes.map((change) => {
    const effect = tuningOf(scenario).effectIn(scenario, change);
    if (!numbers.has(effect)) numbers.set(effect, numbers.size);
    return numbers.get(effect) as number;
  });
}

function keyOf({ effects }: Trial, candidate: Candidate): string {
  return candidate
    .map((change) => effects[change])
    .filter(Boolean)
    .sort((one, another) => one - another)
    .join();
}

/**
 * Orders the goals by the time that each has so far taken to rule out a candidate. The order changes no answer.
 * A goal that has had little time is given some credit, so that a slow start doesn't keep it at the back.
 */
function quickestToFailFirst(trials: readonly Trial[]): Trial[] {
  const grace = trials.reduce((sum, { ms }) => sum + ms, 0) / trials.length / 10;
  const cost = ({ effort, ms, failed }: Trial): number => (effort / 4 + ms - grace) / (failed + 1);
  return trials.toSorted((one, another) => cost(one) - cost(another));
}

/** A candidate with several doubts counts under the last of these, whatever order its goals were tried in. */
const DOUBTS: readonly Verdict['doubt'][] = ['interval', 'unsettled', 'refused'];

function add(totals: CandidateTotals, { miss, offCentre, doubt }: Verdict): void {
  totals.miss += miss;
  totals.offCentre += offCentre;
  totals.failed ||= miss > 0 && !doubt;
  if (DOUBTS.indexOf(doubt) > DOUBTS.indexOf(totals.doubt)) totals.doubt = doubt;
}

/** Tries candidates against goals, and works out no figures twice. */
export class Judge {
  readonly #trials: readonly Trial[];
  readonly #varied: boolean;
  #remembered = 0;

  constructor(
    { goals, vary }: Goals,
    private readonly changes: readonly TuningChange[],
    private readonly workers: Workers,
    private readonly options: TuneJob['options'],
  ) {
    this.#varied = vary !== null;
    this.#trials = goals.map((goal) => ({
      goal,
      effort: effortOf(goal, goal.scenario),
      effects: vary ? changes.map((_, index) => index + 1) : effectsIn(goal, changes),
      verdicts: new Map(),
      ms: 0,
      failed: 0,
    }));
  }

  /** Every goal's verdict on a candidate, with its report unless the rules don't allow it. */
  inFull(candidate: Candidate): Promise<Verdict[]> {
    return Promise.all(
      this.#trials.map(async (trial) => {
        const key = keyOf(trial, candidate);
        const known = trial.verdicts.get(key);
        if (known?.report) return known;
        const [verdict] = (await this.#run(trial, [candidate], true)).verdicts;
        this.#remember(trial, key, verdict);
        return verdict;
      }),
    );
  }

  async scan(candidates: Iterator<Candidate>, scan: Scan): Promise<void> {
    const trials = scan.goals.map((goal) => this.#trials[goal]);
    const least = Math.min(...trials.map(({ effort }) => effort));
    let place = 0;
    const takeBatches = async (): Promise<void> => {
      for (;;) {
        this.workers.throwIfStopped();
        // The first batches are small, since they show which goal to try first.
        const size = Math.min(LARGEST_BATCH, (3 * JOB_EFFORT) / least, 8 + place / 4);
        const batch: CandidateTotals[] = [];
        while (batch.length < size) {
          const { done, value: candidate } = candidates.next();
          if (done) break;
          batch.push({ candidate, place: place++, miss: 0, offCentre: 0, failed: false });
        }
        if (batch.length === 0) return;
        await this.#addUp(batch, trials, scan);
        await Promise.all(batch.map((totals) => scan.onTotals(totals)));
      }
    };
    // One more than there are workers, so that none waits for its next job.
    await Promise.all(Array.from({ length: this.workers.count + 1 }, takeBatches));
  }

  async #addUp(
    batch: readonly CandidateTotals[],
    trials: readonly Trial[],
    { givesUp }: Scan,
  ): Promise<void> {
    const inOrder = quickestToFailFirst(trials);
    // What is known already costs nothing, so it all counts before any work is done.
    const unknown = inOrder.map((trial) =>
      batch.filter((totals) => {
        if (givesUp(totals)) return false;
        const verdict = trial.verdicts.get(keyOf(trial, totals.candidate));
        if (verdict) add(totals, verdict);
        return !verdict;
      }),
    );
    for (const [index, trial] of inOrder.entries()) {
      const left = unknown[index].filter((totals) => !givesUp(totals));
      if (left.length > 0) await this.#try(trial, left);
    }
  }

  async #try(trial: Trial, batch: readonly CandidateTotals[]): Promise<void> {
    const alike = new Map<string, CandidateTotals[]>();
    for (const totals of batch) {
      const key = keyOf(trial, totals.candidate);
      const known = trial.verdicts.get(key);
      if (known) add(totals, known);
      else if (!alike.get(key)?.push(totals)) alike.set(key, [totals]);
    }
    const jobs: { effort: number; groups: [string, CandidateTotals[]][] }[] = [];
    for (const group of alike) {
      const effort = this.#effortOf(trial, group[1][0].candidate);
      const last = jobs.at(-1);
      if (!last || last.effort + effort > JOB_EFFORT) jobs.push({ effort, groups: [group] });
      else {
        last.effort += effort;
        last.groups.push(group);
      }
    }
    await Promise.all(
      jobs.map(async ({ groups }) => {
        const candidates = groups.map(([, [{ candidate }]]) => candidate);
        const { verdicts, ms } = await this.#run(trial, candidates, false);
        trial.ms += ms;
        trial.failed += verdicts.filter(({ miss }) => miss > 0).length;
        groups.forEach(([key, group], index) => {
          this.#remember(trial, key, verdicts[index]);
          for (const totals of group) add(totals, verdicts[index]);
        });
      }),
    );
  }

  /** A change from `vary` could be anything, so its effort is a guess, and a high one. */
  #effortOf({ goal, effort }: Trial, candidate: Candidate): number {
    if (this.#varied || effort > JOB_EFFORT) return effort + JOB_EFFORT / 8;
    const scenario = changedScenario(goal, this.#changesOf(candidate), false);
    return scenario ? effortOf(goal, scenario) : 0;
  }

  #changesOf(candidate: Candidate): TuningChange[] {
    return candidate.map((change) => this.changes[change]);
  }

  #run({ goal }: Trial, candidates: readonly Candidate[], detail: boolean): Promise<JobOutcome> {
    return this.workers.run({
      goal,
      candidates: candidates.map((candidate) => this.#changesOf(candidate)),
      varied: this.#varied,
      options: { ...this.options, detail },
    });
  }

  #remember(trial: Trial, key: string, verdict: Verdict): void {
    if (this.#remembered++ < MOST_VERDICTS) trial.verdicts.set(key, verdict);
  }
}
