// Compares candidates by playing each of them with the same dice.

/** By how much one candidate outscores another, give or take `error` at 95%. */
export interface Lead {
  readonly lead: number;
  readonly error: number;
}

/** Over the games that both played. */
export function leadOver(scores: readonly number[], rival: readonly number[]): Lead {
  const games = Math.min(scores.length, rival.length);
  if (games === 0) return { lead: 0, error: 1 };
  let [sum, squares] = [0, 0];
  for (let game = 0; game < games; game++) {
    const difference = scores[game] - rival[game];
    sum += difference;
    squares += difference * difference;
  }
  // Two more games that differ keep the error honest when few have.
  const spread = Math.sqrt(squares - (sum * sum) / games + 2);
  return { lead: sum / games, error: Math.min(1, (1.96 * spread) / games) };
}

export interface Race {
  /** By candidate, its score in each game until it dropped out. */
  readonly scores: readonly (readonly number[])[];
  readonly winner: number;
}

const GAMES_BETWEEN_CUTS = 100;

/**
 * `play` gives the scores of those still running in one more game, or null to stop. Any that falls clearly behind drops
 * out. Candidate 0 is the favourite, and wins unless another leads it by more than luck would explain.
 */
export function race(count: number, play: (running: readonly number[]) => number[] | null): Race {
  const scores = Array.from({ length: count }, (): number[] => []);
  const totals = scores.map(() => 0);
  let running = scores.map((_, candidate) => candidate);
  const leader = (): number => running.reduce((best, each) => (totals[each] > totals[best] ? each : best));
  const trails = (candidate: number, errors: number): boolean => {
    const { lead, error } = leadOver(scores[leader()], scores[candidate]);
    return lead > errors * error;
  };
  for (let games = 1, played = play(running); played; games++, played = play(running)) {
    for (let index = 0; index < running.length; index++) {
      scores[running[index]].push(played[index]);
      totals[running[index]] += played[index];
    }
    if (games % GAMES_BETWEEN_CUTS === 0) running = running.filter((each) => !trails(each, 1.75));
  }
  // The more rivals it has, the likelier that one of them was lucky.
  const beaten = running[0] !== 0 || trails(0, Math.min(1.25, running.length / 5));
  return { scores, winner: beaten ? leader() : 0 };
}
