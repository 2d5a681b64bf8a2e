import type { VNode } from 'preact';
import { KeyList } from '../delve/KeyList';
import { editor as t } from '../i18n/texts';
import { Sheet } from '../ui';
import { toolKeys, type Tool } from './tools';

export function HelpSheet({ onClose }: { onClose: () => void }): VNode {
  const tools = (Object.keys(toolKeys) as Tool[]).map((tool) => `${toolKeys[tool].toUpperCase()} ${t.tools[tool]}`);
  return (
    <Sheet title={t.help} onClose={onClose}>
      {t.helpTexts.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <KeyList class="editor-help" rows={t.keys} />
      <p class="small muted">{tools.join(' · ')}</p>
    </Sheet>
  );
}
