import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { Walk, WalkResult } from '../api/types';
import { refreshInbox } from '../app/inbox';
import { rules } from '../app/session';
import { date, dateAndTime, distance, duration, number, signed, timeOfDay } from '../i18n/format';
import { walks as t } from '../i18n/texts';
import { Button, ErrorNotice, Notice, PlayerName, Sheet, Stat } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { deedPhrases } from './deeds';
import { countDeeds, marksOf, type Mark } from './marks';
import { sourceName, StatusBadge } from './StatusBadge';

function labelOf({ event, kind, owner }: Mark): string {
  switch (kind) {
    case 'capture':
      return event.kind === 'recapture' ? t.marks.recapture : t.marks.capture;
    case 'attack':
      return t.marks.attack(nameOf(owner ?? { name: null }));
    case 'assist':
      return t.marks.assist(owner ? nameOf(owner) : t.anotherWalker);
    case 'capped':
    case 'refused':
      return t.marks[kind];
  }
}

function Result({ result, marks }: { result: WalkResult; marks: readonly Mark[] }): VNode {
  if (result.career_only) return <Notice>{t.careerOnly}</Notice>;
  return (
    <>
      <dl class="stats">
        <Stat label={t.points}>{signed(result.points)}</Stat>
        <Stat label={t.damage}>{number(result.damage)}</Stat>
        <Stat label={t.given}>{number(result.given)}</Stat>
      </dl>
      {result.forecast && rules().companions && <p class="muted">{t.companionsLater}</p>}
      {result.companions.length > 0 && (
        <p class="row companions">
          {t.cameAlong}
          {result.companions.map((player) => (
            <PlayerName key={player.id} player={player} />
          ))}
        </p>
      )}
      {result.after_companions && <Notice>{t.afterCompanions}</Notice>}
      <ol class="marks">
        {marks.map((mark) => (
          <li key={mark.event.t}>
            <span class={`pin pin-${mark.order ? mark.kind : 'struck'}`}>{mark.order ?? '×'}</span>
            {mark.order ? <a href={`#/?hex=${mark.event.cell}`}>{labelOf(mark)}</a> : labelOf(mark)}{' '}
            <span class="muted">{timeOfDay(mark.event.t)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Withdraw({ id, onChange }: { id: number; onChange: () => void }): VNode {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const withdraw = async (): Promise<void> => {
    await api.post(`/walks/${id}/withdraw`).finally(onChange);
    refreshInbox().catch(() => undefined);
    setAsking(false);
  };
  return (
    <div>
      <Button size="small" onClick={() => setAsking(true)}>
        {t.withdraw}
      </Button>
      {asking && (
        <Sheet title={t.withdrawTitle} onClose={() => setAsking(false)}>
          <p>{t.withdrawHint}</p>
          <ErrorNotice error={action.error} codes={{ invalid: t.tooLate }} />
          <Button kind="danger" busy={action.busy} onClick={() => action.run(withdraw)}>
            {t.withdrawConfirm}
          </Button>
          <Button onClick={() => setAsking(false)}>{t.keep}</Button>
        </Sheet>
      )}
    </div>
  );
}

interface WalkItemProps {
  walk: Walk;
  open: boolean;
  onOpen: () => void;
  /** Called when the walk may no longer be as it is shown. */
  onChange: () => void;
}

export function WalkItem({ walk, open, onOpen, onChange }: WalkItemProps): VNode {
  const { id, status, result, void_cost: cost } = walk;
  const marks = marksOf(walk);
  const onMap = result !== null && !result.career_only;
  const figures = [distance(walk.length_m), duration(walk.end - walk.start)];
  if (onMap) figures.push(...deedPhrases(countDeeds(marks)));
  // The walk that was open may have been above this one, and its closing pulls this one out of sight.
  const heading = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (open) heading.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <li class={open ? 'walk open' : 'walk'}>
      <button ref={heading} type="button" aria-expanded={open} onClick={onOpen}>
        <strong>{dateAndTime(walk.start)}</strong>
        <StatusBadge status={status} />
        <span class="muted small">{figures.join(' · ')}</span>
      </button>
      {open && (
        <div class="stack small">
          {!result?.career_only && <p>{t.meaning[status]}</p>}
          {cost && (cost.hexes > 0 || cost.points > 0) && (
            <Notice tone="warning">{t.cost(Math.max(0, cost.hexes), Math.max(0, cost.points), date(cost.at))}</Notice>
          )}
          {result && <Result result={result} marks={marks} />}
          {onMap && walk.events_left_out > 0 && <p class="muted">{t.leftOut(walk.events_left_out)}</p>}
          <p class="muted">
            {walk.ended && t.ended(rules())[walk.ended]} {t.source(sourceName(walk.source))}
          </p>
          {id !== null && (status === 'pending' || status === 'held') && <Withdraw id={id} onChange={onChange} />}
        </div>
      )}
    </li>
  );
}
