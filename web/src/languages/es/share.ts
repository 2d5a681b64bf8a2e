import type { Texts } from '../en';

export const share: Texts['share'] = {
  title: 'Archivos compartidos',
  question: (name) => `¿Subir como paseos de ${name}?`,
  upload: 'Subir',
  discard: 'Descartar',
  none: 'No hay ningún archivo esperando',
  noneHint: 'Comparte el archivo de la ruta, no un enlace. En casi todas las apps se llama Exportar.',
  toWalks: 'Ver mis paseos',
};
