import type { ComponentChildren, VNode } from 'preact';
import type { Finding } from '../api/types';
import { reword } from '../i18n/reword';
import { maker as t } from '../i18n/texts';
import { Notice } from '../ui';

const mostListed = 200;

interface FindingsProps {
  tone: 'error' | 'warning';
  of: readonly Finding[];
  /** What follows a finding's text, such as a button. */
  after?: (finding: Finding) => ComponentChildren;
  /** The page's own words for a finding, if it has any. */
  ownWords?: (finding: Finding) => string | undefined;
}

/** A level's faults or warnings: how many there are, and the first of them with their places. */
export function Findings({ tone, of, after, ownWords }: FindingsProps): VNode | null {
  if (of.length === 0) return null;
  return (
    <Notice tone={tone}>
      <strong>{tone === 'error' ? t.faults(of.length) : t.warnings(of.length)}</strong>
      <ul>
        {of.slice(0, mostListed).map((finding, index) => {
          const own = ownWords?.(finding) ?? reword('findings', finding.message);
          return (
            <li key={index}>
              {finding.place && <code>{finding.place}: </code>}
              {own ?? <span lang="en">{finding.message}</span>} {after?.(finding)}
            </li>
          );
        })}
      </ul>
      {of.length > mostListed && <p>{t.notListed(of.length - mostListed)}</p>}
    </Notice>
  );
}
