id: H1JR4mjEso4ctWNU
identifier: vehicle-operator
type: ability
icon: steering-wheel
name: { en: Vehicle Operator, ru: Оператор боевой техники }
description:
  en: |
    Walking is for people who failed the exam.

    While aboard a vehicle you use its Endurance and its weapons, and hits land on it instead of you. If it is
    destroyed, your wounds rise to equal your hits, and you take 1d10 more for each level of altitude it had.
  ru: |
    Пешком ходят те, кто не сдал на права.

    На борту вы пользуетесь Выносливостью и оружием машины, а попадания достаются ей. Если её уничтожат, число ваших
    ран поднимается до числа хитов, и к ним добавляется по 1d10 за каждый уровень высоты, на которой она была.
system:
  use: { action: board }
  steps:
    - { kind: grant, scope: operator, until: always }
