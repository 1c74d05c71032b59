id: pSJbFTZecX0xWOXl
identifier: injury-33
type: injury
icon: leg
name: { en: Broken Leg, ru: Перелом ноги }
description:
  en: |
    You never noticed how many ladders a ship has.

    You are knocked prone. Until it heals, −2 to Dexterity and Infiltration. You move at half speed. Not lethal. Heals
    in 3d6 days.
  ru: |
    Раньше вы не замечали, сколько на корабле трапов.

    Вас сбивает с ног. Пока не заживёт, штраф −2: проворство и скрытность. Двигаетесь вы вдвое медленнее. Не
    смертельно. Заживает за 3d6 дней.
system:
  roll: 33
  deadline: ""
  stabilize: 0
  healing: 3
  stun: 0
  drops: false
  falls: true
  unconscious: false
  penalty: -2
  skills: [dexterity, infiltration]
  halfSpeed: true
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
