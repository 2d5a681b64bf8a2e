import type { VNode } from 'preact';
import type { Rules } from '../api/types';
import { rules, serverInfo } from '../app/session';
import { number, signed } from '../i18n/format';
import { help as t } from '../i18n/texts';
import { Card, Page } from '../ui';
import { Diagram, type Tile } from './Diagram';
import './help.css';

/** Illustrations only: each shows one of the server's numbers. */
function diagrams(r: Rules): Record<string, { tiles: Tile[]; route?: boolean } | undefined> {
  const tile = (look: Tile['look'], score: number, change?: number): Tile => ({
    look,
    text: number(score),
    note: change === undefined ? undefined : signed(change),
  });
  const free: Tile = { look: 'free', text: '' };
  return {
    capture: { route: true, tiles: [free, { ...tile('own', r.capture_points), note: `${r.capture_m} m` }, free] },
    snowball: {
      route: true,
      tiles: [3, 2, 1, 0].map((later) =>
        tile(later > 1 ? 'own' : 'weak', r.capture_points + later * r.snowball_points),
      ),
    },
    attack: { route: true, tiles: [tile('weak', r.capture_points), tile('rival', 4, -r.attack_points), free] },
    influence: {
      tiles: [
        { ...tile('own', r.base_cap), note: '★' },
        tile('own', r.transmit_from * 2, r.influence_recent),
        tile('weak', r.transmit_from / 2, r.influence_other),
        free,
      ],
    },
    decay: {
      tiles: [
        { ...tile('own', r.score_cap), note: '★' },
        tile('own', 12),
        tile('weak', 5, -r.decay_loss),
        tile('weak', r.decay_floor),
      ],
    },
  };
}

export default function HelpPage(): VNode {
  const pictures = diagrams(rules());
  return (
    <Page title={t.title} lead={t.lead}>
      {Object.entries(t.sections(rules(), serverInfo().limits.max_age_days)).map(([key, [title, ...paragraphs]]) => (
        <Card key={key} title={title}>
          {pictures[key] && <Diagram {...pictures[key]} />}
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Card>
      ))}
    </Page>
  );
}
