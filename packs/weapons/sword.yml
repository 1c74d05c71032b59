id: IOJ10kof1nm4g9Ta
identifier: sword
type: weapon
icon: broadsword
name: { en: Sword, ru: Меч }
description:
  en: |
    Thousands of years in service without a reload.

    Melee weapon, one hand. Damage 1d10 + Combat.
  ru: |
    Тысячи лет в строю и ни одной перезарядки.

    Оружие ближнего боя, одноручное. Урон: 1d10 + Бой.
system:
  kind: melee
  damage: 1d10+C
  traits: []
  blast: 0
  hands: 1
  capacity: 0
  loaded: 0
