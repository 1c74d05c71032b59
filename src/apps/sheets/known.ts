import type { Entity } from "../../rules/core/state";

/** The entity, or undefined if it is a secret from this user. */
export const known = <Known extends Entity>(entity: Known | undefined): Known | undefined =>
  entity?.hidden ? undefined : entity;
