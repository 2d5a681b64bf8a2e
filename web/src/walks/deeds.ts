import type { Feature } from 'geojson';
import type { LatLng } from '../api/types';
import { me } from '../app/session';
import { walks as t } from '../i18n/texts';
import { polygon } from '../map/geometry';
import { livery } from '../ui/palette';
import type { Deed } from './marks';

/** A capture is land, in the walker's colour. An attack or an assist leaves the hex its owner's, and only edges it. */
export function deedShape(deed: Deed, outline: readonly LatLng[]): Feature {
  switch (deed) {
    case 'capture':
      return polygon(outline, { look: 'area', colour: livery(me.value?.colour ?? 0).colour });
    case 'attack':
      return polygon(outline, { look: 'edge', colour: '#c62828' });
    case 'assist':
      return polygon(outline, { look: 'edge', colour: '#3f8a2b' });
  }
}

/** Such as "3 captures" and "1 attack". */
export function deedPhrases(counts: Record<Deed, number>): string[] {
  const made = Object.entries(t.deeds).filter(([deed]) => counts[deed as Deed] > 0);
  return made.length ? made.map(([deed, phrase]) => phrase(counts[deed as Deed])) : [t.deeds.capture(0)];
}
