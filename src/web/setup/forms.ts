import type { Scenario } from '../../scenario/scenario.js';
import { SKIRMISH_FORM } from './skirmish/form.js';
import type { SystemForm } from './system.js';
import { WAGER_FORM } from './wager/form.js';

const FORMS: Record<Scenario['system'], SystemForm<Scenario>> = {
  wager: WAGER_FORM,
  skirmish: SKIRMISH_FORM,
};

export function formOf({ system }: Pick<Scenario, 'system'>): SystemForm<Scenario> {
  return FORMS[system];
}
