import { CardData } from "../../data/message/card";
import { isNewerWorld } from "../../data/upgrade/format";
import { isActiveGM, leadsOrTakesOver } from "../../foundry/tabs";
import { inWriteQueue } from "../writes/queue";
import { fileChecksums } from "./checksums";

/**
 * Users are mostly deleted on a page where no system runs, so checksums are also copied whenever the table is quiet.
 */
const QUIET_MS = 30_000;

/** Keeps players' cards usable when the GM who checked them is demoted or deleted. */
export function watchGMs(): void {
  const gms = new Set(game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  let timer: ReturnType<typeof setTimeout> | undefined;

  const adoptChecksums = async (former: User): Promise<void> => {
    if (!gms.delete(former.id ?? "") || isNewerWorld()) return;
    const cards = game.messages.filter(
      ({ system, _source }) => system instanceof CardData && _source.author === former.id,
    );
    if (await leadsOrTakesOver())
      await inWriteQueue(async () => (await import("./backlog")).adoptChecksums(former, cards));
  };
  Hooks.on("deleteUser", (user) => void adoptChecksums(user));
  Hooks.on("updateUser", (user) => {
    if (!user.isGM) return void adoptChecksums(user);
    gms.add(user.id ?? "");
    clearTimeout(timer);
    timer = setTimeout(() => void (isActiveGM() && !isNewerWorld() && inWriteQueue(fileChecksums)), QUIET_MS);
  });
}
