import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Rules, RulesInForce } from '../api/types';
import { number } from '../i18n/format';
import { setup as t } from '../i18n/texts';
import { ErrorNotice, Notice } from '../ui';
import { keysThatDiffer } from './draft';

function spell(value: Rules[keyof Rules]): string {
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  return Array.isArray(value) ? value.join(', ') : number(value, 3);
}

function Differences({ from, to }: { from: Rules; to: Rules }): VNode {
  return (
    <ul class="differences">
      {keysThatDiffer(from, to).map((rule) => (
        <li key={rule}>
          {t.rules[rule]}:{' '}
          <span>
            {spell(from[rule])} → <strong>{spell(to[rule])}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What the server would make of these rules, asked once the typing pauses. */
function usePreview(rules: Rules): { preview?: RulesInForce; error?: unknown } {
  const [state, setState] = useState({});
  useEffect(() => {
    let outdated = false;
    const ask = (): void =>
      void api.put<RulesInForce>('/admin/rules', { rules, preview: true }).then(
        (preview) => outdated || setState({ preview }),
        (error: unknown) => outdated || setState({ error }),
      );
    const timer = setTimeout(ask, 300);
    return () => {
      outdated = true;
      clearTimeout(timer);
    };
  }, [rules]);
  return state;
}

interface ChangesProps {
  inForce: Rules;
  wanted: Rules;
  seasonEnds: boolean;
  /** Why saving failed. The preview's own failure is newer, and takes its place. */
  saveError: unknown;
}

/** Which of the wanted rules apply now, and which need a new season. */
export function Changes({ inForce, wanted, seasonEnds, saveError }: ChangesProps): VNode {
  const { preview, error } = usePreview(wanted);
  return (
    <div class="stack changes" role="status">
      {preview && keysThatDiffer(inForce, preview.now).length > 0 && (
        <Notice tone="good">
          <strong>{t.appliesNow}</strong>
          <Differences from={inForce} to={preview.now} />
        </Notice>
      )}
      {preview?.next_season && (
        <Notice tone={seasonEnds ? 'info' : 'warning'}>
          <strong>{t.needsSeason}</strong>
          <Differences from={preview.now} to={preview.next_season} />
          <p>{seasonEnds ? t.waitsUntil : t.noEndPlanned}</p>
        </Notice>
      )}
      <ErrorNotice error={error ?? saveError} />
    </div>
  );
}
