import type { BuildOptions } from "./builder";

/** Opens the builder on an actor, or with none on a new character. */
export async function build(actor: Actor.Implementation | null = null, options: BuildOptions = {}): Promise<void> {
  const { CharacterBuilder } = await import("./builder");
  await CharacterBuilder.open(actor, options);
}
