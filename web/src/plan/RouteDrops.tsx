import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { uploadTracks, useDrops } from '../app/drops';
import { navigate } from '../app/router';
import { plan as t } from '../i18n/texts';
import { Button, Sheet } from '../ui';
import { purposeOf } from './dropped';
import { forecastFile } from './state';

function showForecast([file]: File[]): void {
  if (file) forecastFile(file);
  navigate('/plan');
}

/** Takes the files dropped on the page, so that a planned route gets a forecast and never becomes a walk. */
export function RouteDrops(): VNode | null {
  const [doubtful, setDoubtful] = useState<File[]>();
  useDrops(
    useCallback((files: File[]) => {
      const takers = { route: showForecast, walk: uploadTracks, either: setDoubtful };
      purposeOf(files).then(
        (purpose) => takers[purpose](files),
        () => setDoubtful(files),
      );
    }, []),
  );
  if (!doubtful) return null;
  return (
    <Sheet title={t.walkedOrPlanned} onClose={() => setDoubtful(undefined)}>
      <Button kind="primary" onClick={() => uploadTracks(doubtful)}>
        {t.walkedIt}
      </Button>
      <Button onClick={() => showForecast(doubtful)}>{t.plannedIt}</Button>
    </Sheet>
  );
}
