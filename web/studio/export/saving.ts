// Hands a file to the user.
import { note } from '../messages';

const DOWNLOAD_MS = 60_000; // nothing tells when the browser has finished reading a download

export function save(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  note(`Saved ${name} (${Math.ceil(contents.size / 1000).toLocaleString('en')} kB).`);
}
