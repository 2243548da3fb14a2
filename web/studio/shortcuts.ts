// Presses the button whose aria-keyshortcuts names a key, so that the page is the only list of them.
import { queueDone } from './jobs';
import { clearError, isShowingError } from './messages';

/** These buttons' keys belong to a field for as long as it holds typing that is not entered. */
const FIELD_KEYS = ['undo', 'redo'];

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? 'Control+' : ''}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
}

/** Returns a function that gives the field, if any, whose text is typed but not yet entered. */
function watchTyping(): () => HTMLInputElement | null {
  let typing: { field: HTMLInputElement; before: string } | null = null;
  addEventListener('beforeinput', ({ target }) => {
    if (target instanceof HTMLInputElement) {
      typing ??= { field: target, before: target.value };
    }
  });
  addEventListener('change', () => (typing = null));
  addEventListener('focusout', () => (typing = null));
  return () => (typing && typing.field.value !== typing.before ? typing.field : null);
}

/** Enters what was typed, as leaving the field does. False if the engine refuses it. */
async function enter(field: HTMLInputElement): Promise<boolean> {
  clearError();
  field.blur();
  field.focus();
  await queueDone();
  return !isShowingError();
}

export function listenToShortcuts(): void {
  const buttons = Array.from(document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]'));
  const keysOf = (button: HTMLElement) =>
    (button.getAttribute('aria-keyshortcuts') ?? '').split(' ');
  for (const button of buttons) {
    button.title = `${button.textContent?.trim()} (${keysOf(button)[0]})`;
  }
  const unfinishedField = watchTyping();
  addEventListener('keydown', (event) => {
    const name = nameOf(event);
    const isTyping = (event.target as Element).matches('input[type=text], select');
    const isTaken = event.altKey || (isTyping && !name.startsWith('Control+'));
    const button = buttons.find((each) => keysOf(each).includes(name) && each.offsetParent);
    if (!button || isTaken || document.querySelector('dialog[open]')) {
      return;
    }
    const field = unfinishedField();
    if (field && FIELD_KEYS.includes(button.id)) {
      return;
    }
    event.preventDefault();
    if (field) {
      void enter(field).then((isEntered) => isEntered && button.click());
    } else {
      button.click();
    }
  });
}
