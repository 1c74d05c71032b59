id: vPoWFdBPFkynjze1
identifier: ammunition
type: ammunition
icon: ammo-box
name: { en: Ammunition, ru: Боеприпасы }
description:
  en: |
    Too heavy on the march and too little in the fight.

    Fills one slot and holds 15 shots for any gun. Reloading is a half action: it spends the whole slot and refills
    the gun to 15.
  ru: |
    На марше их слишком много, в бою — слишком мало.

    Занимают одну ячейку: 15 выстрелов для любого оружия. Перезарядка — частичное действие; она расходует ячейку
    целиком и пополняет заряд до 15.
system:
  quantity: 1
