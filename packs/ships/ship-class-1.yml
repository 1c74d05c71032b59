id: V4dxQBQwiDECkQ5l
identifier: ship-class-1
type: ship
icon: starfighter
name: { en: Class 1 Ship, ru: Корабль 1-го класса }
description:
  en: |
    A cockpit with an engine bolted on.

    Energy 3, hull 2, maneuverability +2, signature −2, armor 3, speed 4. It takes 3 modules and costs 100,000. Each
    action of its pilot costs 1 energy.

    It comes with no crew, weapons or modules. The 1,000 in its purse is our suggestion.
  ru: |
    Кабина, к которой привинтили двигатель.

    Энергия 3, прочность 2, маневрирование +2, заметность −2, броня 3, скорость 4. Вмещает 3 модуля, стоит 100 000.
    Действие пилота обходится в 1 ед. энергии.

    Экипажа, орудий и модулей на нём пока нет. 1 000 в кассе — наше предложение.
linked: true
system:
  class: 1
  base: { energy: 3, hull: 2, maneuverability: 2, signature: -2, armor: 3, speed: 4, modules: 3, price: 100000 }
  money: 1000
