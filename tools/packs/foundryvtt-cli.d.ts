// The package ships no types. These are the two functions that the builder calls.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;

  /** A document for which `transformEntry` returns false is not written to `destination`. */
  export function extractPack(
    source: string,
    destination: string,
    options?: { transformEntry?: (document: Record<string, unknown>) => false | undefined },
  ): Promise<void>;
}
