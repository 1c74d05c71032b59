id: nrkRr3gZsZ6NS2fF
identifier: table
type: cover
icon: table
name: { en: Table, ru: Стол }
description:
  en: |
    Dinner is over.

    Cover rating 3: against ranged attacks, add 3 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Ужин окончен.

    Защита 3: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 3
  share: 100
  plant: false
  rampart: false
