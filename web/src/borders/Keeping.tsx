import type { Scenario } from 'comarca';
import { Download, FolderOpen, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAction, type Action } from '../api/hooks';
import { useDrops } from '../app/drops';
import { packed, unpacked } from '../app/packing';
import { linkTo, navigate } from '../app/router';
import { ComarcaError, decodeText } from '../engine';
import { borders as t } from '../i18n/texts';
import { Button, CopyField, ErrorNotice, saveFile, Sheet } from '../ui';
import { mostBytes, opened } from './opening';
import { pictureFile } from './picture';
import { replaceWork, work } from './work';

async function openFile(file: File): Promise<void> {
  try {
    replaceWork(await opened(decodeText(await file.slice(0, 2 * mostBytes + 4).arrayBuffer()), work.peek()));
  } catch (error) {
    if (!(error instanceof ComarcaError) || error.code === 'io') throw error;
    const isBeyondThePage = error.code === 'unsupported' || error.code === 'too_large';
    throw new Error(isBeyondThePage ? t.beyondThePage : t.notAScenario(file.name, error.message), { cause: error });
  }
}

async function openLink(code: string): Promise<void> {
  try {
    replaceWork(await opened(await unpacked(code, mostBytes), work.peek()));
  } catch (error) {
    throw error instanceof ComarcaError && error.code === 'io' ? error : new Error(t.damagedLink, { cause: error });
  }
  // From here on it is the visitor's own, and a reload must not undo their changes.
  navigate('/borders', { replace: true });
}

/** Opens the scenario of a link, and any that is dropped on the page. */
export function useOpening(code: string | null): Action {
  const action = useAction();
  useEffect(() => {
    if (code !== null) action.run(() => openLink(code));
  }, [code]);
  useDrops(([file]) => file && action.run(() => openFile(file)));
  return action;
}

/** The ways in which a map comes and goes. */
export function Keeping({ scenario, opening }: { scenario: Scenario; opening: Action }): VNode {
  const action = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState<string>();
  const share = async (): Promise<void> => setLink(linkTo(`/borders?map=${await packed(JSON.stringify(scenario))}`));
  const saveScenario = (): void =>
    saveFile('borders.json', new Blob([JSON.stringify(scenario, null, 1)], { type: 'application/json' }));
  const savePicture = (ending: 'png' | 'svg'): void =>
    action.run(async () => saveFile(`borders.${ending}`, await pictureFile(scenario, ending)));
  return (
    <>
      <div class="borders-tools">
        <Button size="small" icon={Link} onClick={() => action.run(share)}>
          {t.share}
        </Button>
        <Button size="small" icon={FolderOpen} onClick={() => picker.current?.click()}>
          {t.open}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) opening.run(() => openFile(file));
            input.value = '';
          }}
        />
        <div class="row" role="group" aria-label={t.download}>
          <Button size="small" icon={Download} onClick={saveScenario}>
            {t.scenario}
          </Button>
          {(['png', 'svg'] as const).map((ending) => (
            <Button key={ending} size="small" icon={Download} onClick={() => savePicture(ending)}>
              {ending.toUpperCase()}
            </Button>
          ))}
        </div>
      </div>
      <ErrorNotice error={action.error} />
      {link && (
        <Sheet title={t.shareTitle} onClose={() => setLink(undefined)}>
          <p class="muted">{t.aboutLink}</p>
          <CopyField label={t.link} value={link} />
        </Sheet>
      )}
    </>
  );
}
