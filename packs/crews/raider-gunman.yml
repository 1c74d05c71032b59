id: rRgjix7YSdn60LNJ
identifier: raider-gunman
type: npc
icon: bandit
name: { en: Raider gunman, ru: Налётчик-стрелок }
description:
  en: |
    Takes cover at once and watches a doorway. Runs when the chief falls.
  ru: |
    Сразу прячется в укрытие и берёт проход на прицел. Бежит, едва падёт главарь.
disposition: hostile
kit:
  held: [shotgun, protective-clothing]
  stowed: [baton]
system:
  attributes: { strength: 3, agility: 4, wits: 2, empathy: 2 }
  skills: { ranged-combat: 2, observation: 1, pilot: 1 }
  reputation: 3
