import type { Texts } from '../en';

export const entry: Texts['entry'] = {
  tagline: 'Recorre tu barrio. Captura sus hexágonos. Defiéndelos.',
  signIn: 'Entrar',
  name: 'Nombre',
  password: 'Contraseña',
  guest: 'Echar un vistazo sin cuenta',
  demo: 'Este es un mundo de muestra, jugado durante meses por caminantes simulados.',
  orSignIn: 'Entrar con una cuenta',
  forgot: '¿Has olvidado la contraseña? La organización puede enviarte un enlace para cambiarla.',
  needInvitation: '¿Primera vez? Pide un enlace de invitación a la organización.',
  createAccount: 'Crear una cuenta',
  haveAccount: 'Ya tengo cuenta',
  join: 'Únete al juego',
  joinAsOrganiser: 'Con este enlace entras en la organización: invitarás a los jugadores y cuidarás de la partida.',
  nameHint: 'Lo verán los demás jugadores.',
  passwordHint: 'Al menos 8 caracteres.',
  privacy:
    'Los demás ven tus hexágonos y sus puntos, nunca tus rutas. Un hexágono fuerte puede delatar el barrio donde vives.',
  smallHexes: 'Este club juega con hexágonos pequeños, que lo reducen a unas pocas calles.',
  organisersSee:
    'A la organización tampoco se le muestran las rutas, pero podría abrir tu cuenta con un enlace de nueva contraseña. Se te avisa siempre que se crea o se usa uno.',
  hostSees: 'Quien administra el servidor puede leer todo lo que guarda.',
  backupSees: 'Aquí la organización también puede descargar una copia de seguridad con las rutas de todos.',
  signedInAs: (name: string) => `Has entrado como ${name}. Si te unes, crearás una segunda cuenta.`,
  reset: 'Elige una contraseña nueva',
  resetFor: (name) => `Este enlace es para la cuenta de ${name}.`,
  resetHint: 'Al guardar se cierran las demás sesiones de esa cuenta.',
  newPassword: 'Contraseña nueva',
  save: 'Guardar y entrar',
};
