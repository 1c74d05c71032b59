id: DxVFAREc0zKgeZma
identifier: injury-14
type: injury
icon: foot-trip
name: { en: Sprained Ankle, ru: Растяжение лодыжки }
description:
  en: |
    You turned; your boot did not.

    You are knocked prone. Until it heals, −1 to Dexterity and Infiltration. Not lethal. Heals in d6 days.
  ru: |
    Вы повернули, а ботинок нет.

    Вас сбивает с ног. Пока не заживёт, штраф −1: проворство и скрытность. Не смертельно. Заживает за d6 дней.
system:
  roll: 14
  deadline: ""
  stabilize: 0
  healing: 1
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
