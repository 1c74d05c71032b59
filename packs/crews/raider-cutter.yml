id: MRLdHb2U9LhOS0ir
identifier: raider-cutter
type: npc
icon: hooded-assassin
name: { en: Raider cutter, ru: Налётчик-взломщик }
description:
  en: |
    Opens locks and hulls. Fights only with the odds in favor, and from behind if possible.
  ru: |
    Вскрывает замки и обшивку. Дерётся, только если перевес на его стороне, и по возможности со спины.
disposition: hostile
kit:
  held: [powered-blade, flight-suit]
  stowed: [pocket-pistol]
system:
  attributes: { strength: 3, agility: 3, wits: 4, empathy: 2 }
  skills: { technology: 2, data-djinn: 2, melee-combat: 1 }
  reputation: 3
