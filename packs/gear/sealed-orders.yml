id: KfDGIP1ZFRYDoXQE
identifier: sealed-orders
type: gear
icon: envelope
name: { en: Sealed Orders, ru: Пакет с приказом }
description:
  en: |
    To be opened after the victory.

    It fills no slot and has no effect in the rules. You can hand it over as a half action, or throw it up to 2 ×
    Endurance squares, for no damage.
  ru: |
    Вскрыть после победы.

    Ячейку не занимает и на правила не влияет. Частичным действием можно передать или бросить — без урона, не дальше
    удвоенной Выносливости в клетках.
system:
  quantity: 1
  slots: 0
