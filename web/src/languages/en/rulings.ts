import { count, plural } from './plurals';

export const rulings = {
  held: (n: number, day: string, captures: number) =>
    plural(n, {
      one: `Your walk of ${day} repeats an earlier track, so it is held. Until the organiser lets it through, it scores nothing: ${count(captures, { one: 'capture is', other: 'captures are' })} waiting.`,
      other: `${n} of your walks repeat earlier tracks, so they are held. Until the organiser lets them through, they score nothing: ${count(captures, { one: 'capture is', other: 'captures are' })} waiting.`,
    }),
  voided: (n: number, day: string) =>
    plural(n, {
      one: `The organiser has voided your walk of ${day}.`,
      other: `The organiser has voided ${n} of your walks.`,
    }),
  cost: (lost: string) => `That cost you ${lost}.`,
  noCost: 'You lost no hexes or points.',
  hexes: (n: number) => count(n, { one: 'hex', other: 'hexes' }),
  points: (n: number) => count(n, { one: 'point', other: 'points' }),
  toWalks: 'See your walks',
};
