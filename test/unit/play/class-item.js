export const classItemOf = (actor) => actor.items.find(({ type }) => type === "class");
