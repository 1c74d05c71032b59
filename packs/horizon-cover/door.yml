id: L0OKDYKgG4gcO5DT
identifier: door
type: cover
icon: steel-door
name: { en: Door, ru: Дверь }
description:
  en: |
    They have stopped knocking.

    Cover rating 4: against ranged attacks, add 4 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Стучать уже перестали.

    Защита 4: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 4
  share: 100
  plant: false
  rampart: false
