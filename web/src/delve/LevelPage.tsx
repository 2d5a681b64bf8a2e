import type { VNode } from 'preact';
import type { Level } from '../api/types';
import { maker as t } from '../i18n/texts';
import { LevelDrop } from './LevelDrop';
import { useAction } from '../api/hooks';
import { useDrops } from '../app/drops';
import { navigate, type PageProps } from '../app/router';
import { stored } from '../app/stored';
import { openText } from '../editor/work';
import { Button, Card, ErrorNotice, Page, Spinner } from '../ui';
import { Findings } from './Findings';
import { textOf } from './level-files';
import { useReport, type Report } from './report';
import sampleUrl from './roundabout.json?url';
import { forgetRun } from './saved-runs';
import { isPlayable, Trial } from './Trial';
import { Verdict } from './Verdict';

const runName = 'dropped';
const dropped = stored<{ name: string; text: string } | null>('dropped-level', null);

function SoundLevel({ level, report }: { level: Level; report: Report }): VNode {
  return (
    <>
      <p>{t.levelSize(level.nodes.length, level.enemies.length)}</p>
      <Verdict report={report} />
      <div class="row">
        <a class="button primary" href="#/level/play">
          {t.play}
        </a>
        {report.solution?.moves && (
          <a class="button" href="#/level/watch">
            {t.watch}
          </a>
        )}
      </div>
    </>
  );
}

/** Checks a level file, and plays it or its solution. The file stays in the browser until another is dropped. */
export default function LevelPage({ params }: PageProps): VNode {
  const file = dropped.value;
  const { report, error, retry } = useReport(file?.text);
  const reading = useAction();
  const take = (name: string, content: () => Blob | Promise<Blob>): void =>
    reading.run(async () => {
      dropped.value = null;
      forgetRun(runName);
      dropped.value = { name, text: await textOf(await content()) };
    });
  const takeFirst = ([one]: File[]): void => one && take(one.name, () => one);
  useDrops(takeFirst);
  const edit = (name: string, text: string): void =>
    reading.run(async () => {
      await openText(text, name);
      navigate('/editor');
    });

  if (params.mode && file && isPlayable(report)) {
    return (
      <Trial key={params.mode} title={file.name} back="/level" runName={runName} report={report} mode={params.mode} />
    );
  }
  return (
    <Page title={t.levelTitle} lead={t.levelLead}>
      <LevelDrop label={t.drop} onFiles={takeFirst} />
      <div class="row">
        <Button size="small" onClick={() => take('roundabout.json', async () => (await fetch(sampleUrl)).blob())}>
          {t.trySample}
        </Button>
        <a class="button small quiet" href={sampleUrl} download="roundabout.json">
          {t.saveSample}
        </a>
      </div>
      <ErrorNotice error={reading.error} codes={t.problems} />
      {file && (
        <Card title={file.name}>
          <Findings tone="error" of={report?.faults ?? []} />
          <Findings tone="warning" of={report?.warnings ?? []} />
          {report?.level && <SoundLevel level={report.level} report={report} />}
          {!error && !report?.finished && <Spinner />}
          <ErrorNotice error={error} codes={t.problems} onRetry={retry} />
          {report && (
            <div class="row">
              <Button onClick={() => edit(file.name, file.text)}>{t.edit}</Button>
            </div>
          )}
        </Card>
      )}
    </Page>
  );
}
