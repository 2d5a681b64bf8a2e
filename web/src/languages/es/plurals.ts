import { pluralsOf } from '../../i18n/plurals';

export const { count, plural } = pluralsOf<'one' | 'other'>('es');
