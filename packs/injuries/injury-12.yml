id: Yicse7QccgcBhfrP
identifier: injury-12
type: injury
icon: misdirection
name: { en: Disoriented, ru: Дезориентация }
description:
  en: |
    The floor has moved, and nobody told you where.

    You are stunned for 1 turn. Not lethal.
  ru: |
    Пол куда-то переехал и адреса не оставил.

    Шок: вы теряете 1 ход. Не смертельно.
system:
  roll: 12
  deadline: ""
  stabilize: 0
  healing: 0
  stun: 1
  drops: false
  falls: false
  unconscious: false
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
