import type { VNode } from 'preact';
import type { Ruling } from '../api/types';
import { rulings as t } from '../i18n/texts';
import { date, list } from '../i18n/format';

function sum(rulings: readonly Ruling[], field: 'captures' | 'hexes_lost' | 'points_lost'): number {
  return rulings.reduce((total, ruling) => total + ruling[field], 0);
}

function costOf(voided: readonly Ruling[]): string {
  const [hexes, points] = [sum(voided, 'hexes_lost'), sum(voided, 'points_lost')];
  const lost = [...(hexes > 0 ? [t.hexes(hexes)] : []), ...(points > 0 ? [t.points(points)] : [])];
  return lost.length > 0 ? t.cost(list(lost)) : t.noCost;
}

/** Tells a player of their held and void walks, and what those cost them. */
export function Rulings({ rulings }: { rulings: readonly Ruling[] }): VNode {
  const held = rulings.filter(({ status }) => status === 'held');
  const voided = rulings.filter(({ status }) => status === 'void');
  return (
    <>
      {held[0] && <p>{t.held(held.length, date(held[0].start), sum(held, 'captures'))}</p>}
      {voided[0] && <p>{`${t.voided(voided.length, date(voided[0].start))} ${costOf(voided)}`}</p>}
      <p>
        <a href="#/walks">{t.toWalks}</a>
      </p>
    </>
  );
}
