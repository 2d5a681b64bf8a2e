import type { Texts } from '../en';

export const ui: Texts['ui'] = {
  close: 'Cerrar',
  back: 'Volver',
  loading: 'Cargando…',
  technical: 'Detalle técnico (en inglés)',
  retry: 'Reintentar',
  waiting: 'por ver',
  colours: [
    'Terracota',
    'Azul',
    'Verde',
    'Oro',
    'Violeta',
    'Turquesa',
    'Rosa',
    'Naranja',
    'Añil',
    'Lima',
    'Vino',
    'Pizarra',
  ],
  copy: 'Copiar',
  copied: 'Copiado',
  copyByHand: 'El navegador no ha podido copiarlo. Selecciona el texto y cópialo a mano.',
  formerPlayer: 'Alguien que ya no juega',
};
