// Small helps with the page. Text from a file or a link only ever becomes text nodes.

const DOWNLOAD_MS = 60_000; // nothing tells when the browser has finished reading a download

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function button(text: string, onClick: () => void): HTMLButtonElement {
  const element = document.createElement('button');
  element.type = 'button';
  element.textContent = text;
  element.addEventListener('click', onClick);
  return element;
}

/** Keeps what was chosen, if it is still there. */
export function setOptions(select: HTMLSelectElement, names: readonly string[]): void {
  const chosen = select.value;
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
}

export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** Never resolves if the user cancels. */
export function chooseFiles(): Promise<File[]> {
  const input = byId<HTMLInputElement>('files');
  input.value = '';
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve(Array.from(input.files ?? []))));
}

/** Offers answers in a dialog, and gives the chosen one's value, or null. */
export function ask<T>(question: string, answers: [string, T][]): Promise<T | null> {
  const dialog = byId<HTMLDialogElement>('question');
  byId('question-text').textContent = question;
  return new Promise((resolve) => {
    const choose = (value: T) => {
      resolve(value);
      dialog.close();
    };
    byId('answers').replaceChildren(
      ...answers.map(([text, value]) => button(text, () => choose(value))),
    );
    dialog.onclose = () => resolve(null);
    dialog.showModal();
  });
}
