import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '../api/hooks';
import { useDrops } from '../app/drops';
import { navigate, type PageProps } from '../app/router';
import { useAnswer } from '../delve/answers';
import { textOf } from '../delve/level-files';
import { useReport } from '../delve/report';
import { isPlayable, Trial } from '../delve/Trial';
import { Spinner } from '../ui';
import { write } from './files';
import { openLink } from './links';
import { draft, openText } from './work';
import { runName, Workbench } from './Workbench';

/** Draws a stealth level, and plays it. All that it says of the level comes from the engine in the browser. */
export default function EditorPage({ params, query }: PageProps): VNode {
  const now = draft.value;
  const writing = useAnswer(now, () => write(now));
  const written = useRef(writing.data);
  written.current = writing.data ?? written.current;
  const reported = useReport(written.current?.text);
  const opener = useAction();
  const [opening, setOpening] = useState(0);
  const open = (read: () => Promise<void>): void =>
    opener.run(async () => {
      await read();
      setOpening((count) => count + 1);
    });
  const openFirst = ([file]: File[]): void => file && open(async () => openText(await textOf(file), file.name));
  useDrops(openFirst);
  useEffect(() => {
    if (!query.has('level')) return;
    // The link is used once, so that a reload does not bring it back over later changes.
    open(() => openLink(query).finally(() => navigate('/editor', { replace: true })));
  }, [query.get('level')]);
  // A complaint about a file stays until the maker goes on drawing.
  useEffect(() => (opener.error ? opener.run(() => Promise.resolve()) : undefined), [now]);

  const report = writing.data && reported.report;
  const error = opener.error ?? writing.error;
  const unplayable = params.mode !== undefined && report?.level === null;
  useEffect(() => (unplayable ? navigate('/editor', { replace: true }) : undefined), [unplayable]);
  if (params.mode && !report && !error && !reported.error) return <Spinner />;
  if (params.mode && isPlayable(report)) {
    return (
      <Trial
        key={params.mode}
        title={now.fileName}
        back="/editor"
        runName={runName}
        report={report}
        mode={params.mode}
      />
    );
  }
  return <Workbench written={written.current} reported={reported} error={error} opening={opening} onOpen={openFirst} />;
}
