id: AFGrM14gENAsIrsD
identifier: crew-captain
type: explorer
icon: ship-wheel
name: { en: Captain Samira, ru: Капитан Самира }
description:
  en: |
    Gives the orders and does the talking. Each six on Command is one more die for those who listen.
  ru: |
    Отдаёт приказы и ведёт переговоры. Каждая шестёрка в проверке лидерства — лишний кубик тем, кто послушался.
disposition: friendly
linked: true
kit:
  held: [pistol, protective-clothing]
  stowed: [saber]
system:
  attributes: { strength: 3, agility: 3, wits: 3, empathy: 5 }
  skills: { command: 3, manipulation: 2, ranged-combat: 2, culture: 1 }
  bio: { icon: merchant, upbringing: stationary }
  money: 500
  reputation: 3
