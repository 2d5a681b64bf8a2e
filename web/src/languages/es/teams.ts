import type { Texts } from '../en';
import { count } from './plurals';

export const teams: Texts['teams'] = {
  title: 'Equipos',
  lead: 'En un equipo nadie se ataca: pasar por el hexágono de alguien de tu equipo lo refuerza. Un cambio de equipo cuenta desde la próxima hora.',
  none: 'Aún no hay equipos',
  setByOrganiser: 'En este club los equipos los hace la organización.',
  membersForm: 'Los socios forman equipos, entran y salen por su cuenta',
  yours: 'Tu equipo',
  members: (n) => count(n, { one: 'integrante', other: 'integrantes' }),
  join: 'Unirme',
  leave: 'Salir',
  form: 'Formar un equipo',
  formHint: 'Entras en él al momento, y dejas el equipo en que estés.',
  add: 'Añadir un equipo',
  change: (team) => `Cambiar ${team}`,
  name: 'Nombre del equipo',
  colour: 'Color del equipo',
  save: 'Guardar',
  disband: 'Disolver el equipo',
  disbandHint: 'Sus integrantes conservan su tierra y se quedan sin equipo.',
  disbandConfirm: 'Sí, disolverlo',
  addPlayer: (team) => `Añadir a alguien a ${team}`,
  choosePlayer: 'Elige…',
  addChosen: 'Añadir',
  takeOut: (name) => `Sacar a ${name} del equipo`,
  withoutTeam: (n) => `${count(n, { one: 'jugador', other: 'jugadores' })} sin equipo.`,
  problems: {
    teams_closed: 'En este club los equipos los hace la organización.',
    invalid: 'Ese equipo o ese jugador ya no está.',
  },
  nameProblems: { invalid: 'Otro equipo tiene ese nombre, o no vale. Elige otro.' },
};
