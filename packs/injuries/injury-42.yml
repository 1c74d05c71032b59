id: uf2474F3dM46D66C
identifier: injury-42
type: injury
icon: knee-bandage
name: { en: Shattered Leg, ru: Сложный перелом ноги }
description:
  en: |
    Better not to look down.

    You are knocked prone. Until it heals, −3 to Dexterity and Infiltration. You move at half speed. Lethal: you die
    in d6 days unless stabilized, which takes 3 AP and a Medicurgy roll (−2 on yourself). Heals in 4d6 days.
  ru: |
    Вниз лучше не смотреть.

    Вас сбивает с ног. Пока не заживёт, штраф −3: проворство и скрытность. Двигаетесь вы вдвое медленнее. Смертельно:
    у вас d6 дней. Спасёт только неотложная помощь: 3 ОД и успех в медикургии (самому себе — с −2). Заживает за 4d6
    дней.
system:
  roll: 42
  deadline: days
  stabilize: 0
  healing: 4
  stun: 0
  drops: false
  falls: true
  unconscious: false
  penalty: -3
  skills: [dexterity, infiltration]
  halfSpeed: true
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
