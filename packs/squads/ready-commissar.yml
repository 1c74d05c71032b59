id: Dh3yEg42ipqnX1fk
identifier: ready-commissar
type: character
icon: captain-hat-profile
name: { en: Commissar Drexel, ru: Комиссар Дрексель }
description:
  en: |
    Shoot first, then Lead by Example, so that the squad has +2 against your target. You carry no spare ammunition, so
    count your bursts.
  ru: |
    Сначала попадите сами, затем подайте «Личный пример»: отряд получит +2 против вашей цели. Запасных патронов нет,
    так что считайте очереди.
disposition: friendly
linked: true
kit:
  class: commissar
  held: [bolt-pistol, chainsword]
system: {}
