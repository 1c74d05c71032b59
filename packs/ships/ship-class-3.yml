id: eFnGXcJnjPBBNOuU
identifier: ship-class-3
type: ship
icon: scout-ship
name: { en: Class 3 Ship, ru: Корабль 3-го класса }
description:
  en: |
    A home, a living and a debt, all in one hull.

    Energy 5, hull 6, maneuverability 0, signature 0, armor 5, speed 2. It takes 10 modules and costs 1,000,000.
    Each action of its pilot costs 3 energy.

    It comes with no crew, weapons or modules. The 10,000 in its purse is our suggestion.
  ru: |
    Дом, заработок и долг — всё в одном корпусе.

    Энергия 5, прочность 6, маневрирование 0, заметность 0, броня 5, скорость 2. Вмещает 10 модулей, стоит 1 000
    000. Действие пилота обходится в 3 ед. энергии.

    Экипажа, орудий и модулей на нём пока нет. 10 000 в кассе — наше предложение.
linked: true
system:
  class: 3
  base: { energy: 5, hull: 6, maneuverability: 0, signature: 0, armor: 5, speed: 2, modules: 10, price: 1000000 }
  money: 10000
