import { requireWhole } from '../../core/errors.js';
import { grouped } from '../../core/words.js';
import type { TuningChange } from '../../parsing/tuning.js';
import type { Goals } from '../../scenario/goals/goals.js';
import type { Finding, OnProgress } from '../../shared-analysis/report.js';
import { type Answer, answerOf } from './answer.js';
import { type Candidate, tiersOf } from './candidates.js';
import type { CheckOptions, GoalReport } from './check.js';
import { conflictAmong, type GoalClash } from './conflict.js';
import { runTuneJob, type TuneWorker } from './job.js';
import { type CandidateTotals, Judge } from './judge.js';
import { searchSize, USUAL_CHANGES } from './size.js';
import { changesFor } from './space.js';
import { Workers } from './workers.js';

export interface TuneOptions extends Omit<CheckOptions, 'detail' | 'onProgress' | 'memo'> {
  /** The most changes in an answer. */
  readonly changes?: number;
  /** The most answers to give. */
  readonly top?: number;
  /** Each is given one job at a time, and passes it to `runTuneJob`. With none, the search never leaves this thread. */
  readonly workers?: readonly TuneWorker[];
  /** Ends the search at once, with what it has found. Ending the workers is left to the caller. */
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
  /** Is called with the best answers so far, whenever they change. */
  readonly onAnswers?: (answers: readonly Answer[]) => void;
}

export interface TuneResult {
  /** The candidates in the space, and those of them that were held against the goals. */
  readonly size: number;
  readonly tried: number;
  /** Whether every candidate was tried or soundly ruled out. If not, `notes` say why. */
  readonly complete: boolean;
  /** The goals as things stand. It is empty if the search was stopped before that was known. */
  readonly before: readonly GoalReport[];
  readonly answers: readonly Answer[];
  /** With no answer: the candidate that misses the fewest goals, and those by the least. */
  readonly nearest: Answer | null;
  readonly conflict: GoalClash | null;
  readonly notes: readonly Finding[];
}

const USUAL_TOP = 5;
const MOST_TOP = 10_000;
const STOPPED = new Error('The search was stopped.');

const DOUBTS = {
  interval:
    'had a simulated or loosely bounded figure whose interval crosses the end of its range. More games may settle it',
  unsettled: 'had figures that still change with the working cap. Setting rules.cap would settle them',
  refused: 'had a goal that is too large to solve',
};

interface Ranked extends CandidateTotals {
  readonly tier: number;
}

function byRank(one: Ranked, another: Ranked): number {
  return one.tier - another.tier || one.offCentre - another.offCentre || one.place - another.place;
}

function byNearness(one: CandidateTotals, another: CandidateTotals): number {
  return one.miss - another.miss || one.place - another.place;
}

class Search {
  readonly #changes: readonly TuningChange[];
  readonly #judge: Judge;
  readonly #doubts = { interval: 0, unsettled: 0, refused: 0 };
  #found: (Ranked & { readonly answer: Answer })[] = [];
  #nearest: (CandidateTotals & { readonly answer: Answer }) | null = null;
  #before: readonly GoalReport[] = [];
  #conflict: GoalClash | null = null;
  #tried = 0;
  #skipped = 0;
  #searched = false;

  constructor(
    private readonly goals: Goals,
    workers: Workers,
    private readonly options: TuneOptions & {
      readonly changes: number;
      readonly top: number;
      readonly size: number;
    },
  ) {
    const { maxStates, games, seed, maxRounds } = options;
    this.#changes = changesFor(goals);
    this.#judge = new Judge(goals, this.#changes, workers, { maxStates, games, seed, maxRounds });
  }

  async run(): Promise<void> {
    const { changes, top, size, onProgress } = this.options;
    onProgress?.({ stage: 'Checking the goals as they stand', done: 0, total: size });
    this.#before = (await this.#judge.inFull([])).map(({ report }) => report as GoalReport);
    let tier = 0;
    for (const candidates of tiersOf(this.#changes, changes)) {
      await this.#searchTier(candidates, tier++);
      // Whatever is left ranks below these, or only adds to the answer with no change.
      if (this.#found.length >= top || this.#found[0]?.candidate.length === 0) break;
    }
    if (this.#found.length === 0) await this.#findNearest();
    this.#searched = true;
    if (this.#nearest) {
      const candidates = (): Iterable<Candidate> =>
        this.#everyCandidate('Finding which goals pull against each other');
      this.#conflict = await conflictAmong(this.goals, this.#judge, candidates, this.#nearest.candidate);
    }
  }

  result(): TuneResult {
    const { size } = this.options;
    const notes: Finding[] = Object.entries(DOUBTS).flatMap(([code, text]) => {
      const count = this.#doubts[code as keyof typeof DOUBTS];
      const candidates = `${grouped(count)} ${count === 1 ? 'candidate' : 'candidates'}`;
      return count > 0 ? [{ code, text: `${candidates} that might meet the goals ${text}.` }] : [];
    });
    const stopped = this.#nearest
      ? 'The search was stopped while it looked for the nearest candidate, so there may be a nearer one.'
      : `The search was stopped after ${grouped(this.#tried)} of ${grouped(size)} candidates.`;
    if (!this.#searched) notes.unshift({ code: 'stopped', text: stopped });
    return {
      size,
      tried: this.#tried,
      complete: notes.length === 0,
      before: this.#before,
      answers: this.#found.map(({ answer }) => answer),
      nearest: this.#nearest?.answer ?? null,
      conflict: this.#conflict,
      notes,
    };
  }

  *#everyCandidate(stage: string): Generator<Candidate> {
    const { changes, size, onProgress } = this.options;
    let done = 0;
    for (const tier of tiersOf(this.#changes, changes))
      for (const candidate of tier) {
        onProgress?.({ stage, done: done++, total: size });
        yield candidate;
      }
  }

  *#withoutAdditions(candidates: Iterable<Candidate>): Generator<Candidate> {
    const byFirst = new Map<number, Candidate[]>();
    for (const { candidate } of this.#found)
      byFirst.set(candidate[0], [...(byFirst.get(candidate[0]) ?? []), candidate]);
    for (const candidate of candidates) {
      const isPart = (answer: Candidate): boolean => answer.every((change) => candidate.includes(change));
      if (candidate.some((change) => byFirst.get(change)?.some(isPart))) this.#skipped++;
      else yield candidate;
    }
  }

  #searchTier(candidates: Iterable<Candidate>, tier: number): Promise<void> {
    const { size, onProgress } = this.options;
    return this.#judge.scan(this.#withoutAdditions(candidates), {
      goals: this.goals.goals.map((_, goal) => goal),
      givesUp: ({ failed }) => failed,
      onTotals: (totals) => {
        this.#tried++;
        onProgress?.({ stage: 'Searching', done: this.#tried + this.#skipped, total: size });
        if (totals.doubt && !totals.failed) this.#doubts[totals.doubt]++;
        return totals.miss === 0 ? this.#offer({ ...totals, tier }) : undefined;
      },
    });
  }

  /** The figures are worked out afresh, in the detail that `odds` gives. */
  async #answerFor(candidate: Candidate): Promise<Answer | null> {
    const reports = (await this.#judge.inFull(candidate)).flatMap(({ report }) => report ?? []);
    const changes = candidate.map((change) => this.#changes[change]);
    return reports.length === this.goals.goals.length ? answerOf(this.goals, changes, reports) : null;
  }

  async #offer(ranked: Ranked): Promise<void> {
    const { top, onAnswers } = this.options;
    const ranksHighEnough = (): boolean =>
      this.#found.length < top || byRank(ranked, this.#found[top - 1]) < 0;
    const answer = ranksHighEnough() ? await this.#answerFor(ranked.candidate) : null;
    if (!answer || answer.misses.length > 0 || !ranksHighEnough()) return;
    this.#found = [...this.#found, { ...ranked, answer }].sort(byRank).slice(0, top);
    onAnswers?.(this.#found.map((each) => each.answer));
  }

  /** A miss only grows as more goals are tried, so a candidate that is already no nearer than the best never will be. */
  #findNearest(): Promise<void> {
    let best: CandidateTotals | null = null;
    const isNearer = (totals: CandidateTotals, than: CandidateTotals | null): boolean =>
      Number.isFinite(totals.miss) && (!than || byNearness(totals, than) < 0);
    return this.#judge.scan(this.#everyCandidate('No answer. Finding the nearest'), {
      goals: this.goals.goals.map((_, goal) => goal),
      givesUp: (totals) => !isNearer(totals, best),
      onTotals: async (totals) => {
        if (!isNearer(totals, best)) return;
        best = totals;
        const answer = await this.#answerFor(totals.candidate);
        if (answer && isNearer(totals, this.#nearest)) this.#nearest = { ...totals, answer };
      },
    });
  }
}

/** Finds the simplest changes under which every goal holds. The answers are the same however many workers there are. */
export async function tune(goals: Goals, options: TuneOptions = {}): Promise<TuneResult> {
  const { changes = USUAL_CHANGES, top = USUAL_TOP, signal } = options;
  requireWhole('bad-input', 'The number of answers', top, 1, MOST_TOP);
  const size = searchSize(goals, changes);
  const workers = new Workers(options.workers?.length ? options.workers : [runTuneJob]);
  const search = new Search(goals, workers, { ...options, changes, top, size });
  const stop = (): void => workers.stop(STOPPED);
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    await search.run();
  } catch (error) {
    if (error !== STOPPED) throw error;
  } finally {
    stop();
    signal?.removeEventListener('abort', stop);
  }
  return search.result();
}
