import type { VNode } from 'preact';
import { Problem } from '../api/client';
import { explain } from '../api/explain';
import type { FileReport } from '../api/types';
import { serverInfo } from '../app/session';
import { reword } from '../i18n/reword';
import { walks as t } from '../i18n/texts';
import { Button, Notice } from '../ui';
import { TechnicalDetail } from '../ui/feedback';
import { sendings, type Sending } from './uploads';

const reasons = (): Record<string, string> => t.reasons(serverInfo().limits);

/** For these the server's own words say where in the file the trouble is. */
const detailed = new Set(['malformed', 'ambiguous', 'unsupported', 'too_large']);

/** What has no translation is for whoever can mend the file, and is folded away. */
function Details({ sentences }: { sentences: readonly string[] }): VNode {
  const foreign = sentences.filter((sentence) => !reword('readers', sentence));
  const line = /\bline (\d+)/.exec(foreign.join(' '))?.[1];
  const own = [
    ...sentences.flatMap((sentence) => reword('readers', sentence) ?? []),
    ...(line ? [t.atLine(line)] : []),
  ];
  return (
    <>
      <small>{own.join(' · ')}</small>
      <TechnicalDetail text={foreign.join(' ')} />
    </>
  );
}

function FileLine({ file }: { file: FileReport }): VNode {
  const reason = file.code
    ? (reasons()[file.code] ?? reword('readers', file.message ?? '') ?? t.notTaken)
    : t.found(file.walks);
  const details = [...(file.code && detailed.has(file.code) && file.message ? [file.message] : []), ...file.warnings];
  return (
    <div>
      <strong>{file.name}</strong>: {reason} <Details sentences={details} />
    </div>
  );
}

function Outcome({ sending: { name, result, error } }: { sending: Sending }): VNode {
  if (!result) {
    return (
      <Notice tone={error ? 'error' : 'info'}>
        <strong>{name}</strong>: {error ? explain(error, reasons()) : t.sending}{' '}
        {error instanceof Problem && detailed.has(error.code) && <Details sentences={[error.message]} />}
      </Notice>
    );
  }
  const lines = result.files.map((file, index) => <FileLine key={index} file={file} />);
  return (
    <Notice tone={result.walks.some(({ status }) => status !== 'history') ? 'good' : 'warning'}>
      {lines.length === 1 ? (
        lines
      ) : (
        <details>
          <summary>{`${name}: ${t.found(result.walks.length)}`}</summary>
          {lines}
        </details>
      )}
    </Notice>
  );
}

export function UploadReport(): VNode {
  const all = sendings.value;
  return (
    <div class="stack upload-report" aria-live="polite">
      {all.map((sending, index) => (
        <Outcome key={index} sending={sending} />
      ))}
      {all.length > 0 && all.every(({ result, error }) => result ?? error) && (
        <Button kind="quiet" size="small" onClick={() => (sendings.value = [])}>
          {t.clear}
        </Button>
      )}
    </div>
  );
}
