import { number } from '../../i18n/format';
import type { Texts } from '../en';
import { count } from './plurals';

export const maker: Texts['maker'] = {
  levelTitle: 'Prueba un nivel',
  levelLead:
    'Suelta un nivel de sigilo para ver sus errores, jugarlo o ver la fuga más corta. Vale cualquier grafo, no solo una cuadrícula.',
  drop: 'Suelta un archivo de nivel, o elige uno',
  dropHint: 'JSON, tal como lo lee comarca stealth',
  trySample: 'Probar un ejemplo',
  saveSample: 'Descargar el ejemplo',
  faults: (faults) => count(faults, { one: 'error', other: 'errores' }),
  warnings: (warnings) => count(warnings, { one: 'aviso', other: 'avisos' }),
  notListed: (more) => `Y ${number(more)} más.`,
  noLevel: 'Este archivo no se puede abrir como nivel.',
  edit: 'Abrirlo en el editor',
  levelSize: (nodes, enemies) =>
    `Sin errores: ${count(nodes, { one: 'nodo', other: 'nodos' })}, ${count(enemies, { one: 'enemigo', other: 'enemigos' })}.`,
  solvable: (par) => `Tiene solución. El par es ${par}.`,
  graded: (grade, decisions) =>
    `Dificultad: ${grade}, con ${count(decisions, { one: 'decisión', other: 'decisiones' })}.`,
  tense: (turns, par) => `Un descuido es fatal en ${turns} de ${count(par, { one: 'turno', other: 'turnos' })}.`,
  idle: (enemies) => `Enemigos que no añaden nada al par: ${enemies}.`,
  ungraded: 'Es demasiado grande para valorarlo aquí. La línea de órdenes puede buscar más.',
  unsolvable: 'El solucionador ha demostrado que no hay escapatoria.',
  tooManyStates: (states) =>
    `El solucionador se ha detenido en el límite de esta página, tras ${number(states)} estados. La línea de órdenes puede buscar más.`,
  play: 'Jugarlo',
  watch: 'Ver la solución',
  watching: 'La fuga más corta, según el solucionador.',
  offTrack: 'Te has apartado de la solución. Deshaz o reinicia para retomarla.',
  pause: 'Pausar',
  resume: 'Seguir',
  problems: {
    too_large: 'Esta página admite niveles de hasta 512 kB, 2500 nodos, 10 000 aristas y 100 enemigos.',
    bad_link: 'Este enlace no contiene ningún nivel. Puede que esté cortado.',
  },
};
