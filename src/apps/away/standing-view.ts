import { t } from "../../foundry/i18n";
import { takesTurnsBySides } from "../../foundry/settings";
import { standingOf } from "../../play/away/standing";
import { loadSnapshot, secretsIn } from "../../play/snapshot/snapshot";
import { descriptorOf } from "../../rulesets/registry";
import { membersOf } from "../party/roster";
import { accentOf } from "../text/format";

export async function standingView(actor: Actor.Implementation) {
  const { choices, friends, onlyAway } = standingOf(actor);
  const descriptor = descriptorOf(actor);
  const include = [...friends, ...membersOf(descriptor.id).map(({ uuid }) => uuid)];
  const snapshot = await loadSnapshot({ focus: actor.uuid, include });
  const secrets = secretsIn(snapshot);
  const questions = (await descriptor.loadStanding?.()) ?? [];
  return {
    name: actor.name,
    img: actor.img,
    accent: accentOf(actor),
    onlyAway,
    questions: questions.map((question) => {
      const { id } = question;
      const chosen = question.choices.find((each) => each === choices[id]) ?? "";
      const known = question.friendsOf?.(snapshot.world, actor.uuid).filter(({ friend }) => !secrets.includes(friend));
      const needsFriends = !!known && chosen !== "" && chosen !== "never";
      const isUnable = known?.every(({ canHelp }) => !canHelp);
      return {
        id,
        title: t(`Away.Question.${id}.title`),
        choices: ["", ...question.choices].map((value) => ({
          value,
          label: t(value ? `Away.Question.${id}.${value}` : "Away.Standing.ask"),
          isUsual: !chosen && value === question.usual && takesTurnsBySides(null),
          isOn: value === chosen,
        })),
        friends:
          needsFriends &&
          known.map(({ friend: { ref, name, img } }) => ({ ref, name, img, isOn: friends.includes(ref) })),
        note: isUnable
          ? t(`Away.Question.${id}.unable`)
          : needsFriends && !known.some(({ friend }) => friends.includes(friend.ref)) && t("Away.Standing.noFriend"),
      };
    }),
  };
}
