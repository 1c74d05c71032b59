id: UjCUANedzS2dstP6
identifier: injury-situational
type: injury
icon: drowning
name: { en: Situational Injury, ru: Ситуативный урон }
description:
  en: |
    Vacuum, fire and deep water need no aim.

    You are out cold for d6 hours. Lethal: you die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy
    roll. It is never rolled: the GM gives it, and may set other times to suit the danger.
  ru: |
    Вакууму, огню и глубине целиться незачем.

    Вы лежите без сознания d6 часов. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в
    медикургии. На кубиках не выпадает: её назначает мастер, и сроки он может изменить под стать опасности.
system:
  roll: 0
  deadline: minutes
  stabilize: 0
  healing: 0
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
  paralysis: ""
  maims: false
