import type { Texts } from '../en';
import { count } from './plurals';

export const play: Texts['play'] = {
  together: 'Jugar en compañía',
  noTeam: 'No estás en ningún equipo.',
  yourTeam: 'Tu equipo:',
  seeTeams: 'Ver los equipos',
  solitary: 'No ser ni tener nunca acompañante',
  companionsHint:
    'Te acompaña quien pasa por los mismos hexágonos con menos de cinco minutos de diferencia. Os repartís la tierra libre, os reforzáis los hexágonos y veis vuestros nombres en ese paseo. Si renuncias, quien camine a tu lado es rival, salvo que sea de tu equipo.',
  base: 'Tu base',
  firstWalk:
    'Tu primer paseo fija tu base, el hexágono desde el que crece tu territorio. Dalo por donde más suelas caminar.',
  movesEvery: (days) =>
    `Se puede trasladar a otro hexágono tuyo, una vez cada ${count(days, { one: 'día', other: 'días' })}.`,
  neverMoves: 'En este club no se puede trasladar hasta una nueva temporada.',
  moveWaits: 'Tu base se traslada en tu próximo recuento, si el hexágono que elegiste sigue siendo tuyo.',
  takeBack: 'Dejarla donde está',
  movesAgain: (when) => `Se ha trasladado hace poco. Podrá trasladarse de nuevo desde el ${when}.`,
  move: 'Trasladar tu base',
  nowhere: 'No tienes otro hexágono al que trasladarla.',
  moveLead: 'Toca uno de tus hexágonos en el mapa, o elígelo en la lista.',
  newBase: 'La nueva base',
  choose: 'Elige un hexágono…',
  place: (points, length, direction) =>
    `${count(points, { one: 'punto', other: 'puntos' })}, ${length} al ${direction} de tu base`,
  directions: ['norte', 'noreste', 'este', 'sureste', 'sur', 'suroeste', 'oeste', 'noroeste'],
  moveCost: (cap, days) =>
    `Se traslada en tu próximo recuento. La base antigua baja a ${cap} puntos si tiene más, y no podrás trasladarla de nuevo en ${count(days, { one: 'día', other: 'días' })}.`,
  moveHere: 'Trasladarla aquí',
  problems: { illegal_action: 'Tu base no puede trasladarse ahí ahora. Recarga la página para ver por qué.' },
};
