import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useGet } from '../api/hooks';
import type { Evidence, EvidenceList } from '../api/types';
import { refreshInbox } from '../app/inbox';
import { review as t } from '../i18n/texts';
import { Figures, onOwnClock, Reasons } from '../review/facts';
import { VoidSheet } from '../review/VoidSheet';
import { Button, Card, Loading } from '../ui';

function Item({ walk, onVoid }: { walk: Evidence; onVoid: () => void }): VNode {
  return (
    <li class="stack">
      <div class="row spread">
        <Figures walk={walk} />
        {walk.status !== 'history' && (
          <Button size="small" onClick={onVoid}>
            {walk.status === 'void' ? t.restore : t.void}
          </Button>
        )}
      </div>
      <Reasons walk={walk} />
    </li>
  );
}

export function WalkEvidence({ player, onChange }: { player: number; onChange: () => void }): VNode {
  const list = useGet<EvidenceList>(onOwnClock(`/admin/players/${player}/walks`));
  const [chosen, setChosen] = useState<Evidence>();
  const close = (): void => {
    setChosen(undefined);
    list.reload();
    refreshInbox().catch(() => undefined);
    onChange();
  };
  return (
    <Card title={t.walks}>
      <p class="muted small">{list.data?.walks.length === 0 ? t.noWalks : t.walksHint}</p>
      <Loading of={list}>
        {({ walks }) => (
          <ul class="list">
            {walks
              .toSorted((a, b) => b.day.localeCompare(a.day) || b.id - a.id)
              .map((walk) => (
                <Item key={walk.id} walk={walk} onVoid={() => setChosen(walk)} />
              ))}
          </ul>
        )}
      </Loading>
      {chosen && <VoidSheet walks={[chosen.id]} restoring={chosen.status === 'void'} onClose={close} />}
    </Card>
  );
}
