id: tnyX3jxovxevlPq7
identifier: injury-51
type: injury
icon: spinal-coil
name: { en: Broken Back, ru: Перелом позвоночника }
description:
  en: |
    Your legs have stopped answering.

    You are out cold for d6 hours. Your legs are paralyzed, and stay so for good unless you are treated. Lethal: you
    die in d6 hours unless stabilized, which takes 3 AP and a Medicurgy roll. Heals in 4d6 days.
  ru: |
    Ноги не выходят на связь.

    Вы лежите без сознания d6 часов. Ноги парализованы; если вас не лечить, то навсегда. Смертельно: у вас d6 часов.
    Спасёт только неотложная помощь: 3 ОД и успех в медикургии. Заживает за 4d6 дней.
system:
  roll: 51
  deadline: hours
  stabilize: 0
  healing: 4
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: 0
  skills: []
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: legs
  maims: false
