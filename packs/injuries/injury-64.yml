id: bRjdUHwDVAeHvooJ
identifier: injury-64
type: injury
icon: heart-organ
name: { en: Torn Aorta, ru: Разрыв аорты }
description:
  en: |
    Every heartbeat works against you.

    You are out cold for d6 hours. Until it heals, −2 to Dexterity. Lethal: you die in d6 minutes unless stabilized,
    which takes 3 AP and a Medicurgy roll at −1. Heals in 2d6 days.
  ru: |
    Каждый удар сердца работает против вас.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Смертельно: у вас d6 минут. Спасёт только
    неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за 2d6 дней.
system:
  roll: 64
  deadline: minutes
  stabilize: -1
  healing: 2
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -2
  skills: [dexterity]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
