id: SrRxwujHcaDDlqjO
identifier: commissar
type: class
icon: captain-hat-profile
name: { en: Commissar, ru: Комиссар }
description:
  en: |
    With him behind you, the enemy in front looks quite approachable.

    Combat 3, Endurance 2, Pathos 5. 12 hits and 2 carrying slots.

    Abilities: Terrifying Presence, Overcome! and Lead by Example.
  ru: |
    Когда он за спиной, враг впереди кажется вполне приятным собеседником.

    Бой 3, Выносливость 2, Пафос 5. 12 хитов и 2 ячейки снаряжения.

    Особые манёвры: «Ужасающее присутствие», «Превозмогать!» и «Личный пример».
system:
  faction: krieg
  side: imperium
  stats: { combat: 3, endurance: 2, presence: 5 }
  grants: [terrifying-presence, overcome, lead-by-example]
  choice: []
  psy: 0
  powers: 0
  hates: ""
