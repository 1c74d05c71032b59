id: gRKwNmqvhXecbVcA
identifier: inner-wall
type: cover
icon: broken-wall
name: { en: Inner Wall, ru: Межкомнатная стена }
description:
  en: |
    It never stopped the snoring either.

    Cover rating 5: against ranged attacks, add 5 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Соседский храп она тоже не держала.

    Защита 5: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 5
  share: 100
  plant: false
  rampart: false
