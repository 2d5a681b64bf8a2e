import type { VNode } from 'preact';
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
      <dl class="editor-help small">
        {t.keys.map(([keys, text]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p class="small muted">{tools.join(' · ')}</p>
    </Sheet>
  );
}
