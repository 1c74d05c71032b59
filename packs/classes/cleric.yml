id: zntKJxN3XO86B3Xo
identifier: cleric
type: class
icon: pope-crown
name: { en: Cleric, ru: Клирик }
description:
  en: |
    Has a prayer for every wound, and a bandage in case the prayer is slow.

    Combat 2, Endurance 4, Pathos 4. 14 hits and 4 carrying slots.

    Abilities: Sermon, Shield of Faith and Healing.
  ru: |
    На каждую рану у него есть молитва, а если она задержится — бинт.

    Бой 2, Выносливость 4, Пафос 4. 14 хитов и 4 ячейки снаряжения.

    Особые манёвры: «Проповедь», «Щит веры» и «Исцеление».
system:
  faction: ordo
  side: imperium
  stats: { combat: 2, endurance: 4, presence: 4 }
  grants: [sermon, shield-of-faith, medicine]
  choice: []
  psy: 0
  powers: 0
  hates: ""
