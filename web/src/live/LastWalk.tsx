import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { Walk, Walks, WalkStatus } from '../api/types';
import { rules } from '../app/session';
import { dateAndTime, distance } from '../i18n/format';
import { live as t, walks as walkTexts } from '../i18n/texts';
import { Card, Notice } from '../ui';
import { deedPhrases } from '../walks/deeds';
import { countDeeds, marksOf } from '../walks/marks';
import { StatusBadge } from '../walks/StatusBadge';
import { deedsOf, Lines, partsOf, pointsOf } from './Figures';
import { deviceName, sending, setAside, unsent, type Recording } from './state';

interface PartProps {
  metres: number;
  deeds: string;
  points: string;
  status?: WalkStatus;
}

function Part({ metres, deeds, points, status }: PartProps): VNode {
  return (
    <div class="walk-part">
      <p class="row spread">
        <strong>{distance(metres)}</strong> {status && <StatusBadge status={status} />}
      </p>
      <p>{deeds}</p>
      <p>{points}</p>
      {status && <p class="muted small">{walkTexts.meaning[status]}</p>}
    </div>
  );
}

/** What the server made of the recording. Undefined until it has all of it, and has answered. */
function useJudged({ firstFix, newestFix, live }: Recording): Walk[] | undefined {
  const path = unsent.value === 0 && newestFix > 0 ? `/walks?limit=8&before=${newestFix + 1}` : null;
  const start = firstFix ?? live?.started ?? newestFix;
  const isOfIt = ({ source, end }: Walk): boolean => source === `app:${deviceName.value}` && end >= start;
  return useGet<Walks>(path, 60).data?.walks.filter(isOfIt);
}

/** The phone's own figures at once, and the server's as soon as it has the whole walk. */
export function LastWalk({ walk }: { walk: Recording }): VNode | null {
  const judged = useJudged(walk);
  const own = partsOf(walk.live);
  if (judged ? judged.length === 0 : own.length === 0) {
    const isKnown = judged ?? (walk.live?.complete || walk.newestFix === 0);
    // Positions that were refused have a notice of their own.
    if (!isKnown || setAside.value > 0 || sending.value === 'clock') return null;
    const seemedAWalk = walk.live?.complete && own.length > 0;
    return <Notice tone="warning">{seemedAWalk ? t.notKept : t.tooShort}</Notice>;
  }
  return (
    <Card title={t.lastWalk}>
      <p class="muted small">{dateAndTime(walk.firstFix ?? walk.newestFix)}</p>
      {judged?.map((part) => (
        <Part
          key={part.start}
          metres={part.length_m}
          deeds={deedPhrases(countDeeds(marksOf(part))).join(' · ')}
          points={pointsOf(part.result ?? {})}
          status={part.status}
        />
      )) ?? (
        <>
          {own.map((part, index) => (
            <Part key={index} metres={part.length_m} deeds={deedsOf(part)} points={pointsOf(part)} />
          ))}
          <p class="muted small">
            {unsent.value ? t.notYetSent : t.forecast} {rules().companions && t.companionsLater}
          </p>
        </>
      )}
      <Lines withTroubles={false} />
      <a href="#/walks">{t.seeWalks}</a>
    </Card>
  );
}
