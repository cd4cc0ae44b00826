import type { VNode } from 'preact';
import type { Rules } from '../../scenario/scenario.js';
import { MARKS, type Passage } from './passage.js';
import { skirmishPassages } from './skirmish.js';
import { wagerPassages } from './wager.js';

const CREDITS = {
  wager: 'The wager is Andreas Davour’s design (2012).',
  skirmish: 'The skirmish is the design of the game The Fen.',
};

/** About how many printed lines fit a page at the usual size of type, and at the next size down. */
const ROOM = { usual: 96, small: 135 };
const LETTERS_A_LINE = 56;

function linesIn(passages: readonly Passage[]): number {
  const texts = passages.flatMap(({ clauses, table = [] }) => [
    '',
    '',
    ...clauses.flatMap((clause) => (clause ? [clause.text] : [])),
    ...table.map((row) => row.join(' ').padEnd(row.join(' ').length * 1.4)),
  ]);
  return texts.reduce((lines, text) => lines + Math.max(1, Math.ceil(text.length / LETTERS_A_LINE)), 0);
}

/** The rules in force, as one printed page. Longer rules are set in smaller type. */
export function Sheet({ title, rules }: { title: string; rules: Rules }): VNode {
  const passages = rules.system === 'wager' ? wagerPassages(rules) : skirmishPassages(rules);
  const lines = linesIn(passages);
  const size = lines <= ROOM.usual ? '' : lines <= ROOM.small ? 'small-type' : 'least-type';
  return (
    <article class={`panel handout ${size}`} aria-label="The handout">
      <header>
        <img src="./icon.svg" alt="" width="48" height="48" />
        <div>
          <h1>How a {rules.system} is played</h1>
          <p class="flourish">{title}</p>
        </div>
      </header>
      <div class="passages">
        {passages.map((passage) => (
          <Part key={passage.title} {...passage} />
        ))}
      </div>
      <footer>
        {CREDITS[rules.system]} {MARKS.ruling} marks Tiltyard’s ruling on a gap in it, and {MARKS.house} a
        house rule.
      </footer>
    </article>
  );
}

function Part({ title, numbered, clauses, table, wordy }: Passage): VNode {
  const List = numbered ? 'ol' : 'ul';
  const [headings, ...rows] = table ?? [];
  return (
    <section>
      <h2>{title}</h2>
      {clauses.length > 0 && (
        <List>
          {clauses.map(
            (clause) =>
              clause && (
                <li key={clause.text}>
                  {clause.text}
                  {clause.origin !== 'original' && <abbr title={clause.origin}>{MARKS[clause.origin]}</abbr>}
                </li>
              ),
          )}
        </List>
      )}
      {table && (
        <table class={wordy ? 'wordy' : 'figures'}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([heading, ...cells]) => (
              <tr key={heading}>
                <th scope="row">{heading}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
