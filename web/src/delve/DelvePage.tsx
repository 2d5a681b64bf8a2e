import { Lightbulb, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useAction } from '../api/hooks';
import type { Delve, Escape } from '../api/types';
import type { PageProps } from '../app/router';
import { me } from '../app/session';
import { delve as t } from '../i18n/texts';
import { onOutcome, type Outcome } from '../offline/requests';
import { Button, ErrorNotice, Page, Spinner } from '../ui';
import { useAnswer } from './answers';
import { openDelve, pathOf, runNameOf } from './catalogue';
import { escapesWaiting, judge, keepEscape, medalsWon, resultsPathOf, type EscapeRun } from './escapes';
import { lessonAfter, lessonOf } from './lessons';
import { Medals } from './Medals';
import { Player } from './Player';
import { refereeOf } from './referee';
import { Run } from './run';

/** Hands the moves in. The medals are the engine's here until the server has played the moves again. */
function Escaped({ delve, run }: { delve: Delve; run: Run }): VNode {
  const [kept, setKept] = useState<EscapeRun>();
  const [outcome, setOutcome] = useState<Outcome>();
  const handing = useAction();
  const path = resultsPathOf(delve.id);
  const handIn = async (): Promise<void> => {
    const { moves, hinted } = run.standing.peek();
    const escape = await judge(delve, moves, hinted);
    await keepEscape(delve.id, escape);
    run.close();
    setKept(escape);
  };
  useEffect(() => {
    handing.run(handIn);
    return onOutcome((latest) => latest.path === path && setOutcome(latest));
  }, []);

  const waiting = escapesWaiting.value.some((request) => request.path === path);
  const refusal = outcome && 'refusal' in outcome ? outcome.refusal : undefined;
  const shown = outcome && 'answer' in outcome && !waiting ? (outcome.answer as Escape) : kept;
  const keeping = me.value ? (waiting ? t.escapeKept : t.escapeRecorded) : t.escapeKeptForVisitor;
  const next = lessonAfter(delve.id);
  return (
    <>
      <Medals large offered={delve.medals} won={refusal ? [] : (shown?.medals ?? [])} />
      {shown && !refusal && <p class="small muted">{shown.hinted ? `${t.hintedRun} ${keeping}` : keeping}</p>}
      <ErrorNotice error={refusal} codes={t.problems} />
      <ErrorNotice error={handing.error} onRetry={() => handing.run(handIn)} />
      <div class="row">
        <a class="button primary" href={`#${next ? pathOf(next) : '/delves'}`}>
          {next ? t.nextLesson : t.allDelves}
        </a>
        <Button icon={RotateCcw} disabled={!kept && !handing.error} onClick={() => run.restart()}>
          {t.playAgain}
        </Button>
      </div>
    </>
  );
}

function Playing({ delve }: { delve: Delve }): VNode {
  const run = useMemo(
    () => new Run(runNameOf(delve.id), delve.position, refereeOf(delve.level), delve.hinted),
    [delve],
  );
  const lesson = lessonOf(delve.id);
  return (
    <Player
      title={lesson?.title ?? (delve.kind === 'daily' ? t.daily : t.hexDelve)}
      subtitle={lesson ? t.lessonNumber(lesson.number) : t.difficulties[delve.difficulty ?? 'easy']}
      back={delve.kind === 'hex' ? `/?hex=${delve.id}` : '/delves'}
      level={delve.level}
      par={delve.par}
      run={run}
      hintCosts={!medalsWon(delve.id, delve.result?.medals).includes('par')}
      escaped={<Escaped delve={delve} run={run} />}
    >
      {lesson && (
        <p class="delve-tip">
          <Lightbulb size={18} aria-hidden="true" /> {lesson.tip}
        </p>
      )}
    </Player>
  );
}

export default function DelvePage({ params: { id = '' } }: PageProps): VNode {
  const { data, error, reload } = useAnswer(id, () => openDelve(id));
  if (data) return <Playing key={data.id} delve={data} />;
  if (!error) return <Spinner />;
  return (
    <Page title={t.delves} back="/delves">
      <ErrorNotice error={error} codes={{ ...t.problems, offline: t.notKept }} onRetry={reload} />
    </Page>
  );
}
