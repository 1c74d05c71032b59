id: Qtr10HRu34Cgbbrt
identifier: specialist
type: class
icon: swordman
name: { en: Specialist, ru: Специалист }
description:
  en: |
    Somebody has to carry the toolbox and stand in front of the bullets.

    Combat 4, Endurance 4, Cuteness 2. 14 hits and 4 carrying slots.

    Abilities: Repair, Fairy Protector, and your choice of Sniper or Sword of Destiny.

    As one of the fairy faction, you cannot use weapons with recoil.
  ru: |
    Кто-то же должен носить инструменты и вставать под пули.

    Бой 4, Выносливость 4, Няшность 2. 14 хитов и 4 ячейки снаряжения.

    Особые манёвры: «Починка», «Защитник фей» и один на выбор — «Снайперская стрельба» или «Меч предназначения».

    Как и вся фракция фей, вы не можете пользоваться оружием с отдачей.
system:
  faction: fairy
  side: equestria
  stats: { combat: 4, endurance: 4, presence: 2 }
  grants: [repair, fairy-protector]
  choice: [sniper, sword-of-destiny]
  psy: 0
  powers: 0
  hates: ""
