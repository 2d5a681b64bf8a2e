import type { VNode } from 'preact';
import { delve as shared, delveHelp as t } from '../i18n/texts';
import { Sheet } from '../ui';
import { KeyList } from './KeyList';

export function HelpSheet({ onClose }: { onClose: () => void }): VNode {
  return (
    <Sheet title={shared.help} onClose={onClose}>
      <p>{t.goal}</p>
      {t.things.map(([name, text]) => (
        <p key={name} class="small">
          <strong>{name}</strong> {text}
        </p>
      ))}
      <p>{t.touch}</p>
      <KeyList class="delve-keys" rows={t.keys} />
    </Sheet>
  );
}
