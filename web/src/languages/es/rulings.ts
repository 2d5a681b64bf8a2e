import type { Texts } from '../en';
import { count, plural } from './plurals';

export const rulings: Texts['rulings'] = {
  held: (n, day, captures) =>
    plural(n, {
      one: `Tu paseo del ${day} repite un recorrido anterior y queda retenido. No puntúa (${count(captures, { one: 'captura', other: 'capturas' })}) hasta que la organización lo acepte.`,
      other: `${n} de tus paseos repiten recorridos anteriores y quedan retenidos. No puntúan (${count(captures, { one: 'captura', other: 'capturas' })}) hasta que la organización los acepte.`,
    }),
  voided: (n, day) =>
    plural(n, {
      one: `La organización ha anulado tu paseo del ${day}.`,
      other: `La organización ha anulado ${n} de tus paseos.`,
    }),
  cost: (lost) => `Te ha costado ${lost}.`,
  noCost: 'No has perdido hexágonos ni puntos.',
  hexes: (n) => count(n, { one: 'hexágono', other: 'hexágonos' }),
  points: (n) => count(n, { one: 'punto', other: 'puntos' }),
  toWalks: 'Ver tus paseos',
};
