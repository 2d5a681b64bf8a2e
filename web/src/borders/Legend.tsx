import type { BordersView } from 'comarca';
import type { VNode } from 'preact';
import { percent } from '../i18n/format';
import { borders as t } from '../i18n/texts';

const disputed = -2;

/** How much of the board each realm holds. */
export function Legend({ sharing }: { sharing: BordersView }): VNode {
  const share = (owner: number): string =>
    percent(Math.round((100 * sharing.owner.filter((held) => held === owner).length) / sharing.owner.length) / 100);
  return (
    <ul class="realm-legend" aria-label={t.shares}>
      {sharing.realms.map(({ name, colour, budget }, realm) => (
        <li key={realm}>
          <i style={{ background: colour }} />
          {name} <b>{share(realm)}</b>
          {budget !== undefined && <small class="muted">{t.budget(budget)}</small>}
        </li>
      ))}
      <li>
        <i class="disputed" />
        {t.disputed} <b>{share(disputed)}</b>
      </li>
    </ul>
  );
}
