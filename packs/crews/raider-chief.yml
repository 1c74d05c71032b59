id: zGIz3qyV4J1TQt7f
identifier: raider-chief
type: npc
icon: pirate-captain
name: { en: Raider chief, ru: Главарь налётчиков }
description:
  en: |
    Wants the cargo, not a massacre. Gives an order, then closes in with the saber.
  ru: |
    Ему нужен груз, а не бойня. Отдаёт приказ и идёт на сближение с саблей.
disposition: hostile
kit:
  held: [saber, light-armor]
  stowed: [pistol]
system:
  attributes: { strength: 4, agility: 3, wits: 3, empathy: 4 }
  skills: { command: 2, melee-combat: 3, ranged-combat: 1 }
  reputation: 3
