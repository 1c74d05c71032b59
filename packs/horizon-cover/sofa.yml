id: dSTfc5fSN6SWiEG3
identifier: sofa
type: cover
icon: sofa
name: { en: Sofa, ru: Диван }
description:
  en: |
    The most comfortable place to be shot at.

    Cover rating 2: against ranged attacks, add 2 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Самое уютное место, чтобы переждать обстрел.

    Защита 2: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 2
  share: 100
  plant: false
  rampart: false
