id: Lx7mrlrQcB0dyyJi
identifier: injury-31
type: injury
icon: ribcage
name: { en: Broken Ribs, ru: Перелом рёбер }
description:
  en: |
    Please, no jokes.

    You are stunned for 2 turns. Until it heals, −2 to Dexterity and Melee Combat. Not lethal. Heals in 2d6 days.
  ru: |
    Только не смешите.

    Шок: вы теряете 2 хода. Пока не заживёт, штраф −2: проворство и ближний бой. Не смертельно. Заживает за 2d6 дней.
system:
  roll: 31
  deadline: ""
  stabilize: 0
  healing: 2
  stun: 2
  drops: false
  falls: false
  unconscious: false
  penalty: -2
  skills: [dexterity, melee-combat]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
