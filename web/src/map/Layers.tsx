import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../api/types';
import { map as t } from '../i18n/texts';
import { PlayerName } from '../ui';
import { noLivery } from '../ui/palette';
import type { Overlay, OverlayProps } from './overlay';

export function ActiveOverlay({ overlay, ...props }: OverlayProps & { overlay: Overlay }): VNode | null {
  const [loaded, setLoaded] = useState<{ default: ComponentType<OverlayProps> }>();
  useEffect(() => {
    overlay.load().then(setLoaded, console.warn);
  }, [overlay]);
  return loaded ? <loaded.default {...props} /> : null;
}

const mostInLegend = 12;

export function Legend({ players, children }: { players: readonly Player[]; children?: VNode }): VNode {
  return (
    <div class="legend small">
      {players.slice(0, mostInLegend).map((player) => (
        <PlayerName key={player.id} player={player} />
      ))}
      {children}
    </div>
  );
}

/** A team has a name and a colour, as a player has. */
export function TeamLegend({ teams }: { teams: readonly Player[] }): VNode {
  return (
    <Legend players={teams}>
      <span class="player">
        <span class="plain-swatch" style={{ background: noLivery }} /> {t.noTeam}
      </span>
    </Legend>
  );
}
