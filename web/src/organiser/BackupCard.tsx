import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { apiUrl } from '../api/client';
import { serverInfo } from '../app/session';
import { organiser as t } from '../i18n/texts';
import { Card, Notice, toast } from '../ui';

export function BackupCard(): VNode {
  if (!serverInfo().backup_download) {
    return (
      <Card title={t.backup}>
        <p class="muted small">
          {t.backupOff} <code>backup_download&nbsp;=&nbsp;true</code>
        </p>
      </Card>
    );
  }
  return (
    <Card title={t.backup}>
      <Notice tone="warning">{t.backupHolds}</Notice>
      {/* A plain link, so that the browser writes the file to disk as it comes. */}
      <a class="button" href={apiUrl('/admin/backup')} download onClick={() => toast(t.backupStarted)}>
        <Download size={18} aria-hidden="true" /> {t.downloadBackup}
      </a>
      <p class="muted small">
        {t.backupRestores} <code>comarca admin restore</code>
      </p>
    </Card>
  );
}
