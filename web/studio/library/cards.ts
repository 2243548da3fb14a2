// What the dialogs that are sheets of pictures share.
import type { Display } from '../../display/display';

/** The view rests meanwhile, so that the pictures come sooner. */
export function showSheet(dialog: HTMLDialogElement, display: Display): void {
  if (!dialog.open) {
    const { paused } = display;
    display.paused = true;
    dialog.addEventListener('close', () => (display.paused = paused), { once: true });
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
