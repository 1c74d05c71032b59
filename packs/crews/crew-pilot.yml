id: RfXBkg8QysD4FIS0
identifier: crew-pilot
type: explorer
icon: steampunk-goggles
name: { en: Pilot Yun, ru: Пилот Юн }
description:
  en: |
    Flies the ship, and is the one to send ahead: sneaking up buys a free action before the fight.
  ru: |
    Ведёт корабль и ходит в разведку: кто сумел подкрасться, получает бесплатное действие до начала схватки.
disposition: friendly
linked: true
kit:
  held: [pocket-pistol, flight-suit]
  stowed: [blade]
  known: [soft-tread]
system:
  attributes: { strength: 3, agility: 5, wits: 3, empathy: 3 }
  skills: { pilot: 3, dexterity: 2, infiltration: 2, ranged-combat: 1 }
  bio: { icon: gambler, upbringing: stationary }
  money: 500
  reputation: 3
