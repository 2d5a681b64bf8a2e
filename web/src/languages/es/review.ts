import type { Texts } from '../en';
import { count, plural } from './plurals';

export const review: Texts['review'] = {
  title: 'Paseos por revisar',
  lead: 'Cada uno muestra un indicio de que quizá no se hizo a pie. Un indicio no es una prueba: si dudas, pregunta. Las rutas son privadas, también para ti.',
  empty: 'Nada que revisar',
  emptyHint: 'Aquí aparecerán los paseos que parezcan copiados, hechos sobre ruedas o dibujados.',
  more: (shown, total) => `Estos son los primeros ${shown} de ${total}.`,
  reasons: {
    ride: 'Parece un trayecto en bici o autobús: buena parte de la grabación es demasiado rápida para ir corriendo, o no tiene cadencia de carrera.',
    drawn: 'Parece dibujado o planificado: su ritmo es más uniforme que el de cualquier grabación.',
    gaps: 'La mayor parte de la distancia se recorrió mientras no se grababa nada.',
    too_far: 'Forma parte de más de 100 km en 24 horas.',
  },
  repeats: (name) => `Repite punto por punto un recorrido anterior de ${name}.`,
  held: 'No puntúa hasta que lo aceptes.',
  arrived: (captures, late) => `${count(captures, { one: 'captura', other: 'capturas' })} · llegó tras ${late}`,
  select: (name, day) => `Seleccionar el paseo de ${name} del ${day}`,
  selectAll: 'Seleccionar todos',
  accept: 'Aceptar',
  acceptSelected: (n) => `Aceptar ${n}`,
  voidSelected: (n) => `Anular ${n}…`,
  accepted: (n) => `${count(n, { one: 'paseo aceptado', other: 'paseos aceptados' })}.`,
  voided: (n) =>
    `${count(n, { one: 'paseo anulado', other: 'paseos anulados' })}. Para deshacerlo, abre su ficha en Organización.`,
  walks: 'Paseos',
  walksHint: 'Las rutas son privadas, también para ti. Estas cifras no necesitan coordenadas.',
  noWalks: 'Aún no hay paseos.',
  void: 'Anular…',
  restore: 'Restaurar…',
  voidWalks: (n) => plural(n, { one: 'Anular este paseo', other: `Anular estos ${n} paseos` }),
  restoreWalk: 'Restaurar este paseo',
  voidHint: 'El mundo se recalcula sin lo que anules. A cada persona se le dice qué ha perdido. Se puede deshacer.',
  restoreHint: 'El mundo se recalcula contando de nuevo con el paseo.',
  wouldChange: (n) =>
    n === 0
      ? 'No cambiaría ningún hexágono.'
      : plural(n, { one: 'Cambiaría 1 hexágono.', other: `Cambiarían ${n} hexágonos.` }),
  forecast: 'Es una previsión: cuenta los paseos pendientes como si puntuaran ahora.',
  closedSeason: (season) => `La temporada ${season} ha terminado. Estos son los cambios en sus resultados.`,
  player: 'Jugador',
  hexes: 'Hexágonos',
  points: 'Puntos',
};
