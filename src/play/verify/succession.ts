import { CardData } from "../../data/message/card";
import { isNewerWorld } from "../../data/upgrade/format";
import { isActiveGM, leadsOrTakesOver } from "../../foundry/tabs";
import { inTurn } from "../writes/queue";
import { fileChecksums } from "./checksums";

/**
 * Users are mostly deleted on a page where no system runs, so checksums are also copied whenever the table is quiet.
 */
const QUIET_MS = 30_000;

/** Keeps players' cards usable when the GM who checked them is demoted or deleted. */
export function watchGMs(): void {
  const gms = new Set(game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  let timer: ReturnType<typeof setTimeout> | undefined;

  const succeed = async (former: User): Promise<void> => {
    if (!gms.delete(former.id ?? "") || isNewerWorld()) return;
    const cards = game.messages.filter(
      ({ system, _source }) => system instanceof CardData && _source.author === former.id,
    );
    if (await leadsOrTakesOver()) await inTurn(async () => (await import("./backlog")).succeed(former, cards));
  };
  Hooks.on("deleteUser", (user) => void succeed(user));
  Hooks.on("updateUser", (user) => {
    if (!user.isGM) return void succeed(user);
    gms.add(user.id ?? "");
    clearTimeout(timer);
    timer = setTimeout(() => void (isActiveGM() && !isNewerWorld() && inTurn(fileChecksums)), QUIET_MS);
  });
}
