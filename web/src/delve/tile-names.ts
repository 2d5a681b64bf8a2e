import { dungeon as t } from '../i18n/texts';

/** A kind of tile in the player's language, or as its tile set names it. */
export function tileName(kind: string): string {
  const names: Readonly<Record<string, string>> = t.kinds;
  return names[kind] ?? kind;
}
