import type { VNode } from 'preact';
import { plan as t } from '../i18n/texts';
import { streetsLicence } from '../map/streetsStyle';

export function StreetsCredit(): VNode {
  return (
    <p class="muted small">
      <a href={streetsLicence} target="_blank" rel="noreferrer">
        {t.credit}
      </a>
    </p>
  );
}
