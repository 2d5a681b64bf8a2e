import type { Texts } from '../en';
import { count } from './plurals';

export const dungeon: Texts['dungeon'] = {
  dungeonTitle: 'Reparte una mazmorra',
  settings: {
    seed: 'Semilla',
    tiles_before: 'Mínimo de losetas antes del objetivo',
    objective_among: 'Cartas entre las que se oculta',
  },
  anotherSeed: 'Otra semilla',
  mission: 'Misión de fuga',
  deck: 'El mazo',
  faceDown: 'Boca abajo',
  kinds: {
    corridor: 'Pasillo',
    stairs: 'Escalera',
    corner: 'Esquina',
    junction: 'Cruce',
    room: 'Sala',
    objective: 'Objetivo',
  },
  finished: (tiles) => `Terminada, con ${count(tiles, { one: 'loseta', other: 'losetas' })}.`,
  failed: 'El objetivo ha salido demasiado pronto o no cabe. Retira una carta y colócala en otro sitio.',
  pickExit: (card) => `Siguiente carta: ${card}. Elige su sitio en la mesa.`,
  fitsNowhere: (card) => `Siguiente carta: ${card}. No cabe en ningún sitio.`,
  layHere: (exit, place) => `Colocarla en la salida ${exit} (sitio ${place})`,
  layForMe: 'Colócala por mí',
  discard: 'Descartarla',
  layTheRest: 'Colocar el resto',
  cardByCard: 'Colocar carta a carta',
  takeBack: 'Retirar',
  download: 'Descargar',
  exports: {
    png: 'PNG',
    svg: 'SVG',
    dd2vtt: 'Universal VTT',
    tmj: 'Tiled',
    json: 'JSON',
    txt: 'Texto',
    'key.txt': 'Leyenda',
  },
  playersMap: 'Mapa de los jugadores',
  exportsNote:
    'El mapa de los jugadores y Universal VTT no muestran números ni el objetivo. Tiled son dos archivos, el mapa y sus patrones: guárdalos en la misma carpeta.',
  bringBack: 'Recuperar la que colocaste',
  print: 'Imprimir',
  aboutPrint: (sheets) =>
    `Se imprime a una pulgada por casilla en ${count(sheets, { one: 'hoja', other: 'hojas' })} A4 o carta. Deja la escala al 100 %.`,
  sheet: (name, seed) => `Hoja ${name} · semilla ${seed}`,
  sheetMap: 'Cómo van las hojas',
  aboutSheets:
    'Corta por las líneas de trazos y coloca las hojas como se ve aquí. Cada casilla debe medir una pulgada, es decir, 25,4 mm.',
  damagedLink: 'Este enlace está dañado: sus cartas no se pueden colocar como dice.',
  dealWhole: 'Repartir la mazmorra entera',
  dealProblems: {
    invalid: 'La semilla debe ser un número entero, y cada número de la misión, 1 o más.',
    impossible: 'La reserva tiene 18 cartas, así que los dos números de la misión pueden sumar 19 como mucho.',
  },
  toLevel: 'Prueba tu propio nivel de sigilo',
};
