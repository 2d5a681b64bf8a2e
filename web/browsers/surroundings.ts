import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const builtApp = process.env.COMARCA_WEB_DIR ?? resolve(import.meta.dirname, '../../build/web');

/** Copies the built app into a folder, with probe.js as its first script. */
export function copyAppWithProbe(folder: string): void {
  cpSync(builtApp, folder, { recursive: true });
  cpSync(join(import.meta.dirname, 'probe.js'), join(folder, 'probe.js'));
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', '<script src="probe.js"></script><script'));
}

export interface Screen {
  /** For DISPLAY. */
  name: string;
  close: () => void;
}

/** An X server that nobody sees. */
export function hiddenScreen(): Promise<Screen> {
  const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  return new Promise((ready, fail) => {
    server.on('error', fail).on('exit', () => fail(new Error('Xvfb stopped.')));
    createInterface(server.stdout).once('line', (number) => ready({ name: `:${number}`, close: () => server.kill() }));
  });
}

export interface DeadEnd {
  /** Host and port. */
  address: string;
  /** What it has been asked for. */
  asked: Set<string>;
  close: () => void;
}

/** A proxy that passes nothing on. */
export async function deadEnd(): Promise<DeadEnd> {
  const asked = new Set<string>();
  const refuse = ({ url, socket }: IncomingMessage) => {
    asked.add(String(url));
    socket.destroy();
  };
  const server = createServer(refuse).on('connect', refuse);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close: () => server.close() };
}
