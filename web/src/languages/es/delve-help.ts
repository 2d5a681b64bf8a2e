import type { Texts } from '../en';

export const delveHelp: Texts['delveHelp'] = {
  goal: 'Llega a la luz verde sin que te vean. Primero actúas tú y luego cada enemigo. Nada queda al azar.',
  things: [
    [
      'Los guardias, de rojo,',
      'te atrapan si te ven. Miran al frente hasta el primer muro, roca, puesto o puerta cerrada.',
    ],
    ['Los vigías, de amarillo,', 'dan la alarma, que cierra la salida durante unos turnos.'],
    ['Las marcas oscuras', 'del suelo indican la ruta de una patrulla o hacia dónde girará un enemigo.'],
    ['Derriba a un enemigo', 'entrando en su casilla por la espalda o por un lado.'],
    ['Los helechos', 'te ocultan, y ningún enemigo entra en ellos.'],
    ['Una llave', 'abre todas las puertas de su color y forma.'],
    ['Una piedra', 'distrae a los enemigos cercanos al lugar donde cae.'],
  ],
  touch:
    'Toca una casilla para dar un paso hacia ella. Arrastra para mirar alrededor, y pellizca o usa la rueda para acercar.',
  keys: [
    ['← ↑ → ↓', 'Moverse o apuntar'],
    ['Espacio', 'Esperar'],
    ['T, Intro', 'Apuntar una piedra, lanzarla'],
    ['Z', 'Deshacer'],
    ['R', 'Reiniciar'],
    ['H', 'Pista (sin medalla de par)'],
    ['V', 'Mostrar u ocultar el peligro'],
    ['+ −', 'Acercar o alejar'],
  ],
};
