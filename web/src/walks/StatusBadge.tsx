import type { VNode } from 'preact';
import type { WalkStatus } from '../api/types';
import { walks as t } from '../i18n/texts';

const tones: Record<WalkStatus, string> = {
  under_way: 'warning',
  pending: 'warning',
  scored: 'good',
  history: '',
  void: 'error',
  held: 'warning',
  withdrawn: '',
};

export function StatusBadge({ status }: { status: WalkStatus }): VNode {
  return <span class={`badge ${tones[status]}`}>{t.status[status]}</span>;
}

export function sourceName(source: string): string {
  const names: Record<string, string> = t.sources;
  return names[source.split(':')[0] ?? ''] ?? source;
}
