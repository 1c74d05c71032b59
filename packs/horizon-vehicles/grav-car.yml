id: D0KxCwsKzHoOfUw2
identifier: grav-car
type: transport
icon: city-car
name: { en: Grav Car, ru: Гравилёт }
description:
  en: |
    Traffic, but in three dimensions.

    Modifier +1 to Pilot, 20 hit points, 20 m for 1 AP, armor 3, 4 seats. It runs on a fusion reactor. Its armor
    shields those inside too, and a ram does 4 damage.

    Its size as a target and its tier of technology are our suggestions.
  ru: |
    Те же пробки, только в трёх измерениях.

    Модификатор +1 к пилотированию, прочность 20, 20 м за 1 ОД, броня 3, 4 места. Работает от термоядерного
    реактора. Броня прикрывает и седоков; урон тараном — 4.

    Размер как цели и уровень технологий — наше предложение.
size: 2
system:
  bonus: 1
  hits: 20
  speed: 20
  armor: 3
  seats: 4
  plant: reactor
  hovers: true
  bulk: large
