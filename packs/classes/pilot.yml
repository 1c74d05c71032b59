id: Hy499EWeMw3DgzxR
identifier: pilot
type: class
icon: plane-pilot
name: { en: Pilot, ru: Пилот }
description:
  en: |
    Regards the vehicle as the last round in the magazine.

    Combat 4, Endurance 4, Pathos 3. 14 hits and 4 carrying slots.

    Abilities: Vehicle Operator, Repair and Ram.
  ru: |
    Считает свою машину последним снарядом в боекомплекте.

    Бой 4, Выносливость 4, Пафос 3. 14 хитов и 4 ячейки снаряжения.

    Особые манёвры: «Оператор боевой техники», «Починка» и «Таран».
system:
  faction: krieg
  side: imperium
  stats: { combat: 4, endurance: 4, presence: 3 }
  grants: [vehicle-operator, repair, ram]
  choice: []
  psy: 0
  powers: 0
  hates: ""
