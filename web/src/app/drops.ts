import { useLayoutEffect } from 'preact/hooks';
import { upload } from '../walks/uploads';
import { navigate } from './router';
import { me } from './session';

type Taker = (files: File[]) => void;

let pageTaker: Taker | undefined;

/** While the component is shown, files dropped anywhere on the page are its own. */
export function useDrops(take: Taker): void {
  // An ordinary effect runs after the page is painted, and a drop in between would be uploaded.
  useLayoutEffect(() => {
    pageTaker = take;
    return () => {
      if (pageTaker === take) pageTaker = undefined;
    };
  }, [take]);
}

export function uploadTracks(files: File[]): void {
  upload(files);
  navigate('/walks');
}

/** A file dropped anywhere is a track to upload, unless the page under it takes the drop for itself. */
export function acceptDrops(): void {
  const takerOf = (event: DragEvent): Taker | undefined =>
    event.defaultPrevented || !event.dataTransfer?.types.includes('Files')
      ? undefined
      : (pageTaker ?? (me.value ? uploadTracks : undefined));
  const highlight = (on: boolean): boolean => document.body.classList.toggle('dropping', on);

  window.addEventListener('dragover', (event) => {
    if (highlight(takerOf(event) !== undefined)) event.preventDefault();
  });
  window.addEventListener('dragleave', () => highlight(false));
  window.addEventListener('drop', (event) => {
    highlight(false);
    const take = takerOf(event);
    if (!take) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
