import { Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FirstWalkNotice } from '../account/FirstWalkNotice';
import { useAction } from '../api/hooks';
import { api } from '../api/client';
import { navigate } from '../app/router';
import { me } from '../app/session';
import { share as t } from '../i18n/texts';
import { Button, Card, Empty, ErrorNotice, Page, Spinner } from '../ui';
import { upload } from '../walks/uploads';
import { dropSharedFiles, sharedFiles } from './files';

async function finish(): Promise<void> {
  await dropSharedFiles();
  navigate('/walks', { replace: true });
}

async function send(files: File[]): Promise<void> {
  // With no signal this fails, and the files stay for another try.
  await api.get('/me');
  upload(files);
  await finish();
}

export default function SharedPage(): VNode {
  const [files, setFiles] = useState<File[]>();
  const action = useAction();
  useEffect(() => void sharedFiles().then(setFiles), []);
  if (!files) return <Spinner />;
  return (
    <Page title={t.title}>
      {files.length === 0 ? (
        <Empty title={t.none}>
          <p>{t.noneHint}</p>
          <a href="#/walks">{t.toWalks}</a>
        </Empty>
      ) : (
        <>
          <FirstWalkNotice />
          <Card>
            <p>{t.question(me.value?.name ?? '')}</p>
            <ul class="list">
              {files.map((file) => (
                <li key={file}>
                  <strong>{file.name}</strong>
                </li>
              ))}
            </ul>
            <ErrorNotice error={action.error} />
            <div class="row">
              <Button kind="primary" icon={Upload} busy={action.busy} onClick={() => action.run(() => send(files))}>
                {t.upload}
              </Button>
              <Button onClick={() => void finish()}>{t.discard}</Button>
            </div>
          </Card>
        </>
      )}
    </Page>
  );
}
