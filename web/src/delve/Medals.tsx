import { BellOff, DoorOpen, Feather, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Medal } from '../api/types';
import { delve as t } from '../i18n/texts';
import './medals.css';

const icons = { escape: DoorOpen, par: Star, no_alarm: BellOff, no_takedown: Feather };

interface MedalsProps {
  won: readonly Medal[];
  /** Those of them not won are drawn empty. */
  offered?: readonly Medal[];
  large?: boolean;
}

export function Medals({ won, offered = won, large }: MedalsProps): VNode {
  return (
    <span class={large ? 'medals large' : 'medals'}>
      {offered.map((medal) => {
        const [Icon, isWon] = [icons[medal], won.includes(medal)];
        const label = t.medalState(t.medals[medal], isWon);
        return (
          <span key={medal} class={isWon ? 'medal won' : 'medal'} role="img" aria-label={label} title={label}>
            <Icon aria-hidden="true" />
            {large && t.medals[medal]}
          </span>
        );
      })}
    </span>
  );
}
