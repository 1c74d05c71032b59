id: omuPnnsgJ2C7cAw7
identifier: hauler
type: transport
icon: mine-truck
name: { en: Hauler, ru: Тягач }
description:
  en: |
    It pulls anything, at the same speed as nothing.

    Modifier 0 to Pilot, 20 hit points, 7 m for 1 AP, armor 2, 8 seats. It runs on a fusion reactor. Its armor
    shields those inside too, and a ram does 4 damage.

    Its size as a target and its tier of technology are our suggestions.
  ru: |
    Тянет что угодно с той же скоростью, что и порожняком.

    Модификатор 0 к пилотированию, прочность 20, 7 м за 1 ОД, броня 2, 8 мест. Работает от термоядерного реактора.
    Броня прикрывает и седоков; урон тараном — 4.

    Размер как цели и уровень технологий — наше предложение.
size: 2
system:
  bonus: 0
  hits: 20
  speed: 7
  armor: 2
  seats: 8
  plant: reactor
  hovers: false
  bulk: huge
