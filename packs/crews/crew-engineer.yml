id: mbLFecbVjafQ4gGn
identifier: crew-engineer
type: explorer
icon: miner
name: { en: Engineer Bako, ru: Бортинженер Бако }
description:
  en: |
    Shares out the ship's energy and keeps the hull in one piece. On foot, spends spare sixes with an axe.
  ru: |
    Распределяет энергию корабля и не даёт корпусу развалиться. В пешем бою тратит лишние шестёрки при помощи топора.
disposition: friendly
linked: true
kit:
  held: [boarding-axe, protective-clothing]
  stowed: [pocket-pistol]
  known: [ear-for-engines]
system:
  attributes: { strength: 4, agility: 3, wits: 5, empathy: 2 }
  skills: { technology: 3, force: 2, melee-combat: 2, science: 1 }
  bio: { icon: messenger, upbringing: stationary }
  money: 500
  reputation: 3
