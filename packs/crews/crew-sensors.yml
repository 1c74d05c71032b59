id: Xzm41PB2qs353f2H
identifier: crew-sensors
type: explorer
icon: radar-sweep
name: { en: Sensor Operator Idris, ru: Штурман Идрис }
description:
  en: |
    Finds targets and locks on to them. Also the crew's medic: first aid at 0, and stabilizing for a lethal injury.
  ru: |
    Находит и захватывает цели. Заодно судовой врач: первая помощь поднимает с нуля, неотложная спасает от смертельной
    травмы.
disposition: friendly
linked: true
kit:
  held: [rail-pistol, flight-suit]
  stowed: [medkit]
system:
  attributes: { strength: 2, agility: 3, wits: 5, empathy: 4 }
  skills: { data-djinn: 3, medicurgy: 2, observation: 2, ranged-combat: 1 }
  bio: { icon: lady-of-tears, upbringing: stationary }
  money: 500
  reputation: 3
