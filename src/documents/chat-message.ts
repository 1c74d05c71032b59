import type { Stored } from "../data/upgrade/migration";
import { readMessage } from "../data/upgrade/read";
import type { Later } from "./overriding";

export class JunkHorizonMessage extends ChatMessage {
  /** Set at start-up. Returns null for a message that is not a card, and a hidden element for a card not to show. */
  static drawCard: (message: ChatMessage) => Promise<HTMLElement | null>;

  static override migrateData(source: Stored, ...rest: Later): Stored {
    readMessage(source);
    return super.migrateData(source, ...rest);
  }

  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...options);
    const card = await JunkHorizonMessage.drawCard(this);
    if (card) html.querySelector(".message-content")?.replaceChildren(card);
    // Foundry gives a message `display: flex`, which overrides `hidden`.
    if (card?.hidden) html.style.display = "none";
    return html;
  }
}
