import type { Entity } from "../../rules/core/state";

/** Nobody, in place of someone who is a secret from this user. */
export const known = <Known extends Entity>(entity: Known | undefined): Known | undefined =>
  entity?.hidden ? undefined : entity;
