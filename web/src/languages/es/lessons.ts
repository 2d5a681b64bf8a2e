import type { Texts } from '../en';

export const lessons: Texts['lessons'] = {
  'first-steps': [
    'Primeros pasos',
    'Toca una flecha para moverte y ve hacia la luz verde. El guardia ve todas las casillas rojas: da un rodeo.',
  ],
  corners: ['Esquinas', 'La vista va en línea recta y nunca dobla una esquina.'],
  blockers: ['A cubierto', 'Nadie ve a través de una roca o un puesto. Pasa por detrás del obstáculo.'],
  takedown: [
    'Derribo',
    'Entra en la casilla de un guardia por la espalda o por un lado para derribarlo. Nunca de frente.',
  ],
  turner: ['Paciencia', 'Este guardia gira cada dos jugadas tuyas. Esperar cuenta como jugada.'],
  patrol: [
    'La patrulla',
    'La línea de puntos es la ruta del guardia. Tras cada jugada tuya da un paso, o media vuelta si ha llegado al final.',
  ],
  hiding: ['Entre helechos', 'Entre los helechos nadie te ve, ni siquiera en una casilla roja. Deja pasar el peligro.'],
  keys: ['Bajo llave', 'Al recoger una llave se abren todas las puertas de su color y forma.'],
  'open-doors': [
    'Puertas abiertas',
    'Una puerta cerrada también tapa la vista. Cuando se abre, quien esté detrás ve a través de ella.',
  ],
  stones: [
    'A tiro de piedra',
    'Recoge la piedra, toca Piedra y lánzala cerca del guardia. No vigilará nada durante unos turnos.',
  ],
  lookout: ['El vigía', 'Un vigía, de amarillo, no te atrapa al verte, pero la alarma cierra la salida un rato.'],
  finale: ['Todo junto', 'Guardias, un vigía, helechos, una piedra y una llave, todo a la vez. Deshacer es gratis.'],
};
