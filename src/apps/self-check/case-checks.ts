// Plays the rulesets' cases in the real world, on the self-check's temporary scene.
import { t } from "../../foundry/i18n";
import type { Case } from "./cases/case";
import { CaseFailure } from "./cases/failure";
import type { CaseApi, CaseHost } from "./cases/host";
import { phasesOf } from "./cases/phases";
import { DISPOSITIONS } from "./cases/setup";
import type { Vocabulary } from "./cases/vocabulary";
import { type Check, Mismatch } from "./check";
import { at, docsAt, type Doc, type TokenDoc } from "./loose";
import type { RulesetChecks } from "./ruleset-checks";
import { writesFinished } from "./sweep";
import type { TestScene } from "./test-scene";

/** Squares between the scene's corner and a case's `[0, 0]`. */
const MARGIN = 5;

/** The public API, shielded from the user's roll mode and from the world's own combats. */
function apiFor({ scene }: TestScene): CaseApi {
  const api = at(game, "system.api") as CaseApi;
  // With no actor, `end-turn` would go to whichever combat the tracker shows.
  const actorFor = (actor: Doc | null, action: string): Doc | null =>
    actor ?? (action === "end-turn" ? (docsAt(scene, "tokens")[0] as TokenDoc).actor : null);
  return {
    ...api,
    preview: (actor, action, options) => api.preview(actorFor(actor, action), action, { ...options, mode: "public" }),
    act: (actor, action, options) => api.act(actorFor(actor, action), action, { ...options, mode: "public" }),
  };
}

const hostFor = (testScene: TestScene, vocabulary: Vocabulary): CaseHost => ({
  globals: globalThis,
  api: apiFor(testScene),
  vocabularies: [vocabulary],
  t,
  scene: testScene.scene,
  origin: [MARGIN, MARGIN],
  createActor: (data) => testScene.actor(data),
  createToken: (actor, data) => testScene.token(actor, { disposition: DISPOSITIONS.neutral, ...data }),
  createCombat: () => testScene.create("Combat", { scene: testScene.scene.id }),
  settle: writesFinished,
  toClient: (value) => value,
});

async function playCase(host: CaseHost, data: Case): Promise<void> {
  for (const { label, run } of phasesOf(host, data)) {
    await run().catch((error: unknown) => {
      throw error instanceof CaseFailure ? new Mismatch(`${label}: ${error.message}`) : error;
    });
  }
}

export const caseChecks = ({ cases, vocabulary }: RulesetChecks): Check[] =>
  Object.entries(cases).map(([id, data]) => ({
    group: "cases",
    id,
    title: t(`SelfCheck.Case.${id}`),
    async trial(testScene) {
      if (!data.combat) testScene.needsNoCombat();
      await playCase(hostFor(testScene, vocabulary), data);
    },
  }));
