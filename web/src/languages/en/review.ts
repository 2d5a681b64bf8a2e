import type { ReviewReason } from '../../api/types';
import { count, plural } from './plurals';

export const review = {
  title: 'Walks to review',
  lead: 'Each shows a sign that it may not have been walked. A sign is no proof, so ask the player if in doubt. Routes are private, from you too.',
  empty: 'Nothing to review',
  emptyHint: 'A walk that looks copied, ridden or drawn will appear here.',
  more: (shown: number, total: number) => `These are the first ${shown} of ${total}.`,
  reasons: {
    ride: 'It looks like a ride or a bus trip: much of its recording is too fast for a runner, or lacks a runner’s cadence.',
    drawn: 'It looks drawn or planned: its pace is more even than any recording’s.',
    gaps: 'Most of its distance was covered while nothing was being recorded.',
    too_far: 'It is part of more than 100 km in 24 hours.',
  } satisfies Record<Exclude<ReviewReason, 'copy'>, string>,
  repeats: (name: string) => `It repeats an earlier track of ${name}, point for point.`,
  held: 'It does not score until you accept it.',
  arrived: (captures: number, late: string) =>
    `${count(captures, { one: 'capture', other: 'captures' })} · arrived after ${late}`,
  select: (name: string, day: string) => `Select the walk of ${name} on ${day}`,
  selectAll: 'Select all',
  accept: 'Accept',
  acceptSelected: (n: number) => `Accept ${n}`,
  voidSelected: (n: number) => `Void ${n}…`,
  accepted: (n: number) => `${count(n, { one: 'walk', other: 'walks' })} accepted.`,
  voided: (n: number) =>
    `${count(n, { one: 'walk', other: 'walks' })} voided. To undo it, open the player under Organiser.`,
  walks: 'Walks',
  walksHint: 'Routes are private, from you too. These figures need no coordinates.',
  noWalks: 'No walks yet.',
  void: 'Void…',
  restore: 'Restore…',
  voidWalks: (n: number) => plural(n, { one: 'Void this walk', other: `Void these ${n} walks` }),
  restoreWalk: 'Restore this walk',
  voidHint:
    'The world is worked out again without what you void. The player is told what it cost them, and you can undo it.',
  restoreHint: 'The world is worked out again with the walk back in it.',
  wouldChange: (n: number) =>
    n === 0 ? 'No hex would change.' : `${count(n, { one: 'hex', other: 'hexes' })} would change.`,
  forecast: 'This is a forecast: it counts the walks that are waiting to score as if their time came now.',
  closedSeason: (season: number) => `Season ${season} has ended. These are the changes to its results.`,
  player: 'Player',
  hexes: 'Hexes',
  points: 'Points',
};
