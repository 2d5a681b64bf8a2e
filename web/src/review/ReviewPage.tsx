import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Evidence, ReviewQueue } from '../api/types';
import { inbox } from '../app/inbox';
import { review as t } from '../i18n/texts';
import { Button, Card, Empty, ErrorNotice, Loading, Page, PlayerName, toast } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { dayOf, Figures, onOwnClock, Reasons } from './facts';
import './review.css';
import { VoidSheet } from './VoidSheet';

interface Verdicts {
  busy: boolean;
  accept: (walks: number[]) => void;
  void: (walks: number[]) => void;
}

interface EntryProps {
  walk: Evidence;
  selected: boolean;
  onToggle: () => void;
  verdicts: Verdicts;
}

function Entry({ walk, selected, onToggle, verdicts }: EntryProps): VNode {
  const player = { id: walk.player_id, name: walk.player, colour: walk.colour };
  return (
    <li class="stack">
      <label class="review-choice">
        <input
          type="checkbox"
          checked={selected}
          onChange={onToggle}
          aria-label={t.select(nameOf(player), dayOf(walk))}
        />
        <PlayerName player={player} />
      </label>
      <Figures walk={walk} />
      <Reasons walk={walk} />
      <div class="row">
        <Button size="small" disabled={verdicts.busy} onClick={() => verdicts.accept([walk.id])}>
          {t.accept}
        </Button>
        <Button size="small" onClick={() => verdicts.void([walk.id])}>
          {t.void}
        </Button>
      </div>
    </li>
  );
}

function Entries({ queue: { walks, total }, reload }: { queue: ReviewQueue; reload: () => void }): VNode {
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const [voiding, setVoiding] = useState<number[]>();
  const action = useAction();
  const all = walks.map(({ id }) => id);
  const selected = all.filter((id) => ticked.includes(id));
  const toggle = (id: number): void =>
    setTicked(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
  const accept = async (ids: number[]): Promise<void> => {
    await api.post('/admin/review/accept', { walks: ids }).finally(reload);
    toast(t.accepted(ids.length));
  };
  const verdicts: Verdicts = { busy: action.busy, accept: (ids) => action.run(() => accept(ids)), void: setVoiding };
  const closeSheet = (done: boolean): void => {
    if (done && voiding) toast(t.voided(voiding.length));
    setVoiding(undefined);
    reload();
  };
  return (
    <>
      <div class="review-bar">
        <div class="row spread">
          <label class="review-choice">
            <input
              type="checkbox"
              checked={selected.length === all.length}
              indeterminate={selected.length > 0 && selected.length < all.length}
              onChange={() => setTicked(selected.length === all.length ? [] : all)}
            />
            {t.selectAll}
          </label>
          {selected.length > 0 && (
            <div class="row">
              <Button size="small" busy={action.busy} onClick={() => verdicts.accept(selected)}>
                {t.acceptSelected(selected.length)}
              </Button>
              <Button size="small" kind="danger" onClick={() => setVoiding(selected)}>
                {t.voidSelected(selected.length)}
              </Button>
            </div>
          )}
        </div>
        <ErrorNotice error={action.error} />
      </div>
      <Card>
        <ul class="list">
          {walks.map((walk) => (
            <Entry
              key={walk.id}
              walk={walk}
              selected={selected.includes(walk.id)}
              onToggle={() => toggle(walk.id)}
              verdicts={verdicts}
            />
          ))}
        </ul>
        {total > walks.length && <p class="muted small">{t.more(walks.length, total)}</p>}
      </Card>
      {voiding && <VoidSheet walks={voiding} onClose={closeSheet} />}
    </>
  );
}

export default function ReviewPage(): VNode {
  const queue = useGet<ReviewQueue>(onOwnClock('/admin/review'), 30);
  const total = queue.data?.total;
  useEffect(() => {
    if (total !== undefined) inbox.value = { ...inbox.peek(), to_review: total };
  }, [total]);
  return (
    <Page title={t.title} lead={total === 0 ? undefined : t.lead}>
      <Loading of={queue}>
        {(data) =>
          data.walks.length === 0 ? (
            <Empty title={t.empty}>
              <p class="muted">{t.emptyHint}</p>
            </Empty>
          ) : (
            <Entries queue={data} reload={queue.reload} />
          )
        }
      </Loading>
    </Page>
  );
}
