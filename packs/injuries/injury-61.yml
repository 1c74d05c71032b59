id: QrZzfbOHttRNdQQv
identifier: injury-61
type: injury
icon: severed-hand
name: { en: Lost Arm, ru: Травматическая ампутация руки }
description:
  en: |
    You can still feel the fingers.

    You are out cold for d6 hours. Until it heals, −2 to Dexterity. Two-handed weapons are beyond you. That much stays
    with you after healing. Lethal: you die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy roll at
    −1. Heals in 3d6 days.
  ru: |
    Пальцы вы всё ещё чувствуете.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Двуручное оружие вам недоступно. Это
    останется и после выздоровления. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в
    медикургии со штрафом −1. Заживает за 3d6 дней.
system:
  roll: 61
  deadline: minutes
  stabilize: -1
  healing: 3
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -2
  skills: [dexterity]
  halfSpeed: false
  exertion: false
  bleeds: ""
  oneHanded: true
  paralysis: ""
  maims: true
