import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { explain, onlyInEnglish } from '../api/explain';
import type { Loaded } from '../api/hooks';
import { ui as t } from '../i18n/texts';
import { Button } from './Button';

const icons = { info: Info, good: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export type Tone = keyof typeof icons;

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ComponentChildren }): VNode {
  const Icon = icons[tone];
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon size={20} aria-hidden="true" />
      <div>{children}</div>
    </div>
  );
}

/** Words that exist only in English, folded away for whoever can use them. */
export function TechnicalDetail({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <details class="small">
      <summary>{t.technical}</summary>
      <span lang="en">{text}</span>
    </details>
  );
}

interface ErrorProps {
  error: unknown;
  /** The page's own texts for problem codes. */
  codes?: Readonly<Record<string, string>>;
  onRetry?: () => void;
}

/** Draws nothing while there is no error. */
export function ErrorNotice({ error, codes, onRetry }: ErrorProps): VNode | null {
  if (!error) return null;
  return (
    <Notice tone="error">
      <p>{explain(error, codes)}</p>
      <TechnicalDetail text={onlyInEnglish(error, codes)} />
      {onRetry && (
        <Button size="small" onClick={onRetry}>
          {t.retry}
        </Button>
      )}
    </Notice>
  );
}

/** How many things wait behind a link. Draws nothing for none. */
export function Count({ of = 0 }: { of?: number }): VNode | null {
  if (of === 0) return null;
  return (
    <span class="count">
      {of > 99 ? '99+' : of}
      <span class="visually-hidden"> {t.waiting}</span>
    </span>
  );
}

export function Spinner(): VNode {
  return (
    <div class="spinner" role="status">
      <span class="visually-hidden">{t.loading}</span>
    </div>
  );
}

/** A spinner, then the error or what `children` makes of the data. */
export function Loading<T>({ of, children }: { of: Loaded<T>; children: (data: T) => ComponentChildren }): VNode {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  return of.error ? <ErrorNotice error={of.error} onRetry={of.reload} /> : <Spinner />;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <img src="icon.svg" alt="" width={56} height={56} />
      <p class="empty-title">{title}</p>
      {children}
    </div>
  );
}
