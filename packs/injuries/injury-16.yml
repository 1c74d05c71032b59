id: mYZ12Quwz00GbJdS
identifier: injury-16
type: injury
icon: barefoot
name: { en: Bruised Foot, ru: Ушиб стопы }
description:
  en: |
    Every other step is a bad idea.

    You are knocked prone. Until it heals, −1 to Dexterity and Infiltration. Not lethal. Heals in 2d6 days.
  ru: |
    Каждый второй шаг — плохая затея.

    Вас сбивает с ног. Пока не заживёт, штраф −1: проворство и скрытность. Не смертельно. Заживает за 2d6 дней.
system:
  roll: 16
  deadline: ""
  stabilize: 0
  healing: 2
  stun: 0
  drops: false
  falls: true
  unconscious: false
  penalty: -1
  skills: [dexterity, infiltration]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
