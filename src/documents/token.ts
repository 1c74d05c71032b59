export class JunkHorizonToken extends foundry.documents.TokenDocument {
  /** Foundry locks a bar that is derived, but the actor knows how to turn an edit of this one into wounds. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar?.attribute === "health" ? { ...bar, editable: true } : bar;
  }
}
