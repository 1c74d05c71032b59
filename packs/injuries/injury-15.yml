id: aH3Z5nTfkxjrBR7N
identifier: injury-15
type: injury
icon: knockout
name: { en: Concussion, ru: Сотрясение мозга }
description:
  en: |
    Long words will have to wait.

    You are stunned for 1 turn. Until it heals, −1 to every advanced skill. Not lethal. Heals in d6 days.
  ru: |
    С длинными словами придётся повременить.

    Шок: вы теряете 1 ход. Пока не заживёт, штраф −1: все специальные навыки. Не смертельно. Заживает за d6 дней.
system:
  roll: 15
  deadline: ""
  stabilize: 0
  healing: 1
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: -1
  skills: [advanced]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
