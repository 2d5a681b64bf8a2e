import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Player } from '../api/types';
import { ui as t } from '../i18n/texts';
import { livery, patternSize } from './palette';

/** A hexagon in a player's colour and pattern. */
export function Swatch({ colour, size = 24 }: { colour: number; size?: number }): VNode {
  const id = useId();
  const look = livery(colour);
  const hexagon = 'M16 0l14 8v16l-14 8-14-8V8z';
  return (
    <svg class="swatch" viewBox="0 0 32 32" width={size} height={size} aria-hidden="true">
      <pattern id={id} x={-2} y={-2} width={patternSize} height={patternSize} patternUnits="userSpaceOnUse">
        <path d={look.pattern} fill="none" stroke="#1d130b" stroke-opacity={0.7} stroke-width={1.7} />
      </pattern>
      <path d={hexagon} fill={look.colour} />
      <path d={hexagon} fill={`url(#${id})`} />
    </svg>
  );
}

export function nameOf(player: Pick<Player, 'name'>): string {
  return player.name ?? t.formerPlayer;
}

export function PlayerName({ player }: { player: Player }): VNode {
  return (
    <span class="player">
      <Swatch colour={player.colour} />
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}
