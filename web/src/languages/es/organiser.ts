import type { Texts } from '../en';
import { count } from './plurals';

export const organiser: Texts['organiser'] = {
  title: 'Organización',
  invitations: 'Invitaciones',
  invitation: 'Invitación',
  invite: 'Crear un enlace de invitación',
  label: '¿Para quién es? (opcional)',
  uses: 'Personas',
  days: 'Días de validez',
  withdraw: 'Retirar',
  valid: (uses, until) => `${count(uses, { one: 'plaza libre', other: 'plazas libres' })}, hasta el ${until}`,
  link: 'Enlace',
  qr: 'Código QR del enlace',
  shownOnce: (until) => `Envíalo ahora: solo se muestra una vez. Vale hasta el ${until}.`,
  players: (n) => count(n, { one: 'jugador', other: 'jugadores' }),
  search: 'Buscar a alguien',
  organiser: 'Organiza',
  suspended: 'Suspendida',
  bot: 'Simulado',
  hexCount: (n) => count(n, { one: 'hexágono', other: 'hexágonos' }),
  joined: (day) => `Se unió el ${day}`,
  suspend: 'Cuenta suspendida: no puede entrar ni jugar',
  promote: 'Organiza: puede hacer lo mismo que tú',
  makeReset: 'Crear un enlace de nueva contraseña',
  resetLink: 'Enlace de nueva contraseña',
  resetHint: 'El enlace abre su cuenta, rutas incluidas. Se le avisa cuando se crea y cuando se usa.',
  order: 'Orden',
  orders: { name: 'Nombre', lastWalk: 'Último paseo', distance: 'Distancia' },
  searchForMore: 'Hay más. Busca por nombre para encontrarlos.',
  neverWalked: 'Aún sin paseos puntuados',
  activity: (day, walks, length) =>
    `Último paseo: ${day} · ${length} en ${count(walks, { one: 'paseo', other: 'paseos' })}`,
  seenAs: (alias) => `El club ve «${alias}»`,
  rename: 'Cambiar el nombre',
  name: 'Nombre',
  alias: 'Nombre inventado',
  renameHint: 'A partir de ahora entrará con este nombre: díselo.',
  save: 'Guardar',
  remove: 'Dar de baja',
  removeHint: (name) =>
    `La cuenta de ${name} y todos sus recorridos se borran para siempre. Sus hexágonos siguen en el mapa, sin nombre. Para apartar a alguien un tiempo, suspende su cuenta.`,
  removeSure: 'Sé que no se puede deshacer',
  removeConfirm: 'Dar de baja para siempre',
  removed: (name) => `Se ha dado de baja a ${name}.`,
  backup: 'Copia de seguridad',
  backupOff:
    'Las copias las hace quien administra el servidor. Para que puedas descargarlas aquí, debe añadir este ajuste:',
  backupHolds:
    'Una copia contiene las rutas de todos, los hashes de sus contraseñas y la semilla del desgaste, que revela qué hexágonos se debilitarán. Guárdala donde nadie más pueda abrirla.',
  downloadBackup: 'Descargar una copia',
  backupStarted: 'Preparando la copia. La descarga empezará cuando esté lista.',
  backupRestores: 'Quien administra el servidor puede recuperar el mundo desde este archivo, con',
  notSetUp:
    'Elige el nombre y las reglas del club antes de que nadie camine. Después, cambiar el tamaño de los hexágonos exige otra temporada.',
  clubSettings: 'Nombre, reglas y temporadas',
  setTeams: 'Hacer los equipos',
  ticksFail:
    'El recuento está fallando. Los paseos se guardan y puntuarán cuando se arregle. Enseña esto a quien administra el servidor:',
  tickInFuture: (tick, now) =>
    `El último recuento lleva fecha del ${tick}, pero el reloj del servidor marca ${now}. No habrá recuentos hasta que lo alcance. Pide a quien administra el servidor que revise su reloj.`,
  aheadOfDatabase:
    'El reloj de este servidor va por delante del de su base de datos, así que no adelanta ningún recuento. Pide a quien lo administra que revise los dos.',
  setAside:
    'Las posiciones de estos dispositivos no se pueden leer, y no forman paseos hasta que se pueda. Las demás puntúan. Enseña esto a quien administra el servidor:',
  held: 'La partida te espera',
  heldHint: (gap, now) =>
    `No hay recuentos desde hace ${gap}. O el servidor estuvo apagado o su reloj va mal: marca ${now}. Si no es correcto, haz que lo corrijan antes. Saltar el hueco evita a todos su desgaste.`,
  skip: 'Saltar el hueco',
  run: 'Ejecutar cada hora perdida',
};
