// Our own wording for the few core labels that a system reaches through CONFIG. Keys under HOST are the host's own.
export const CORE_TRANSLATIONS = {
  en: {
    HOST: {
      Mode: { public: "Public", gm: "To the GM", blind: "Blind, to the GM", self: "Only me", ic: "In character" },
      Status: { dead: "Dead", blind: "Blind", invisible: "Invisible" },
      PrivateRoll: "{user} rolled in private",
      Initiative: "{name} rolls initiative",
      WhisperTo: "To: {names}",
      EndCombat: "End the combat?",
      ImagePath: "Image address",
      NoPermission: "You may not view this sheet.",
      Close: "Close",
      Edit: "Edit",
      Yes: "Yes",
      No: "No",
      Confirm: "Confirm",
    },
  },
  ru: {
    HOST: {
      Mode: { public: "Всем", gm: "Ведущему", blind: "Ведущему, вслепую", self: "Только мне", ic: "От персонажа" },
      Status: { dead: "Мёртв", blind: "Ослеплён", invisible: "Невидим" },
      PrivateRoll: "{user}: скрытый бросок",
      Initiative: "{name}: бросок инициативы",
      WhisperTo: "Кому: {names}",
      EndCombat: "Завершить бой?",
      ImagePath: "Адрес изображения",
      NoPermission: "У вас нет доступа к этому листу.",
      Close: "Закрыть",
      Edit: "Изменить",
      Yes: "Да",
      No: "Нет",
      Confirm: "Подтвердить",
    },
  },
};
