id: sMU6PX6nVpdtyXvh
identifier: sturdy-body
type: ability
icon: biceps
name: { en: Sturdy Body, ru: Крепкое тело }
description:
  en: |
    Under the pastel coat is a great deal of horse.

    Your hits are 10 + twice your Endurance, and you have twice your Endurance in carrying slots. Both use your base
    Endurance, so losing points of it does not lower them.
  ru: |
    Под пастельной шёрсткой скрывается очень много лошади.

    Ваши хиты равны 10 + удвоенная Выносливость, а число ячеек снаряжения — удвоенной Выносливости. В расчёт идёт
    базовое значение, так что потеря Выносливости их не уменьшает.
system:
  steps:
    - { kind: grant, scope: sturdy, until: always }
