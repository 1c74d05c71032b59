id: bWFHPOXFJieAuFfT
identifier: cavalry
type: ability
icon: horseshoe
name: { en: Cavalry, ru: Кавалерийский бонус }
description:
  en: |
    All the weight of a cavalry charge, with no rider to slow it down.

    Your charge does double damage. Double it after cover and the target's Endurance have been subtracted.
  ru: |
    Вся мощь конницы, и всадник не мешает.

    Урон вашей атаки с разгону удваивается — уже после вычета укрытия и Выносливости цели.
system:
  use: { action: attack }
  steps:
    - { kind: multiply, amount: "2", scope: charge, until: always }
