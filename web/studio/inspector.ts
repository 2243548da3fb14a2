// Wireframe, level of detail, and the count of triangles.
import { byId } from './dom';
import type { Editor } from './editor';
import { busy } from './messages';

/** Returns a function to call after each frame. */
export function startInspector(editor: Editor): () => void {
  const { engine } = editor;
  const wireframe = byId<HTMLInputElement>('wireframe');
  const grove = byId<HTMLInputElement>('grove');
  const level = byId<HTMLSelectElement>('level');
  const count = byId('triangles');
  const inspect = () => engine.inspect(wireframe.checked, Number(level.value));
  wireframe.addEventListener('change', inspect);
  level.addEventListener('change', inspect);
  inspect();
  grove.checked = !editor.plain;
  grove.addEventListener('change', () => {
    editor.plain = !grove.checked;
    void busy('Growing…', () => engine.viewer.update(editor.sourceOf(editor.work)));
  });
  return () => {
    const text =
      editor.kind === 'tree'
        ? engine.subjectTriangles(Math.max(Number(level.value), 0)).toLocaleString('en')
        : engine.drawnTriangles().toLocaleString('en', { notation: 'compact' });
    if (count.textContent !== text) {
      count.textContent = text;
    }
  };
}
