id: w1eYduXt7ouv9oFm
identifier: ship-class-5
type: ship
icon: defense-satellite
name: { en: Class 5 Ship, ru: Корабль 5-го класса }
description:
  en: |
    Small stations get out of its way.

    Energy 7, hull 12, maneuverability −2, signature +3, armor 9, speed 1. It takes 40 modules and costs 10,000,000.
    Each action of its pilot costs 5 energy.

    It comes with no crew, weapons or modules. The 100,000 in its purse is our suggestion.
  ru: |
    Станции поменьше уступают ему дорогу.

    Энергия 7, прочность 12, маневрирование −2, заметность +3, броня 9, скорость 1. Вмещает 40 модулей, стоит 10 000
    000. Действие пилота обходится в 5 ед. энергии.

    Экипажа, орудий и модулей на нём пока нет. 100 000 в кассе — наше предложение.
linked: true
system:
  class: 5
  base: { energy: 7, hull: 12, maneuverability: -2, signature: 3, armor: 9, speed: 1, modules: 40, price: 10000000 }
  money: 100000
