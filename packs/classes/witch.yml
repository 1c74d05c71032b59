id: RGwc6urhFpYp4lQT
identifier: witch
type: class
icon: pointy-hat
name: { en: Witch, ru: Ведьма }
description:
  en: |
    She will patch you up, and you will hear about it for years.

    Combat 3, Endurance 3, Cuteness 4. 13 hits and 3 carrying slots.

    Ability: Medicine. Psy rating 1, with two powers of your choice.

    As one of the fairy faction, you cannot use weapons with recoil.
  ru: |
    Вылечит, но припоминать будет годами.

    Бой 3, Выносливость 3, Няшность 4. 13 хитов и 3 ячейки снаряжения.

    Особый манёвр: «Медицина». Пси-рейтинг 1 и две психосилы на выбор.

    Как и вся фракция фей, вы не можете пользоваться оружием с отдачей.
system:
  faction: fairy
  side: equestria
  stats: { combat: 3, endurance: 3, presence: 4 }
  grants: [medicine]
  choice: []
  psy: 1
  powers: 2
  hates: ""
