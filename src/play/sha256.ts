// FIPS 180-4. A browser offers its own only on HTTPS, and many Foundry servers are plain HTTP.

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const firstBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => firstBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => firstBits(Math.cbrt(prime)));

const turned = (word: number, by: number): number => (word >>> by) | (word << (32 - by));

/** Of the text as UTF-16, high byte first. In hexadecimal. */
export function sha256(text: string): string {
  const words = new Int32Array(16 * Math.ceil((2 * text.length + 9) / 64));
  for (let at = 0; at <= text.length; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : 0x8000;
    words[at >> 1] = (words[at >> 1] ?? 0) | (at & 1 ? unit : unit << 16);
  }
  words[words.length - 1] = 16 * text.length;

  let hash = START;
  const schedule = new Int32Array(64);
  const word = (at: number): number => schedule[at] ?? 0;
  for (let block = 0; block < words.length; block += 16) {
    schedule.set(words.subarray(block, block + 16));
    let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
    for (let round = 0; round < 64; round++) {
      if (round >= 16) {
        const far = word(round - 15);
        const near = word(round - 2);
        const mixed =
          (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) + (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
        schedule[round] = word(round - 16) + word(round - 7) + mixed;
      }
      const first =
        h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + (ROUNDS[round] ?? 0) + word(round);
      const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      h = g;
      g = f;
      f = e;
      e = (d + first) | 0;
      d = c;
      c = b;
      b = a;
      a = (first + second) | 0;
    }
    const before = hash;
    hash = [a, b, c, d, e, f, g, h].map((value, index) => (value + (before[index] ?? 0)) | 0);
  }
  return hash.map((value) => (value >>> 0).toString(16).padStart(8, "0")).join("");
}
