// Firefox and WebKitGTK, behind the few WebDriver commands that the tests need. Both want a display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { PATIENCE_MS, scratchFolder, until } from '../e2e/weald.js';

const HOST = '127.0.0.1';
const TIMEOUTS = { script: PATIENCE_MS };

/** By WebDriver's name for it: each command's method and path, and its name in Marionette. */
const COMMANDS = {
  navigate: ['POST', 'url', 'Navigate'],
  execute: ['POST', 'execute/sync', 'ExecuteScript'],
  act: ['POST', 'actions', 'PerformActions'],
  screenshot: ['GET', 'screenshot', 'TakeScreenshot'],
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, HOST), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that listens on `port`, with a home of its own. Gives a function that ends it. */
async function startServer(command, args, port) {
  const env = { ...process.env, HOME: scratchFolder(), LIBGL_ALWAYS_SOFTWARE: '1' };
  const child = spawn(command, args, { env, stdio: 'ignore', detached: true });
  await once(child, 'spawn');
  await until(`${command} listens`, async () => {
    const socket = connect(port, HOST);
    const isUp = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    return isUp;
  });
  return () => process.kill(-child.pid);
}

/** Marionette's messages are JSON, each after its length and a colon. */
async function* messagesOf(socket) {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk]);
    for (let start; (start = held.indexOf(':') + 1); ) {
      const end = start + parseInt(held.toString('ascii', 0, start));
      if (held.length < end) {
        break;
      }
      yield JSON.parse(held.toString('utf8', start, end));
      held = held.subarray(end);
    }
  }
}

/** Debian has no geckodriver, so this speaks Firefox's own protocol, which has the same commands. */
async function startFirefox() {
  const [port, profile] = [await freePort(), scratchFolder()];
  const preferences = { 'marionette.port': port, 'webgl.force-enabled': true };
  const lines = Object.entries(preferences).map(([key, value]) => `user_pref("${key}", ${value});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const stop = await startServer('firefox-esr', ['--marionette', '--profile', profile], port);
  const socket = connect(port, HOST);
  const messages = messagesOf(socket);
  await messages.next(); // its greeting
  let lastId = 0;
  const call = async (name, values) => {
    const json = JSON.stringify([0, ++lastId, `WebDriver:${name}`, values]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) {
      throw new Error(error.message);
    }
    return result?.value;
  };
  await call('NewSession', { timeouts: TIMEOUTS });
  return {
    send: (command, values = {}) => call(COMMANDS[command][2], { full: false, ...values }),
    close: () => (socket.destroy(), stop()),
  };
}

async function startWebKit() {
  const port = await freePort();
  const stop = await startServer('WebKitWebDriver', [`--port=${port}`], port);
  const call = async (method, path, values) => {
    const body = method === 'POST' ? JSON.stringify(values) : undefined;
    const response = await fetch(`http://${HOST}:${port}/session${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(value.message || value.error);
    }
    return value;
  };
  const capabilities = { alwaysMatch: { timeouts: TIMEOUTS } };
  const { sessionId } = await call('POST', '', { capabilities }).catch((error) => {
    stop();
    throw error;
  });
  return {
    send: (command, values = {}) =>
      call(COMMANDS[command][0], `/${sessionId}/${COMMANDS[command][1]}`, values),
    close: () => call('DELETE', `/${sessionId}`).finally(stop),
  };
}

export const DRIVERS = { Firefox: startFirefox, WebKitGTK: startWebKit };

/** A browser's one tab, with real input. */
export class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  visit(url) {
    return this.driver.send('navigate', { url });
  }

  /** The value of an expression in the page, once any promise has settled. */
  evaluate(expression) {
    return this.run(`return ${expression}`);
  }

  /** Takes the body of a function. */
  run(script) {
    return this.driver.send('execute', { script, args: [] });
  }

  waitFor(expression) {
    return until(expression, () => this.evaluate(`Boolean(${expression})`));
  }

  /** In the middle of what a selector finds, or at shares of the way across and down it. */
  async click(selector, across = 0.5, down = 0.5) {
    const box = await this.run(`
      const element = document.querySelector(${JSON.stringify(selector)});
      element.scrollIntoView({ block: 'nearest' });
      return element.getBoundingClientRect().toJSON();
    `);
    const [x, y] = [box.x + across * box.width, box.y + down * box.height].map(Math.round);
    await this.act('pointer', [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  /** `type` is keyDown or keyUp. */
  key(type, value) {
    return this.act('key', [{ type, value }]);
  }

  type(text) {
    const strokes = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    return this.act('key', strokes);
  }

  async screenshot() {
    return Buffer.from(await this.driver.send('screenshot'), 'base64');
  }

  act(type, actions) {
    return this.driver.send('act', { actions: [{ type, id: type, actions }] });
  }
}
