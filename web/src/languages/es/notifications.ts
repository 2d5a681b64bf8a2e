import type { Texts } from '../en';

export const notifications: Texts['notifications'] = {
  title: 'Notificaciones',
  lead: 'Deja que el juego te avise, incluso con la app cerrada.',
  unavailable: 'Quien aloja este servidor ha desactivado las notificaciones.',
  thisDevice: 'Este dispositivo',
  turnOn: 'Activar las notificaciones',
  turnOff: 'Desactivar',
  isOn: 'Las notificaciones están activadas.',
  failing:
    'El servicio de avisos del navegador no aceptó el último mensaje. Si se repite, desactívalas y vuelve a activarlas.',
  test: 'Enviar una prueba',
  testSent: 'El mensaje de prueba está en camino.',
  privacy:
    'Los mensajes pasan, cifrados, por el servicio de avisos del fabricante de tu navegador. Dejan de llegar si cierras aquí la sesión.',
  obstacles: {
    insecure: 'Las notificaciones necesitan una dirección https. Pídesela a la organización.',
    home_screen:
      'En un iPhone o iPad, las notificaciones solo funcionan en la app de la pantalla de inicio. Abajo tienes los pasos.',
    unsupported: 'Este navegador no puede recibir notificaciones. Una ventana privada nunca puede.',
    blocked:
      'Este sitio tiene las notificaciones bloqueadas. Permítelas en los ajustes del navegador o del teléfono y recarga.',
  },
  problems: {
    not_allowed: 'El navegador no ha recibido permiso. Vuelve a intentarlo y elige Permitir.',
    no_subscription:
      'El navegador no ha podido contactar con su servicio de avisos. Comprueba la conexión o prueba con otro.',
    push_service_refused:
      'Este servidor no puede llamar al servicio de avisos de tu navegador. Pide a la organización que lo permita.',
  },
  what: 'De qué avisarte',
  forOrganisers: 'Para la organización',
  kinds: {
    attacks: ['Ataques a tu territorio', 'Quién atacó y qué perdiste, cuando su paseo ya ha puntuado.'],
    scores: ['Lo que puntúan tus paseos', 'Un solo mensaje, cuando puntúan.'],
    captures: ['Capturas mientras caminas', 'Con una app de rastreo en el bolsillo, según llegan sus posiciones.'],
    reminder: ['Un recordatorio para caminar', 'Hacia las 18:00, si un día sin paseo puede costarte puntos.'],
    weekly: ['Tu semana', 'Un resumen el domingo por la tarde.'],
    season: ['El final de una temporada', 'Con lo que tenías al acabar.'],
    notices: ['El tablón', 'Un aviso nuevo, o un paseo del club que cambia de hora o de lugar.'],
    review: ['Paseos por revisar', 'Como mucho una vez por hora, si la cola ha crecido.'],
    trouble: ['Problemas en el mundo', 'Si la puntuación se detiene o hay posiciones que no se pueden leer.'],
  },
  notSaved: 'No se ha podido guardar. Comprueba la conexión.',
  quiet: 'Horas de silencio',
  keepQuiet: 'No enviar nada en estas horas',
  from: 'Desde',
  until: 'Hasta',
  quietHint:
    'Según el reloj del último dispositivo en que abriste la app. Las noticias esperan a que acaben, y las capturas no se avisan.',
  others: 'Tus otros dispositivos',
  unnamed: 'Un dispositivo',
  remove: 'Quitar',
  iphone: 'En un iPhone o iPad',
  iphoneSteps: [
    'Necesitas iOS 16.4 o posterior.',
    'En Safari, toca Compartir y luego Añadir a pantalla de inicio.',
    'Abre la app desde la pantalla de inicio, entra y activa allí las notificaciones.',
  ],
};
