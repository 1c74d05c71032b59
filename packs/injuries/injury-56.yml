id: uYYxDUBqLWMfFlxQ
identifier: injury-56
type: injury
icon: bleeding-wound
name: { en: Bleeding Leg, ru: Кровотечение (нога) }
description:
  en: |
    The boot fills quickly.

    You are out cold for d6 hours. Until it heals, −2 to Dexterity. Lethal: you die in d6 minutes unless stabilized,
    which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
  ru: |
    Сапог наполняется быстро.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Смертельно: у вас d6 минут. Спасёт только
    неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
system:
  roll: 56
  deadline: minutes
  stabilize: -1
  healing: 1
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
