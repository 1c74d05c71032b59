id: WUiO4BKaelIBhxxf
identifier: ship-class-4
type: ship
icon: interceptor-ship
name: { en: Class 4 Ship, ru: Корабль 4-го класса }
description:
  en: |
    It needs notice before it turns.

    Energy 6, hull 9, maneuverability −1, signature +2, armor 7, speed 1. It takes 20 modules and costs 2,000,000.
    Each action of its pilot costs 4 energy.

    It comes with no crew, weapons or modules. The 20,000 in its purse is our suggestion.
  ru: |
    О повороте его предупреждают заранее.

    Энергия 6, прочность 9, маневрирование −1, заметность +2, броня 7, скорость 1. Вмещает 20 модулей, стоит 2 000
    000. Действие пилота обходится в 4 ед. энергии.

    Экипажа, орудий и модулей на нём пока нет. 20 000 в кассе — наше предложение.
linked: true
system:
  class: 4
  base: { energy: 6, hull: 9, maneuverability: -1, signature: 2, armor: 7, speed: 1, modules: 20, price: 2000000 }
  money: 20000
