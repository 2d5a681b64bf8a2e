import type { Texts } from '../en';
import { count } from './plurals';

export const sync: Texts['sync'] = {
  title: 'Tu reloj',
  lead: 'Los paseos de tu reloj entran solos, en menos de 15 minutos desde que llegan a intervals.icu, un servicio gratuito.',
  setUp: 'Vincula tu cuenta',
  steps: [
    'Crea una cuenta en intervals.icu y conéctale la del fabricante de tu reloj directamente, no a través de Strava.',
    'En sus ajustes, en el apartado para desarrolladores, crea una clave de API y cópiala.',
    'Pega la clave aquí abajo.',
  ],
  openSettings: 'Abrir los ajustes de intervals.icu',
  wholeAccount:
    'La clave abre toda tu cuenta allí, datos de salud incluidos, para leerla y para cambiarla. Este servidor la guarda cifrada, pero quien lo administra podría usarla. Al desvincular se borra, y si creas allí una clave nueva, la anterior deja de valer.',
  key: 'Clave de API',
  link: 'Vincular',
  whatIsRead: (days) =>
    `Solo se descargan paseos, excursiones y carreras de los últimos ${days} días, y solo se guardan sus posiciones y horas.`,
  problems: {
    invalid: 'Eso no es una clave de API. Copia solo la clave.',
    sync_off: 'Quien aloja este servidor ha desactivado la sincronización.',
  },
  lastCheck: (when) => `Última comprobación: ${when}`,
  nextCheck: (when) => `Próxima comprobación: ${when}`,
  checking: 'Comprobando…',
  brought: (walks) =>
    walks === 0 ? 'Nada nuevo.' : `${count(walks, { one: 'paseo nuevo', other: 'paseos nuevos' })}.`,
  outcomes: {
    unchecked: 'Cuenta vinculada. La primera comprobación está en camino.',
    incomplete: 'No se han podido traer algunas actividades. Las tienes abajo.',
    limited: 'El servicio ha pedido una pausa. Tus paseos entrarán después.',
    unavailable: 'El servicio no ha respondido. Tus paseos entrarán cuando lo haga.',
    garbled: 'La respuesta del servicio no tenía sentido. El servidor volverá a preguntar.',
    revoked:
      'El servicio ha rechazado tu clave: la sincronización se ha detenido y la clave se ha borrado. Vincula de nuevo con otra.',
    key_lost: 'Este servidor ya no puede abrir tu clave, quizá porque se ha trasladado. Vuelve a vincular la cuenta.',
  },
  fromStrava: (activities) =>
    `${count(activities, { one: 'actividad reciente llegó', other: 'actividades recientes llegaron' })} a través de Strava, e intervals.icu no puede compartir lo que llega de allí. Conecta tu reloj directamente a intervals.icu, o sube los archivos.`,
  checkNow: 'Comprobar ahora',
  unlink: 'Desvincular',
  unlinked: 'Tu clave se ha borrado. Tus paseos se quedan.',
  activities: 'Últimas actividades a pie',
  activityOutcomes: {
    read: 'Recibida.',
    duplicate: 'Ya tenías un paseo a esa hora.',
    no_walk: 'No contiene ningún paseo: no tiene posiciones, o es demasiado corta o demasiado rápida.',
    future: 'Su archivo tiene fecha futura. Revisa la hora del reloj.',
    unreadable: 'Su archivo falta o no se puede leer.',
    unavailable: 'Su archivo no ha llegado.',
    over_quota: 'Has alcanzado el límite de subidas de hoy.',
  },
  nextTry: (when) => `Próximo intento: ${when}.`,
  toWalks: 'Ver mis paseos',
  sharing: 'O comparte un archivo',
  android: 'En Android, instala esta app desde Chrome. Aparecerá siempre que compartas el archivo de una ruta.',
  shortcut: 'En un iPhone, crea un atajo',
  shortcutSteps: [
    'Crea un token de la API en tu página de Cuenta y cópialo.',
    'En la app Atajos, añade un atajo. En sus detalles, activa Mostrar al compartir.',
    'Añade la acción Obtener contenido de URL, con la dirección de abajo y el método POST.',
    'Añade una cabecera llamada Authorization. Su valor es la palabra Bearer, un espacio y tu token.',
    'Como cuerpo de la solicitud elige Archivo, y como archivo, Entrada de atajo.',
    'Comparte el archivo de una ruta y elige el atajo. No se lo pases a nadie: contiene tu token.',
  ],
  address: 'Dirección',
};
