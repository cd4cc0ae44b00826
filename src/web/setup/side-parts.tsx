import type { ComponentChildren, VNode } from 'preact';
import { capitalised } from '../../core/words.js';
import { GroupFault, Within } from '../ui/faults.js';
import type { Editing, Option } from '../ui/fields.js';
import { hasId } from './encounter.js';
import { Remove, ticking } from './inputs.js';

export interface PersonProps<T> extends Editing<T> {
  readonly index: number;
  /** "Member 2" */
  readonly title: string;
  /** The button that removes them. */
  readonly remove: VNode;
}

interface PeopleProps<T> extends Editing<readonly T[]> {
  readonly noun: string;
  readonly at: string;
  /** Below this many, only a character or a creature can be removed. */
  readonly fewest: number;
  readonly footerOf: (place: number) => ComponentChildren;
  readonly children: (person: PersonProps<T>) => VNode;
}

/** A side's party members or fighters, each in a box. */
export function People<T extends { readonly name: string }>(props: PeopleProps<T>): VNode {
  const { noun, at, fewest, footerOf, value: people, onChange, children } = props;
  return (
    <Within at={at}>
      {people.map((person, index) => {
        const numbered = `${noun} ${index + 1}`;
        const title = capitalised(numbered);
        const change = (changed: T): void => onChange(people.with(index, changed));
        const drop = (): void => onChange(people.toSpliced(index, 1));
        const isNamed = hasId(person);
        const remove = (
          <Remove
            what={person.name || numbered}
            disabled={people.length <= fewest && !isNamed}
            onClick={drop}
          />
        );
        return (
          <fieldset key={index} class="inset stack tight" aria-label={isNamed ? person.name : title}>
            <Within at={[index]}>
              {children({ value: person, onChange: change, index, title, remove })}
            </Within>
            {footerOf(index)}
          </fieldset>
        );
      })}
      <GroupFault />
    </Within>
  );
}

interface DenialsProps<T> extends Editing<readonly T[]> {
  /** Only a side that plays optimally has choices to be denied. */
  readonly optimal: boolean;
  readonly options: readonly Option<T>[];
}

export function Denials<T>({ optimal, options, value, onChange }: DenialsProps<T>): VNode {
  return (
    <>
      <small>The odds and the computer follow these tactics. People choose for themselves.</small>
      {optimal && (
        <fieldset>
          <legend>Never uses</legend>
          <div class="row ticks">
            {options.map((option) => (
              <label key={option.label}>
                <input type="checkbox" {...ticking(option.value, value, onChange)} />
                {option.label}
              </label>
            ))}
          </div>
          <GroupFault at="deny" />
        </fieldset>
      )}
    </>
  );
}
