// A gamepad in the Gamepad API's standard layout. It sends no events, so it is read every frame.
import type { Controls } from './controls';

const AXES = { leftX: 0, leftY: 1, rightX: 2, rightY: 3 }; // y runs downward
const BUTTONS = { bottom: 0, top: 3, leftTrigger: 6, rightTrigger: 7 };
const DEAD_ZONE = 0.15; // of a stick's travel: it seldom rests exactly at its middle

function pastDeadZone(value = 0): number {
  return (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}

function findGamepad(): Gamepad | null | undefined {
  try {
    return navigator.getGamepads().find((each) => each?.mapping === 'standard');
  } catch {
    return null; // an insecure page or an iframe may not be allowed to ask
  }
}

/** Returns the function that reads it. Like the keys, it counts while the canvas has the focus. */
export function followGamepad(surface: HTMLElement, controls: Controls): () => void {
  let swapWasDown = false;
  let wasThere = false;
  return () => {
    const pad = surface.matches(':focus-within') ? findGamepad() : null;
    if (!pad && !wasThere) {
      return;
    }
    wasThere = Boolean(pad);
    const button = (index: number) => pastDeadZone(pad?.buttons[index]?.value);
    controls.hold('gamepad', {
      right: pastDeadZone(pad?.axes[AXES.leftX]),
      forward: -pastDeadZone(pad?.axes[AXES.leftY]),
      lookRight: pastDeadZone(pad?.axes[AXES.rightX]),
      lookUp: -pastDeadZone(pad?.axes[AXES.rightY]),
      climb: button(BUTTONS.rightTrigger) - button(BUTTONS.leftTrigger),
      boost: button(BUTTONS.bottom),
    });
    const swapIsDown = button(BUTTONS.top) > 0;
    if (swapIsDown && !swapWasDown) {
      controls.swap();
    }
    swapWasDown = swapIsDown;
  };
}
