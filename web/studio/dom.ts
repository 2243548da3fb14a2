// Small helps with the page. Text from a file or a link only ever becomes text nodes.

export const SVG = 'http://www.w3.org/2000/svg';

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

/** Never resolves if the user cancels. */
export function chooseFiles(): Promise<File[]> {
  const input = byId<HTMLInputElement>('files');
  input.value = '';
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve(Array.from(input.files ?? []))));
}

/** A new element with a class, which may be empty, and children. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A button that shows one of the symbols of studio.html, and has `name` for a tooltip. */
export function iconButton(symbol: string, name: string, onClick: () => void): HTMLButtonElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${symbol}-icon`);
  const element = button('', onClick);
  element.className = 'icon';
  element.title = name;
  element.setAttribute('aria-label', name);
  element.append(svg);
  return element;
}

/** Answers that follow each other with the same heading stand under it. */
export type Answer<T> = [text: string, value: T, heading?: string];

/** Offers answers in a dialog, and gives the chosen one's value, or null. */
export function ask<T>(question: string, answers: Answer<T>[]): Promise<T | null> {
  const dialog = byId<HTMLDialogElement>('question');
  let chosen: T | null = null;
  const items = answers.flatMap(([text, value, heading], index) => {
    const choice = button(text, () => {
      chosen = value;
      dialog.close();
    });
    const isFirst = heading && heading !== answers[index - 1]?.[2];
    return isFirst ? [make('h3', '', heading), choice] : [choice];
  });
  byId('question-text').textContent = question;
  byId('answers').replaceChildren(...items);
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(chosen)));
}
