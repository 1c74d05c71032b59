id: X32sH6RcF0AWsVKH
identifier: canteen
type: gear
icon: water-flask
name: { en: Canteen, ru: Фляга }
description:
  en: |
    The paperwork says water.

    It fills no slot and has no effect in the rules. You can hand it over as a half action, or throw it up to 2 ×
    Endurance squares, for no damage.
  ru: |
    По документам внутри вода.

    Ячейку не занимает и на правила не влияет. Частичным действием можно передать или бросить — без урона, не дальше
    удвоенной Выносливости в клетках.
system:
  quantity: 1
  slots: 0
