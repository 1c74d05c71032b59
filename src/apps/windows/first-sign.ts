const SIGNS_OF_A_USER = ["pointermove", "pointerdown", "keydown"];

/** Runs the task once, when the user first moves the pointer or presses something. */
export function onFirstSignOfUser(task: () => void): void {
  const listener = (): void => {
    for (const type of SIGNS_OF_A_USER) document.removeEventListener(type, listener, { capture: true });
    task();
  };
  for (const type of SIGNS_OF_A_USER) document.addEventListener(type, listener, { capture: true });
}
