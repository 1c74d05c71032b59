id: UwwD5ChsdCqnx0QN
identifier: cupcake
type: gear
icon: cupcake
name: { en: Cupcake, ru: Кекс }
description:
  en: |
    Pink icing. Either a peace offering or evidence.

    It fills no slot and has no effect in the rules. You can hand it over as a half action, or throw it up to 2 ×
    Endurance squares, for no damage.
  ru: |
    С розовой глазурью. То ли знак примирения, то ли улика.

    Ячейку не занимает и на правила не влияет. Частичным действием можно передать или бросить — без урона, не дальше
    удвоенной Выносливости в клетках.
system:
  quantity: 1
  slots: 0
