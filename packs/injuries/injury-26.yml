id: GuVKtD9Z5HvMR5Dy
identifier: injury-26
type: injury
icon: arm-sling
name: { en: Dislocated Shoulder, ru: Вывих плеча }
description:
  en: |
    One sleeve is suddenly longer.

    You are stunned for 1 turn. Until it heals, −3 to Force and Melee Combat. Not lethal. Heals in d6 days.
  ru: |
    Один рукав вдруг стал длиннее.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −3: сила и ближний бой. Не смертельно. Заживает за d6 дней.
system:
  roll: 26
  deadline: ""
  stabilize: 0
  healing: 1
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -3
  skills: [force, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
