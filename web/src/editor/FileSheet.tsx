import { Download, FilePlus2, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../api/hooks';
import { LevelDrop } from '../delve/LevelDrop';
import { editor as t } from '../i18n/texts';
import { Button, CopyField, ErrorNotice, Field, saveFile, Sheet } from '../ui';
import { blank, type Draft } from './draft';
import { write } from './files';
import { linkFor } from './links';
import { change, draft } from './work';

export async function save(saved: Draft): Promise<void> {
  const name = saved.fileName.toLowerCase().endsWith('.json') ? saved.fileName : `${saved.fileName}.json`;
  saveFile(name, new Blob([(await write(saved)).text], { type: 'application/json' }));
}

interface FileSheetProps {
  onOpen: (files: File[]) => void;
  /** After an empty level has replaced the drawing. */
  onStarted: () => void;
  onClose: () => void;
}

export function FileSheet({ onOpen, onStarted, onClose }: FileSheetProps): VNode {
  const [link, setLink] = useState<string>();
  const action = useAction();
  const rename = (fileName: string): void => change({ ...draft.peek(), fileName: fileName.trim() || blank.fileName });
  const startAnew = (): void => {
    change({ ...blank, grid: draft.peek().grid });
    onStarted();
  };
  return (
    <Sheet title={t.file} onClose={onClose}>
      <Field
        label={t.fileName}
        defaultValue={draft.value.fileName}
        maxLength={100}
        onChange={(event) => rename(event.currentTarget.value)}
      />
      <div class="row">
        <Button kind="primary" icon={Download} onClick={() => action.run(() => save(draft.peek()))}>
          {t.save}
        </Button>
        <Button icon={Link} onClick={() => action.run(async () => setLink(await linkFor(draft.peek())))}>
          {t.share}
        </Button>
      </div>
      {link && <CopyField label={t.link} value={link} />}
      <ErrorNotice error={action.error} />
      <LevelDrop label={t.open} onFiles={onOpen} />
      <Button icon={FilePlus2} onClick={startAnew}>
        {t.startAnew}
      </Button>
      <p class="muted small">{t.keptHere}</p>
    </Sheet>
  );
}
