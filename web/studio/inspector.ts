// Wireframe, level of detail, and the count of triangles.
import { byId } from './dom';
import type { Editor } from './editor';
import { busy, ignore } from './jobs';

export function startInspector(editor: Editor): void {
  const { engine } = editor;
  const wireframe = byId<HTMLInputElement>('wireframe');
  const grove = byId<HTMLInputElement>('grove');
  const level = byId<HTMLSelectElement>('level');
  const count = byId('triangles');
  const send = () => engine.inspect(wireframe.checked, Number(level.value));
  const inspect = () => void busy('Drawing…', send);
  wireframe.addEventListener('change', inspect);
  level.addEventListener('change', inspect);
  editor.addEventListener('change', () => void send().catch(ignore)); // the engine may be a new one
  grove.checked = !editor.plain;
  grove.addEventListener('change', () => {
    editor.plain = !grove.checked;
    void busy('Growing…', () => engine.update(editor.sourceOf(editor.work)));
  });
  const recount = async () => {
    const text =
      editor.kind === 'tree'
        ? (await engine.subjectTriangles(Math.max(Number(level.value), 0))).toLocaleString('en')
        : (await engine.drawnTriangles()).toLocaleString('en', { notation: 'compact' });
    if (count.textContent !== text) {
      count.textContent = text;
    }
  };
  editor.display.addEventListener('frame', () => void recount().catch(ignore));
}
