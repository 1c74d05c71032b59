import { callLogged } from "../session.js";
import { strictClass } from "../strict.js";

/** Binds by assigning `on…` properties, so that binding again after a render adds no second listener. */
export class DragDrop {
  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  static get implementation() {
    return DragDrop;
  }

  bind(root) {
    const { dragSelector, dropSelector, permissions, callbacks } = this;
    const listener = (type, allowed) => (event) => {
      if (type !== "dragstart") event.preventDefault();
      if (allowed) callLogged(`DragDrop ${type}`, () => callbacks[type]?.(event));
    };
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      element.setAttribute("draggable", String(canDrag));
      element.ondragstart = listener("dragstart", canDrag);
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    for (const element of dropSelector && !root.matches(dropSelector) ? root.querySelectorAll(dropSelector) : [root]) {
      element.ondragover = listener("dragover", canDrop);
      element.ondrop = listener("drop", canDrop);
    }
    return this;
  }
}
strictClass(DragDrop);
