id: NJEafAk1WJMEMwYd
identifier: injury-62
type: injury
icon: amputation
name: { en: Lost Leg, ru: Травматическая ампутация ноги }
description:
  en: |
    The step you began will never land.

    You are out cold for d6 hours. Until it heals, −2 to Dexterity. You move at half speed. That much stays with you
    after healing. Lethal: you die in d6 minutes unless stabilized, which takes 3 AP and a Medicurgy roll at −1. Heals
    in 3d6 days.
  ru: |
    Начатый шаг уже не закончить.

    Вы лежите без сознания d6 часов. Пока не заживёт, штраф −2: проворство. Двигаетесь вы вдвое медленнее. Это
    останется и после выздоровления. Смертельно: у вас d6 минут. Спасёт только неотложная помощь: 3 ОД и успех в
    медикургии со штрафом −1. Заживает за 3d6 дней.
system:
  roll: 62
  deadline: minutes
  stabilize: -1
  healing: 3
  stun: 0
  drops: false
  falls: false
  unconscious: true
  penalty: -2
  skills: [dexterity]
  halfSpeed: true
  exertion: false
  bleeds: ""
  oneHanded: false
  paralysis: ""
  maims: true
