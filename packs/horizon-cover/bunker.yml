id: O6Qa2CnOlAaZNK8t
identifier: bunker
type: cover
icon: bunker
name: { en: Bunker, ru: Бетонное укрепление }
description:
  en: |
    Somebody saw this day coming.

    Cover rating 8: against ranged attacks, add 8 dice to your armor roll, where each six stops 1 damage. Taking cover
    costs 1 AP, and moving ends it. Your own shots from it get +1, unless they are quick shots.
  ru: |
    Кто-то этот день предвидел.

    Защита 8: против выстрелов добавьте столько кубиков к проверке брони, где шестёрка гасит 1 пункт урона. Укрыться
    стоит 1 ОД; сдвинулись с места — укрытия нет. Ваши выстрелы отсюда получают +1 за упор, если вы не бьёте
    навскидку.
system:
  rating: 8
  share: 100
  plant: false
  rampart: false
