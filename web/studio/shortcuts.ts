// Presses the button whose aria-keyshortcuts names a key, so that the page is the only list of them.

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? 'Control+' : ''}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
}

export function listenToShortcuts(): void {
  const buttons = Array.from(document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]'));
  const keysOf = (button: HTMLElement) =>
    (button.getAttribute('aria-keyshortcuts') ?? '').split(' ');
  for (const button of buttons) {
    button.title = `${button.textContent?.trim()} (${keysOf(button)[0]})`;
  }
  addEventListener('keydown', (event) => {
    const name = nameOf(event);
    const isTyping = (event.target as Element).matches('input[type=text], select');
    const isTaken = event.altKey || (isTyping && !name.startsWith('Control+'));
    const button = buttons.find((each) => keysOf(each).includes(name) && each.offsetParent);
    if (button && !isTaken && !document.querySelector('dialog[open]')) {
      event.preventDefault();
      button.click();
    }
  });
}
