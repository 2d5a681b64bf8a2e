import type { VNode } from 'preact';
import { maker as t } from '../i18n/texts';
import { FileDrop } from '../ui';

/** Where a level file is picked or dropped. */
export function LevelDrop({ label, onFiles }: { label: string; onFiles: (files: File[]) => void }): VNode {
  return <FileDrop label={label} hint={t.dropHint} accept=".json,application/json" onFiles={onFiles} />;
}
