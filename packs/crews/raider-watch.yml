id: rW4tchQ8nZk2pLxA
identifier: raider-watch
type: npc
icon: spyglass
name: { en: Raider on watch, ru: Налётчик на вахте }
description:
  en: |
    Stays on the Jackdaw while the others board, and runs from post to post.
  ru: |
    Остаётся на «Галке», пока остальные идут на абордаж, и перебегает с поста на пост.
disposition: hostile
kit:
  held: [pistol, flight-suit]
system:
  attributes: { strength: 2, agility: 4, wits: 4, empathy: 3 }
  skills: { command: 1, technology: 2, pilot: 2, data-djinn: 1, ranged-combat: 2 }
  reputation: 2
