// The Share dialog: a link where another person could follow one, and always a page to send.
import { byId } from '../dom';
import type { Editor } from '../editor';
import { busy } from '../jobs';
import { linkTo, pageWith } from './link';
import { save } from './saving';

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;

/** What the dialog says of the link, or of why there is none. */
function remarkOn(link: string | null, isHosted: boolean): string {
  if (!isHosted) {
    return 'This studio was opened from your disk, where no link can lead another person.';
  }
  if (!link) {
    return 'Its images and models are too large for a link.';
  }
  return THIS_COMPUTER.test(location.hostname)
    ? 'This link opens only on this computer. To reach another person, send the page.'
    : 'The link holds the whole work. Nothing is uploaded.';
}

async function showDialog(editor: Editor): Promise<void> {
  const field = byId<HTMLInputElement>('link');
  const isHosted = ['http:', 'https:'].includes(location.protocol);
  const link = isHosted ? await linkTo(editor.work) : null;
  field.value = link ?? '';
  byId('link-line').hidden = !link;
  byId('link-remark').textContent = remarkOn(link, isHosted);
  byId<HTMLDialogElement>('sharing').showModal();
  field.select();
}

/** A site without HTTPS has no clipboard, and a browser may refuse it. */
async function copyLink(): Promise<void> {
  const field = byId<HTMLInputElement>('link');
  try {
    await navigator.clipboard.writeText(field.value);
    byId('link-remark').textContent = 'The link is copied.';
  } catch {
    field.focus();
    field.select();
    byId('link-remark').textContent =
      'This browser would not copy it. The link is selected, so copy it yourself.';
  }
}

export function listenToSharing(editor: Editor): void {
  byId('share').addEventListener('click', () => void busy('Sharing…', () => showDialog(editor)));
  byId('copy').addEventListener('click', () => void copyLink());
  byId('share-page').addEventListener('click', () =>
    save(`${editor.work.name}-studio.html`, pageWith(editor.work)),
  );
}
