// What the dialogs that show cards with thumbnails share.
import type { Display } from '../../display/display';
import type { Thumbnails } from './thumbnails';

/** The view rests meanwhile, so that the pictures come sooner. Their engine ends with the dialog. */
export function showCards(
  dialog: HTMLDialogElement,
  display: Display,
  thumbnails: Thumbnails,
): void {
  if (!dialog.open) {
    const { paused } = display;
    const onClose = () => {
      thumbnails.stop();
      display.paused = paused;
    };
    display.paused = true;
    dialog.addEventListener('close', onClose, { once: true });
    dialog.showModal();
  }
}

export function showPicture(frame: HTMLElement, picture: Blob): void {
  const image = new Image();
  image.alt = '';
  image.src = URL.createObjectURL(picture);
  image.onload = () => URL.revokeObjectURL(image.src);
  frame.replaceChildren(image);
}
