import type { Rules } from '../../api/types';
import { count } from './plurals';

const ruleNames = (names: Record<keyof Rules, string>): Record<keyof Rules, string> => names;

export const setup = {
  firstTitle: 'Set up your club',
  firstLead: 'Four choices, and you can invite the players. You can change each of them later.',
  title: 'Name, rules and seasons',
  name: 'The club’s name',
  where: 'Where do your members live?',
  presets: { classic: 'Across a region', town: 'In one town' },
  presetHints: {
    classic: 'Hexes about 900 m across. In one town there are too few of them for everyone to have land.',
    town: 'Hexes about 350 m across, so nearly everyone has land even if all live within a few kilometres.',
  },
  presetFigures: (r: Rules) =>
    `${r.capture_m} m captures a hex, ${r.max_daily_captures} times a day. ${
      r.base_move_days > 0
        ? `A base can move every ${count(r.base_move_days, { one: 'day', other: 'days' })}.`
        : 'A base never moves.'
    }`,
  smallHexes:
    'Smaller hexes show more nearly where someone lives: a member’s strongest hexes can point to a few streets. Tell your members before they walk.',
  together: 'Walking together',
  companions: 'Those who walk together are companions',
  companionsOn:
    'They share the free land that they cross, and strengthen each other’s hexes. Each member can still opt out.',
  companionsOff: 'Members on the same walk attack each other’s hexes, unless they are in one team.',
  seasons: 'Seasons',
  seasonsHint:
    'When a season ends, its map, tables and winners are kept, and everyone starts again with no land. Accounts, teams, walks and career totals carry on.',
  every: 'A new season starts',
  lengths: { never: 'Only when I say', month: 'Every month', quarter: 'Every quarter', year: 'Every year' },
  turns: {
    month: 'At the midnight that begins each month.',
    quarter: 'At the midnight that begins January, April, July and October.',
    year: 'At the midnight that begins each year.',
  },
  seasonEnds: (season: number, when: string) => `Season ${season}, the one under way, ends on ${when}.`,
  ownEnd: 'Choose when this season ends',
  ends: 'This season ends',
  endsHint: 'On the hour. Members see it in advance. Once it has passed, it cannot be undone.',
  allRules: 'Every rule, one by one',
  allRulesHint: 'The two choices above have been tried in simulated clubs. Other values have not.',
  hoursHint: 'Hours from 0 to 23, with commas',
  appliesNow: 'Applies from the next hour',
  needsSeason: 'Needs a new season',
  waitsUntil: 'This season has scored walks, so its hexes keep their size until it ends.',
  noEndPlanned: 'No end is planned for this season, so this waits until you choose one.',
  yes: 'yes',
  no: 'no',
  start: 'Save and invite players',
  save: 'Save',
  saved: 'Saved.',
  rules: ruleNames({
    resolution: 'Size of hexes (higher is smaller)',
    score_cap: 'Most points in a hex',
    base_cap: 'Most points in a base',
    max_accuracy_m: 'Worst GPS accuracy that counts (m)',
    step_m: 'Length of a step (m)',
    max_speed_kmh: 'Top speed (km/h)',
    fast_legs: 'Fast steps that interrupt a walk',
    allow_cycling: 'Cycling counts',
    wait_minutes: 'Wait after an interruption (min)',
    idle_minutes: 'Pause that ends a walk (min)',
    capture_m: 'Metres that capture a hex',
    captures_between: 'Captures before a hex counts again',
    max_daily_captures: 'Captures a day',
    capture_points: 'Points for a capture',
    attack_points: 'Damage of an attack',
    snowball_points: 'Points of the snowball',
    day_starts_hour: 'Hour at which the day turns',
    slot_hours: 'Hours of scoring',
    transmit_from: 'Score that passes influence on',
    spread_from: 'Score that spreads to free land',
    influence_recent: 'Influence where just walked',
    influence_other: 'Influence elsewhere',
    decay_chance: 'Chance of decay at the base',
    decay_chance_per_ring: 'Added chance of decay per ring',
    decay_chance_max: 'Highest chance of decay',
    decay_loss: 'Points lost to decay',
    decay_floor: 'Score at which decay stops',
    rest_m: 'Drift of a phone that lies still (m)',
    give_back_days: 'Days in which a late walk undoes decay',
    companions: 'Companions',
    base_move_days: 'Days between moves of a base (0: never)',
  }),
};
