import { SIDES, type Side } from '../../core/step.js';
import type { Command, WantedChange } from '../../match/command-schema.js';
import type { Settings } from '../../match/inputs.js';
import type { View } from '../../match/view.js';
import { chooseIfAny, type MenuItem } from './prompts.js';

/** An entry of the GM's menu, which asks for its details once picked. */
export type GmMenuItem = MenuItem<() => Command | Promise<Command>>;

export function amendment(label: string, ask: () => Promise<WantedChange>): GmMenuItem {
  return { label, value: async () => ({ type: 'change', change: await ask() }) };
}

export function setting(label: string, settings: Partial<Settings>): GmMenuItem {
  return { label, value: () => ({ type: 'settings', settings }) };
}

export function askSide({ sides }: View, message: string, among: readonly Side[] = SIDES): Promise<Side> {
  return chooseIfAny(
    message,
    among.map((side) => ({ value: side, label: sides[side].name })),
  );
}
