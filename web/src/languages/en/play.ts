import { count } from './plurals';

export const play = {
  together: 'Playing together',
  noTeam: 'You are in no team.',
  yourTeam: 'Your team:',
  seeTeams: 'See the teams',
  solitary: 'Never be or have a companion',
  companionsHint:
    'Companions are those who walk the same hexes within five minutes of you. You share free land, strengthen each other’s hexes, and see each other’s names on that walk. Without them, whoever walks beside you is a rival, unless you are in one team.',
  base: 'Your base',
  firstWalk: 'Your first walk sets your base, the hex from which your land grows. Make it where you walk most often.',
  movesEvery: (days: number) =>
    `It can be moved to another hex of yours, once in ${count(days, { one: 'day', other: 'days' })}.`,
  neverMoves: 'In this club it cannot be moved until a new season.',
  moveWaits: 'Your base moves at your next scoring, if you still own the hex that you chose.',
  takeBack: 'Keep it where it is',
  movesAgain: (when: string) => `It has moved lately, and can move again from ${when}.`,
  move: 'Move your base',
  nowhere: 'You own no other hex to move it to.',
  moveLead: 'Tap one of your hexes on the map, or choose it from the list.',
  newBase: 'The new base',
  choose: 'Choose a hex…',
  place: (points: number, length: string, direction: string) =>
    `${count(points, { one: 'point', other: 'points' })}, ${length} ${direction} of your base`,
  directions: ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'],
  moveCost: (cap: number, days: number) =>
    `It moves at your next scoring. The old base is cut to ${cap} points if it has more, and you cannot move again for ${count(days, { one: 'day', other: 'days' })}.`,
  moveHere: 'Move it here',
  problems: { illegal_action: 'Your base cannot move there now. Reload the page to see why.' },
};
