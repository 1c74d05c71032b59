export type PhraseArgs = Record<string, string | number>;

export type Translate = (key: string, args?: PhraseArgs) => string;

/** A case did not go as written. The message is the whole report, so it is shown without a stack. */
export class CaseFailure extends Error {}

/** `reason` is a phrase under `SelfCheck.Failure`. */
export const failure = (t: Translate, reason: string, args?: PhraseArgs): CaseFailure =>
  new CaseFailure(t(`SelfCheck.Failure.${reason}`, args));
