id: e25jJbsCjlq5wgSh
identifier: winx
type: class
icon: fairy
name: { en: Winx, ru: Винкс }
description:
  en: |
    Brings glitter to a gunfight, and it is the other side that regrets it.

    Combat 2, Endurance 3, Cuteness 5. 13 hits and 3 carrying slots.

    Magic is your whole trade. Psy rating 1, with three powers of your choice.

    As one of the fairy faction, you cannot use weapons with recoil.
  ru: |
    Приходит на перестрелку с блёстками, а жалеет об этом противник.

    Бой 2, Выносливость 3, Няшность 5. 13 хитов и 3 ячейки снаряжения.

    Всё ваше ремесло — магия. Пси-рейтинг 1 и три психосилы на выбор.

    Как и вся фракция фей, вы не можете пользоваться оружием с отдачей.
system:
  faction: fairy
  side: equestria
  stats: { combat: 2, endurance: 3, presence: 5 }
  grants: []
  choice: []
  psy: 1
  powers: 3
  hates: ""
