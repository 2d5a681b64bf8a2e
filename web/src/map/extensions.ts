import type { ComponentType } from 'preact';
import type { Hex } from '../api/types';
import { HexDelve } from '../delve/HexDelve';
import { map as t } from '../i18n/texts';
import type { Overlay } from './overlay';

export const overlays: readonly Overlay[] = [
  { id: 'worth', label: () => t.worth, replacesHexes: false, personal: true, load: () => import('../plan/Worth') },
  { id: 'teams', label: () => t.byTeam, replacesHexes: true, load: () => import('./Teams') },
  { id: 'realms', label: () => t.realms, replacesHexes: true, load: () => import('./Realms') },
];

/** Drawn at the foot of a hex's popup, for members. */
export const hexSections: readonly ComponentType<{ hex: Hex }>[] = [HexDelve];
