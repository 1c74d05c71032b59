id: HpoKEzViXZya8cdF
identifier: ready-inquisitor
type: character
icon: cowled
name: { en: Inquisitor Varn, ru: Инквизитор Варн }
description:
  en: |
    Hunt the fairies: you have +1 to harm them. In melee, use the pistol and the chainsword together as a
    multi-attack, and add Interrogation to a hit.
  ru: |
    Охотьтесь на фей: против них у вас +1. В рукопашной бейте пистолетом и цепным мечом сразу, множественной атакой, и
    добавляйте к попаданию «Допрос».
disposition: friendly
linked: true
kit:
  class: inquisitor
  held: [bolt-pistol, chainsword]
  stowed: [ammunition]
  known: [inflict-pain]
system: {}
