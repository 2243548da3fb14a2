// Works the studio's page as a user would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { scratchFolder } from './weald.js';

export class Studio {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator('#view canvas');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(setting) {
    return this.page.locator(`[data-setting="${setting}"]`).first();
  }

  /** Waits until the studio has done what it was asked, and drawn it. */
  async idle() {
    await this.page.waitForSelector('body[data-kind]');
    await this.page.locator('#busy').waitFor({ state: 'hidden' });
    await this.page.evaluate('new Promise(requestAnimationFrame)');
  }

  async press(name) {
    await this.button(name).click();
    await this.idle();
  }

  /** Opens folders of the panel, each by the path of its settings. */
  async unfold(...paths) {
    for (const path of paths) {
      await this.page.locator(`[data-folder="${path}"] > button`).click();
    }
  }

  /** Picks an answer to the studio's question. */
  async answer(name) {
    await this.page.locator('#answers').getByRole('button', { name, exact: true }).click();
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Stores a session as 0.1.0 did, and comes back as a new visit. */
  async visitWithSession(session) {
    await this.page.evaluate(async (record) => {
      const opening = globalThis.indexedDB.open('weald-studio');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('sessions', 'readwrite');
      transaction.objectStore('sessions').put(record, 'last');
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      globalThis.history.replaceState(null, '');
    }, session);
    await this.reload();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.idle();
  }

  async type(setting, text) {
    await this.row(setting).locator('input[type=text]').fill(text);
    await this.key('Enter');
  }

  /** Does not wait, since the studio may ask what the files are for. */
  async open(...paths) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.button('Open').click();
    await (await choosing).setFiles(paths);
  }

  /** Drags files in from outside the browser. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    }
  }

  async error() {
    return this.page.locator('#message.error:visible p').textContent();
  }

  /** The path of the file that a button gives. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    const path = join(scratchFolder(), download.suggestedFilename());
    await download.saveAs(path);
    await this.idle();
    return path;
  }

  save() {
    return this.download(this.button('Save'));
  }

  async settings() {
    return JSON.parse(readFileSync(await this.save(), 'utf8'));
  }

  /** `fields` are values for the dialog's inputs, by their ids. */
  async export(format, fields = {}) {
    await this.button('Export').click();
    await this.page.locator(`[name=format][value=${format}]`).check();
    for (const [id, value] of Object.entries(fields)) {
      const field = this.page.locator(`#${id}`);
      if (typeof value === 'boolean') {
        await field.setChecked(value);
      } else {
        const isSelect = await field.evaluate(({ tagName }) => tagName === 'SELECT');
        await (isSelect ? field.selectOption(value) : field.fill(value));
      }
    }
    return this.download(this.button('Download'));
  }

  /** Presses the mouse on a slider, and drags it to a share of its range without letting go. */
  async dragSlider(slider, share) {
    const { x, y, width, height } = await slider.boundingBox();
    const knob = await slider.evaluate((it) =>
      parseFloat(globalThis.getComputedStyle(it).getPropertyValue('--knob')),
    );
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + knob / 2 + share * (width - knob), y + height / 2, { steps: 2 });
  }

  async triangles() {
    return Number((await this.page.locator('#triangles').textContent()).replaceAll(',', ''));
  }

  /** The page's pixel at shares of the way across and down the view. */
  async spot(across, down) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    return [x + across * width, y + down * height];
  }

  /** The middle of the view, clear of its buttons. */
  async look() {
    await this.idle();
    const [x, y] = await this.spot(0.2, 0.3);
    const [right, bottom] = await this.spot(0.8, 0.7);
    const clip = { x, y, width: right - x, height: bottom - y };
    return PNG.sync.read(await this.page.screenshot({ clip })).data;
  }
}

/** The share of two pictures' channels that plainly differ. */
export function change(before, after) {
  return before.filter((level, i) => Math.abs(level - after[i]) > 8).length / before.length;
}
