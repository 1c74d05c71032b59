id: rdXcdwxw7hF6wqVA
identifier: injury-25
type: injury
icon: pelvis-bone
name: { en: Blow to the Groin, ru: Ушиб паховой области }
description:
  en: |
    Even your enemies wince.

    You are stunned for 2 turns. Rolling Force, Dexterity or Melee Combat costs you 1 damage each time. Not lethal.
    Heals in 2d6 days.
  ru: |
    Морщатся даже враги.

    Шок: вы теряете 2 хода. Каждая проверка силы, проворства или ближнего боя наносит вам 1 пункт урона. Не
    смертельно. Заживает за 2d6 дней.
system:
  roll: 25
  deadline: ""
  stabilize: 0
  healing: 2
  stun: 2
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: true
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
