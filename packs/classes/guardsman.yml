id: UTneumaps9fFv0I1
identifier: guardsman
type: class
icon: gas-mask
name: { en: Guardsman, ru: Гвардеец }
description:
  en: |
    Shown a flowering meadow, he sees where the trench will go.

    Combat 5, Endurance 3, Pathos 2. 13 hits and 3 carrying slots.

    Abilities: Suppressive Fire, Trench Warfare and Death's Favorite.
  ru: |
    Глядя на цветущий луг, прикидывает, где пройдёт траншея.

    Бой 5, Выносливость 3, Пафос 2. 13 хитов и 3 ячейки снаряжения.

    Особые манёвры: «Огонь на подавление», «Окопная война» и «Любимец смерти».
system:
  faction: krieg
  side: imperium
  stats: { combat: 5, endurance: 3, presence: 2 }
  grants: [suppressive-fire, trench-warfare, deaths-favorite]
  choice: []
  psy: 0
  powers: 0
  hates: ""
