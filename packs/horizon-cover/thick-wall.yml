id: tkTfPn4L24IJMetr
identifier: thick-wall
type: cover
icon: defensive-wall
name: { en: Thick Wall, ru: Толстая стена }
description:
  en: |
    For once, the builder stole nothing.

    Cover rating 7: against ranged attacks, add 7 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    В кои-то веки подрядчик ничего не украл.

    Защита 7: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 7
  share: 100
  plant: false
  rampart: false
