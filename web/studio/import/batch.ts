// Files that were dropped or chosen together, as the engine comes to ask for them.
import { messageOf, MissingFileError } from '../../engine/errors';
import { fileNameOf } from '../../engine/paths';
import type { Editor } from '../editor';
import { remark } from '../messages';

export class Batch {
  /** The names of those that another has named, such as a scene's masks. */
  readonly named = new Set<string>();

  private constructor(private readonly editor: Editor) {}

  static async of(editor: Editor, files: File[]): Promise<Batch> {
    await editor.engine.takeFiles(files);
    return new Batch(editor);
  }

  /** Runs `job`, which reads `file`, until the engine has every file that it asks for. */
  async read<T>(file: File, job: () => Promise<T>): Promise<T> {
    const { editor } = this;
    const asked: string[] = [];
    for (;;) {
      try {
        await editor.engine.takeNotes();
        const result = await job();
        editor.fileNotes.push(...(await editor.engine.takeNotes()));
        editor.fileNotes.forEach(remark);
        return result;
      } catch (error) {
        if (!(error instanceof MissingFileError)) {
          throw error;
        }
        await this.offer(error, asked.filter((path) => path === error.path).length);
        asked.push(error.path);
        const name = fileNameOf(error.path);
        if (name !== file.name) {
          this.named.add(name);
        }
      }
    }
  }

  /** The first time that the engine asks for a file it gets the bytes, and then them converted. */
  private async offer(missing: MissingFileError, times: number): Promise<void> {
    const { engine } = this.editor;
    const explain = (cause: unknown) => {
      throw new Error(`${missing.message}: ${messageOf(cause)}`, { cause });
    };
    if (times > 1 || !(await engine.offerFile(missing.path, times > 0).catch(explain))) {
      throw new Error(`${missing.message}\nDrop or choose that file together with this one.`);
    }
  }
}
