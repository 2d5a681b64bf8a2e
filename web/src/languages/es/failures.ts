import type { Texts } from '../en';

export const failures: Texts['failures'] = {
  refused: 'No se ha aceptado: algún dato no es válido, o eso no se puede hacer ahora.',
  failed: 'Algo ha fallado. Recarga la página y vuelve a intentarlo.',
};
