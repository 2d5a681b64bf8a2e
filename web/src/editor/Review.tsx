import type { Finding } from 'comarca';
import type { VNode } from 'preact';
import { Findings } from '../delve/Findings';
import type { Report } from '../delve/report';
import { Verdict } from '../delve/Verdict';
import { delve as playing, editor as t, maker as making } from '../i18n/texts';
import { Button } from '../ui';
import type { Written } from './files';
import { locate, type Located } from './places';

/** The report in a few words, which lead to the whole of it. */
export function Status({ report, busy, onClick }: { report?: Report; busy: boolean; onClick: () => void }): VNode {
  const { faults = [], solution, grade } = report ?? {};
  const words = (): string => {
    if (faults.length > 0) return making.faults(faults.length);
    if (solution?.moves)
      return [t.par(solution.moves.length), grade && playing.difficulties[grade.difficulty]]
        .filter(Boolean)
        .join(' · ');
    return solution ? (solution.result === 'limit' ? t.tooManyStates : t.noEscape) : t.solving;
  };
  const isBad = faults.length > 0 || solution?.result === 'unsolvable';
  return (
    <p class={isBad ? 'editor-status bad' : 'editor-status'} role="status" aria-busy={busy}>
      <button type="button" onClick={onClick}>
        {words()}
      </button>
    </p>
  );
}

interface ReviewProps {
  report: Report;
  /** What the report is of. Nothing while a newer one is on its way. */
  written?: Written;
  onShow: (located: Located) => void;
  onRemoveLine: (line: readonly string[]) => void;
}

/** The faults and warnings, each with a way to its place, and what the solver has found. */
export function Review({ report, written, onShow, onRemoveLine }: ReviewProps): VNode {
  const after = ({ place }: Finding): VNode => {
    const located = written ? locate(written, place) : {};
    const { line } = located;
    return (
      <>
        {(located.point ?? located.selection) && (
          <Button size="small" kind="quiet" onClick={() => onShow(located)}>
            {t.show}
          </Button>
        )}
        {line && (
          <Button size="small" kind="quiet" onClick={() => onRemoveLine(line)}>
            {t.removeLine}
          </Button>
        )}
      </>
    );
  };
  const reword = ({ place, message }: Finding): string | undefined =>
    (place === 'start' || place === 'exit') && message.endsWith('""') ? t.unplaced[place] : undefined;
  return (
    <>
      <Findings tone="error" of={report.faults} after={after} ownWords={reword} />
      <Findings tone="warning" of={report.warnings} after={after} />
      <Verdict report={report} />
    </>
  );
}
