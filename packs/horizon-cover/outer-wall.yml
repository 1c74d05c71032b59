id: y8AZV5NF4byN0mDM
identifier: outer-wall
type: cover
icon: brick-wall
name: { en: Outer Wall, ru: Наружная стена }
description:
  en: |
    Built against the weather, and this is a kind of weather.

    Cover rating 6: against ranged attacks, add 6 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Строили от непогоды, а это тоже своего рода осадки.

    Защита 6: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 6
  share: 100
  plant: false
  rampart: false
