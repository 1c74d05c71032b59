/** Asks a yes-or-no question. It is escaped, since it may hold names that users typed. */
export const confirm = async (title: string, question: string): Promise<boolean> =>
  !!(await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  }));
