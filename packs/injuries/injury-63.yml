id: KWLjiE35eouQgU2b
identifier: injury-63
type: injury
icon: large-wound
name: { en: Torn Jugular, ru: Разрыв ярёмной вены }
description:
  en: |
    Somebody press here, now.

    You are out cold for d6 hours. Until it heals, −1 to Dexterity. Lethal: you die in d6 minutes unless stabilized,
    which takes 3 AP and a Medicurgy roll at −1. Heals in d6 days.
  ru: |
    Кто-нибудь, зажмите вот тут, скорее.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −1: проворство. Смертельно: у вас d6 минут. Спасёт только
    неотложная помощь: 3 ОД и успех в медикургии со штрафом −1. Заживает за d6 дней.
system:
  roll: 63
  deadline: minutes
  stabilize: -1
  healing: 1
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -1
  skills: [dexterity]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: false
