import type { Texts } from '../en';
import { count } from './plurals';

export const trackers: Texts['trackers'] = {
  title: 'Apps de rastreo',
  lead: 'Una app de rastreo gratuita graba con el móvil bloqueado en el bolsillo.',
  strays: (days) =>
    `Las posiciones que no son de ningún paseo se borran al cabo de ${count(days, { one: 'día', other: 'días' })}. Hasta entonces el servidor las guarda, por si otras que lleguen tarde completan un paseo.`,
  setUp: 'Configúrala',
  make: 'Crear mi enlace',
  qr: 'Código QR del enlace de configuración',
  address: 'Dirección, para escribirla a mano',
  install: (app) => `Instala ${app} y deja que use siempre tu ubicación exacta.`,
  open: (app) => `Abrir en ${app}`,
  steps: {
    owntracks: [
      'En sus ajustes, en Control remoto, activa «Allow external configuration» (permitir la configuración externa).',
      'En un iPhone, deja OwnTracks abierta en segundo plano: si el enlace tiene que arrancarla, no lo recibe.',
      'Abre el enlace de abajo y acepta los ajustes.',
      'Mantenla en modo Move mientras caminas.',
    ],
    traccar: [
      'Abre el enlace de abajo, o escanea el código desde los ajustes de la app.',
      'Activa el seguimiento continuo.',
    ],
    gpslogger: ['Abre el enlace de abajo. Carga un perfil llamado comarca.', 'Inicia el registro al salir.'],
    overland: [
      'Abre el enlace de abajo.',
      'Elige la precisión Best y el modo All Data, y activa el seguimiento.',
      'Si sus posiciones llegan demasiado imprecisas para contar, este servidor le pone la precisión Best.',
    ],
  },
  scan: '¿Lees esto en otra pantalla? Escanea el código con el móvil.',
  byHand: (metres, seconds) =>
    `Si lo haces a mano, elige también precisión alta y una posición cada ${metres} m o ${seconds} segundos.`,
  secret: 'Este enlace solo se muestra una vez. Quien lo tenga puede añadir posiciones en tu nombre, y nada más.',
  insecure: 'Esta dirección no usa HTTPS. La mayoría de los móviles se negarán a enviarle datos.',
  links: 'Tus enlaces',
  linksHint: 'Si revocas un enlace, la app que lo usa ya no podrá enviar nada.',
  lastFix: 'Última posición recibida',
  nothingYet: 'Aún no ha llegado nada. Esto se actualiza solo.',
  notThisApp: 'La última posición de este tipo llegó por otro enlace. Aparece en la lista de todas las apps.',
  endsAt: (when) =>
    `Hay un paseo abierto. Terminará solo el ${when} si no sigues andando, y no puntúa hasta que termine.`,
  missesSlot: (when) => `Termínalo antes de las ${when} para que entre en ese recuento.`,
  end: 'Terminar el paseo ya',
  ended: 'El paseo ha terminado.',
  verdicts: (rules) => ({
    counted: 'Contó como un paso.',
    too_near: `Funciona. Estaba a menos de ${rules.step_m} m de tu último paso, así que no sumó.`,
    inaccurate: `No contó: su precisión era peor de ${rules.max_accuracy_m} m.`,
    too_fast: `No contó: ibas a más de ${rules.max_speed_kmh} km/h.`,
    not_on_foot: 'No contó: el móvil indicó que no ibas a pie.',
    waiting: `No contó: tras una interrupción hay que esperar ${count(rules.wait_minutes, { one: 'minuto', other: 'minutos' })}.`,
    resting:
      'En reposo. El móvil sigue en el mismo sitio, así que su deriva no cuenta. En cuanto camines, volverá a contar.',
    too_old: 'No contó: era demasiado antigua cuando llegó.',
    future: 'No contó: tenía fecha futura. Revisa el reloj del móvil.',
    no_position: 'La app conectó, pero no envió ninguna posición.',
    not_a_fix: 'La app conectó, con un mensaje que no era una posición.',
    malformed: 'La app conectó, pero su mensaje no se pudo leer.',
    quota: 'No se guardó: hoy has enviado demasiadas posiciones. La app podrá reenviarla pasada la medianoche UTC.',
    set_aside:
      'El servidor no puede leer las posiciones que guardó de esta app, así que por ahora no forman paseos. Avisa a la organización.',
  }),
};
