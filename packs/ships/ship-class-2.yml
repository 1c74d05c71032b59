id: Ptb2WvAvgVyfAI8W
identifier: ship-class-2
type: ship
icon: space-shuttle
name: { en: Class 2 Ship, ru: Корабль 2-го класса }
description:
  en: |
    Room for a few friends, provided that they stay friends.

    Energy 4, hull 4, maneuverability +1, signature −1, armor 4, speed 4. It takes 6 modules and costs 200,000. Each
    action of its pilot costs 2 energy.

    It comes with no crew, weapons or modules. The 2,000 in its purse is our suggestion.
  ru: |
    Места хватит нескольким друзьям, пока они друзья.

    Энергия 4, прочность 4, маневрирование +1, заметность −1, броня 4, скорость 4. Вмещает 6 модулей, стоит 200 000.
    Действие пилота обходится в 2 ед. энергии.

    Экипажа, орудий и модулей на нём пока нет. 2 000 в кассе — наше предложение.
linked: true
system:
  class: 2
  base: { energy: 4, hull: 4, maneuverability: 1, signature: -1, armor: 4, speed: 4, modules: 6, price: 200000 }
  money: 2000
