import { number } from '../../i18n/format';
import { count } from './plurals';

export const maker = {
  levelTitle: 'Test a level',
  levelLead:
    'Drop a stealth level to see its faults, play it, or watch the shortest escape. Any graph will do, not only a grid.',
  drop: 'Drop a level file, or choose one',
  dropHint: 'JSON, as comarca stealth reads it',
  trySample: 'Try a sample',
  saveSample: 'Download the sample',
  faults: (faults: number) => count(faults, { one: 'fault', other: 'faults' }),
  warnings: (warnings: number) => count(warnings, { one: 'warning', other: 'warnings' }),
  notListed: (more: number) => `And ${number(more)} more.`,
  noLevel: 'This file cannot be opened as a level.',
  edit: 'Open it in the editor',
  levelSize: (nodes: number, enemies: number) =>
    `No faults: ${count(nodes, { one: 'node', other: 'nodes' })}, ${count(enemies, { one: 'enemy', other: 'enemies' })}.`,
  solvable: (par: number) => `It can be solved. Par is ${par}.`,
  graded: (grade: string, decisions: number) =>
    `Grade: ${grade}, with ${count(decisions, { one: 'decision', other: 'decisions' })}.`,
  tense: (turns: number, par: number) =>
    `A slip is fatal on ${turns} of its ${count(par, { one: 'turn', other: 'turns' })}.`,
  idle: (enemies: string) => `Enemies that add nothing to par: ${enemies}.`,
  ungraded: 'It is too large to grade here. The command line can search further.',
  unsolvable: 'The solver has proved that there is no escape.',
  tooManyStates: (states: number) =>
    `The solver stopped at this page’s limit, after ${number(states)} states. The command line can search further.`,
  play: 'Play it',
  watch: 'Watch the solution',
  watching: 'The solver’s shortest escape.',
  offTrack: 'You have left the solver’s way. Undo or restart to rejoin it.',
  pause: 'Pause',
  resume: 'Go on',
  problems: {
    too_large: 'This page takes levels of up to 512 kB, 2,500 nodes, 10,000 edges and 100 enemies.',
    bad_link: 'This link holds no level. It may have been cut short.',
  },
};
